import Glibc
import OnionskinSupport

/// A file that is read a part at a time, so that its size does not set the memory needed.
///
/// It stays the same file even if another takes its name.
package final class OpenFile: Sendable {
  private static let partSize = 1 << 20

  package let path: String
  /// The size in bytes when it was opened.
  package let size: Int
  private let descriptor: Int32

  package init(_ path: String) throws {
    self.path = path
    descriptor = try File.open(path)
    size = max(0, lseek(descriptor, 0, SEEK_END))
  }

  deinit { close(descriptor) }

  /// - Parameter range: Offsets below `size`.
  package func bytes(in range: Range<Int>) throws -> [UInt8] {
    // With no capacity, the initialiser writes to the empty array that all threads share.
    guard !range.isEmpty else { return [] }
    return try [UInt8](unsafeUninitializedCapacity: range.count) { buffer, done in
      while done < range.count {
        let rest = buffer.baseAddress?.advanced(by: done)
        let count = pread(descriptor, rest, range.count - done, range.lowerBound + done)
        guard count != 0 else { throw Problem(changedWhileRead: path) }
        guard count > 0 || errno == EINTR else { throw Problem(cannot: "read", path) }
        done += max(0, count)
      }
    }
  }

  /// The `Fingerprint` digest of all the bytes.
  /// - Parameter copy: A file to write them to on the way.
  @discardableResult package func digest(copyingTo copy: AtomicFile? = nil) throws -> String {
    var fingerprint = Fingerprint()
    try forEachPart {
      fingerprint.add($0)
      try copy?.write($0)
    }
    return fingerprint.digest
  }

  /// Makes `file` a copy of this one, and commits it.
  package func copy(to file: AtomicFile) throws {
    try forEachPart(file.write)
    try file.commit()
  }

  /// - Parameter end: The offset to stop at; nil for the whole file.
  package func forEachPart(upTo end: Int? = nil, _ body: ([UInt8]) throws -> Void) throws {
    let end = end ?? size
    for start in stride(from: 0, to: end, by: Self.partSize) {
      try body(bytes(in: start..<min(end, start + Self.partSize)))
    }
  }
}

import Foundation
import OnionskinSupport

/// A path that other processes can write to in turn, none of them erasing what another wrote.
///
/// The Swift Build system runs one program for each test target, and each opens the event stream
/// anew. That would empty a plain file, so this is a pipe.
final class Collector: Sendable {
  private let pipe = Pipe()
  private let bytes = Locked<[UInt8]?>(nil)
  private let isDrained = DispatchSemaphore(value: 0)

  var path: String { "/proc/\(getpid())/fd/\(pipe.fileHandleForWriting.fileDescriptor)" }

  init() {
    Thread.detachNewThread { [self] in
      let data = try? pipe.fileHandleForReading.readToEnd()
      bytes.withLock { $0 = data.map(Array.init) }
      isDrained.signal()
    }
  }

  /// Waits for the last writer, and gives all that was written; nil if nothing was.
  func finish() throws -> [UInt8]? {
    try pipe.fileHandleForWriting.close()
    isDrained.wait()
    return bytes.withLock { $0 }
  }
}

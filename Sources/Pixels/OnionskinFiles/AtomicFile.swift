internal import CFiles
import Glibc
import OnionskinSupport

/// A file that appears whole on `commit`, or not at all.
package final class AtomicFile {
  package let descriptor: Int32
  package let path: String
  private let directory: Int32
  private let leaf: String
  private let temporary = ".onionskin-\(String(UInt64.random(in: 0 ... .max), radix: 36)).tmp"

  /// Takes over the descriptor `directory`.
  init(directory: Int32, leaf: String, path: String) throws {
    self.directory = directory
    self.leaf = leaf
    self.path = path
    // O_TMPFILE gives a file no name until it is linked, so a killed process leaves nothing.
    // Swift does not import that macro, which is __O_TMPFILE | O_DIRECTORY.
    let temporaryFile = 0o20000000 | O_DIRECTORY
    let unnamed =
      Self.canLinkDescriptors
      ? openat(directory, ".", temporaryFile | O_WRONLY | O_CLOEXEC, 0o666) : -1
    isNamed = unnamed < 0
    descriptor =
      isNamed
      ? openat(directory, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666) : unnamed
    guard descriptor >= 0 else { throw Problem(cannot: "write", path) }
  }

  private static let canLinkDescriptors = File.isDirectory("/proc/self/fd")
  private var isNamed: Bool

  /// Starts a file at a path that the user chose.
  package static func at(_ path: String) throws -> AtomicFile {
    var status = stat()
    guard stat(path, &status) != 0 || (status.st_mode & S_IFMT) == S_IFREG else {
      throw Problem("Cannot write \(path): it is a folder or a device. Name a file.")
    }
    let (parent, leaf) = File.split(File.exists(path) ? File.absolute(path) : path)
    return try Folder(parent).makeFile(leaf)
  }

  deinit {
    if isNamed { unlinkat(directory, temporary, 0) }
    if descriptor >= 0 { close(descriptor) }
    close(directory)
  }

  package func write(_ bytes: [UInt8]) throws {
    var done = 0
    while done < bytes.count {
      let count = bytes[done...].withUnsafeBytes {
        Glibc.write(descriptor, $0.baseAddress, $0.count)
      }
      guard count >= 0 || errno == EINTR else { throw Problem(cannot: "write", path) }
      done += max(0, count)
    }
  }

  /// What a power cut may do to a file. Whatever is chosen, no process ever sees a part of one.
  package enum Durability {
    /// It may be left empty. Some file systems write a file out at once when it is renamed over
    /// another, which takes longer than to check a small film.
    case none
    /// Whatever the file system does for a rename.
    case usual
    /// The bytes reach the disk before the name does.
    case synced
  }

  package func commit(_ durability: Durability = .usual) throws {
    guard durability != .synced || fsync(descriptor) == 0,
      isNamed
        || linkat(AT_FDCWD, "/proc/self/fd/\(descriptor)", directory, temporary, AT_SYMLINK_FOLLOW)
          == 0
    else { throw Problem(cannot: "write", path) }
    isNamed = true
    if durability == .none && onionskin_exchange_files(directory, temporary, leaf) {
      unlinkat(directory, temporary, 0)
    } else if renameat(directory, temporary, directory, leaf) != 0 {
      throw Problem(cannot: "write", path)
    }
    isNamed = false
    // Some file systems cannot sync a folder, and the file is whole either way.
    if durability == .synced { fsync(directory) }
  }
}

import Glibc
import OnionskinSupport

/// Reading files by path.
package enum File {
  package static func isDirectory(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && (status.st_mode & S_IFMT) == S_IFDIR
  }

  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  /// What changes whenever a file is replaced or rewritten.
  package struct Stamp: Equatable {
    let inode: UInt
    package let size: Int
    /// When it was last written, since 1970.
    package let modified: Duration
  }

  /// Nil if there is no such file.
  package static func stamp(_ path: String) -> Stamp? {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    return Stamp(
      inode: UInt(status.st_ino), size: status.st_size, modified: Duration(status.st_mtim))
  }

  package static func split(_ path: String) -> (parent: String, leaf: String) {
    guard let slash = path.utf8.lastIndex(of: 0x2F) else { return (".", path) }
    let parent = String(decoding: path.utf8[..<slash], as: UTF8.self)
    return (
      parent.isEmpty ? "/" : parent,
      String(decoding: path.utf8[slash...].dropFirst(), as: UTF8.self)
    )
  }

  /// The path from the root with links resolved, as far as it exists.
  package static func absolute(_ path: String) -> String {
    if let resolved = realpath(path, nil) {
      defer { free(resolved) }
      return String(cString: resolved)
    }
    let (parent, leaf) = split(path)
    guard parent != path else { return path }
    let base = absolute(parent)
    if leaf == ".." { return split(base).parent }
    let joined = leaf.isEmpty || leaf == "." ? base : (base == "/" ? "" : base) + "/" + leaf
    // Folding a ".." can lead back to something that exists, and may be a link.
    return joined != path && exists(joined) ? absolute(joined) : joined
  }

  /// Opens a regular file. A pipe or a device is refused, since reading one might never end.
  package static func open(_ path: String) throws -> Int32 {
    let descriptor = Glibc.open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { throw Problem(cannot: "read", path) }
    var status = stat()
    if fstat(descriptor, &status) == 0 && (status.st_mode & S_IFMT) == S_IFREG { return descriptor }
    close(descriptor)
    throw Problem("Cannot read \(path): it is a folder or a device, not a file.")
  }

  /// The first `limit` bytes, or all of a shorter file.
  package static func read(_ path: String, limit: Int = .max) throws -> [UInt8] {
    let descriptor = try open(path)
    defer { close(descriptor) }
    var bytes: [UInt8] = []
    var chunk = [UInt8](repeating: 0, count: min(limit, 1 << 14))
    while bytes.count < limit {
      let count = Glibc.read(descriptor, &chunk, min(chunk.count, limit - bytes.count))
      if count == 0 { break }
      guard count > 0 || errno == EINTR else { throw Problem(cannot: "read", path) }
      bytes += chunk.prefix(max(0, count))
    }
    return bytes
  }
}

extension Problem {
  package init(changedWhileRead path: String) {
    self.init("\(path) changed while it was being read. Run again.")
  }

  /// The failure of the system call just made.
  package init(cannot verb: String, _ path: String, code: Int32 = errno) {
    let remedy =
      switch code {
      case EACCES, EPERM, EROFS: " Check its permissions."
      case ENOSPC, EDQUOT: " Free some space and try again."
      case ENOENT: " Check the path."
      default: ""
      }
    self.init("Cannot \(verb) \(path): \(String(cString: strerror(code))).\(remedy)")
  }
}

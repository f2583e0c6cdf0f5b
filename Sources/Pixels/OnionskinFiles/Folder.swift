import Glibc
import OnionskinSupport

/// A directory tree that is changed only from the inside.
///
/// Every write and removal walks down from the root by descriptor and follows no symbolic link,
/// so no name and no link can lead it elsewhere.
package struct Folder: Hashable, Sendable {
  package let path: String

  package init(_ path: String) {
    var path = path
    while path.count > 1 && path.hasSuffix("/") { path.removeLast() }
    self.path = path
  }

  package func path(of relative: String) -> String { path + "/" + relative }

  package func contains(_ relative: String) -> Bool {
    var status = stat()
    return lstat(path(of: relative), &status) == 0 || (errno != ENOENT && errno != ENOTDIR)
  }

  /// Whether `relative` is still inside the folder once links and dots are resolved.
  package func encloses(_ relative: String) -> Bool {
    File.absolute(path(of: relative)).utf8.starts(with: (File.absolute(path) + "/").utf8)
  }

  /// Creates the folder and any missing ones above it.
  package func create() throws {
    guard !File.isDirectory(path) else { return }
    let parent = File.split(path).parent
    if parent != path { try Folder(parent).create() }
    guard mkdir(path, 0o777) == 0 || File.isDirectory(path) else {
      throw Problem(cannot: "create the folder", path)
    }
  }

  /// Starts a file that will replace `relative` when it is committed.
  package func makeFile(_ relative: String) throws -> AtomicFile {
    try create()
    guard let (directory, leaf) = try openParent(of: relative, creating: true) else {
      throw Problem(cannot: "write", path(of: relative))
    }
    return try AtomicFile(directory: directory, leaf: leaf, path: path(of: relative))
  }

  package func write(
    _ bytes: [UInt8], to relative: String, durability: AtomicFile.Durability = .usual
  ) throws {
    let file = try makeFile(relative)
    try file.write(bytes)
    try file.commit(durability)
  }

  /// Removes a file, if it is there.
  package func remove(_ relative: String) throws {
    guard let (directory, leaf) = try openParent(of: relative, creating: false) else { return }
    defer { close(directory) }
    guard unlinkat(directory, leaf, 0) == 0 || errno == ENOENT else {
      throw Problem(cannot: "remove", path(of: relative))
    }
  }

  /// The files below the folder whose names pass `isWanted`, relative and sorted.
  /// - Parameter followsLinks: Whether to look inside links to folders. A cycle is entered once.
  package func files(followsLinks: Bool = false, where isWanted: (String) -> Bool) throws
    -> [String]
  {
    var found: [String] = []
    func walk(_ prefix: String, ancestors: [[UInt]]) throws {
      var status = stat()
      let here = path(of: prefix)
      guard stat(here, &status) == 0 || errno != ENOENT else { return }
      let identity = [UInt(status.st_dev), UInt(status.st_ino)]
      guard !ancestors.contains(identity) else { return }
      for name in try Self.names(in: here) {
        let result = followsLinks ? stat(here + name, &status) : lstat(here + name, &status)
        if result == 0 && (status.st_mode & S_IFMT) == S_IFDIR {
          try walk(prefix + name + "/", ancestors: ancestors + [identity])
        } else if isWanted(name) {
          found.append(prefix + name)
        }
      }
    }
    try walk("", ancestors: [])
    return found.sorted()
  }

  package static func names(in path: String) throws -> [String] {
    guard let stream = opendir(path) else { throw Problem(cannot: "list", path) }
    defer { closedir(stream) }
    var names: [String] = []
    while let entry = readdir(stream), let offset = MemoryLayout<dirent>.offset(of: \.d_name) {
      let name = String(
        cString: (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self))
      if name != "." && name != ".." { names.append(name) }
    }
    return names
  }

  /// Runs `body` while no other thread or process is doing the same for this folder.
  package func withLock<Value>(_ body: () throws -> Value) throws -> Value {
    try create()
    let descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Problem(cannot: "open", path) }
    defer { close(descriptor) }
    // Where the file system has no locks, each file is still replaced whole.
    while flock(descriptor, LOCK_EX) != 0 && errno == EINTR {}
    return try body()
  }

  /// Nil if a folder on the way is missing.
  private func openParent(of relative: String, creating: Bool) throws -> (Int32, String)? {
    let steps = relative.pathSteps
    guard let leaf = steps.last, !relative.utf8.contains(0),
      !steps.contains(where: ["", ".", ".."].contains)
    else {
      throw Problem("'\(relative)' does not name a file inside \(path).")
    }
    var directory = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    var reached = path
    for step in steps.dropLast() where directory >= 0 {
      reached += "/" + step
      let failure = creating && mkdirat(directory, step, 0o777) != 0 && errno != EEXIST ? errno : 0
      let next = openat(directory, step, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
      let code = failure == 0 ? errno : failure
      close(directory)
      directory = next
      // `close` may have changed it.
      errno = code
    }
    if directory >= 0 { return (directory, leaf) }
    if errno == ENOENT && !creating { return nil }
    guard errno == ENOTDIR || errno == ELOOP else { throw Problem(cannot: "write in", reached) }
    throw Problem(
      "Cannot write in \(reached): it is a symbolic link or a file. Make it a real folder.")
  }
}

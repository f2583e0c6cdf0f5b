import Foundation
import OnionskinSupport

extension Workspace {
  /// Notes that `test` uses a name in this run.
  /// - Throws: If another test does too, or any uses a name that some disks cannot tell from it.
  /// - Returns: Whether the test has used it before in this run.
  @discardableResult package func claim(
    _ name: String, for test: String, inRun run: String = TestRunIdentity.current
  ) throws -> Bool {
    let file = ".claims/" + File.digest(Array(name.diskFolded.utf8))
    return try results.folder.withLock {
      let old =
        (try? File.read(results.folder.path(of: file)))?.split(separator: 0).map {
          String(decoding: $0, as: UTF8.self)
        } ?? []
      guard old.count == 3, old[0] == run else {
        try results.folder.write(Array([run, name, test].joined(separator: "\0").utf8), to: file)
        return false
      }
      guard old[1].utf8.elementsEqual(name.utf8) else {
        throw Problem(
          "'\(name)' and '\(old[1])', of \(old[2]), are one file on a disk that ignores case. Rename one."
        )
      }
      guard old[2] == test else {
        throw Problem("Two tests claim '\(name)': this one and \(old[2]). Give each its own name.")
      }
      return true
    }
  }

  /// Refuses a new golden whose path differs from an existing one only in case or Unicode form.
  func requireDistinct(_ file: String) throws {
    var folder = goldens.path
    for step in file.split(separator: "/").map(String.init) {
      let folded = step.diskFolded
      if !File.exists(folder + "/" + step),
        let twin = (try? Folder.names(in: folder))?.first(where: { $0.diskFolded == folded })
      {
        throw Problem(
          "\(file) collides with \(folder)/\(twin) on a disk that ignores case. Rename one, with `git mv` if it is the old one."
        )
      }
      folder += "/" + step
    }
  }
}

extension String {
  /// The name as the default file system of a Mac compares it.
  fileprivate var diskFolded: String {
    utf8.allSatisfy { $0 < 0x80 }
      ? lowercased() : lowercased().precomposedStringWithCanonicalMapping
  }
}

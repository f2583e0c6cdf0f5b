import Glibc
import OnionskinFiles

/// Notices when a source file or a resource of a package is saved, added or removed.
///
/// It polls, since inotify hears nothing of the edits that a Mac makes in some containers' mounts.
struct SourceWatch {
  private typealias Stamps = [String: File.Stamp]

  private static let pollMicroseconds: UInt32 = 300_000
  private static let codeEndings = [".swift", ".c", ".h", ".cpp"]
  private static let resourceEndings = [
    ".png", ".json", ".ttf", ".otf", ".plist", ".strings", ".stringsdict", ".xcstrings", ".svg",
  ]

  private let root: String
  private let ignored: Set<String>
  private var stamps: Stamps = [:]

  /// - Parameter folders: Those to leave out, besides hidden ones such as `.build`.
  init(root: String, ignoring folders: [String]) {
    self.root = root
    ignored = Set(folders.map(File.absolute))
    stamps = scan()
  }

  /// Returns once something has changed, and at once if code has since the last call.
  /// - Parameter announce: Is called when the waiting begins.
  mutating func waitForSave(announce: () -> Void) {
    // Resources that changed meanwhile may be the tests' own output, which would start them for ever.
    let seen = stamps.filter { Self.isCode($0.key) }
      .merging(scan().filter { !Self.isCode($0.key) }) { code, _ in code }
    announce()
    // An editor may save in several steps, so the change must hold still.
    var latest = seen
    repeat {
      stamps = latest
      usleep(Self.pollMicroseconds)
      latest = scan()
    } while latest == seen || latest != stamps
  }

  private static func isCode(_ path: String) -> Bool { codeEndings.contains(where: path.hasSuffix) }

  /// Follows links, as the package that `init` makes for an Xcode project is made of them.
  private func scan() -> Stamps {
    var found: Stamps = [:]
    var visited = ignored
    var waiting = [root]
    while let folder = waiting.popLast().map(File.absolute) {
      guard visited.insert(folder).inserted else { continue }
      for name in (try? Folder.names(in: folder)) ?? [] where !name.hasPrefix(".") {
        let path = folder + "/" + name
        if File.isDirectory(path) {
          waiting.append(path)
        } else if Self.isCode(name) || Self.resourceEndings.contains(where: name.hasSuffix) {
          found[path] = File.stamp(path)
        }
      }
    }
    return found
  }
}

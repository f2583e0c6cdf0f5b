import Glibc
import OnionskinFiles
import OnionskinSupport

/// What `init` will do to a folder.
struct SetupPlan: CustomStringConvertible {
  enum Change {
    case create(String, text: String)
    case link(String, to: String)
    /// `lines` says how the new bytes differ, in the manner of a diff.
    case edit(String, bytes: [UInt8], lines: [String])
  }

  let root: Folder
  private(set) var changes: [Change] = []

  init(root: String) { self.root = Folder(File.absolute(root)) }

  /// A file or link that is there already is left as it is.
  mutating func add(_ change: Change) {
    switch change {
    case .create(let path, _), .link(let path, _): if root.contains(path) { return }
    case .edit: break
    }
    changes.append(change)
  }

  var description: String {
    changes.map { change in
      switch change {
      case .create(let path, let text):
        (["Create \(path)"] + text.lines.map { "+ " + $0 }).joined(separator: "\n")
      case .link(let path, let destination): "Link \(path) to \(destination)"
      case .edit(let path, _, let lines): (["Edit \(path)"] + lines).joined(separator: "\n")
      }
    }.joined(separator: "\n\n")
  }

  /// The manifest is the last change, so a run that stops short can be made again.
  func carryOut() throws {
    for change in changes {
      switch change {
      case .create(let path, let text): try root.write(Array(text.utf8), to: path)
      case .link(let path, let destination):
        guard symlink(destination, root.path(of: path)) == 0 else {
          throw Problem(cannot: "create the link", root.path(of: path))
        }
      case .edit(let path, let bytes, _):
        let file = try AtomicFile.at(root.path(of: path))
        try file.write(bytes)
        try file.commit(.synced)
      }
    }
  }
}

extension String {
  /// Without the empty one after a last line break.
  var lines: [Substring] {
    let all = split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    return all.last == "" ? all.dropLast() : all
  }
}

/// The way from one absolute path, which is a folder's, to another.
func relativePath(from folder: String, to path: String) -> String {
  let (from, to) = (folder.split(separator: "/"), path.split(separator: "/"))
  let shared = zip(from, to).prefix(while: ==).count
  let steps = Array(repeating: "..", count: from.count - shared) + to.dropFirst(shared)
  return steps.isEmpty ? "." : steps.joined(separator: "/")
}

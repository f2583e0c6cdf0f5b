import OnionskinFiles
import OnionskinSupport

/// What a folder holds, divided into the PNG files and the rest.
package struct Listing: Sendable {
  let folder: Folder
  /// Relative to the folder.
  private(set) var images: [String] = []
  /// Each begins with the folder's own path.
  package private(set) var otherPaths: [String] = []

  /// Lists the files in and below a folder.
  init(treeAt path: String) throws {
    // The walk takes a missing folder for an empty one, and this says why it cannot be listed.
    if !File.isDirectory(path) { _ = try Folder.names(in: path) }
    self.init(
      Folder(path), entries: try Folder(path).files(followsLinks: true) { _ in true },
      endings: [".png", ".apng"])
  }

  /// Lists what is directly in a folder, in natural name order.
  package init(framesIn path: String) throws {
    self.init(
      Folder(path), entries: try Folder.names(in: path).ordered { $0.precedesNaturally($1) },
      endings: [".png"])
  }

  private init(_ folder: Folder, entries: [String], endings: [String]) {
    self.folder = folder
    for entry in entries {
      let name = File.split(entry).leaf.lowercased()
      // The files that macOS adds to archives begin with `._`, and hold no image.
      if endings.contains(where: name.hasSuffix) && !name.hasPrefix("._") {
        images.append(entry)
      } else {
        otherPaths.append(folder.path(of: entry))
      }
    }
  }

  /// Says that some files were not compared, so that a pass does not seem to cover them.
  package static func note(onUncompared paths: [String]) -> String? {
    guard !paths.isEmpty else { return nil }
    let shown = paths.prefix(20)
    let rest = paths.count > shown.count ? ", and \(paths.count - shown.count) more" : ""
    return "Only .png files are compared. Left out: \(shown.joined(separator: ", "))\(rest)."
  }
}

extension String {
  /// The name without `.png` or `.apng`, in either case; nil if it ends in neither.
  package var pngStem: Substring? {
    [".png", ".apng"].first { suffix($0.count).lowercased() == $0 }.map { dropLast($0.count) }
  }
}

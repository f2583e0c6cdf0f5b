import Foundation
import PackagePlugin

/// Folders of links to a target's resources, in which OnionskinViews looks for them.
///
/// Xcode puts an asset catalogue in a package's bundle unasked, and SwiftPM on Linux leaves it out.
/// The resources of an app or a framework are in no manifest at all.
struct ResourceLinks {
  /// What tests compare with is no resource of the program.
  private static let foldersOfGoldens: Set<String> = ["Goldens", "__Snapshots__"]

  private let workFolder: URL
  private let moduleName: String
  private let declared: [URL]
  /// The target's other files, but for its source.
  let undeclared: [URL]
  /// How many folders lie above those files' own.
  private let depth: Int

  private var undeclaredFolder: URL { workFolder.appendingPathComponent("Undeclared") }

  init(of target: any Target, in workFolder: URL) {
    let depth = target.directoryURL.pathComponents.count
    func files(of type: FileType) -> [URL] {
      let all = target.sourceModule?.sourceFiles.filter { $0.type == type }.map(\.url) ?? []
      return all.sorted { $0.path < $1.path }
    }
    self.depth = depth
    self.workFolder = workFolder
    moduleName = target.sourceModule?.moduleName ?? target.name
    declared = files(of: .resource)
    undeclared = files(of: .unknown).filter { file in
      file.pathExtension != "swift" && FileManager.default.fileExists(atPath: file.path)
        && Self.foldersOfGoldens.isDisjoint(with: file.pathComponents.dropFirst(depth))
    }
  }

  /// Makes one folder for what the manifest does not declare, and one for `Bundle(for:)`.
  func write() throws {
    try link(undeclared, in: undeclaredFolder)
    try link(declared + undeclared, in: workFolder.appendingPathComponent(moduleName + ".all"))
  }

  /// Like a bundle, the folder is flat. There is none for no files.
  private func link(_ files: [URL], in folder: URL) throws {
    let manager = FileManager.default
    try? manager.removeItem(at: folder)
    guard !files.isEmpty else { return }
    try manager.createDirectory(at: folder, withIntermediateDirectories: true)
    var taken: [String: URL] = [:]
    for (index, file) in files.map(outermostBundle).enumerated() {
      // The name of a catalogue means nothing, so two may share one.
      let name = (file.pathExtension == "xcassets" ? "\(index)-" : "") + file.lastPathComponent
      if let first = taken[name] {
        if file.pathExtension == "png",
          !manager.contentsEqual(atPath: first.path, andPath: file.path)
        {
          Diagnostics.warning(
            "\(first.path) hides \(file.path), as both have the same name. Exclude one.")
        }
        continue
      }
      taken[name] = file
      try manager.createSymbolicLink(
        atPath: folder.appendingPathComponent(name).path, withDestinationPath: file.path)
    }
  }

  /// A bundle inside the target stays whole, so it stands for each of its files.
  private func outermostBundle(of file: URL) -> URL {
    let folders = sequence(first: file) { $0.deletingLastPathComponent() }
    let inTarget = Array(folders.prefix(max(0, file.pathComponents.count - depth)))
    return inTarget.last { $0.pathExtension == "bundle" } ?? file
  }

  /// Writes the source of `Bundle.module`, if the target would have that on iOS and not on Linux.
  /// - Returns: The file.
  func writeAccessor() throws -> URL? {
    let hasCatalog = undeclared.contains { $0.pathExtension == "xcassets" }
    guard hasCatalog, declared.isEmpty else { return nil }
    // As a member of a protocol, it gives way to one that the target declares itself.
    let source = """
      import Foundation

      protocol _OnionskinModuleBundle {}
      extension Bundle: _OnionskinModuleBundle {}
      extension _OnionskinModuleBundle where Self == Bundle {
        static var module: Bundle { Bundle(path: \(String(reflecting: undeclaredFolder.path))) ?? .main }
      }

      """
    let file = workFolder.appendingPathComponent("Bundle.module.onionskin")
    // A file that keeps its date is not compiled again.
    if (try? String(contentsOf: file, encoding: .utf8)) != source {
      try source.write(to: file, atomically: true, encoding: .utf8)
    }
    return file
  }
}

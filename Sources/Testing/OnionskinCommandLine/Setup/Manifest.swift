import Foundation
import OnionskinFiles
import OnionskinSupport

/// A package's manifest, and the lines that are to be added to it.
struct Manifest {
  /// The first version that has plugins.
  private static let leastToolsVersion = "5.5"

  let path: String
  private(set) var text: String
  /// How it has been changed, in the manner of a diff.
  private(set) var changedLines: [String] = []

  init(path: String) throws {
    self.path = path
    guard let text = String(validating: try File.read(path), as: UTF8.self) else {
      throw Problem("\(path) is not UTF-8, which SwiftPM needs. Save it as that.")
    }
    self.text = text
  }

  var usesPlugin: Bool { text.contains(Templates.pluginName.literal) }

  private var versionMatch: Regex<(Substring, Substring)>.Match? {
    text.firstMatch(of: /(?i)swift-tools-version\s*:\s*(\d+(?:\.\d+)*)/)
  }

  var toolsVersion: String { versionMatch.map { String($0.1) } ?? "" }

  mutating func raiseToolsVersion() {
    let version = toolsVersion
    guard version.isOlderVersion(than: Self.leastToolsVersion), let match = versionMatch else {
      return
    }
    changedLines += [
      "- // swift-tools-version:\(version)", "+ // swift-tools-version:\(Self.leastToolsVersion)",
    ]
    text.replaceSubrange(match.1.startIndex..<match.1.endIndex, with: Self.leastToolsVersion)
    guard version.isOlderVersion(than: "5") else { return }
    // The tools version also chooses the language's, which must stay as it was.
    let language = version.isOlderVersion(than: "4.2") ? ".v4" : ".v4_2"
    append("package.swiftLanguageVersions = package.swiftLanguageVersions ?? [\(language)]")
  }

  /// Adds lines at the end, after an empty one, with the file's own line breaks.
  mutating func append(_ block: String) {
    let newline = text.contains("\r\n") ? "\r\n" : "\n"
    let lines = [""] + block.lines
    if text.last?.isNewline == false { text += newline }
    text += lines.map { $0 + newline }.joined()
    changedLines += lines.map { "+ " + $0 }
  }

  /// Has SwiftPM read the new text, in a folder of its own that links to the package's files.
  func check() throws {
    let folder = Folder(NSTemporaryDirectory() + "/onionskin-\(UUID())")
    defer { try? FileManager.default.removeItem(atPath: folder.path) }
    try folder.write(Array(text.utf8), to: "Package.swift")
    let root = URL(filePath: path).deletingLastPathComponent().path
    for name in try Folder.names(in: root)
    where !name.contains(/^(\.build|\.swiftpm|Package[.@].*)$/) {
      try FileManager.default.createSymbolicLink(
        atPath: folder.path(of: name), withDestinationPath: root + "/" + name)
    }
    guard try Subprocess.run(["swift", "package", "dump-package"], in: folder.path).succeeded else {
      throw Problem(
        "\(path) would not compile with Onionskin's lines, for the error above, so nothing was changed. Add them by hand:\n"
          + changedLines.joined(separator: "\n"))
    }
  }
}

extension String {
  func isOlderVersion(than other: String) -> Bool {
    func numbers(_ version: String) -> [Int] {
      Array((version.split(separator: ".").compactMap { Int($0) } + [0, 0, 0]).prefix(3))
    }
    return numbers(self).lexicographicallyPrecedes(numbers(other))
  }
}

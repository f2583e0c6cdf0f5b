import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport

/// Where a user's package gets Onionskin from.
struct Origin {
  private let url: String?
  private let version: String?

  init(url: String?, version: String?) throws {
    guard url != nil || version == nil else { throw Problem("--from needs --url.") }
    if let version, version.wholeMatch(of: /\d+\.\d+\.\d+([-+][\w.+-]+)?/) == nil {
      throw Problem("--from takes a version such as 1.0.0, not '\(version)'.")
    }
    self.url = url
    self.version = version
  }

  /// What the manifest calls the package. SwiftPM takes that from the end of a URL.
  var packageName: String {
    guard let leaf = url?.split(whereSeparator: "/:".contains).last else { return "Onionskin" }
    return String(leaf.hasSuffix(".git") ? leaf.dropLast(".git".count) : leaf)
  }

  /// The dependency, as the manifest of a package in a folder has it.
  func dependency(from root: String) throws -> String {
    if let url {
      let requirement = version.map { "from: \($0.literal)" } ?? "branch: \"main\""
      return ".package(url: \(url.literal), \(requirement))"
    }
    guard File.exists(#filePath), let checkout = Workspace.packageRoot(above: #filePath) else {
      throw Problem("The checkout that built this tool is gone. Give its repository with --url.")
    }
    let path = relativePath(from: root, to: File.absolute(checkout))
    return ".package(name: \"Onionskin\", path: \(path.literal))"
  }
}

extension String {
  /// As a string literal of Swift.
  var literal: String { debugDescription }
}

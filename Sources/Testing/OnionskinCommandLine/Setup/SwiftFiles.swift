import OnionskinFiles

/// The Swift files below a folder, from there. SwiftPM passes over hidden ones.
func swiftFiles(in folder: String) throws -> [String] {
  guard File.isDirectory(folder) else { return [] }
  return try Folder(folder).files(followsLinks: true) { $0.hasSuffix(".swift") }.filter {
    !$0.hasPrefix(".") && !$0.contains("/.")
  }
}

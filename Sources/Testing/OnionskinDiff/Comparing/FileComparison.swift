/// What became of one name when two folder trees were compared.
public struct FileComparison: Sendable {
  /// The path below either folder.
  public let name: String
  /// The file on the expected side; nil if the file was added.
  public let expectedPath: String?
  /// The file on the actual side; nil if the file was removed.
  public let actualPath: String?
  /// Why a file could not be read.
  public private(set) var error: (any Error)?
  package private(set) var pairing: Pairing?

  /// How the files differ, if both could be read.
  public var comparison: ImageComparison? { pairing?.comparison }

  /// Whether both files exist and are the same.
  public var isSame: Bool { comparison?.isSame ?? false }

  package init(name: String, expectedPath: String?, actualPath: String?, tolerance: Tolerance) {
    self.name = name
    self.expectedPath = expectedPath
    self.actualPath = actualPath
    guard let expectedPath, let actualPath else { return }
    do { pairing = try Pairing.ofFiles(expectedPath, actualPath, tolerance: tolerance) } catch {
      self.error = error
    }
  }

  /// Compares every PNG file in or below two folders, on all cores. `FolderComparison` also
  /// names the other files, which this leaves out.
  /// - Throws: An error if a folder cannot be listed or neither holds a PNG file. An unreadable
  ///   file is that pair's `error`.
  public static func all(
    expectedFolder: String, actualFolder: String, tolerance: Tolerance = .exact
  ) throws -> [FileComparison] {
    try FolderComparison(
      expectedFolder: expectedFolder, actualFolder: actualFolder, tolerance: tolerance
    ).files
  }
}

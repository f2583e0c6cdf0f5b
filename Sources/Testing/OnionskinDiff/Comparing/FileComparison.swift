import OnionskinSupport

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
    (self.name, self.expectedPath, self.actualPath) = (name, expectedPath, actualPath)
    guard let expectedPath, let actualPath else { return }
    do { pairing = try Pairing.ofFiles(expectedPath, actualPath, tolerance: tolerance) } catch {
      self.error = error
    }
  }

  /// Compares every PNG file in or below two folders, on all cores.
  /// - Throws: An error if a folder cannot be listed or neither holds a PNG file. An unreadable
  ///   file is that pair's `error`.
  public static func all(
    expectedFolder: String, actualFolder: String, tolerance: Tolerance = .exact
  ) throws -> [FileComparison] {
    try all(expectedFolder: expectedFolder, actualFolder: actualFolder, tolerance: tolerance) { _ in
      {}
    }
  }

  /// - Parameter progress: Given the number of pairs, returns a function to call after each.
  package static func all(
    expectedFolder: String, actualFolder: String, tolerance: Tolerance,
    progress: (Int) -> @Sendable () -> Void
  ) throws -> [FileComparison] {
    try tolerance.validate()
    let folders = [Folder(expectedFolder), Folder(actualFolder)]
    let listings = try folders.map { folder in
      _ = try Folder.names(in: folder.path)
      return try folder.files(followsLinks: true, where: \.namesPNG)
    }
    guard listings.contains(where: { !$0.isEmpty }) else {
      throw Problem("There are no PNG files in \(expectedFolder) or \(actualFolder).")
    }
    // Names pair byte for byte first, and then apart from Unicode form and the extension's case.
    let common = Set(listings[0].map { Array($0.utf8) }).intersection(
      listings[1].map { Array($0.utf8) })
    var unmatched = Dictionary(grouping: listings[1].filter { !common.contains(Array($0.utf8)) }) {
      $0.dropLast(4)
    }
    var pairs: [(name: String, expected: String?, actual: String?)] = listings[0].map { name in
      (
        name, name,
        common.contains(Array(name.utf8)) ? name : unmatched[name.dropLast(4)]?.popLast()
      )
    }
    pairs += unmatched.values.joined().map { ($0, nil, $0) }
    let advance = progress(pairs.count)
    return try Parallel.map(pairs.sorted { $0.name.precedesNaturally($1.name) }) { pair in
      defer { advance() }
      return FileComparison(
        name: pair.name, expectedPath: pair.expected.map(folders[0].path(of:)),
        actualPath: pair.actual.map(folders[1].path(of:)), tolerance: tolerance)
    }
  }
}

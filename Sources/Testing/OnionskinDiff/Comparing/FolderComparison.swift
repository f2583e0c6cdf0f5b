import OnionskinSupport

/// How two folder trees of PNG files differ, and what else they hold.
public struct FolderComparison: Sendable {
  /// What became of each PNG file's name, in natural order.
  public let files: [FileComparison]
  /// The paths of the files on either side that are not named `.png`, and so were not compared.
  public let uncomparedFiles: [String]

  /// Compares every PNG file in or below two folders, on all cores.
  /// - Throws: An error if a folder cannot be listed or neither holds a PNG file. An unreadable
  ///   file is that pair's `error`.
  public init(expectedFolder: String, actualFolder: String, tolerance: Tolerance = .exact) throws {
    try self.init(
      expectedFolder: expectedFolder, actualFolder: actualFolder, tolerance: tolerance,
      progress: { _ in {} })
  }

  /// - Parameter progress: Given the number of pairs, returns a function to call after each.
  package init(
    expectedFolder: String, actualFolder: String, tolerance: Tolerance,
    progress: (Int) -> @Sendable () -> Void
  ) throws {
    try tolerance.validate()
    let expected = try Listing(treeAt: expectedFolder)
    let actual = try Listing(treeAt: actualFolder)
    guard !expected.images.isEmpty || !actual.images.isEmpty else {
      throw Problem("There are no PNG files in \(expectedFolder) or \(actualFolder).")
    }
    let pairs = Self.pair(expected.images, with: actual.images)
    let advance = progress(pairs.count)
    files = try Parallel.map(pairs) { pair in
      defer { advance() }
      return FileComparison(
        name: pair.name, expectedPath: pair.expected.map(expected.folder.path(of:)),
        actualPath: pair.actual.map(actual.folder.path(of:)), tolerance: tolerance)
    }
    uncomparedFiles = expected.otherPaths + actual.otherPaths
  }

  private typealias Pair = (name: String, expected: String?, actual: String?)

  /// Names pair byte for byte first, and then apart from Unicode form and the extension.
  private static func pair(_ expected: [String], with actual: [String]) -> [Pair] {
    let common = Set(expected.map { Array($0.utf8) }).intersection(actual.map { Array($0.utf8) })
    func isCommon(_ name: String) -> Bool { common.contains(Array(name.utf8)) }
    var unmatched = Dictionary(grouping: actual.filter { !isCommon($0) }) { $0.pngStem }
    var pairs: [Pair] = expected.map { name in
      (name, name, isCommon(name) ? name : unmatched[name.pngStem]?.popLast())
    }
    pairs += unmatched.values.joined().map { ($0, nil, $0) }
    return pairs.ordered { $0.name.precedesNaturally($1.name) }
  }
}

import OnionskinDiff
import OnionskinFiles
import TestSupport
import Testing

@Suite struct ReadingTests {
  let scratch = Scratch()

  func compare(_ a: [UInt8], _ b: [UInt8]) throws -> ImageComparison {
    try scratch.write(a, to: "a.png")
    try scratch.write(b, to: "b.png")
    return try ImageComparison(expectedFile: scratch["a.png"], actualFile: scratch["b.png"])
  }

  static let whiteAndClear = [
    png(width: 2, depth: 1, type: 0, rows: [[0x80]], chunks: [("tRNS", [0, 0])]),
    png(
      width: 2, depth: 2, type: 3, rows: [[0x40]],
      chunks: [("PLTE", [9, 8, 7, 255, 255, 255]), ("tRNS", [0])]),
    png(
      width: 2, depth: 8, type: 2, rows: [[255, 255, 255, 1, 2, 3]],
      chunks: [("tRNS", [0, 1, 0, 2, 0, 3]), ("gAMA", [0, 1, 134, 160])]),
    png(width: 2, depth: 16, type: 4, rows: [[255, 255, 255, 255, 77, 7, 0, 0]]),
  ]

  @Test(arguments: whiteAndClear.indices) func theSamePixelsAreEqualHoweverSaved(index: Int) throws
  {
    let file = Self.whiteAndClear[index]
    #expect(
      try compare(file, png(width: 2, depth: 8, type: 6, rows: [[255, 255, 255, 255, 0, 0, 0, 0]]))
        .isSame)
    #expect(
      try compare(file, png(width: 2, depth: 8, type: 6, rows: [[255, 255, 255, 0, 0, 0, 0, 255]]))
        .pixels == 2)
  }

  @Test func sixteenBitsAreComparedInFullAndNarrowedByOneRuleThroughout() throws {
    let deep = png(width: 2, depth: 16, type: 0, rows: [[1, 250, 2, 250]])
    #expect(
      try compare(deep, png(width: 2, depth: 16, type: 0, rows: [[1, 250, 2, 251]])).pixels == 1)
    let narrow: [[UInt8]] = [[2, 3], [1, 2], [1, 3]]
    #expect(
      try narrow.map { try compare(deep, png(width: 2, depth: 8, type: 0, rows: [$0])).isSame } == [
        true, true, false,
      ])
  }

  @Test func bothColourSpacesAreNamed() throws {
    let tag = Array("desc".utf8) + [0, 0, 0, 0, 0, 0, 0, 10] + Array("Display P3".utf8)
    let profile =
      [UInt8](repeating: 0, count: 131) + [1] + Array("desc".utf8) + [0, 0, 0, 144, 0, 0, 0, 22]
      + tag
    let wide = png(
      width: 1, depth: 8, type: 0, rows: [[5]],
      chunks: [("iCCP", Array("ICC Profile".utf8) + [0, 0] + deflated(profile))])
    func standard(_ value: UInt8) -> [UInt8] {
      png(width: 1, depth: 8, type: 0, rows: [[value]], chunks: [("sRGB", [0])])
    }
    #expect(try compare(wide, standard(5)).summary.contains("may look different"))
    #expect(try compare(wide, standard(6)).summary.contains("Display P3 expected, sRGB actual"))
  }

  static let impostors: [(String, [UInt8])] = [
    ("git lfs pull", Array("version https://git-lfs.github.com/spec/v1\noid sha256:0\n".utf8)),
    (
      "merge conflict", Array("version https://git-lfs.github.com/spec/v1\r\n<<<<<<< HEAD\r\n".utf8)
    ),
    ("JPEG", [0xFF, 0xD8, 0xFF, 0xE0, 0, 0, 0, 0, 0]), ("is empty", []),
    ("not a PNG", Array("hello, world".utf8)),
    ("line endings", whiteAndClear[0].filter { $0 != 13 }),
    (
      "animated",
      png(width: 1, depth: 8, type: 0, rows: [[0]], chunks: [("acTL", [0, 0, 0, 2, 0, 0, 0, 0])])
    ),
    ("past the limit", png(width: 100_000, depth: 8, type: 6, rows: [], height: 100_000)),
    ("damaged", png(width: 2, depth: 8, type: 0, rows: [[0, 0]], height: 2)),
    (
      "tRNS",
      png(
        width: 1, depth: 8, type: 3, rows: [[0]], chunks: [("PLTE", [9, 8, 7]), ("tRNS", [0, 0])])
    ),
  ]

  @Test(arguments: impostors.indices) func anImpostorIsNamedAndOtherPairsGoOn(index: Int) throws {
    for folder in ["a", "b"] {
      try scratch.write(Self.impostors[index].1, to: folder + "/bad.png")
      try scratch.write(
        Self.whiteAndClear[0], to: folder + (folder == "a" ? "/good.PNG" : "/good.png"))
    }
    let results = try FileComparison.all(expectedFolder: scratch["a"], actualFolder: scratch["b"])
    let message = results[0].error.map { "\($0)" } ?? ""
    #expect(message.contains("bad.png") && message.contains(Self.impostors[index].0), "\(message)")
    #expect(results.map(\.isSame) == [false, true])
  }

  @Test(
    .enabled(if: externalData("pngsuite") != nil, "PngSuite is not here: see docs/contributing.md"))
  func everyPngSuiteFileEqualsItsPlainCopyUntilASampleChanges() throws {
    let folder = Folder(try #require(externalData("pngsuite")))
    for name in try folder.files(where: { $0.hasSuffix(".png") && !$0.hasPrefix("x") }) {
      let reader = try PNGReader(path: folder.path(of: name))
      let size = reader.isDeep ? 2 : 1
      var rows = try (0..<reader.height).map { _ in
        var row = [UInt8](repeating: 0, count: reader.width * 4 * size)
        try reader.read(rows: 1, depth: reader.isDeep ? .deep : .rounded, into: &row)
        return reader.isDeep ? row.indices.map { row[$0 ^ 1] } : row
      }
      let original = try File.read(reader.path)
      #expect(
        try compare(original, png(width: reader.width, depth: UInt8(8 * size), type: 6, rows: rows))
          .isSame, "\(name)")
      rows[reader.height - 1][reader.width * 4 * size - 1] ^= 1
      #expect(
        try compare(original, png(width: reader.width, depth: UInt8(8 * size), type: 6, rows: rows))
          .pixels == 1, "\(name)")
      if name.hasPrefix("basi") {
        #expect(
          try compare(original, File.read(folder.path(of: "basn" + name.dropFirst(4)))).isSame)
      }
    }
  }
}

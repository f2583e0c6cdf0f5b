import OnionskinDiff
import TestSupport
import Testing

@Suite struct ColorSpaceTests {
  typealias Chunks = [(String, [UInt8])]

  let scratch = Scratch()

  static func words(_ values: Int...) -> [UInt8] {
    values.flatMap { value in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
  }

  static func gamut(green: Int) -> (String, [UInt8]) {
    ("cHRM", words(31_270, 32_900, 64_000, 33_000, green, 60_000, 15_000, 6_000))
  }

  /// Profiles without a description, whose first byte is in the header and last is not.
  static func profile(_ title: String = "Color LCD", date: UInt8 = 0, body: UInt8) -> Chunks {
    let bytes = [date] + [UInt8](repeating: 0, count: 140) + [body]
    return [("iCCP", Array(title.utf8) + [0, 0] + deflated(bytes))]
  }

  static let pairs: [(expected: Chunks, actual: Chunks, note: String?)] = [
    ([], [("sRGB", [0])], nil),
    ([], [("gAMA", words(45_455)), gamut(green: 30_001)], nil),
    ([("sRGB", [0])], [("cICP", [1, 13, 0, 1])], nil),
    (profile(body: 1), profile(date: 9, body: 1), nil),
    ([], [("cICP", [12, 13, 0, 1])], "none (so sRGB) expected, Display P3 actual"),
    ([], [("cICP", [1, 8, 0, 1])], "linear"),
    ([], [("cICP", [1, 13, 0, 0])], "narrow range"),
    ([("cICP", [12, 13, 0, 1])], [("cICP", [12, 16, 0, 1])], "PQ"),
    ([], [("gAMA", words(100_000))], "gamma 1"),
    ([], [gamut(green: 21_000)], "0.21"),
    ([gamut(green: 22_000)], [gamut(green: 21_000)], "0.22"),
    (profile(body: 1), profile(body: 2), "Color LCD"),
    ([], profile("sRGB IEC61966-2.1", body: 1), nil),
    ([], profile("DCI-P3 D65 Gamut with sRGB Transfer", body: 1), "DCI-P3"),
    (profile("Display P3", body: 1), profile("Display P3 Gamut with PQ Transfer", body: 2), "PQ"),
  ]

  @Test(arguments: pairs.indices) func equalValuesPassWithANoteIfTheSpacesDiffer(index: Int) throws
  {
    let pair = Self.pairs[index]
    for (name, chunks) in [("a.png", pair.expected), ("b.png", pair.actual)] {
      try scratch.write(png(width: 1, depth: 8, type: 0, rows: [[5]], chunks: chunks), to: name)
    }
    let comparison = try ImageComparison(
      expectedFile: scratch["a.png"], actualFile: scratch["b.png"])
    #expect(comparison.isSame && (comparison.colorSpaces == nil) == (pair.note == nil))
    #expect(pair.note.map(comparison.summary.contains) ?? comparison.summary.isEmpty)
  }

  @Test func aSheetOfManyFramesHasItsFilesSpace() throws {
    let label = ("tEXt", Array("Onionskin\0format 1\nrenderer 1\nframe 1 1\ncount 2".utf8))
    for (name, chunks) in [("a.png", [label]), ("b.png", [label, ("cICP", [12, 13, 0, 1])])] {
      try scratch.write(png(width: 2, depth: 8, type: 0, rows: [[5, 6]], chunks: chunks), to: name)
    }
    let comparison = try ImageComparison(
      expectedFile: scratch["a.png"], actualFile: scratch["b.png"])
    #expect(comparison.actual.frames == 2 && comparison.colorSpaces?.last == "Display P3")
  }
}

import Glibc
import OnionskinSupport
import TestSupport
import Testing

@testable import OnionskinPNG

/// zlib must read back what the quick compressor writes, and checks its Adler-32 too.
@Suite struct DeflateTests {
  /// Runs and copies of earlier pixels, from a palette of so many colours.
  static func picture(width: Int, height: Int, colors: Int, longestRun: Int, seed: Int) -> Bitmap {
    var random = SeededRandom(seed: UInt64(seed))
    func below(_ limit: Int) -> Int { Int(random.next() % UInt64(limit)) }
    var pixels: [UInt32] = []
    while pixels.count < width * height {
      let length = 1 + below(longestRun)
      if below(2) == 0 && !pixels.isEmpty {
        // Some lie just either side of the farthest that a match can reach.
        let distance = min(pixels.count, [1 + below(9000), width, 8189 + below(6)][below(3)])
        pixels += Array(pixels.suffix(distance).prefix(length))
      } else {
        pixels += repeatElement(
          UInt32(below(colors)) &* (seed % 2 == 0 ? 1 : 0x9E37_79B1), count: length)
      }
    }
    return Bitmap(width: width, height: height, pixels: Array(pixels.prefix(width * height)))
  }

  @discardableResult func roundTrip(_ bitmap: Bitmap, effort: Bitmap.Effort = .quick) throws -> Int
  {
    let packed = try bitmap.deflated(
      PixelBox(width: bitmap.width, height: bitmap.height), effort: effort)
    var expected: [UInt8] = []
    for y in 0..<bitmap.height {
      expected.append(0)
      bitmap.pixels[(y * bitmap.width)...].prefix(bitmap.width).withUnsafeBytes { expected += $0 }
    }
    let unpacked = try #require(packed.inflated(limit: expected.count + 1))
    let isEqual =
      unpacked.count == expected.count && memcmp(unpacked, expected, expected.count) == 0
    #expect(isEqual)
    return packed.count
  }

  @Test(arguments: [1, 2, 65, 66, 131, 2047, 8192]) func anyRowsComeBack(width: Int) throws {
    var seed = 0
    for colors in [1, 3, 300, 1 << 30] {
      for longestRun in [2, 9, 200] {
        seed += 1
        let height = seed % 6 == 0 ? 1 : 3 + 12_000 / width
        try roundTrip(
          Self.picture(
            width: width, height: height, colors: colors, longestRun: longestRun, seed: seed))
      }
    }
  }

  @Test func stripesJoinAndAreAboutAsSmallAsZlibs() throws {
    let bitmap = Self.picture(width: 1100, height: 1000, colors: 300, longestRun: 90, seed: 1)
    #expect(try Double(roundTrip(bitmap)) < 1.25 * Double(roundTrip(bitmap, effort: .thorough)))
  }

  @Test func aCodeIsCompleteAndWithinFifteenBitsHoweverUnevenItsCounts() {
    let fibonacci = (0..<28).reduce(into: [1, 1]) { counts, index in
      counts.append(counts[index] + counts[index + 1])
    }
    for counts in [fibonacci, [0, 0, 0], [0, 0, 5], Array(repeating: 1, count: 286)] {
      let lengths = HuffmanCode(counts: counts).lengths
      #expect(
        lengths.allSatisfy { $0 <= 15 } && zip(counts, lengths).allSatisfy { $0 == 0 || $1 > 0 })
      // Kraft's sum.
      #expect(lengths.filter { $0 > 0 }.map { 1 << (15 - $0) }.reduce(0, +) == 1 << 15)
    }
    #expect(HuffmanCode(counts: [1, 1, 2, 4]).lengths == [3, 3, 2, 1])
  }
}

import OnionskinFiles
import OnionskinRaster
import TestSupport
import Testing

/// The first release drew the seeded drawings, and the fixture holds a hash of each. Users'
/// goldens hold such pixels, so every version must draw them. If this fails, undo the change to the
/// rasteriser: neither the drawings nor the fixture may be changed.
@Suite struct FrozenHashTests {
  /// FNV-1a over whole pixels, with the high bits folded down after each so that all bits count.
  /// - Returns: Nil if every pixel is transparent.
  static func hash(of bitmap: Bitmap) -> UInt32? {
    bitmap.pixels.withUnsafeBufferPointer { pixels in
      guard var address = pixels.baseAddress else { return nil }
      let end = address + pixels.count
      var hash: UInt64 = 0xCBF2_9CE4_8422_2325
      var allBits: UInt32 = 0
      // Tests are not optimised, and a `for` loop would take most of this one's time.
      while address != end {
        hash = (hash ^ UInt64(address.pointee)) &* 0x100_0000_01B3
        hash ^= hash &>> 32
        allBits |= address.pointee
        address += 1
      }
      return allBits >> 24 == 0 ? nil : UInt32(truncatingIfNeeded: hash)
    }
  }

  static func frozenHashes() throws -> [(seed: Int, hash: UInt32)] {
    let bytes = try File.read(packageRoot + "/Tests/Fixtures/seeded-drawings.txt")
    let lines = String(decoding: bytes, as: UTF8.self).split(separator: "\n")
    return try lines.filter { !$0.hasPrefix("#") }.flatMap { line in
      let words = line.split(separator: " ")
      let firstSeed = try #require(Int(words[0]))
      return try zip(firstSeed..., words.dropFirst()).map { seed, word in
        (seed, try #require(UInt32(word, radix: 16)))
      }
    }
  }

  @Test(arguments: SeededDrawing.Family.allCases)
  func theFirstReleasesPixelsAreStillDrawn(family: SeededDrawing.Family) throws {
    let frozen = try Self.frozenHashes()
    try #require(frozen.count == 4103)
    let families = SeededDrawing.Family.allCases
    var faults: [String] = []
    for (seed, expected) in frozen where families[seed % families.count] == family {
      let sample = SeededDrawing(seed: seed)
      for instructions in InstructionSet.available {
        let bitmap = try Rasterizer(threads: 1, instructions: instructions).bitmap(
          of: sample.drawing, width: sample.width, height: sample.height, scale: sample.scale)
        let hash = Self.hash(of: bitmap)
        guard hash != expected else { continue }
        let fault = hash == nil ? "is blank" : "differs"
        faults.append("seed \(seed) \(fault) on the \(instructions) kernels")
      }
    }
    let count = faults.count
    #expect(count == 0, "\(faults.prefix(6).joined(separator: "; "))")
  }
}

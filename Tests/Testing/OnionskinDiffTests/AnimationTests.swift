import OnionskinDiff
import OnionskinFiles
import OnionskinSupport
import TestSupport
import Testing

/// Other tools' animated PNGs, against a player that follows the specification in floating point.
@Suite struct AnimationTests {
  typealias Frame = HandMadeAnimation.Frame

  let scratch = Scratch()

  func save(_ animation: HandMadeAnimation, as name: String = "a.png") throws -> String {
    try scratch.write(animation.bytes, to: name)
    return scratch[name]
  }

  func compare(_ a: HandMadeAnimation, _ b: HandMadeAnimation) throws -> ImageComparison {
    try ImageComparison(expectedFile: save(a), actualFile: save(b, as: "b.png"))
  }

  /// One opaque grey pixel for each value.
  func greys(_ values: [UInt8], delay: [UInt8] = [0, 1, 0, 10]) -> HandMadeAnimation {
    let frames = values.map { value in
      var frame = Frame(width: 1, rows: [[value]])
      frame.delay = delay
      return frame
    }
    return HandMadeAnimation(width: 1, height: 1, type: 0, frames: frames)
  }

  static func play(_ frames: [Frame], width: Int, height: Int) -> [[UInt8]] {
    var canvas = [UInt8](repeating: 0, count: width * height * 4)
    return frames.map { frame in
      let before = canvas
      var after = canvas
      for (y, row) in frame.rows.enumerated() {
        for x in 0..<frame.width {
          let at = ((frame.y + y) * width + frame.x + x) * 4
          var pixel = Array(row[4 * x..<4 * x + 4])
          if frame.blend == 1 { pixel = over(pixel, Array(before[at..<at + 4])) }
          after.replaceSubrange(at..<at + 4, with: pixel)
          let left = [pixel, [0, 0, 0, 0], Array(before[at..<at + 4])][Int(frame.dispose)]
          canvas.replaceSubrange(at..<at + 4, with: left)
        }
      }
      return after
    }
  }

  static func over(_ top: [UInt8], _ bottom: [UInt8]) -> [UInt8] {
    guard top[3] > 0 else { return bottom }
    let own = Double(top[3]) / 255
    let other = Double(bottom[3]) / 255 * (1 - own)
    let colors = (0..<3).map {
      (Double(top[$0]) * own + Double(bottom[$0]) * other) / (own + other)
    }
    return (colors + [255 * (own + other)]).map { UInt8(($0 + 1e-9).rounded()) }
  }

  @Test func everyDisposeAndBlendModeIsPlayedAndSought() throws {
    let (width, height) = (5, 4)
    for seed in 0..<60 {
      var random = SeededRandom(seed: UInt64(seed))
      func below(_ limit: Int) -> Int { Int(random.uniform(0, Double(limit))) }
      let hasFallback = seed % 3 == 0
      let frames = (0..<8).map { index in
        let isWhole = (index == 0 && !hasFallback) || below(6) == 0
        let (x, y) = isWhole ? (0, 0) : (below(width), below(height))
        let size = isWhole ? (width, height) : (1 + below(width - x), 1 + below(height - y))
        let rows = (0..<size.1).map { _ in
          (0..<size.0).flatMap { _ in
            [below(256), below(256), below(256), [0, 255, below(256)][below(3)]].map { UInt8($0) }
          }
        }
        var frame = Frame(width: size.0, rows: rows)
        (frame.x, frame.y) = (x, y)
        frame.dispose = UInt8(below(3))
        frame.blend = UInt8(below(2))
        return frame
      }
      let white = Array(repeating: [UInt8](repeating: 255, count: 4 * width), count: height)
      let footage = try Footage(
        file: save(
          HandMadeAnimation(
            width: width, height: height, fallback: hasFallback ? white : nil, frames: frames)))
      let next = try footage.play()
      // All are taken before any is read, as a sheet's writer does.
      let played = try frames.map { _ in try next() }
      let expected = Self.play(frames, width: width, height: height)
      #expect(try played.map { try $0.bitmap().rgba } == expected, "seed \(seed)")
      #expect(
        try frames.indices.map { try footage.frame(at: $0)?.bitmap().rgba } == expected,
        "seed \(seed)")
      for index in 1..<frames.count {
        let differing = (0..<width * height * 4).filter {
          expected[index][$0] != expected[index - 1][$0]
        }
        #expect(differing.allSatisfy { played[index].changedRows.contains($0 / (4 * width)) })
      }
    }
  }

  @Test func aPaletteWithTransparencyIsSharedByAllFrames() throws {
    var second = Frame(width: 2, rows: [[2, 0]])
    second.blend = 1
    let paletted = HandMadeAnimation(
      width: 2, height: 1, type: 3,
      extra: [("PLTE", [0, 0, 0, 9, 9, 9, 7, 7, 7]), ("tRNS", [0])],
      frames: [Frame(width: 2, rows: [[1, 1]]), second])
    let grey = HandMadeAnimation(
      width: 2, height: 1, type: 0, frames: [[9, 9], [7, 9]].map { Frame(width: 2, rows: [$0]) })
    #expect(try compare(paletted, grey).isSame)
  }

  @Test func sixteenBitsAreAllCompared() throws {
    func deep(_ low: UInt8) -> HandMadeAnimation {
      var veil = Frame(width: 1, rows: [[0x80, low, 0x80, 0]])
      veil.blend = 1
      return HandMadeAnimation(
        width: 1, height: 1, depth: 16, type: 4,
        frames: [Frame(width: 1, rows: [[0, 0, 255, 255]]), veil])
    }
    #expect(try compare(deep(0), deep(4)).framePixels == [0, 1])
    #expect(try compare(deep(0), greys([0, 0x40])).isSame)
  }

  @Test func aChangeIsPlacedInItsFrameAndTime() throws {
    let summary = try compare(greys([1, 2, 3]), greys([1, 2, 4])).summary
    #expect(summary.contains("1 of 3 frames differ: 2") && summary.contains("frame 2 at 0.2 s"))
    #expect(
      try compare(greys([1, 2, 3]), greys([1, 2])).mismatch?.contains("frame counts") == true)
  }

  @Test func delaysAreComparedAsFractions() throws {
    // A denominator of 0 means 100.
    #expect(try compare(greys([1, 2]), greys([1, 2], delay: [0, 10, 0, 0])).isSame)
    let slower = try compare(greys([1, 2]), greys([1, 2], delay: [0, 2, 0, 10]))
    #expect(slower.mismatch == "The times differ: frame 0 lasted 0.1 s, and lasts 0.2 s.")
  }

  @Test func anAnimationIsNotItsFirstFrame() throws {
    try scratch.write(png(width: 1, depth: 8, type: 0, rows: [[1]]), to: "still.png")
    let path = try save(greys([1, 2]))
    #expect(try !ImageComparison(expectedFile: scratch["still.png"], actualFile: path).isSame)
    #expect(throws: Problem.self) { try Bitmap(contentsOfPNG: path) }
  }

  @Test func treesHoldAnimationsUnderEitherExtension() throws {
    for (folder, last) in [("old", UInt8(2)), ("new", 3)] {
      for name in ["a.png", "a.apng"] { _ = try save(greys([1, last]), as: "\(folder)/\(name)") }
    }
    let files = try FileComparison.all(expectedFolder: scratch["old"], actualFolder: scratch["new"])
    #expect(
      files.map(\.name) == ["a.apng", "a.png"] && files.allSatisfy { $0.comparison?.pixels == 1 })
  }

  @Test func anAnimationBesideAFolderOfFramesIsLeftOut() throws {
    try scratch.write(png(width: 1, depth: 8, type: 0, rows: [[1]]), to: "frames/0.png")
    let preview = try save(greys([1, 2]), as: "frames/preview.apng")
    let comparison = try ImageComparison(
      expectedFrames: scratch["frames"], actualFrames: scratch["frames"])
    #expect(comparison.isSame && comparison.uncomparedFiles.contains(preview))
  }

  static let damages: [(String, @Sendable (inout HandMadeAnimation) -> Void)] = [
    ("has 2 of 3 frames", { $0.chunks[1].data[3] = 3 }),
    ("out of order", { $0.chunks.swapAt(6, 7) }),
    ("does not fit", { $0.chunks[5].data[15] = 1 }),
    ("does not fit", { $0.chunks[5].data[7] = 0 }),
    ("invalid fcTL", { $0.chunks[5].data[24] = 3 }),
    ("has no pixels", { $0.chunks.removeSubrange(6...7) }),
    ("truncated", { $0.chunks.removeLast() }),
    ("damaged", { $0.chunks.remove(at: 7) }),
    ("IDAT is out of place", { $0.chunks.insert($0.chunks[3], at: 8) }),
    (
      "past the limit",
      { $0.chunks[0].data.replaceSubrange(0..<8, with: [0, 0, 99, 0, 0, 0, 99, 0]) }
    ),
  ]

  @Test(arguments: damages.indices) func damageIsNamed(index: Int) throws {
    var animation = greys([1, 2])
    Self.damages[index].1(&animation)
    let problem = try #require(throws: Problem.self) { try compare(greys([1, 2]), animation) }
    #expect(
      problem.description.contains("b.png") && problem.description.contains(Self.damages[index].0))
  }

  @Test func noByteCanChangeOrGoUnnoticed() throws {
    let bytes = greys([1, 2]).bytes
    let good = try save(greys([1, 2]))
    for index in bytes.indices {
      var flipped = bytes
      flipped[index] ^= 0x10
      for damaged in [flipped, Array(bytes[..<index])] {
        try scratch.write(damaged, to: "b.png")
        #expect(throws: Problem.self, "byte \(index)") {
          try ImageComparison(expectedFile: good, actualFile: scratch["b.png"])
        }
      }
    }
  }
}

import OnionskinDiff
import OnionskinFiles
import OnionskinSupport
import TestSupport
import Testing

func noise(seed: UInt64, width: Int = 7, height: Int = 5) -> Bitmap {
  var random = SeededRandom(seed: seed)
  return Bitmap(
    width: width, height: height,
    pixels: (0..<width * height).map { _ in UInt32(truncatingIfNeeded: random.next()) })
}

@Suite struct SheetTests {
  let scratch = Scratch()

  @Test(arguments: [1, 3, 10, 11, 20, 23]) func framesComeBackInOrder(count: Int) throws {
    let label = SheetLabel(
      layout: try SheetLayout(frameWidth: 7, frameHeight: 5, count: count), ticks: Array(0..<count))
    let frames = (0..<count).map { noise(seed: UInt64($0)) }
    let writer = try FilmWriter(to: .at(scratch["sheet.png"]), label: label)
    for frame in frames {
      #expect(!File.exists(scratch["sheet.png"]))
      try writer.append(BitmapScanlines(frame))
    }
    let footage = try Footage(file: scratch["sheet.png"])
    let next = try footage.play()
    #expect(try frames == frames.map { _ in try next().bitmap() })
    #expect(footage.label == label)
    let whole = try Bitmap(contentsOfPNG: scratch["sheet.png"])
    #expect(whole.width == 7 * min(count, 10) && whole.height == 5 * ((count + 9) / 10))
    #expect(whole[(count - 1) % 10 * 7, (count - 1) / 10 * 5] == frames[count - 1][0, 0])
  }

  @Test func aTruncatedFileIsAnErrorAtEveryLength() throws {
    try noise(seed: 1).writePNG(to: scratch["whole.png"])
    let bytes = try File.read(scratch["whole.png"])
    for length in 1..<bytes.count {
      try scratch.write(bytes.prefix(length), to: "cut.png")
      let error = #expect(throws: Problem.self) { try Bitmap(contentsOfPNG: scratch["cut.png"]) }
      #expect(error?.description.contains("cut.png is truncated") == true, "\(length) bytes")
    }
  }
}

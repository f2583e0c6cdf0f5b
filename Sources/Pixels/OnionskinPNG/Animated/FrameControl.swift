/// Where one frame of an animated PNG goes, and for how long: an `fcTL` chunk.
struct FrameControl: Sendable {
  /// What becomes of the frame's box before the next frame is drawn.
  enum Disposal: UInt8 {
    case keep, clear, restore
  }

  /// How the frame's pixels reach its box.
  enum Blending: UInt8 {
    case replace, over
  }

  private static var size: Int { 26 }
  /// The greatest numerator or denominator of a delay.
  private static var greatestTerm: Int { 0xFFFF }

  let box: PixelBox
  private let numerator: Int
  private let denominator: Int
  private(set) var disposal = Disposal.keep
  let blending: Blending

  /// Seconds until the next frame. The format takes a denominator of 0 for 100.
  var delay: Double { Double(numerator) / Double(denominator == 0 ? 100 : denominator) }

  /// Creates a frame that stays.
  init(box: PixelBox, blending: Blending, delay: Double) {
    self.blending = blending
    self.box = box
    denominator = [60_000, 600].first { delay * Double($0) < Double(Self.greatestTerm) } ?? 1
    numerator = min(Self.greatestTerm, Int((delay * Double(denominator)).rounded()))
  }

  /// Nil if the chunk has the wrong length, or an operation that the format lacks.
  init?(data: [UInt8]) {
    guard data.count == Self.size, let disposal = Disposal(rawValue: data[24]),
      let blending = Blending(rawValue: data[25])
    else { return nil }
    let left = data.bigEndianWord(at: 12)
    let top = data.bigEndianWord(at: 16)
    box = PixelBox(
      left: left, top: top, right: left + data.bigEndianWord(at: 4),
      bottom: top + data.bigEndianWord(at: 8))
    numerator = data.bigEndianWord(at: 20) >> 16
    denominator = data.bigEndianWord(at: 20) & Self.greatestTerm
    self.disposal = disposal
    self.blending = blending
  }

  func chunk(numbered sequence: Int) -> Chunk {
    let fraction = (numerator << 16) | denominator
    let words = [UInt8](
      bigEndianWords: sequence, box.width, box.height, box.left, box.top, fraction)
    return Chunk("fcTL", words + [disposal.rawValue, blending.rawValue])
  }
}

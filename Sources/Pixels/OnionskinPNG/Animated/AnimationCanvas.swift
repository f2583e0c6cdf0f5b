/// The picture that an animated PNG has built up so far, with straight alpha.
struct AnimationCanvas {
  let size: PixelBox
  /// Whether samples have 16 bits, so that a pixel takes two words.
  let isDeep: Bool
  private(set) var words: [UInt32] = []

  private var wordsInPixel: Int { isDeep ? 2 : 1 }

  init(size: PixelBox, isDeep: Bool) {
    self.size = size
    self.isDeep = isDeep
  }

  /// Makes the canvas transparent, unless it has its memory already. Until then it has no pixels.
  mutating func allocate() {
    if words.isEmpty { words = transparency(for: size) }
  }

  /// - Parameter image: As large as `box`.
  mutating func draw(_ image: any Scanlines, in box: PixelBox, blending: FrameControl.Blending)
    throws
  {
    let depth: SampleDepth = isDeep ? .deep : .rounded
    var line = [UInt32](repeating: 0, count: box.width * wordsInPixel)
    for y in box.rows {
      let range = range(of: box, inRow: y)
      try words.withUnsafeMutableBufferPointer { words in
        guard let target = words.baseAddress?.advanced(by: range.lowerBound) else { return }
        guard blending == .over else { return try image.read(rows: 1, depth: depth, into: target) }
        try image.read(rows: 1, depth: depth, into: &line)
        if depth == .deep {
          UInt64.lay(line, over: target, count: box.width)
        } else {
          UInt32.lay(line, over: target, count: box.width)
        }
      }
    }
  }

  /// The words of a box, row by row.
  subscript(box: PixelBox) -> [UInt32] {
    get { box.rows.reduce(into: []) { $0 += words[range(of: box, inRow: $1)] } }
    set {
      let length = box.width * wordsInPixel
      for y in box.rows {
        let row = newValue.dropFirst((y - box.top) * length).prefix(length)
        words.replaceSubrange(range(of: box, inRow: y), with: row)
      }
    }
  }

  /// The words of a box that is transparent.
  func transparency(for box: PixelBox) -> [UInt32] {
    Array(repeating: 0, count: box.width * box.height * wordsInPixel)
  }

  private func range(of box: PixelBox, inRow y: Int) -> Range<Int> {
    let start = (y * size.width + box.left) * wordsInPixel
    return start..<start + box.width * wordsInPixel
  }
}

extension PixelWord {
  fileprivate static func lay(
    _ source: UnsafeRawPointer, over backdrop: UnsafeMutableRawPointer, count: Int
  ) {
    for offset in Swift.stride(from: 0, to: count * (bitWidth / 8), by: bitWidth / 8) {
      let top = source.loadUnaligned(fromByteOffset: offset, as: Self.self)
      let bottom = backdrop.loadUnaligned(fromByteOffset: offset, as: Self.self)
      backdrop.storeBytes(of: top.over(bottom), toByteOffset: offset, as: Self.self)
    }
  }

  /// Source-over with straight alpha, rounded to the nearest level. With alphas s and d from 0 to 1,
  /// the result's alpha is s + d (1 − s), and those two terms weigh the colours.
  private func over(_ backdrop: Self) -> Self {
    let opaque = (1 << Self.channelBits) - 1
    guard alpha != 0 else { return backdrop }
    guard channel(3) != opaque else { return self }
    let ownWeight = channel(3) * opaque
    let otherWeight = backdrop.channel(3) * (opaque - channel(3))
    let total = ownWeight + otherWeight
    var result = Self((total + opaque / 2) / opaque) << (3 * Self.channelBits)
    for index in 0..<3 {
      let sum = channel(index) * ownWeight + backdrop.channel(index) * otherWeight
      result |= Self((sum + total / 2) / total) << (index * Self.channelBits)
    }
    return result
  }
}

/// One frame of an animated PNG. Later frames do not change it.
final class CanvasScanlines: Scanlines {
  private let canvas: AnimationCanvas
  private var row = 0
  let changedRows: Range<Int>
  let colorSpace: String?

  var width: Int { canvas.size.width }
  var height: Int { canvas.size.height }
  var isDeep: Bool { canvas.isDeep }

  init(_ canvas: AnimationCanvas, changedRows: Range<Int>, colorSpace: String?) {
    self.canvas = canvas
    self.changedRows = changedRows
    self.colorSpace = colorSpace
  }

  func skip(rows: Int) { row += rows }

  func read(rows: Int, depth: SampleDepth, into output: UnsafeMutableRawPointer) {
    let pixelSize = isDeep ? 8 : 4
    let count = rows * width
    canvas.words.withUnsafeBytes { bytes in
      guard let source = bytes.baseAddress?.advanced(by: row * width * pixelSize) else { return }
      if depth.bytesPerPixel == pixelSize {
        return output.copyMemory(from: source, byteCount: count * pixelSize)
      }
      for index in 0..<count {
        let pixel = source.loadUnaligned(fromByteOffset: 8 * index, as: UInt64.self)
        let narrow = depth == .rounded ? pixel.narrowed : Self.highBytes(of: pixel)
        output.storeBytes(of: narrow, toByteOffset: 4 * index, as: UInt32.self)
      }
    }
    row += rows
  }

  private static func highBytes(of pixel: UInt64) -> UInt32 {
    (0..<4).reduce(0) { $0 | (UInt32(pixel.channel($1) >> 8) << (8 * $1)) }
  }
}

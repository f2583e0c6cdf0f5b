import OnionskinDrawing
import OnionskinImage

/// How one pixel lies in memory, and the code that reads and writes such memory.
struct PixelFormat: Sendable {
  /// Nil if a pixel is only its alpha.
  let space: CGColorSpace?
  let info: CGBitmapInfo
  let alphaInfo: CGImageAlphaInfo
  let bitsPerComponent: Int
  let bitsPerPixel: Int
  /// Where the bytes of red, green and blue lie in a pixel. A grey has one for all three.
  private let colorOffsets: SIMD3<Int>?
  private let alphaOffset: Int?

  /// What UIKit draws in: blue, green, red and then alpha, or a byte that is not used.
  static func native(isOpaque: Bool) -> PixelFormat {
    let alphaInfo: CGImageAlphaInfo = isOpaque ? .noneSkipFirst : .premultipliedFirst
    let info = CGBitmapInfo(rawValue: alphaInfo.rawValue).union(.byteOrder32Little)
    return PixelFormat(space: .standard, info: info, alphaInfo: alphaInfo, bitsPerComponent: 8)
  }

  /// What a file is read into: red, green, blue and then alpha, or a byte that is not used.
  static func decoded(in space: CGColorSpace, alphaInfo: CGImageAlphaInfo) -> PixelFormat {
    let info = CGBitmapInfo(rawValue: alphaInfo.rawValue)
    return PixelFormat(space: space, info: info, alphaInfo: alphaInfo, bitsPerComponent: 8)
  }

  /// Nil if the arguments describe no pixel.
  init?(space: CGColorSpace?, info: CGBitmapInfo, bitsPerComponent: Int) {
    guard let alphaInfo = CGImageAlphaInfo(rawValue: info.intersection(.alphaInfoMask).rawValue),
      space != nil || alphaInfo == .alphaOnly, (1...32).contains(bitsPerComponent)
    else { return nil }
    self.init(
      space: alphaInfo == .alphaOnly ? nil : space, info: info, alphaInfo: alphaInfo,
      bitsPerComponent: bitsPerComponent)
  }

  private init(
    space: CGColorSpace?, info: CGBitmapInfo, alphaInfo: CGImageAlphaInfo, bitsPerComponent: Int
  ) {
    self.space = space
    self.info = info
    self.alphaInfo = alphaInfo
    self.bitsPerComponent = bitsPerComponent
    let colorCount = space?.numberOfComponents ?? 0
    let count = colorCount + (alphaInfo == .none ? 0 : 1)
    bitsPerPixel = count * bitsPerComponent
    let order = info.intersection(.byteOrderMask)
    let isReversed = order == (count == 4 ? .byteOrder32Little : .byteOrder16Little) && count != 3
    func offset(_ index: Int) -> Int { isReversed ? count - 1 - index : index }
    let leads = [.premultipliedFirst, .first, .noneSkipFirst].contains(alphaInfo)
    let colors = (0..<3).map { offset((leads ? 1 : 0) + min($0, colorCount - 1)) }
    colorOffsets = colorCount == 0 ? nil : SIMD3(colors)
    let hasAlpha = ![.none, .noneSkipFirst, .noneSkipLast].contains(alphaInfo)
    alphaOffset = hasAlpha ? offset(leads ? 0 : count - 1) : nil
  }

  var hasAlpha: Bool { alphaOffset != nil }

  var hasStraightAlpha: Bool { alphaInfo == .first || alphaInfo == .last }

  /// Set unless each component is one byte. Memory in any other format is never touched.
  var flaw: Flaw? {
    bitsPerComponent == 8 && !info.contains(.floatComponents)
      ? nil
      : Flaw(
        unsupported: "bitsPerComponent", "Only components of 8 bits are read and written. Pass 8.")
  }

  /// The pixels as they would be after being written and read.
  func storing(_ texture: Texture) -> Texture {
    let (width, height) = (texture.width, texture.height)
    guard space?.encoding != .sRGB else {
      return hasAlpha
        ? texture
        : Texture(
          width: width, height: height, premultiplied: texture.pixels.map { $0 | 0xFF00_0000 })
    }
    let stored = bytes(of: texture).withUnsafeBytes { buffer in
      buffer.baseAddress.map {
        self.texture(at: $0, width: width, height: height, bytesPerRow: width * bitsPerPixel / 8)
      }
    }
    return stored ?? texture
  }

  /// Reads pixels, of which the top left is at `origin`.
  func texture(at origin: UnsafeRawPointer, width: Int, height: Int, bytesPerRow: Int) -> Texture {
    var pixels: [UInt32] = []
    pixels.reserveCapacity(width * height)
    for y in 0..<height {
      let row = (origin + y * bytesPerRow).assumingMemoryBound(to: UInt8.self)
      for x in 0..<width { pixels.append(read(row + x * bitsPerPixel / 8)) }
    }
    return Texture(width: width, height: height, premultiplied: pixels)
  }

  /// Writes pixels, of which the top left goes at `origin`.
  func write(_ texture: Texture, at origin: UnsafeMutableRawPointer, bytesPerRow: Int) {
    for y in 0..<texture.height {
      let row = (origin + y * bytesPerRow).assumingMemoryBound(to: UInt8.self)
      for x in 0..<texture.width {
        write(texture.pixels[y * texture.width + x], to: row + x * bitsPerPixel / 8)
      }
    }
  }

  /// The rows of a texture, one straight after another.
  func bytes(of texture: Texture) -> Data {
    let bytesPerRow = texture.width * bitsPerPixel / 8
    var data = Data(count: bytesPerRow * texture.height)
    data.withUnsafeMutableBytes { buffer in
      if let origin = buffer.baseAddress { write(texture, at: origin, bytesPerRow: bytesPerRow) }
    }
    return data
  }

  private func read(_ bytes: UnsafePointer<UInt8>) -> UInt32 {
    let alpha = alphaOffset.map { Double(bytes[$0]) / 255 } ?? 1
    guard let offsets = colorOffsets, let encoding = space?.encoding, alpha > 0 else {
      return UInt32(packing: SIMD4(0, 0, 0, alpha))
    }
    let stored = SIMD3(Double(bytes[offsets.x]), Double(bytes[offsets.y]), Double(bytes[offsets.z]))
    let straight = stored / (hasStraightAlpha ? 255 : 255 * alpha)
    return UInt32(packing: encoding.color(of: SIMD4(straight, alpha)).premultiplied)
  }

  /// A format without alpha holds the pixel as it looks over black.
  private func write(_ pixel: UInt32, to bytes: UnsafeMutablePointer<UInt8>) {
    let premultiplied = pixel.levels / 255
    let alpha = hasAlpha ? premultiplied.w : 1
    if alphaInfo != .none {
      bytes.update(repeating: UInt8(Color.level(of: alpha)), count: bitsPerPixel / 8)
    }
    guard let offsets = colorOffsets, let encoding = space?.encoding, alpha > 0 else { return }
    let levels = encoding.levels(of: Color(premultiplied / alpha)) * (hasStraightAlpha ? 1 : alpha)
    for channel in 0..<3 { bytes[offsets[channel]] = UInt8(Color.level(of: levels[channel])) }
  }
}

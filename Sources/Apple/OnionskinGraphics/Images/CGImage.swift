import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport

/// A grid of pixels. As on a device, it blurs when it is enlarged.
public final class CGImage: Hashable, Sendable {
  /// The pixels in sRGB. Those of a mask are white, as far as it lets paint through.
  package let texture: Texture
  /// What was wrong with the drawing or the bytes that it was made from.
  package let flaws: [Flaw]
  /// Whether it is a stencil: it paints the fill colour where its samples are dark.
  public let isMask: Bool
  /// Whether a context of the default `interpolationQuality` samples it smoothly.
  public let shouldInterpolate: Bool
  let format: PixelFormat
  /// The bytes that it was made from, if any.
  private let source: (provider: CGDataProvider, bytesPerRow: Int)?

  /// An image of no pixels, which draws nothing.
  package static let empty = CGImage(
    Texture(width: 0, height: 0, premultiplied: []), format: .native(isOpaque: false))

  init(
    _ texture: Texture, format: PixelFormat, flaws: [Flaw] = [], isMask: Bool = false,
    shouldInterpolate: Bool = true, source: (provider: CGDataProvider, bytesPerRow: Int)? = nil
  ) {
    self.texture = texture
    self.format = format
    self.flaws = flaws
    self.isMask = isMask
    self.shouldInterpolate = shouldInterpolate
    self.source = source
  }

  /// Creates an image from its rows, top first. It fails if the numbers disagree or bytes are missing.
  public convenience init?(
    width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int,
    space: CGColorSpace, bitmapInfo: CGBitmapInfo, provider: CGDataProvider,
    decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool, intent: CGColorRenderingIntent
  ) {
    var info = bitmapInfo
    let isPadded = bitsPerPixel == 32 && bitsPerComponent == 8 && space.model == .rgb
    if isPadded, info.isDisjoint(with: .alphaInfoMask) {
      info.formUnion(CGBitmapInfo(rawValue: CGImageAlphaInfo.noneSkipLast.rawValue))
    }
    guard let format = PixelFormat(space: space, info: info, bitsPerComponent: bitsPerComponent),
      format.bitsPerPixel == bitsPerPixel || format.flaw != nil,
      let texture = provider.texture(
        width: width, height: height, bytesPerRow: bytesPerRow, format: format)
    else { return nil }
    self.init(
      texture, format: format, flaws: Self.flaws(of: format, decode: decode),
      shouldInterpolate: shouldInterpolate, source: (provider, bytesPerRow))
  }

  /// Creates a stencil from rows of grey samples, top first: 0 lets paint through, and 255 stops it.
  public convenience init?(
    maskWidth width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int,
    provider: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool
  ) {
    guard
      let format = PixelFormat(space: .deviceGray, info: [], bitsPerComponent: bitsPerComponent),
      let samples = provider.texture(
        width: width, height: height, bytesPerRow: bytesPerRow, format: format)
    else { return nil }
    var flaws = Self.flaws(of: format, decode: decode)
    if bitsPerPixel != bitsPerComponent {
      flaws.append(Flaw(unsupported: "bitsPerPixel", "A mask must have one sample to a pixel."))
    }
    self.init(
      samples.inverted, format: format, flaws: flaws, isMask: true,
      shouldInterpolate: shouldInterpolate, source: (provider, bytesPerRow))
  }

  static func flaws(of format: PixelFormat, decode: UnsafePointer<CGFloat>?) -> [Flaw] {
    [
      format.flaw,
      decode.map { _ in Flaw(unsupported: "decode", "Pass nil, and map the samples first.") },
    ]
    .compactMap { $0 }
  }

  /// The width in pixels.
  public var width: Int { texture.width }
  /// The height in pixels.
  public var height: Int { texture.height }
  /// The size of one component of `dataProvider`'s bytes.
  public var bitsPerComponent: Int { format.bitsPerComponent }
  /// The size of one pixel in `dataProvider`'s bytes.
  public var bitsPerPixel: Int { format.bitsPerPixel }
  /// The bytes from one row to the next in `dataProvider`.
  public var bytesPerRow: Int { source?.bytesPerRow ?? width * bitsPerPixel / 8 }
  /// Where the alpha lies in `dataProvider`'s pixels, and the order of their bytes.
  public var bitmapInfo: CGBitmapInfo { format.info }
  /// Where the alpha lies in `dataProvider`'s pixels.
  public var alphaInfo: CGImageAlphaInfo { format.alphaInfo }
  /// The colour space of the pixels; nil for a mask, or for an image that has only alpha.
  public var colorSpace: CGColorSpace? { isMask ? nil : format.space }

  /// The rows, top first.
  public var dataProvider: CGDataProvider? {
    if let source { return source.provider }
    let samples = isMask ? texture.inverted : texture
    return format.flaw == nil ? CGDataProvider(format.bytes(of: samples)) : nil
  }

  /// Another image with the same pixels.
  public func copy() -> CGImage? {
    CGImage(
      texture, format: format, flaws: flaws, isMask: isMask, shouldInterpolate: shouldInterpolate,
      source: source)
  }

  /// The whole pixels that a rectangle touches, counted from the top left; nil if there are none.
  public func cropping(to rect: CGRect) -> CGImage? {
    guard rect.isBounded else { return nil }
    let box = rect.intersection(CGRect(x: 0, y: 0, width: width, height: height)).integral
    guard !box.isEmpty else { return nil }
    let (left, right) = (Int(box.minX), Int(box.maxX))
    let pixels = (Int(box.minY)..<Int(box.maxY)).flatMap {
      texture.pixels[$0 * width + left..<$0 * width + right]
    }
    let part = Texture(width: right - left, height: Int(box.height), premultiplied: pixels)
    return CGImage(
      part, format: format, flaws: flaws, isMask: isMask, shouldInterpolate: shouldInterpolate)
  }

  /// The image as far as a mask, or the brightness of a grey image, lets it through.
  public func masking(_ mask: CGImage) -> CGImage? {
    guard !isMask, let context = CGContext(pixelWidth: width, height: height) else { return nil }
    let whole = CGRect(x: 0, y: 0, width: width, height: height)
    context.clip(to: whole, mask: mask)
    context.draw(self, in: whole)
    return context.makeImage()
  }

  /// A texture whose alpha says how much the image lets through when it clips.
  var coverage: Texture { isMask || format.hasAlpha ? texture : texture.stencil { $0 } }

  /// Whether they are the same object.
  public static func == (a: CGImage, b: CGImage) -> Bool { a === b }

  /// Hashes the object's identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension CGDataProvider {
  /// Nil if the size is out of range or bytes are missing. Transparent in a format that is not read.
  fileprivate func texture(width: Int, height: Int, bytesPerRow: Int, format: PixelFormat)
    -> Texture?
  {
    guard (try? Bitmap.checkSize(width: width, height: height)) != nil else { return nil }
    guard format.flaw == nil else { return Texture(blankWidth: width, height: height) }
    let lastRow = width * format.bitsPerPixel / 8
    guard bytesPerRow >= lastRow, bytes.count >= lastRow,
      (bytes.count - lastRow) / bytesPerRow >= height - 1
    else { return nil }
    return bytes.withUnsafeBytes { buffer in
      buffer.baseAddress.map {
        format.texture(at: $0, width: width, height: height, bytesPerRow: bytesPerRow)
      }
    }
  }
}

extension Texture {
  convenience init(blankWidth width: Int, height: Int) {
    self.init(
      width: width, height: height, premultiplied: Array(repeating: 0, count: width * height))
  }

  /// White, with the alpha that `alpha` makes of each pixel's green.
  fileprivate func stencil(_ alpha: (UInt32) -> UInt32) -> Texture {
    let inEveryChannel: UInt32 = 0x0101_0101
    return Texture(
      width: width, height: height,
      premultiplied: pixels.map { alpha(($0 >> 8) & 255) * inEveryChannel })
  }

  /// A stencil from its samples, or the samples from a stencil.
  fileprivate var inverted: Texture { stencil { 255 - $0 } }
}

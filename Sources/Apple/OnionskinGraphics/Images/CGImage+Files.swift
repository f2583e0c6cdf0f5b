import OnionskinDrawing
import OnionskinPNG
import OnionskinSupport

/// A format of image file that iOS reads.
package enum ImageFormat: String {
  case png = "PNG", jpeg = "JPEG", gif = "GIF", webP = "WebP", heif = "HEIC or AVIF"
  case tiff = "TIFF", bmp = "BMP", icon = "ICO", jpegXL = "JPEG XL", jpeg2000 = "JPEG 2000"

  /// The format that a file's first bytes announce.
  package init?(of bytes: [UInt8]) {
    func has(_ text: String, at offset: Int = 0) -> Bool {
      bytes.dropFirst(offset).starts(with: text.unicodeScalars.map { UInt8($0.value) })
    }
    switch true {
    case has("PNG", at: 1): self = .png
    case has("\u{FF}\u{D8}"): self = .jpeg
    case has("GIF8"): self = .gif
    case has("WEBP", at: 8): self = .webP
    case has("ftyp", at: 4): self = .heif
    case has("II*\0"), has("MM\0*"): self = .tiff
    case has("BM"): self = .bmp
    case has("\0\0\u{1}\0"): self = .icon
    case has("\u{FF}\n"), has("JXL ", at: 4): self = .jpegXL
    case has("jP  ", at: 4): self = .jpeg2000
    default: return nil
    }
  }
}

extension CGImage {
  /// Creates an image from a PNG file. It fails for bytes of another kind. Damage is a finding.
  public convenience init?(
    pngDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?,
    shouldInterpolate: Bool, intent: CGColorRenderingIntent
  ) {
    self.init(.png, source: source, decode: decode, shouldInterpolate: shouldInterpolate)
  }

  /// Creates a placeholder from a JPEG file, which Onionskin does not decode: showing it is a
  /// finding. It fails for bytes of another kind.
  public convenience init?(
    jpegDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?,
    shouldInterpolate: Bool, intent: CGColorRenderingIntent
  ) {
    self.init(.jpeg, source: source, decode: decode, shouldInterpolate: shouldInterpolate)
  }

  private convenience init?(
    _ format: ImageFormat, source: CGDataProvider, decode: UnsafePointer<CGFloat>?,
    shouldInterpolate: Bool
  ) {
    let bytes = [UInt8](source.bytes)
    guard ImageFormat(of: bytes) == format else { return nil }
    let image = Self.decoding(bytes, path: source.path)
    self.init(
      image.texture, format: image.format,
      flaws: image.flaws + Self.flaws(of: image.format, decode: decode),
      shouldInterpolate: shouldInterpolate)
  }

  /// The image in a file's contents, or else a placeholder whose flaw says why there is none.
  package static func decoding(_ bytes: [UInt8], path: String?) -> CGImage {
    let name = path ?? "The image data of \(bytes.count) bytes"
    if let format = ImageFormat(of: bytes), format != .png {
      let detail = "\(name) is in the format \(format.rawValue). Convert it to PNG."
      return placeholder(for: Flaw(unsupported: "imageFormat", detail))
    }
    do {
      let reader = try PNGReader(bytes: bytes, name: name)
      do {
        try Bitmap.checkSize(width: reader.width, height: reader.height)
      } catch {
        throw Problem("\(name) is too large. \(error)")
      }
      return try image(from: reader)
    } catch {
      return placeholder(for: Flaw(damage: error))
    }
  }

  /// One clear pixel, which stands for an image that cannot be read.
  package static func placeholder(for flaw: Flaw) -> CGImage {
    CGImage(Texture(blankWidth: 1, height: 1), format: .native(isOpaque: false), flaws: [flaw])
  }

  private static func image(from reader: PNGReader) throws -> CGImage {
    let bitmap = try reader.bitmap()
    let isOpaque = bitmap.pixels.allSatisfy { $0.alpha == 255 }
    let format = PixelFormat.decoded(in: .standard, alphaInfo: isOpaque ? .noneSkipLast : .last)
    let profile = reader.colorSpace ?? "sRGB"
    guard let space = CGColorSpace.named(byProfile: profile) else {
      let flaw = Flaw(unknownProfile: profile, in: reader.path)
      return CGImage(Texture(bitmap), format: format, flaws: [flaw])
    }
    if space.encoding.isStandard { return CGImage(Texture(bitmap), format: format) }
    let texture = PixelFormat.decoded(in: space.withThreeChannels, alphaInfo: .last).texture(
      at: bitmap.pixels, width: bitmap.width, height: bitmap.height, bytesPerRow: 4 * bitmap.width)
    return CGImage(texture, format: format)
  }

  /// The contents of a PNG file; nil if there are no pixels.
  package var pngData: Data? {
    let rgba = PixelFormat.decoded(in: .standard, alphaInfo: .last).bytes(of: texture)
    let bitmap = try? Bitmap(width: width, height: height, rgba: Array(rgba))
    return bitmap?.pngBytes.map { Data($0) }
  }
}

extension CGColorSpace {
  /// The space that the name of a `ColorProfile` means.
  package static func named(byProfile name: String) -> CGColorSpace? {
    if name == "sRGB" || name.hasPrefix("Generic Gray Gamma 2.2 Profile") { return .standard }
    if name.hasPrefix("Generic RGB Profile") { return .genericRGB }
    if name.hasPrefix("Generic Gray Profile") { return .genericGray }
    return name == "Display P3" ? .wideColors : nil
  }

  /// A space with the same curve, for greys that are stored as red, green and blue.
  fileprivate var withThreeChannels: CGColorSpace { model == .monochrome ? .genericRGB : self }
}

extension Flaw {
  package init(unknownProfile name: String, in path: String) {
    self.init(
      unsupported: "colorProfile", "\(path) is in the colour space \(name). Convert it to sRGB.")
  }

  /// - Parameter error: Names a file, what is wrong with it, and the remedy.
  package init(damage error: any Error) {
    self.init(kind: .invalidValue, keyPath: nil, message: "\(error)")
  }
}

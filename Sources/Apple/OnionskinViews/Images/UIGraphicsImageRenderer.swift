/// The kind of image that a renderer makes.
public final class UIGraphicsImageRendererFormat: NSObject {
  /// Pixels per point. It starts as the stage's scale, which 0 also means.
  public var scale: CGFloat = Stage.currentScale
  /// Whether the image has no alpha, and so starts black.
  public var opaque: Bool = false
  /// Stored, but has no effect: images are always drawn in sRGB, as frames are.
  public var preferredRange: Range = .automatic
  /// Whether `preferredRange` is `extended`.
  public var prefersExtendedRange: Bool {
    get { preferredRange == .extended }
    set { preferredRange = newValue ? .extended : .standard }
  }
  /// False, as images are always drawn in sRGB.
  public var supportsHighDynamicRange: Bool { false }
  /// The bounds of the renderer whose format it is; empty for any other.
  public fileprivate(set) var bounds: CGRect = .zero

  /// The range of colours that an image can hold.
  public enum Range: Int, Sendable {
    /// The ranges.
    case unspecified = -1, automatic, extended, standard
  }

  /// Creates a format for transparent images at the scale of some traits.
  public convenience init(for traitCollection: UITraitCollection) {
    self.init()
    scale = traitCollection.screenScale
  }

  /// A new format for transparent images at the stage's scale.
  public static func `default`() -> UIGraphicsImageRendererFormat {
    UIGraphicsImageRendererFormat()
  }

  /// The same as `default()`.
  public static func preferred() -> UIGraphicsImageRendererFormat { .default() }
}

/// Draws images.
public final class UIGraphicsImageRenderer: NSObject {
  /// Code that draws an image.
  public typealias DrawingActions = (UIGraphicsImageRendererContext) -> Void

  /// A copy of the format that it was made with, which has its bounds.
  public let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()
  /// Without a format of its own, it draws at the scale of the stage that it is used on.
  private let hasOwnScale: Bool

  /// Creates a renderer for transparent images of a size in points, at the stage's scale.
  public convenience init(size: CGSize) { self.init(bounds: CGRect(origin: .zero, size: size)) }

  /// Creates a renderer for images of a size in points.
  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  /// Creates a renderer for images of one part of the plane.
  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat? = nil) {
    hasOwnScale = format != nil
    self.format.bounds = bounds
    guard let format else { return }
    self.format.scale = format.scale
    self.format.opaque = format.opaque
    self.format.preferredRange = format.preferredRange
  }

  /// True, as it makes images.
  public var allowsImageOutput: Bool { true }

  /// The image that `actions` draws.
  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let (context, scale) = ContextStack.current.beginImage(
      size: format.bounds.size, scale: hasOwnScale ? format.scale : 0, isOpaque: format.opaque)
    defer { UIGraphicsPopContext() }
    context.translateBy(x: -format.bounds.minX, y: -format.bounds.minY)
    actions(UIGraphicsImageRendererContext(cgContext: context, format: format, scale: scale))
    return UIImage(drawnIn: context, scale: scale)
  }

  /// The image that `actions` draws, as a PNG file.
  public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).pngData() ?? Data()
  }

  /// A finding, as JPEG is not written. The bytes are those of `pngData(actions:)`.
  public func jpegData(
    withCompressionQuality compressionQuality: CGFloat,
    actions: (UIGraphicsImageRendererContext) -> Void
  ) -> Data {
    image(actions: actions).jpegData(compressionQuality: compressionQuality) ?? Data()
  }
}

/// What an image renderer draws into.
public struct UIGraphicsImageRendererContext {
  /// The context.
  public let cgContext: CGContext
  /// The renderer's format.
  public let format: UIGraphicsImageRendererFormat
  fileprivate let scale: CGFloat

  /// What has been drawn so far.
  public var currentImage: UIImage { UIImage(drawnIn: cgContext, scale: scale) }

  /// Replaces the pixels of a rectangle with the fill colour.
  public func fill(_ rect: CGRect) { fill(rect, blendMode: .copy) }

  /// Fills a rectangle in a blend mode.
  public func fill(_ rect: CGRect, blendMode: CGBlendMode) {
    cgContext.with(blendMode) { cgContext.fill(rect) }
  }

  /// Draws a line one point wide just inside a rectangle, in the stroke colour.
  public func stroke(_ rect: CGRect, blendMode: CGBlendMode = .copy) {
    cgContext.with(blendMode) { cgContext.stroke(rect.insetBy(dx: 0.5, dy: 0.5), width: 1) }
  }

  /// Narrows the clip to a rectangle.
  public func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

extension UIGraphicsImageRendererContext {
  /// Lends its ways of filling and stroking to any context.
  init(cgContext: CGContext) { self.init(cgContext: cgContext, format: .default(), scale: 1) }
}

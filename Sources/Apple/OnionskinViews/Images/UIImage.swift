import OnionskinSupport

/// A picture: from a file, an asset catalogue, a symbol's name or code that draws.
open class UIImage: NSObject, @unchecked Sendable {
  /// Whether an image keeps its colours, or only its alpha.
  public enum RenderingMode: Int, Sendable {
    /// In `automatic`, a symbol is a template and any other image keeps its colours.
    case automatic, alwaysOriginal, alwaysTemplate
  }

  /// How the part between the caps fills its room.
  public enum ResizingMode: Int, Sendable {
    /// The modes.
    case tile, stretch
  }

  /// How the pixels are turned to be shown.
  public enum Orientation: Int, Sendable {
    /// With `right`, they are turned a quarter clockwise.
    case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
  }

  let recipe: ImageRecipe
  /// The asset that it has been registered in, or asked for, if it did not come from one.
  let laterAsset = Locked<UIImageAsset?>(nil)

  init(_ recipe: ImageRecipe) { self.recipe = recipe }

  /// Creates an image of no size, which draws nothing.
  public override init() { recipe = ImageRecipe(.nothing) }

  /// Creates an image at scale 1.
  public init(cgImage: CGImage) { recipe = ImageRecipe(cgImage, scale: 1) }

  /// Creates an image with `scale` pixels per point.
  public init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
    recipe = ImageRecipe(cgImage, scale: scale).with { $0.orientation = orientation }
  }

  /// Creates an image at scale 1. It fails if the data is not an image.
  public init?(data: Data) {
    guard let recipe = ImageRecipe(data: data, scale: 1) else { return nil }
    self.recipe = recipe
  }

  /// Creates an image with `scale` pixels per point. It fails if the bytes are no image.
  public init?(data: Data, scale: CGFloat) {
    guard let recipe = ImageRecipe(data: data, scale: scale) else { return nil }
    self.recipe = recipe
  }

  /// Creates an image from a file, or from its `@2x` or `@3x` twin. It fails if there is none.
  public init?(contentsOfFile path: String) {
    guard let found = ImageSet(filesLike: path) else { return nil }
    recipe = ImageRecipe(loading: found, configuration: nil)
  }

  /// Fails, as there are no archives to read. It exists so that subclasses compile.
  public required init?(coder: NSCoder) { return nil }

  /// Creates the image of an `#imageLiteral`. One that is missing is a finding.
  public required convenience init(imageLiteralResourceName name: String) {
    let found = Resources.image(named: name, in: nil) ?? ImageSet(missingLiteral: name)
    self.init(ImageRecipe(loading: found, configuration: nil))
  }

  convenience init(drawnIn context: CGContext, scale: CGFloat) {
    self.init(cgImage: context.makeImage() ?? .empty, scale: scale, orientation: .up)
  }

  // MARK: What it is

  /// The size in points.
  open var size: CGSize { recipe.size(for: .current) }
  /// Pixels per point.
  open var scale: CGFloat { recipe.artwork(for: .current)?.scale ?? 1 }
  /// The pixels, which as on iOS are neither tinted nor turned.
  open var cgImage: CGImage? {
    recipe.animation == nil ? recipe.artwork(for: .current)?.bitmap() : nil
  }
  /// How the pixels are turned to be shown.
  open var imageOrientation: Orientation { recipe.orientation }
  /// Whether the image keeps its colours.
  open var renderingMode: RenderingMode { recipe.renderingMode }
  /// The edges that keep their size when the image is resized.
  open var capInsets: UIEdgeInsets { recipe.slicing?.caps ?? .zero }
  /// How the part between the caps fills its room.
  open var resizingMode: ResizingMode { recipe.slicing?.mode ?? .tile }
  /// The left cap, in whole points.
  open var leftCapWidth: Int { Int(capInsets.left.native.clamped(0, Slicing.greatestCap)) }
  /// The top cap, in whole points.
  open var topCapHeight: Int { Int(capInsets.top.native.clamped(0, Slicing.greatestCap)) }
  /// The margins that layout leaves out of the image's size.
  open var alignmentRectInsets: UIEdgeInsets { recipe.alignmentInsets }
  /// How far above the bottom its baseline lies. A symbol has one.
  public var baselineOffsetFromBottom: CGFloat? { recipe.baselineOffset }
  /// Whether an image view mirrors it in a right-to-left layout.
  open var flipsForRightToLeftLayoutDirection: Bool { recipe.flipsForRightToLeft }
  /// The frames of an animated image.
  open var images: [UIImage]? { recipe.animation?.frames }
  /// The seconds that those frames take in all.
  open var duration: TimeInterval { recipe.animation?.duration ?? 0 }
  /// Whether it is a symbol.
  open var isSymbolImage: Bool { recipe.symbolName != nil }
  /// False, as every image here has the standard range.
  open var isHighDynamicRange: Bool { false }
  /// The traits, or the size and colours of a symbol, that it was asked for with.
  open var configuration: Configuration? { recipe.configuration }
  /// The size and colours of a symbol; nil for any other image.
  open var symbolConfiguration: SymbolConfiguration? {
    isSymbolImage ? recipe.configuration as? SymbolConfiguration ?? .unspecified : nil
  }
  /// The traits that it was asked for with, and its scale.
  open var traitCollection: UITraitCollection {
    let own = recipe.configuration?.traitCollection ?? UITraitCollection()
    return UITraitCollection(traitsFrom: [own, UITraitCollection(displayScale: scale)])
  }
  /// The image's variants, such as the dark one.
  open var imageAsset: UIImageAsset? {
    if case .asset(let asset) = recipe.source { return asset }
    return laterAsset.withLock { asset in
      asset = asset ?? UIImageAsset(ImageSet(variants: [ImageSet.Variant(ImageTraits(), recipe)]))
      return asset
    }
  }
  /// A format for drawing an image like this one.
  open var imageRendererFormat: UIGraphicsImageRendererFormat {
    UIGraphicsImageRendererFormat(for: UITraitCollection(displayScale: scale))
  }
  /// Stored, but has no effect on the picture.
  open var accessibilityIdentifier: String?, accessibilityLabel: String?

  /// Whether both are made from the same picture, in the same way.
  open override func isEqual(_ object: Any?) -> Bool { (object as? UIImage)?.recipe == recipe }

  /// A hash that equal images share.
  open override var hash: Int { recipe.symbolName?.hashValue ?? recipe.renderingMode.rawValue }

  // MARK: Images like it

  private func with(_ change: (inout ImageRecipe) -> Void) -> UIImage {
    var new = recipe.with(change)
    if let frames = new.animation?.frames {
      new.animation?.frames = frames.map { $0.with(change) }
    }
    let image = UIImage(new)
    let asset = laterAsset.withLock { $0 }
    image.laterAsset.withLock { $0 = asset }
    return image
  }

  /// The image in another rendering mode.
  open func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
    with { $0.renderingMode = renderingMode }
  }

  /// The image in one colour. For a template image, an image view's tint colour still wins.
  open func withTintColor(_ color: UIColor) -> UIImage { with { $0.tint = color } }

  /// The image in one colour, and in another rendering mode.
  open func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
    withTintColor(color).withRenderingMode(renderingMode)
  }

  /// An image whose edges keep their size, and whose middle is tiled.
  open func resizableImage(withCapInsets capInsets: UIEdgeInsets) -> UIImage {
    resizableImage(withCapInsets: capInsets, resizingMode: .tile)
  }

  /// An image whose edges keep their size.
  open func resizableImage(withCapInsets capInsets: UIEdgeInsets, resizingMode: ResizingMode)
    -> UIImage
  {
    with { $0.slicing = Slicing(caps: capInsets, mode: resizingMode) }
  }

  /// An image that stretches only the point after each cap. A cap of 0 stretches the whole of that
  /// axis.
  open func stretchableImage(withLeftCapWidth leftCapWidth: Int, topCapHeight: Int) -> UIImage {
    let (left, top) = (CGFloat(leftCapWidth), CGFloat(topCapHeight))
    let caps = UIEdgeInsets(
      top: top, left: left, bottom: top > 0 ? max(0, size.height - top - 1) : 0,
      right: left > 0 ? max(0, size.width - left - 1) : 0)
    return resizableImage(withCapInsets: caps, resizingMode: .stretch)
  }

  /// The image with margins that layout leaves out of its size.
  open func withAlignmentRectInsets(_ alignmentInsets: UIEdgeInsets) -> UIImage {
    with { $0.alignmentInsets = alignmentInsets }
  }

  /// The image with a baseline.
  open func withBaselineOffset(fromBottom baselineOffset: CGFloat) -> UIImage {
    with { $0.baselineOffset = baselineOffset }
  }

  /// The image without a baseline.
  open func imageWithoutBaseline() -> UIImage { with { $0.baselineOffset = nil } }

  /// An image that an image view mirrors in a right-to-left layout.
  open func imageFlippedForRightToLeftLayoutDirection() -> UIImage {
    with { $0.flipsForRightToLeft = true }
  }

  /// The image with its left and right exchanged.
  open func withHorizontallyFlippedOrientation() -> UIImage {
    with { $0.orientation = $0.orientation.mirrored }
  }

  /// The image with another configuration. Its traits override those of an image view that shows
  /// it.
  open func withConfiguration(_ configuration: Configuration) -> UIImage {
    with {
      $0.configure(configuration)
      $0.keepsTraitsInViews = true
    }
  }

  /// The image with a configuration on top of its own.
  open func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
    withConfiguration(recipe.configuration?.applying(configuration) ?? configuration)
  }

  /// The image itself, which is always ready to show.
  open func preparingForDisplay() -> UIImage? { self }

  /// The image itself, which has the standard range.
  open func imageRestrictedToStandardDynamicRange() -> UIImage { self }

  /// The image drawn at a size in pixels.
  open func preparingThumbnail(of size: CGSize) -> UIImage? {
    guard size.width > 0, size.height > 0 else { return nil }
    let format = UIGraphicsImageRendererFormat(for: UITraitCollection(displayScale: 1))
    return UIGraphicsImageRenderer(size: size, format: format).image { _ in
      draw(in: CGRect(origin: .zero, size: size))
    }
  }

  // MARK: Drawing

  /// Draws the image upright in the current context, with its top left corner at a point.
  open func draw(at point: CGPoint) { draw(at: point, blendMode: .normal, alpha: 1) }

  /// Draws the image at a point, in a blend mode and at an opacity.
  open func draw(at point: CGPoint, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
    draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
  }

  /// Stretches the image upright over a rectangle of the current context.
  open func draw(in rect: CGRect) { draw(in: rect, blendMode: .normal, alpha: 1) }

  /// Stretches the image over a rectangle, in a blend mode and at an opacity.
  open func draw(in rect: CGRect, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
    guard let context = UIGraphicsGetCurrentContext(),
      let picture = ImagePicture(recipe, drawnIn: context, size: rect.size)
    else { return }
    context.with(blendMode, alpha: alpha) {
      context.drawUpright(picture.resized(to: rect.size), in: rect)
    }
  }

  /// Fills a rectangle with copies of the image, of which one has its corner at the origin.
  open func drawAsPattern(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext(),
      let picture = ImagePicture(recipe, drawnIn: context, size: size)
    else { return }
    context.withSavedState {
      context.clip(to: rect)
      context.scaleBy(x: 1, y: -1)
      context.draw(picture.bitmap, in: CGRect(origin: .zero, size: size), byTiling: true)
    }
  }
}

/// The type of an `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

extension UIImage: _ExpressibleByImageLiteral {}

extension UIImage.Orientation {
  /// What is done to the pixels, in this order, to show them.
  var steps: (transposes: Bool, flipsAcross: Bool, flipsDown: Bool) {
    switch self {
    case .up: (false, false, false)
    case .upMirrored: (false, true, false)
    case .down: (false, true, true)
    case .downMirrored: (false, false, true)
    case .left: (true, false, true)
    case .leftMirrored: (true, false, false)
    case .right: (true, true, false)
    case .rightMirrored: (true, true, true)
    }
  }

  /// The orientation that shows the same with left and right exchanged.
  var mirrored: Self {
    switch self {
    case .up: .upMirrored
    case .upMirrored: .up
    case .down: .downMirrored
    case .downMirrored: .down
    case .left: .rightMirrored
    case .rightMirrored: .left
    case .right: .leftMirrored
    case .leftMirrored: .right
    }
  }
}

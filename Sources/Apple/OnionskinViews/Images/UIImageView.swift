import OnionskinSupport

/// A view that shows an image, or plays a series of them.
open class UIImageView: UIView {
  /// What the layer's contents were made from.
  private struct Shown: Equatable {
    var plan: ImagePicture.Plan?
    /// The size that a tiled image was made for.
    var tiledSize: CGSize?
  }

  /// What layout was last told of the image.
  private struct Room: Equatable {
    var size: CGSize?
    var insets: UIEdgeInsets?
    var baselineOffset: CGFloat?
  }

  private var shown = Shown()
  private var room = Room()
  private var flipBook: FlipBook?

  /// The image.
  open var image: UIImage? { didSet { imageChanged(from: oldValue, to: image) } }
  /// The image while the view is highlighted.
  open var highlightedImage: UIImage? {
    didSet { imageChanged(from: oldValue, to: highlightedImage) }
  }
  /// Whether the highlighted image or frames show, if there are any.
  open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { update() } } }
  /// The size, weight and colours for a symbol, where the image's own configuration does not set
  /// them.
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? { didSet { update() } }
  /// The frames that `startAnimating()` plays.
  open var animationImages: [UIImage]? { didSet { update() } }
  /// The frames while the view is highlighted.
  open var highlightedAnimationImages: [UIImage]? { didSet { update() } }
  /// The seconds that the frames take in all. With 0, they play at 30 a second.
  open var animationDuration: TimeInterval = 0 {
    didSet { if animationDuration != oldValue { retime() } }
  }
  /// How often the frames play; 0 means for ever.
  open var animationRepeatCount: Int = 0 {
    didSet { if animationRepeatCount != oldValue { retime() } }
  }
  /// Not drawn: true is a finding at the accessibility sizes of text.
  open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false { didSet { update() } }

  override class var startsOpaque: Bool { false }

  /// Creates a view with no image.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// Creates a view of an image's size.
  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    isUserInteractionEnabled = false
    update()
  }

  /// Creates a view of an image's size, with another image for when it is highlighted.
  public init(image: UIImage?, highlightedImage: UIImage?) {
    self.image = image
    self.highlightedImage = highlightedImage
    super.init(frame: CGRect(origin: .zero, size: (image ?? highlightedImage)?.size ?? .zero))
    isUserInteractionEnabled = false
    update()
  }

  /// Fails, as there are no archives to read. It exists so that subclasses compile.
  public required init?(coder: NSCoder) { return nil }

  // MARK: Frames

  /// Plays `animationImages` from the first, unless they are playing.
  open func startAnimating() {
    guard !isAnimating else { return }
    let duration = animationDuration > 0 ? animationDuration : currentImage?.duration ?? 0
    flipBook = FlipBook(duration: duration, repeatCount: animationRepeatCount)
    update()
  }

  /// Frames that are playing start again, with the new timing.
  private func retime() {
    guard isAnimating else { return }
    flipBook.take()?.stop(on: layer)
    startAnimating()
  }

  /// Stops the frames, so that the image shows again.
  open func stopAnimating() {
    exchange(&flipBook, with: nil)?.stop(on: layer)
  }

  /// Whether frames are playing.
  open var isAnimating: Bool { flipBook?.isPlaying(on: layer) ?? false }

  // MARK: Size

  /// The size of the image, less its alignment insets.
  open override var intrinsicContentSize: CGSize {
    guard let image = currentImage else { return super.intrinsicContentSize }
    let size = size(of: image)
    let insets = image.alignmentRectInsets
    return CGSize(
      width: size.width - insets.left - insets.right,
      height: size.height - insets.top - insets.bottom)
  }

  /// The image's alignment insets.
  open override var alignmentRectInsets: UIEdgeInsets { currentImage?.alignmentRectInsets ?? .zero }

  override var baselines: (first: CGFloat, last: CGFloat)? {
    guard let image = currentImage, let offset = recipe(of: image).baselineOffset else {
      return nil
    }
    let last = offset - image.alignmentRectInsets.bottom
    return (intrinsicContentSize.height - last, last)
  }

  /// The size of the image, or else of the first frame.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    (currentImage ?? animationImages?.first).map(self.size(of:)) ?? .zero
  }

  private func size(of image: UIImage) -> CGSize { plan(for: image)?.size ?? .zero }

  // MARK: What makes it change

  /// How the image is scaled and aligned in the bounds.
  open override var contentMode: ContentMode { didSet { layer.setNeedsLayout() } }

  /// Lays the view out, and fits a symbol or a tiled image to its size.
  open override func layoutSublayers(of layer: CALayer) {
    super.layoutSublayers(of: layer)
    if layer === self.layer { refresh() }
  }

  /// Shows the image. As on iOS, `draw(_:)` is never called.
  open override func display(_ layer: CALayer) {
    // UIView leaves the background of a view that overrides `draw(_:)` to that drawing.
    if drawsItself { layer.backgroundColor = backgroundColor?.cgColor }
    refresh()
  }

  override func tintChanged() {
    super.tintChanged()
    let old = layer.contents
    refresh()
    fadeContents(from: old)
  }

  override func traitsChanged(from previous: UITraitCollection) {
    super.traitsChanged(from: previous)
    update()
  }

  /// The view's properties, for key-value coding.
  open override func _member(named name: String) -> _Member? {
    switch name {
    case "image": .property(\.image, of: self)
    case "highlightedImage": .property(\.highlightedImage, of: self)
    case "highlighted": .property(\.isHighlighted, of: self)
    case "animationImages": .property(\.animationImages, of: self)
    case "highlightedAnimationImages": .property(\.highlightedAnimationImages, of: self)
    case "animationDuration": .property(\.animationDuration, of: self)
    case "animationRepeatCount": .property(\.animationRepeatCount, of: self)
    case "animating": .property { self.isAnimating }
    case "preferredSymbolConfiguration": .property(\.preferredSymbolConfiguration, of: self)
    case "setImage:": .method { (image: UIImage?) in self.image = image }
    case "startAnimating": .method { self.startAnimating() }
    case "stopAnimating": .method { self.stopAnimating() }
    default: super._member(named: name)
    }
  }

  // MARK: Showing

  private var currentImage: UIImage? { isHighlighted ? highlightedImage ?? image : image }

  private func imageChanged(from old: UIImage?, to new: UIImage?) {
    guard old !== new else { return }
    if old?.images != nil || new?.images != nil { stopAnimating() }
    update()
    didChangeValue(forKey: new === image ? "image" : "highlightedImage")
  }

  /// Follows a change that may alter the view's size too.
  private func update() {
    if let image = currentImage, image.images != nil, flipBook == nil {
      flipBook = FlipBook(duration: image.duration, repeatCount: 0)
    }
    refresh()
    let new = Room(
      size: shown.plan?.size, insets: currentImage?.alignmentRectInsets,
      baselineOffset: currentImage?.baselineOffsetFromBottom)
    if exchange(&room, with: new) != new { invalidateIntrinsicContentSize() }
  }

  private func refresh() {
    layer.refuse(
      "adjustsImageSizeForAccessibilityContentSizeCategory",
      if: adjustsImageSizeForAccessibilityContentSizeCategory
        && traitCollection.preferredContentSizeCategory.isAccessibilityCategory)
    let plan = currentImage.flatMap(plan(for:))
    if shown != Shown(plan: plan, tiledSize: shown.tiledSize.map { _ in tiledSize }) { show(plan) }
    let isResizing = layer.animationKeys()?.contains { $0.hasPrefix("bounds") } ?? false
    layer.refuse(
      "resizingMode", if: shown.tiledSize != nil && isResizing,
      "A tiled image is not tiled again while its view's size animates. Use .stretch.")
    refreshFrames()
  }

  /// The size to fill with tiles. Only the modes that stretch have use for more than the image's.
  private var tiledSize: CGSize { shown.plan.map { shownSize(of: $0.size) } ?? .zero }

  private func show(_ plan: ImagePicture.Plan?) {
    shown = Shown(plan: plan)
    guard let plan else { return layer.contents = nil }
    let picture = ImagePicture(plan)
    let stretchedPart = picture.stretchedPart
    if stretchedPart == nil { shown.tiledSize = tiledSize }
    layer.contents = shown.tiledSize.map(picture.resized(to:)) ?? picture.bitmap
    layer.contentsScale = picture.scale
    layer.contentsCenter = stretchedPart ?? CGRect(x: 0, y: 0, width: 1, height: 1)
  }

  private func refreshFrames() {
    guard var book = flipBook else { return }
    let own = isHighlighted ? highlightedAnimationImages ?? animationImages : animationImages
    let frames = currentImage?.images ?? own ?? []
    guard !frames.isEmpty, !book.hasEnded(on: layer) else { return stopAnimating() }
    let plans = frames.map(plan(for:))
    if shown.plan == nil, let first = plans.first??.artwork { layer.contentsScale = first.scale }
    let sizes = plans.map { $0.map { shownSize(of: $0.size) } ?? .zero }
    book.play(plans, sizes: sizes, on: layer)
    flipBook = book
  }

  /// An image as this view takes it.
  private func recipe(of image: UIImage) -> ImageRecipe {
    var recipe = image.recipe
    if let preferred = preferredSymbolConfiguration, recipe.symbolName != nil {
      recipe.configure(preferred.applying(recipe.configuration))
    }
    if recipe.symbolName == nil, let asset = image.laterAsset.withLock({ $0 }) {
      recipe.source = .asset(asset)
    }
    return recipe
  }

  private func plan(for image: UIImage) -> ImagePicture.Plan? {
    var recipe = recipe(of: image)
    let traits = traitCollection
    let artwork =
      recipe.keepsTraitsInViews ? recipe.artwork(for: traits) : recipe.artwork(in: traits)
    guard let artwork else { return nil }
    // The view's tint comes before a template's own.
    if recipe.isTemplate { recipe.tint = tintColor }
    var plan = ImagePicture.Plan(recipe, artwork: artwork, traits: traits, templateColor: nil)
    if recipe.flipsForRightToLeft, effectiveUserInterfaceLayoutDirection == .rightToLeft {
      plan.mirror()
    }
    plan.enlarge(to: shownSize(of: plan.size))
    return plan
  }

  /// The size that the content mode gives an image.
  private func shownSize(of size: CGSize) -> CGSize {
    let room = layer.bounds.size
    let ratios = [room.width / size.width, room.height / size.height]
    var zoom: CGFloat?
    switch contentMode {
    case .scaleToFill, .redraw: return room
    case .scaleAspectFit: zoom = ratios.min()
    case .scaleAspectFill: zoom = ratios.max()
    default: break
    }
    guard let zoom, zoom.isFinite else { return size }
    return CGSize(width: size.width * zoom, height: size.height * zoom)
  }

  /// Inside an animation block, a new tint fades in with the block's timing.
  private func fadeContents(from old: Any?) {
    guard let old = old as? CGImage, let new = layer.contents as? CGImage, old !== new,
      let fade = action(for: layer, forKey: "opacity") as? CABasicAnimation
    else { return }
    fade.keyPath = "contents"
    fade.fromValue = old
    fade.toValue = new
    fade.run(forKey: "tintColor", object: layer, arguments: nil)
  }
}

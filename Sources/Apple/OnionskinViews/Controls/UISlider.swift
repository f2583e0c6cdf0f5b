/// A stand-in for the slider of iOS 18. A finger drags its knob.
open class UISlider: UIControl {
  private static let height: CGFloat = 31, trackThickness: CGFloat = 4, knobSide: CGFloat = 28
  /// The room between an image at an end and the track.
  private static let imageGap: CGFloat = 8

  private let tracks = (minimum: Part(), maximum: Part())
  private let trackImageViews = (minimum: UIImageView(), maximum: UIImageView())
  private let endImageViews = (minimum: UIImageView(), maximum: UIImageView())
  private let knob = Part.knob()
  private let thumbImageView = UIImageView()
  private var thumbImages = StateValues<UIImage>()
  private var minimumTrackImages = StateValues<UIImage>()
  private var maximumTrackImages = StateValues<UIImage>()
  private var storedValue: Float = 0
  /// How far the finger is from the middle of the knob.
  private var grip: CGFloat = 0

  /// The least value. The greatest and the value are kept at or above it.
  open var minimumValue: Float = 0 {
    didSet {
      if maximumValue < minimumValue { maximumValue = minimumValue }
      store(storedValue)
    }
  }
  /// The greatest value. The least and the value are kept at or below it.
  open var maximumValue: Float = 1 {
    didSet {
      if minimumValue > maximumValue { minimumValue = maximumValue }
      store(storedValue)
    }
  }
  /// Whether it sends `valueChanged` all through a drag, and not only at the end.
  open var isContinuous: Bool = true
  /// The colour of the track below the value; nil for the tint.
  open var minimumTrackTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the rest of the track.
  open var maximumTrackTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the knob; nil for white.
  open var thumbTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The image before the track.
  open var minimumValueImage: UIImage? { didSet { setNeedsLayout() } }
  /// The image after the track.
  open var maximumValueImage: UIImage? { didSet { setNeedsLayout() } }

  /// Creates a slider. With no frame, it is 100 by 31.
  public override init(frame: CGRect) {
    super.init(frame: frame == .zero ? CGRect(x: 0, y: 0, width: 100, height: Self.height) : frame)
    let parts: [UIView] = [
      tracks.maximum, tracks.minimum, trackImageViews.maximum, trackImageViews.minimum,
      endImageViews.minimum, endImageViews.maximum, knob, thumbImageView,
    ]
    for part in parts { addSubview(part) }
  }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// The value. Setting it sends no event.
  open var value: Float {
    get { storedValue }
    set { store(newValue) }
  }

  /// Sets the value, and sends no event. It moves only inside an animation block, as on iOS.
  open func setValue(_ value: Float, animated: Bool) {
    if animated { Self.performWithoutAnimation(layoutIfNeeded) }
    store(value)
    if animated { layoutIfNeeded() }
  }

  // MARK: Images

  /// Sets what takes the place of the knob in a state.
  open func setThumbImage(_ image: UIImage?, for state: State) {
    thumbImages[exactly: state] = image
    setNeedsLayout()
  }

  /// Sets what takes the place of the track below the value in a state.
  open func setMinimumTrackImage(_ image: UIImage?, for state: State) {
    minimumTrackImages[exactly: state] = image
    setNeedsLayout()
  }

  /// Sets what takes the place of the rest of the track in a state.
  open func setMaximumTrackImage(_ image: UIImage?, for state: State) {
    maximumTrackImages[exactly: state] = image
    setNeedsLayout()
  }

  /// The knob's image for a state, or else the normal one.
  open func thumbImage(for state: State) -> UIImage? { thumbImages[state] }
  /// The lower track's image for a state, or else the normal one.
  open func minimumTrackImage(for state: State) -> UIImage? { minimumTrackImages[state] }
  /// The upper track's image for a state, or else the normal one.
  open func maximumTrackImage(for state: State) -> UIImage? { maximumTrackImages[state] }
  /// The knob's image now.
  open var currentThumbImage: UIImage? { thumbImage(for: state) }
  /// The lower track's image now.
  open var currentMinimumTrackImage: UIImage? { minimumTrackImage(for: state) }
  /// The upper track's image now.
  open var currentMaximumTrackImage: UIImage? { maximumTrackImage(for: state) }

  // MARK: Layout

  /// Where the image before the track lies.
  open func minimumValueImageRect(forBounds bounds: CGRect) -> CGRect {
    let size = minimumValueImage?.size ?? .zero
    return directed(
      CGRect(origin: CGPoint(x: bounds.minX, y: bounds.midY - size.height / 2), size: size))
  }

  /// Where the image after the track lies.
  open func maximumValueImageRect(forBounds bounds: CGRect) -> CGRect {
    let size = maximumValueImage?.size ?? .zero
    let origin = CGPoint(x: bounds.maxX - size.width, y: bounds.midY - size.height / 2)
    return directed(CGRect(origin: origin, size: size))
  }

  /// Where the track lies.
  open func trackRect(forBounds bounds: CGRect) -> CGRect {
    let before = minimumValueImage.map { $0.size.width + Self.imageGap } ?? 0
    let after = maximumValueImage.map { $0.size.width + Self.imageGap } ?? 0
    let thickness = currentMinimumTrackImage?.size.height ?? Self.trackThickness
    return directed(
      CGRect(
        x: bounds.minX + before, y: bounds.midY - thickness / 2,
        width: max(0, bounds.width - before - after), height: thickness))
  }

  /// Where the knob lies for a value.
  open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
    let size = currentThumbImage?.size ?? CGSize(width: Self.knobSide, height: Self.knobSide)
    let range = maximumValue - minimumValue
    let share = range > 0 ? CGFloat((value - minimumValue) / range) : 0
    let left = rect.minX + (isMirrored ? 1 - share : share) * (rect.width - size.width)
    return CGRect(origin: CGPoint(x: left, y: rect.midY - size.height / 2), size: size)
  }

  /// 31 points high, with no natural width.
  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Self.height)
  }

  /// The current width, and a height of 31 points.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: bounds.width, height: Self.height)
  }

  /// Places the parts.
  open override func layoutSubviews() {
    super.layoutSubviews()
    let track = trackRect(forBounds: bounds)
    let thumb = thumbRect(forBounds: bounds, trackRect: track, value: value)
    let split = isMirrored ? track.maxX - thumb.midX : thumb.midX - track.minX
    let (lower, upper) = track.divided(atDistance: split, from: isMirrored ? .maxXEdge : .minXEdge)
    show(tracks.minimum, or: trackImageViews.minimum, currentMinimumTrackImage, in: lower)
    show(tracks.maximum, or: trackImageViews.maximum, currentMaximumTrackImage, in: upper)
    show(knob, or: thumbImageView, currentThumbImage, in: thumb)
    tracks.minimum.backgroundColor = minimumTrackTintColor ?? tintColor
    tracks.maximum.backgroundColor = maximumTrackTintColor ?? .systemFill
    knob.backgroundColor = thumbTintColor ?? .white
    endImageViews.minimum.image = minimumValueImage
    endImageViews.minimum.frame = minimumValueImageRect(forBounds: bounds)
    endImageViews.maximum.image = maximumValueImage
    endImageViews.maximum.frame = maximumValueImageRect(forBounds: bounds)
  }

  private func show(_ part: Part, or imageView: UIImageView, _ image: UIImage?, in rect: CGRect) {
    part.place(in: rect)
    part.isHidden = image != nil
    imageView.frame = rect
    imageView.image = image
    for view in [part, imageView] { view.alpha = isEnabled ? 1 : Self.disabledAlpha }
  }

  // MARK: Dragging

  /// Follows only a finger that is on the knob.
  open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let thumb = thumbRect(forBounds: bounds, trackRect: trackRect(forBounds: bounds), value: value)
    let point = touch.location(in: self)
    grip = point.x - thumb.midX
    return thumb.insetBy(dx: -Self.imageGap, dy: -Self.imageGap).contains(point)
  }

  /// Moves the knob.
  open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
    let track = trackRect(forBounds: bounds)
    let start = thumbRect(forBounds: bounds, trackRect: track, value: minimumValue).midX
    let end = thumbRect(forBounds: bounds, trackRect: track, value: maximumValue).midX
    guard start != end else { return true }
    let share = Float((touch.location(in: self).x - grip - start) / (end - start))
    let old = value
    value = minimumValue + share * (maximumValue - minimumValue)
    if isContinuous, value != old { announceValue() }
    return true
  }

  /// Sends `valueChanged`.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) { announceValue() }

  /// `value`, and the control's properties.
  open override func _member(named name: String) -> _Member? {
    name == "value" ? .property(\.value, of: self) : super._member(named: name)
  }

  override class var hugsTightly: (across: Bool, down: Bool) { (false, true) }

  override func stateChanged() { setNeedsLayout() }

  override func tintChanged() { setNeedsLayout() }

  private func store(_ new: Float) {
    storedValue = new.isNaN ? minimumValue : max(minimumValue, min(new, maximumValue))
    setNeedsLayout()
    didChangeValue(forKey: "value")
  }
}

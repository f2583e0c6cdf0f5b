/// A stand-in for the bar that shows how much of a task is done.
open class UIProgressView: UIView {
  /// The looks of a bar.
  public enum Style: Int, Sendable {
    /// It has round ends and a grey track; it is square and has no track.
    case `default`, bar
  }

  private static let height: CGFloat = 4

  private let track = Part()
  private let bar = Part()
  private var value: Float = 0

  /// The look.
  open var progressViewStyle: Style = .default { didSet { setNeedsLayout() } }
  /// The colour of what is done; nil for the tint.
  open var progressTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the rest.
  open var trackTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// Not drawn: an image is a finding.
  open var progressImage: UIImage? { didSet { refuse("progressImage", image: progressImage) } }
  /// Not drawn: an image is a finding.
  open var trackImage: UIImage? { didSet { refuse("trackImage", image: trackImage) } }

  /// Creates a bar, which keeps its own height. With no frame, it is 150 wide.
  public override init(frame: CGRect) {
    super.init(frame: frame == .zero ? CGRect(x: 0, y: 0, width: 150, height: Self.height) : frame)
    addSubview(track)
    addSubview(bar)
  }

  /// Creates a bar with a look.
  public convenience init(progressViewStyle style: Style) {
    self.init(frame: .zero)
    progressViewStyle = style
  }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// How much is done, from 0 to 1.
  open var progress: Float {
    get { value }
    set {
      value = newValue.isNaN ? 0 : max(0, min(newValue, 1))
      setNeedsLayout()
      didChangeValue(forKey: "progress")
    }
  }

  /// Sets how much is done. Outside an animation block, an animated change would fill the whole bar
  /// in one second.
  open func setProgress(_ progress: Float, animated: Bool) {
    guard animated, window != nil else { return self.progress = progress }
    Self.performWithoutAnimation(layoutIfNeeded)
    let old = value
    self.progress = progress
    Self.animate(
      withDuration: Double(abs(value - old)), delay: 0,
      options: [.curveLinear, .allowUserInteraction],
      animations: layoutIfNeeded)
  }

  /// The box around the bar, whose height is its own unless it is constrained or transformed.
  open override var frame: CGRect {
    get { super.frame }
    set {
      var frame = newValue
      if transform.isIdentity { frame.size.height = Self.height }
      super.frame = frame
    }
  }

  /// 4 points high, with no natural width.
  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Self.height)
  }

  /// Places the parts.
  open override func layoutSubviews() {
    super.layoutSubviews()
    let done = (CGFloat(value) * bounds.width).rounded()
    track.place(in: bounds)
    bar.place(in: directed(bounds.divided(atDistance: done, from: .minXEdge).slice))
    if progressViewStyle == .bar { for part in [track, bar] { part.layer.cornerRadius = 0 } }
    track.backgroundColor = trackTintColor ?? (progressViewStyle == .bar ? nil : .systemFill)
    bar.backgroundColor = progressTintColor ?? tintColor
  }

  /// `progress`, and the view's properties.
  open override func _member(named name: String) -> _Member? {
    name == "progress" ? .property(\.progress, of: self) : super._member(named: name)
  }

  override class var hugsTightly: (across: Bool, down: Bool) { (false, true) }

  override func tintChanged() { setNeedsLayout() }
}

// swift-format-ignore-file: NeverUseImplicitlyUnwrappedOptionals

/// A stand-in for the spinner that shows work in progress.
///
/// It turns once a second. Its spokes fade smoothly where Apple's change in steps, so motion checks
/// find no jump in it.
open class UIActivityIndicatorView: UIView {
  /// The size of the spinner. The three deprecated styles also set its colour.
  public enum Style: Int, Sendable {
    /// The styles.
    case whiteLarge, white, gray, medium = 100, large
  }

  /// The measures of one size of wheel.
  private struct Wheel {
    static let medium = Wheel(side: 20, thickness: 2.5, radii: 3.5...10)
    static let large = Wheel(side: 37, thickness: 5, radii: 5.5...17.5)

    let side: CGFloat
    let thickness: CGFloat
    let radii: ClosedRange<CGFloat>
  }

  /// At rest, anticlockwise from nine o'clock.
  private static let opacities: [Float] = [217, 180, 143, 106, 69, 69, 69, 69].map { $0 / 255 }
  private static let grey = UIColor(red: 139 / 255, green: 139 / 255, blue: 142 / 255, alpha: 1)
  private static let turnKey = "turn"

  private let spokes = opacities.map { _ in Part() }
  private var ownColor: UIColor?

  /// The size and the usual colour.
  open var style: Style = .medium {
    didSet {
      invalidateIntrinsicContentSize()
      setNeedsLayout()
    }
  }
  /// Whether it is hidden while it is still.
  open var hidesWhenStopped: Bool = true {
    didSet { if !isAnimating { isHidden = hidesWhenStopped } }
  }
  /// Whether it is turning.
  open private(set) var isAnimating: Bool = false

  /// Creates a medium wheel, which is still and so hidden.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    setUp()
  }

  /// Creates a wheel of its own size, which is still and so hidden.
  public init(style: Style) {
    self.style = style
    super.init(frame: .zero)
    Self.performWithoutAnimation(sizeToFit)
    setUp()
  }

  /// Creates a medium wheel.
  public convenience init() { self.init(style: .medium) }

  /// Creates a medium wheel, as there is no archive to read.
  public required init(coder: NSCoder) {
    super.init(frame: .zero)
    setUp()
  }

  /// The colour of the spokes.
  open var color: UIColor! {
    get { ownColor ?? (style == .white || style == .whiteLarge ? .white : Self.grey) }
    set {
      ownColor = newValue
      setNeedsLayout()
    }
  }

  /// Shows the wheel, and turns it.
  open func startAnimating() {
    guard !isAnimating else { return }
    isAnimating = true
    isHidden = false
    let count = spokes.count
    for (index, spoke) in spokes.enumerated() {
      let fade = CAKeyframeAnimation(keyPath: "opacity")
      fade.values = (0...count).map { Self.opacities[(index + $0) % count] }
      fade.duration = 1
      fade.repeatCount = .infinity
      fade.isRemovedOnCompletion = false
      spoke.layer.add(fade, forKey: Self.turnKey)
    }
  }

  /// Stops the wheel.
  open func stopAnimating() {
    isAnimating = false
    if hidesWhenStopped { isHidden = true }
    for spoke in spokes { spoke.layer.removeAnimation(forKey: Self.turnKey) }
  }

  /// 20 x 20 points, or 37 x 37 in a large style.
  open override var intrinsicContentSize: CGSize { CGSize(width: wheel.side, height: wheel.side) }

  /// 20 x 20 points, or 37 x 37 in a large style.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  /// Places the spokes around the middle.
  open override func layoutSubviews() {
    super.layoutSubviews()
    let (inner, outer) = (wheel.radii.lowerBound, wheel.radii.upperBound)
    let offset = outer - wheel.side / 2
    for (index, spoke) in spokes.enumerated() {
      let angle = -2 * .pi * CGFloat(index) / CGFloat(spokes.count)
      spoke.bounds = CGRect(x: 0, y: 0, width: outer - inner, height: wheel.thickness)
      spoke.center = CGPoint(x: bounds.midX + offset, y: bounds.midY + offset)
      spoke.transform = CGAffineTransform(rotationAngle: angle)
        .translatedBy(x: -(inner + outer) / 2, y: 0)
      spoke.layer.cornerRadius = wheel.thickness / 2
      spoke.backgroundColor = color
    }
  }

  override class var hugsTightly: (across: Bool, down: Bool) { (true, true) }

  private var wheel: Wheel { style == .large || style == .whiteLarge ? .large : .medium }

  private func setUp() {
    isHidden = true
    for (spoke, opacity) in zip(spokes, Self.opacities) {
      Self.performWithoutAnimation { spoke.alpha = CGFloat(opacity) }
      addSubview(spoke)
    }
  }
}

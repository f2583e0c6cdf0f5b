/// A stand-in for the switch of iOS 18. A tap toggles it, and so does the end of a drag.
open class UISwitch: UIControl {
  /// The looks of a switch. On iOS they are all the same.
  public enum Style: Int, Sendable {
    /// The looks.
    case automatic, checkbox, sliding
  }

  private static let size = CGSize(width: 51, height: 31)
  /// A finger that moves this far sets the switch by its direction.
  private static let leastDrag: CGFloat = 10
  private static let knobInset: CGFloat = 2

  private let track = Part()
  private let knob = Part.knob()
  private var value = false

  /// The colour of the track while it is on; nil for green.
  open var onTintColor: UIColor? { didSet { show() } }
  /// The colour of the knob; nil for white.
  open var thumbTintColor: UIColor? { didSet { show() } }
  /// Stored, but has no effect, as on iOS.
  open var onImage: UIImage?, offImage: UIImage?
  /// Stored, but has no effect, as on iOS.
  open var preferredStyle: Style = .automatic

  /// Creates a switch, which keeps its own size.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    addSubview(track)
    track.addSubview(knob)
    Self.performWithoutAnimation(show)
  }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// Whether it is on. Setting it sends no event.
  open var isOn: Bool {
    get { value }
    set { setOn(newValue, animated: false) }
  }

  /// Turns it on or off, and sends no event.
  open func setOn(_ on: Bool, animated: Bool) { turn(on, animated: animated) }

  /// The box around the switch, whose size is always its own.
  open override var frame: CGRect {
    get { super.frame }
    set { super.frame = CGRect(origin: newValue.origin, size: Self.size.applying(transform)) }
  }

  /// 49 x 31 points. The switch is 51 wide, but 2 points lie outside its alignment rectangle.
  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.size.width - Self.knobInset, height: Self.size.height)
  }

  /// 2 points on the right.
  open override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(right: Self.knobInset) }

  /// 51 x 31 points.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }

  /// `isOn`, and the control's properties.
  open override func _member(named name: String) -> _Member? {
    name == "on" ? .property(\.isOn, of: self) : super._member(named: name)
  }

  override class var hugsTightly: (across: Bool, down: Bool) { (true, true) }

  override func stateChanged() { show() }

  override func traitsChanged(from old: UITraitCollection) { show() }

  override func lifted(_ touch: UITouch, from start: CGPoint) {
    let travel = (touch.location(in: self).x - start.x) * (isMirrored ? -1 : 1)
    let new = abs(travel) < Self.leastDrag ? !value : travel > 0
    guard new != value else { return }
    turn(new, animated: true)
    announceValue()
  }

  private func turn(_ on: Bool, animated: Bool) {
    value = on
    change(animated: animated, show)
    didChangeValue(forKey: "on")
  }

  private func show() {
    track.place(in: CGRect(origin: .zero, size: Self.size))
    track.backgroundColor = value ? onTintColor ?? .systemGreen : .secondarySystemFill
    track.alpha = isEnabled ? 1 : Self.disabledAlpha
    let side = Self.size.height
    let end = CGRect(
      x: value != isMirrored ? Self.size.width - side : 0, y: 0, width: side, height: side)
    knob.place(in: end.insetBy(dx: Self.knobInset, dy: Self.knobInset))
    knob.backgroundColor = thumbTintColor ?? .white
  }
}

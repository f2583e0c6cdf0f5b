/// A stand-in for a toolbar. Only its translucent background is drawn, as some code uses it for a
/// blur.
open class UIToolbar: UIView {
  private static let height: CGFloat = 44

  private let glass = GlassView()

  /// Whether the bar follows the light or dark appearance, or is always dark.
  open var barStyle: UIBarStyle = .default { didSet { show() } }
  /// Whether what lies beneath shows through.
  open var isTranslucent: Bool = true { didSet { show() } }
  /// A colour in place of the glass.
  open var barTintColor: UIColor? { didSet { show() } }
  /// Not drawn: a button is a finding.
  open var items: [UIBarButtonItem]? {
    didSet {
      layer.refuse(
        "items", if: items?.isEmpty == false,
        "A toolbar's buttons are not drawn. Leave its items out under test.")
    }
  }

  /// Creates a bar.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    Self.performWithoutAnimation {
      fill(with: glass)
      show()
    }
  }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// Sets `items`.
  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

  /// 44 points high, with no natural width.
  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Self.height)
  }

  /// The current width, and a height of 44 points.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: bounds.width, height: Self.height)
  }

  private func show() {
    let plain: UIColor = barStyle == .black ? .black : .systemBackground
    glass.backgroundColor = barTintColor ?? (isTranslucent ? nil : plain)
    let style: UIBlurEffect.Style =
      barStyle == .black ? .systemChromeMaterialDark : .systemChromeMaterial
    glass.effect = glass.backgroundColor == nil ? UIBlurEffect(style: style) : nil
  }
}

/// A stand-in for the row of dots that shows a page among several. A tap to one side turns the page.
open class UIPageControl: UIControl {
  /// What lies behind the dots.
  public enum BackgroundStyle: Int, Sendable {
    /// Only `prominent` has a background.
    case automatic, prominent, minimal
  }

  private static let pitch: CGFloat = 18, height: CGFloat = 26, dotSide: CGFloat = 7.6
  /// The room at each end, beyond the dots' pitches.
  private static let margin: CGFloat = 10
  /// More dots than any screen has room for.
  private static let mostDots = 200

  private let pill = Part()
  private var dots: [Part] = []
  private var page = 0

  /// How many pages there are.
  open var numberOfPages: Int = 0 {
    didSet {
      currentPage = page
      invalidateIntrinsicContentSize()
    }
  }
  /// Whether a single dot is left out.
  open var hidesForSinglePage: Bool = false { didSet { setNeedsLayout() } }
  /// The colour of the other dots.
  open var pageIndicatorTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the current dot.
  open var currentPageIndicatorTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// What lies behind the dots.
  open var backgroundStyle: BackgroundStyle = .automatic { didSet { setNeedsLayout() } }
  /// Not drawn: an image is a finding.
  open var preferredIndicatorImage: UIImage? {
    didSet { refuse("preferredIndicatorImage", image: preferredIndicatorImage) }
  }

  /// The page that is shown, from 0. Setting it sends no event.
  open var currentPage: Int {
    get { page }
    set {
      page = max(0, min(newValue, max(0, numberOfPages) - 1))
      setNeedsLayout()
      didChangeValue(forKey: "currentPage")
    }
  }

  /// The size that some pages need.
  open func size(forNumberOfPages pageCount: Int) -> CGSize {
    CGSize(width: Self.pitch * CGFloat(max(0, pageCount)) + 2 * Self.margin, height: Self.height)
  }

  /// The size that the pages need.
  open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }

  /// The size that the pages need.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  /// Places the dots around the middle.
  open override func layoutSubviews() {
    super.layoutSubviews()
    let count = numberOfPages == 1 && hidesForSinglePage ? 0 : max(0, numberOfPages)
    layer.refuse(
      "numberOfPages", if: count > Self.mostDots,
      "No screen has room for so many dots. Use fewer pages.")
    setDotCount(min(count, Self.mostDots))
    let size = size(forNumberOfPages: dots.count)
    let row = bounds.insetBy(
      dx: (bounds.width - size.width) / 2, dy: (bounds.height - size.height) / 2)
    pill.place(in: row)
    pill.backgroundColor = backgroundStyle == .prominent && count > 0 ? .systemFill : nil
    for (index, dot) in dots.enumerated() {
      let middle = row.minX + Self.margin + Self.pitch * (CGFloat(index) + 0.5)
      let point = CGRect(x: middle, y: row.midY, width: 0, height: 0)
      dot.place(in: directed(point.insetBy(dx: -Self.dotSide / 2, dy: -Self.dotSide / 2)))
      dot.backgroundColor =
        index == page
        ? currentPageIndicatorTintColor ?? .white
        : pageIndicatorTintColor ?? UIColor(white: 1, alpha: 0.45)
    }
  }

  /// Turns one page towards the finger.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    guard isTouchInside, let touch, page < dots.count else { return }
    let old = page
    currentPage += (touch.location(in: self).x > dots[page].center.x) != isMirrored ? 1 : -1
    if page != old { announceValue() }
  }

  /// `currentPage`, and the control's properties.
  open override func _member(named name: String) -> _Member? {
    name == "currentPage" ? .property(\.currentPage, of: self) : super._member(named: name)
  }

  override class var hugsTightly: (across: Bool, down: Bool) { (false, true) }

  private func setDotCount(_ count: Int) {
    if pill.superview == nil { insertSubview(pill, at: 0) }
    while dots.count > count { dots.removeLast().removeFromSuperview() }
    while dots.count < count {
      let dot = Part()
      dots.append(dot)
      addSubview(dot)
    }
  }
}

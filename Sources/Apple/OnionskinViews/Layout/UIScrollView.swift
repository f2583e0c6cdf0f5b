import OnionskinGeometry
import OnionskinSupport

/// Shows part of a larger content, by moving its bounds. Dragging and zooming it are findings.
open class UIScrollView: UIView {
  /// How long `setContentOffset(_:animated:)` takes.
  private static let scrollDuration: TimeInterval = 0.3

  /// The object that is told of scrolling.
  open weak var delegate: (any UIScrollViewDelegate)?
  /// The size of the content. Constraints to the content's edges set it.
  open var contentSize: CGSize = .zero {
    didSet {
      guard contentSize != oldValue else { return }
      keepOffsetInRange(
        if: contentSize.width < oldValue.width || contentSize.height < oldValue.height)
      didChangeValue(forKey: "contentSize")
    }
  }
  /// The room around the content that can be scrolled into view.
  open var contentInset: UIEdgeInsets = .zero { didSet { followInsets() } }
  /// When the safe area is added to `contentInset`.
  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
    didSet { followInsets() }
  }
  /// Whether a finger can scroll it.
  open var isScrollEnabled: Bool {
    get { panGestureRecognizer.isEnabled }
    set { panGestureRecognizer.isEnabled = newValue }
  }
  /// Whether a finger can pull content that fits, on each axis.
  open var alwaysBounceHorizontal: Bool = false, alwaysBounceVertical: Bool = false
  /// Stored, but has no effect: it matters only to dragging or zooming.
  open var bounces: Bool = true, bouncesZoom: Bool = true, isPagingEnabled: Bool = false,
    isDirectionalLockEnabled: Bool = false, scrollsToTop: Bool = true,
    delaysContentTouches: Bool = true, canCancelContentTouches: Bool = true,
    showsHorizontalScrollIndicator: Bool = true, showsVerticalScrollIndicator: Bool = true,
    automaticallyAdjustsScrollIndicatorInsets: Bool = true
  /// Stored, but has no effect: it matters only to dragging.
  open var scrollIndicatorInsets: UIEdgeInsets = .zero,
    verticalScrollIndicatorInsets: UIEdgeInsets = .zero,
    horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
  /// Stored, but has no effect: it matters only to dragging.
  open var indicatorStyle: IndicatorStyle = .default, decelerationRate: DecelerationRate = .normal,
    keyboardDismissMode: KeyboardDismissMode = .none
  /// The range of `zoomScale`.
  open var minimumZoomScale: CGFloat = 1, maximumZoomScale: CGFloat = 1
  /// Not drawn: a scale other than 1 is a finding.
  open var zoomScale: CGFloat = 1 {
    didSet {
      zoomScale = min(max(zoomScale, minimumZoomScale), maximumZoomScale)
      layer.refuse(
        "zoomScale", if: zoomScale != 1,
        "Zooming is not drawn. Scale the content with its transform instead.")
    }
  }

  /// Watches for the drag that would scroll it.
  public let panGestureRecognizer: UIPanGestureRecognizer = ScrollingPan()
  /// The insets that the offset was last fitted to.
  private var followedInset = UIEdgeInsets.zero
  private var announcedOffset = CGPoint.zero
  /// Counts the offsets that have been set, each of which ends any scrolling before it.
  private var scrollCount = 0

  /// Creates a scroll view that clips its content.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    layer.masksToBounds = true
    addGestureRecognizer(panGestureRecognizer)
  }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// The point of the content that is at the top left: the origin of the bounds.
  open var contentOffset: CGPoint {
    get { bounds.origin }
    set {
      scrollCount += 1
      bounds.origin = newValue
    }
  }

  /// The view's own coordinate space, whose origin is `contentOffset`.
  open override var bounds: CGRect {
    didSet {
      guard exchange(&announcedOffset, with: bounds.origin) != bounds.origin else { return }
      guidesDidMove()
      didChangeValue(forKey: "contentOffset")
      delegate?.scrollViewDidScroll(self)
    }
  }

  /// `contentInset`, and as much of the safe area as the adjustment behaviour adds.
  open var adjustedContentInset: UIEdgeInsets {
    var added = contentInsetAdjustmentBehavior == .never ? .zero : safeAreaInsets
    if contentInsetAdjustmentBehavior != .always {
      if !scrolls(along: .horizontal) { (added.left, added.right) = (0, 0) }
      let isAlwaysDown = contentInsetAdjustmentBehavior == .automatic
      if !isAlwaysDown, !scrolls(along: .vertical) { (added.top, added.bottom) = (0, 0) }
    }
    return contentInset.combined(with: added, by: +)
  }

  /// Called after `adjustedContentInset` changes.
  open func adjustedContentInsetDidChange() {}

  /// The content's rectangle.
  open var contentLayoutGuide: UILayoutGuide { guide(.scrollContent, named: "contentLayoutGuide") }
  /// The rectangle that is in view.
  open var frameLayoutGuide: UILayoutGuide { guide(.scrollFrame, named: "frameLayoutGuide") }
  /// The size of the part that is in view.
  open var visibleSize: CGSize { bounds.size }
  /// False, as no finger scrolls it.
  open var isTracking: Bool { false }
  /// False, as no finger scrolls it.
  open var isDragging: Bool { false }
  /// False, as no finger scrolls it.
  open var isDecelerating: Bool { false }
  /// False, as no finger zooms it.
  open var isZooming: Bool { false }
  /// False, as no finger zooms it.
  open var isZoomBouncing: Bool { false }

  /// Sets the offset. Animated, it moves at each refresh of the display for 0.3 seconds.
  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
    guard animated, Self.areAnimationsEnabled, window != nil, let stage = Stage.current,
      contentOffset != bounds.origin
    else { return self.contentOffset = contentOffset }
    scrollCount += 1
    scroll(from: bounds.origin, to: contentOffset, since: stage.time, on: stage)
  }

  /// Scrolls as little as will show a rectangle of the content.
  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    guard !rect.isEmpty else { return }
    let inset = adjustedContentInset
    let shown = bounds.inset(by: inset)
    let x = min(max(shown.minX, rect.maxX - shown.width), rect.minX) - inset.left
    let y = min(max(shown.minY, rect.maxY - shown.height), rect.minY) - inset.top
    setContentOffset(nearestRestingOffset(to: CGPoint(x: x, y: y)), animated: animated)
  }

  /// Not drawn: it is a finding if an indicator would show.
  open func flashScrollIndicators() {
    let showsAcross = showsHorizontalScrollIndicator && contentSize.width > bounds.width
    let showsDown = showsVerticalScrollIndicator && contentSize.height > bounds.height
    layer.refuse("flashScrollIndicators", if: showsAcross || showsDown)
  }

  /// Sets `zoomScale`.
  open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }

  /// Sets `zoomScale` to that at which a rectangle would fill the view.
  open func zoom(to rect: CGRect, animated: Bool) {
    zoomScale = min(bounds.width / rect.width, bounds.height / rect.height)
  }

  /// Never called.
  open func touchesShouldBegin(_ touches: Set<UITouch>, with event: UIEvent?, in view: UIView)
    -> Bool
  { true }

  /// Never called.
  open func touchesShouldCancel(in view: UIView) -> Bool { !(view is UIControl) }

  /// The scroll view's properties, for key-value coding.
  open override func _member(named name: String) -> _Member? {
    switch name {
    case "contentOffset": .property(\.contentOffset, of: self)
    case "contentSize": .property(\.contentSize, of: self)
    case "contentInset": .property(\.contentInset, of: self)
    default: super._member(named: name)
    }
  }

  /// Between a scroll view and what it holds, the scroll view's edges are those of its content.
  final func redirectEdges(in rule: inout Rule) {
    guard rule.operands.contains(where: { $0.item !== layout }) else { return }
    for (index, operand) in rule.operands.enumerated() where operand.item === layout {
      let attribute = operand.attribute
      guard !attribute.isLength, attribute != attribute.axis.middle, attribute.withinMargins == nil
      else { continue }
      rule.operands[index].item = contentLayoutGuide.item
    }
  }

  /// Sets `contentSize` on each axis where constraints give the content a length.
  final func takeSolvedContentSize() {
    let content = layout.builtInGuides.first { $0.item.role == .scrollContent }?.item
    guard let content, let size = content.solvedFrame?.size,
      let box = engine?.existingBox(for: content)
    else { return }
    let solved = CGSize(
      width: box.isNamed(.width) ? size.width : contentSize.width,
      height: box.isNamed(.height) ? size.height : contentSize.height)
    if solved != contentSize { contentSize = solved }
  }

  /// Content that rests at its start stays there as the insets change.
  final func followInsets() {
    let inset = adjustedContentInset
    let old = exchange(&followedInset, with: inset)
    guard inset != old, inset.isComparable else { return }
    var offset = bounds.origin
    if offset.x == -old.left { offset.x = -inset.left }
    if offset.y == -old.top { offset.y = -inset.top }
    bounds.origin = offset
    didChangeValue(forKey: "contentInset")
    adjustedContentInsetDidChange()
    delegate?.scrollViewDidChangeAdjustedContentInset(self)
  }

  fileprivate func scrolls(along axis: NSLayoutConstraint.Axis) -> Bool {
    let alwaysBounces = axis == .horizontal ? alwaysBounceHorizontal : alwaysBounceVertical
    return alwaysBounces || axis.length(of: contentSize) > axis.length(of: bounds.size)
  }

  private func keepOffsetInRange(if hasShrunk: Bool) {
    followInsets()
    if hasShrunk { bounds.origin = nearestRestingOffset(to: bounds.origin) }
  }

  private func nearestRestingOffset(to offset: CGPoint) -> CGPoint {
    let inset = adjustedContentInset
    let x = min(offset.x, contentSize.width + inset.right - bounds.width)
    let y = min(offset.y, contentSize.height + inset.bottom - bounds.height)
    return CGPoint(x: max(x, -inset.left), y: max(y, -inset.top))
  }

  /// As on iOS the model's offset moves, along half a cosine, so the delegate hears of each step.
  private func scroll(
    from start: CGPoint, to end: CGPoint, since startTime: Double, on stage: Stage
  ) {
    stage.atRefresh { [weak self, scrollCount, unowned stage] in
      guard let self, self.scrollCount == scrollCount else { return }
      let progress = (stage.time - startTime) / Self.scrollDuration
      // Rounding error must not leave a last step of almost nothing.
      guard progress < 1 - 1e-6 else {
        contentOffset = end
        delegate?.scrollViewDidEndScrollingAnimation(self)
        return
      }
      let eased = CGFloat((1 - Math.cos(.pi * progress)) / 2)
      contentOffset = CGPoint(
        x: start.x + (end.x - start.x) * eased, y: start.y + (end.y - start.y) * eased)
      if self.scrollCount == scrollCount + 1 {
        scroll(from: start, to: end, since: startTime, on: stage)
      }
    }
  }
}

/// Makes a finding of a drag that would scroll.
private final class ScrollingPan: UIPanGestureRecognizer {
  override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let scrollView = view as? UIScrollView,
      NSLayoutConstraint.Axis.both.contains(where: scrollView.scrolls)
    else { return state = .failed }
    super.touchesMoved(touches, with: event)
    guard state == .began || state == .changed else { return }
    let flaw = Flaw(
      unsupported: "UIScrollView.isDragging", "A drag does not scroll. Set contentOffset instead.")
    scrollView.layer.report(flaw)
  }
}

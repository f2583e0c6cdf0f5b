import OnionskinSupport

/// A rectangle backed by a layer, laid out by frames or by constraints.
@preconcurrency @MainActor
open class UIView: UIResponder, @MainActor CALayerDelegate, @preconcurrency NSCoding {
  /// The class of `layer`. It must have `init()`.
  open class var layerClass: AnyClass { CALayer.self }

  /// The layer that shows the view.
  open var layer: CALayer { ownedLayer }
  nonisolated(unsafe) package let ownedLayer: CALayer
  /// The view that holds this one.
  public private(set) weak var superview: UIView?
  /// The views inside this one, back to front.
  public var subviews: [UIView] { children.all }
  /// Which margins and sides stretch when the superview is resized.
  open var autoresizingMask: AutoresizingMask = [] { didSet { frameDidChange() } }
  /// Whether a change of size moves the subviews that have an autoresizing mask.
  open var autoresizesSubviews: Bool = true {
    didSet { for view in subviews { view.frameDidChange() } }
  }
  /// A number for your own use.
  open var tag: Int = 0
  /// Whether the view and its subviews take touches.
  open var isUserInteractionEnabled: Bool = true
  /// Whether the view receives more than one touch at a time.
  open var isMultipleTouchEnabled: Bool = false
  /// Whether the view, while a finger is on it, keeps other views from being touched.
  open var isExclusiveTouch: Bool = false
  /// Whether the frame and the autoresizing mask place the view. If not, constraints do.
  open var translatesAutoresizingMaskIntoConstraints: Bool = true {
    didSet { if translatesAutoresizingMaskIntoConstraints != oldValue { ownRulesDidChange() } }
  }
  /// Stored, but has no effect on the picture.
  open var restorationIdentifier: String?
  /// The controller whose view this is.
  weak var controller: UIViewController?
  /// `traitCollection`, without running an override of it.
  var traits = Display.current.traits
  /// The background that the view was last given, and what that resolved to.
  var background: (given: UIColor, shown: CGColor)?
  /// The last dynamic background before that.
  var formerBackground: (given: UIColor, shown: CGColor)?
  private var isMoving = false
  private var ownTintAdjustment = TintAdjustmentMode.automatic
  private var recognizers: [UIGestureRecognizer] = []
  private var ownTintColor: UIColor?
  /// The `contentsScale` that the view gave its layer, which follows the screen until it is changed.
  private var screenScale = Stage.currentScale
  private var children = Siblings<UIView>()
  /// Nil in a view that has nothing to do with constraints.
  final var layoutIfPresent: ViewItem?
  final var constraintUpdates = ConstraintUpdates()
  final let observed = ObservedMethods()

  class var startsOpaque: Bool { true }

  /// Creates a view with a frame.
  public init(frame: CGRect) {
    ownedLayer = (Self.layerClass as? CALayer.Type ?? CALayer.self).makeForView()
    super.init()
    setUp(frame: frame)
  }

  /// Creates a view of no size.
  public override convenience init() { self.init(frame: .zero) }

  /// Creates a copy of a view that was archived on this stage. It fails for any other archive.
  public required init?(coder: NSCoder) {
    guard let restore = ViewArchive.restorer(in: coder) else { return nil }
    ownedLayer = (Self.layerClass as? CALayer.Type ?? CALayer.self).makeForView()
    super.init()
    setUp(frame: .zero)
    Self.performWithoutAnimation { restore(self) }
  }

  /// Archives the view, so that a copy can be made to read its state from. Showing such a copy is a
  /// finding.
  open func encode(with coder: NSCoder) { ViewArchive.encode(self, with: coder) }

  private func setUp(frame: CGRect) {
    layer.delegate = self
    layer.owner = self
    if drawsItself { layer.contentsScale = screenScale }
    layer.isOpaque = Self.startsOpaque
    Self.performWithoutAnimation { self.frame = frame }
    layer.setNeedsLayout()
    if hasOwnContents { layer.setNeedsDisplay() }
  }

  // MARK: Geometry and appearance

  /// The view's position and size in its superview's coordinates.
  open var frame: CGRect {
    get { layer.frame }
    set {
      let old = layer.position
      layer.frame = newValue
      if layer.position != old { frameDidChange() }
    }
  }

  /// The view's size, and the origin of its own coordinates.
  open var bounds: CGRect {
    get { layer.bounds }
    set { layer.bounds = newValue }
  }

  /// Where the anchor point lies in the superview.
  open var center: CGPoint {
    get { layer.position }
    set {
      if exchange(&layer.position, with: newValue) != newValue { frameDidChange() }
    }
  }

  /// Whether the view and its subviews are hidden.
  open var isHidden: Bool {
    get { layer.isHidden }
    set {
      let wasHidden = layer.isHidden
      layer.isHidden = newValue
      if newValue != wasHidden { (superview as? UIStackView)?.visibilityDidChange(of: self) }
    }
  }

  /// Whether subviews are clipped to the bounds.
  open var clipsToBounds: Bool {
    get { layer.masksToBounds }
    set { layer.masksToBounds = newValue }
  }

  /// The transform about the centre.
  open var transform: CGAffineTransform {
    get { layer.affineTransform() }
    set { layer.setAffineTransform(newValue) }
  }

  /// The transform about the centre, in three dimensions.
  open var transform3D: CATransform3D {
    get { layer.transform }
    set { layer.transform = newValue }
  }

  /// The layer's `contentsScale`. It starts as the stage's scale in a view that overrides
  /// `draw(_:)`, and otherwise as 1.
  open var contentScaleFactor: CGFloat {
    get { layer.contentsScale }
    set {
      guard newValue != layer.contentsScale else { return }
      layer.contentsScale = newValue
      if hasOwnContents { layer.setNeedsDisplay() }
    }
  }

  /// The margins that the screen's bars and corners cover.
  open var safeAreaInsets: UIEdgeInsets { inheritedSafeArea }

  /// Called after `safeAreaInsets` changes.
  open func safeAreaInsetsDidChange() {}

  /// The point that `center` places, in unit coordinates: (0.5, 0.5) is the middle of the bounds.
  open var anchorPoint: CGPoint {
    get { layer.anchorPoint }
    set { layer.anchorPoint = newValue }
  }

  /// The opacity of the view and its subviews as one group.
  open var alpha: CGFloat {
    get { layer[layerProperties.opacity] }
    set { layer[layerProperties.opacity] = newValue }
  }

  /// The colour behind the content. In a view that overrides `draw(_:)` it is part of the drawing,
  /// and so does not animate.
  open var backgroundColor: UIColor? {
    get { givenBackground ?? (drawsItself ? nil : layer.backgroundColor.map(UIColor.init)) }
    set { showBackground(newValue) }
  }

  /// Whether a view that overrides `draw(_:)` hides everything behind it. If so, it is black
  /// wherever it draws nothing, unless its background is wholly clear.
  open var isOpaque: Bool {
    get { layer.isOpaque }
    set {
      guard newValue != layer.isOpaque else { return }
      layer.isOpaque = newValue
      if drawsItself { layer.setNeedsDisplay() }
    }
  }

  /// A view whose alpha says how much of this one shows.
  open var mask: UIView? { didSet { layer.mask = mask?.layer } }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  /// The accent colour: the view's own, or else its superview's, or else the system's blue.
  open var tintColor: UIColor! {
    get {
      if tintAdjustmentMode == .dimmed { return inheritedTintColor.dimmed }
      guard superview?.tintAdjustmentMode != .dimmed else { return inheritedTintColor }
      return ownTintColor ?? superview?.tintColor ?? .systemBlue
    }
    set {
      guard exchange(&ownTintColor, with: newValue) != newValue else { return }
      announceTintColor()
      didChangeValue(forKey: "tintColor")
    }
  }

  /// Whether the accent colour is made grey. It reads as the mode that is in force.
  open var tintAdjustmentMode: TintAdjustmentMode {
    get {
      ownTintAdjustment == .automatic ? superview?.tintAdjustmentMode ?? .normal : ownTintAdjustment
    }
    set {
      guard exchange(&ownTintAdjustment, with: newValue) != newValue else { return }
      forEachInTree {
        $0.tintChanged()
        $0.tintColorDidChange()
      }
    }
  }

  /// Called after the accent colour changes, as it may by a move to another superview.
  open func tintColorDidChange() {}

  /// Converts a point to another view's coordinates.
  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
    layer.convert(point, to: view?.layer)
  }

  /// Converts a point from another view's coordinates.
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
    layer.convert(point, from: view?.layer)
  }

  /// Converts a rectangle to another view's coordinates.
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    layer.convert(rect, to: view?.layer)
  }

  /// Converts a rectangle from another view's coordinates.
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
    layer.convert(rect, from: view?.layer)
  }

  // MARK: Traits

  /// The superview's traits, or else the screen's, under the overrides.
  open var traitCollection: UITraitCollection { traits }

  /// Called after the traits change.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  /// The traits that the view sets for itself and its subviews.
  public var traitOverrides: UITraitOverrides = UITraitOverrides() { didSet { updateTraits() } }

  /// The appearance of the view and its subviews; unspecified to inherit it.
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { traitOverrides.overriddenStyle }
    set { traitOverrides.overriddenStyle = newValue }
  }

  /// Whether the view is mirrored. Its subviews do not inherit this.
  open var semanticContentAttribute: UISemanticContentAttribute = .unspecified {
    didSet {
      guard semanticContentAttribute != oldValue else { return }
      traitsChanged(from: traits)
      environmentDidChange()
      setNeedsLayout()
    }
  }

  /// The direction in which the view lays out its content.
  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    Self.userInterfaceLayoutDirection(for: semanticContentAttribute, relativeTo: traits.direction)
  }

  // MARK: For built-in subclasses, whose users may override Apple's hooks and not call `super`

  /// Called after the traits or `semanticContentAttribute` change.
  func traitsChanged(from old: UITraitCollection) {}

  /// Called after the accent colour changes, or what it resolves to.
  func tintChanged() {}

  /// The distances from the top to the first baseline, and from the last to the bottom, at the
  /// intrinsic size. Nil if the view has no text.
  var baselines: (first: CGFloat, last: CGFloat)? { nil }

  /// Whether the intrinsic height depends on `wrappingWidth`.
  var wrapsContent: Bool { false }

  /// The width that a first pass of Auto Layout gave the view, during the second.
  var wrappingWidth: CGFloat?

  /// The axes on which the view starts with a high hugging priority.
  class var hugsTightly: (across: Bool, down: Bool) { (false, false) }

  // MARK: Touches

  /// The view's controller, or else the superview.
  open override var next: UIResponder? { controller ?? superview }

  /// Whether the view may take the focus, which a touch screen does not have.
  open var canBecomeFocused: Bool { false }

  /// Always false.
  open var isFocused: Bool { false }

  /// Never called.
  open func didUpdateFocus(
    in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator
  ) {}

  /// The deepest view that takes a touch at a point of this one.
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    deepestView(at: point, with: event)
  }

  /// Whether a touch at a point is on the view.
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

  var takesTouches: Bool {
    isUserInteractionEnabled && !isHidden && alpha >= CALayer.leastHitOpacity
  }

  /// The recognisers that watch the view and its subviews; nil if there are none.
  open var gestureRecognizers: [UIGestureRecognizer]? {
    get { recognizers.isEmpty ? nil : recognizers }
    set {
      for old in recognizers { removeGestureRecognizer(old) }
      for new in newValue ?? [] { addGestureRecognizer(new) }
    }
  }

  /// Adds a recogniser, and takes it from any other view.
  open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    gestureRecognizer.view?.removeGestureRecognizer(gestureRecognizer)
    recognizers.append(gestureRecognizer)
    gestureRecognizer.view = self
  }

  /// Removes a recogniser.
  open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    guard gestureRecognizer.view === self else { return }
    recognizers.removeAll { $0 === gestureRecognizer }
    gestureRecognizer.abandon()
    gestureRecognizer.view = nil
  }

  /// Whether a gesture that was made on the view is let through.
  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

  /// The view's properties, for key-value coding.
  open override func _member(named name: String) -> _Member? { builtInMember(named: name) }

  // MARK: The tree

  /// The view itself or the first inside it that has a tag.
  open func viewWithTag(_ tag: Int) -> UIView? {
    self.tag == tag ? self : subviews.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  /// Whether this view is `view`, or lies somewhere inside it.
  open func isDescendant(of view: UIView) -> Bool {
    sequence(first: self, next: \.superview).contains(view)
  }

  /// Called after a subview is added.
  open func didAddSubview(_ subview: UIView) {}

  /// Called before a subview is removed.
  open func willRemoveSubview(_ subview: UIView) {}

  /// Adds a view in front of the others.
  open func addSubview(_ view: UIView) { insert(view, below: nil) }

  /// Adds a view at a place in the list.
  open func insertSubview(_ view: UIView, at index: Int) {
    insert(view, below: subview(at: max(0, index), leavingOut: view))
    // Index 0 is also behind the sublayers that belong to no view.
    if index <= 0 && view.superview === self { layer.insertSublayer(view.layer, at: 0) }
  }

  /// Adds a view just behind another.
  open func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    insert(view, below: sibling)
  }

  /// Adds a view just in front of another.
  open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    insert(view, below: view === sibling ? nil : subview(after: sibling, leavingOut: view))
    if view.superview === self && sibling.superview === self && view !== sibling {
      layer.insertSublayer(view.layer, above: sibling.layer)
    }
  }

  /// Moves a subview in front of the others.
  open func bringSubviewToFront(_ view: UIView) { if view.superview === self { addSubview(view) } }

  /// Moves a subview behind the others.
  open func sendSubviewToBack(_ view: UIView) {
    if view.superview === self { insertSubview(view, at: 0) }
  }

  /// Swaps two subviews. An index that is out of range does nothing.
  open func exchangeSubview(at index1: Int, withSubviewAt index2: Int) {
    let views = subviews
    let low = min(index1, index2)
    let high = max(index1, index2)
    guard low >= 0, low < high, high < views.count else { return }
    insertSubview(views[high], belowSubview: views[low])
    if high > low + 1 { insertSubview(views[low], aboveSubview: views[high - 1]) }
  }

  /// Takes the view out of its superview.
  open func removeFromSuperview() { if superview != nil { move(to: nil) {} } }

  /// Called before the superview changes.
  open func willMove(toSuperview newSuperview: UIView?) {}

  /// Called after the superview changes.
  open func didMoveToSuperview() {}

  /// The window that the view is in.
  open var window: UIWindow? { self as? UIWindow ?? superview?.window }

  /// Called before the view joins or leaves a window.
  open func willMove(toWindow newWindow: UIWindow?) {}

  /// Called after the view joins or leaves a window.
  open func didMoveToWindow() {}

  // MARK: Layout

  /// Asks for layout before the next frame.
  open func setNeedsLayout() { layer.setNeedsLayout() }

  /// Does any pending layout now. Inside an animation block, its changes animate.
  open func layoutIfNeeded() { layOutNow() }

  /// Brings the view's content up to date, before layout. It is called again when the traits change,
  /// or an `@Observable` property that it read.
  open func updateProperties() {}

  /// Arranges the subviews. By default it gives them the frames that their constraints ask for.
  open func layoutSubviews() { placeSubviews() }

  /// The natural size of the content, which Auto Layout tries to keep.
  open var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric)
  }

  /// The value for a side of `intrinsicContentSize` that has no natural length.
  nonisolated public static let noIntrinsicMetric: CGFloat = -1

  /// Asks for `intrinsicContentSize` to be read again before the next layout.
  open func invalidateIntrinsicContentSize() {
    ownRulesDidChange()
    (superview as? any SubviewMeasurer)?.intrinsicSizeOfSubviewDidChange()
  }

  /// The size that suits the content; by default the current one.
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  /// Takes the size that `sizeThatFits` gives.
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  // MARK: Constraints

  /// Whether the view needs Auto Layout, even in a tree that has no constraint.
  open class var requiresConstraintBasedLayout: Bool { false }

  /// The active constraints that belong to the view.
  open var constraints: [NSLayoutConstraint] { layoutIfPresent?.constraints.all ?? [] }

  /// Activates a constraint among this view and those inside it.
  open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.install(in: self) }

  /// Adds each of some constraints.
  open func addConstraints(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { addConstraint(constraint) }
  }

  /// Deactivates a constraint, if it belongs to the view.
  open func removeConstraint(_ constraint: NSLayoutConstraint) {
    if constraint.container === self { constraint.install(in: nil) }
  }

  /// Removes each of some constraints.
  open func removeConstraints(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { removeConstraint(constraint) }
  }

  /// Asks for `updateConstraints()` before the next layout.
  open func setNeedsUpdateConstraints() { requestConstraintUpdate() }

  /// Whether `updateConstraints()` is pending, as it is for a new view.
  open func needsUpdateConstraints() -> Bool { constraintUpdates.isNeeded }

  /// Calls `updateConstraints()` now, wherever it is pending from this view down.
  open func updateConstraintsIfNeeded() { updateConstraintsInTree() }

  /// Brings the view's constraints up to date. It is called for its subviews first.
  open func updateConstraints() {}

  /// How strongly the view resists being larger than its intrinsic size.
  open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    layout.hugging[axis.rawValue]
  }

  /// Sets how strongly the view resists being larger than its intrinsic size.
  open func setContentHuggingPriority(
    _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
  ) {
    layout.hugging[axis.rawValue] = priority.validated()
    ownRulesDidChange()
  }

  /// How strongly the view resists being smaller than its intrinsic size.
  open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis)
    -> UILayoutPriority
  {
    layout.compressionResistance[axis.rawValue]
  }

  /// Sets how strongly the view resists being smaller than its intrinsic size.
  open func setContentCompressionResistancePriority(
    _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
  ) {
    layout.compressionResistance[axis.rawValue] = priority.validated()
    ownRulesDidChange()
  }

  /// The insets from the frame to the alignment rectangle, which is what constraints position.
  open var alignmentRectInsets: UIEdgeInsets { .zero }

  /// The rectangle that constraints act on, for a frame.
  open func alignmentRect(forFrame frame: CGRect) -> CGRect { frame.inset(by: alignmentRectInsets) }

  /// The frame, for a rectangle that constraints act on.
  open func frame(forAlignmentRect alignmentRect: CGRect) -> CGRect {
    alignmentRect.inset(by: .zero - alignmentRectInsets)
  }

  /// The view, this one or one inside it, whose first baseline is this view's.
  open var forFirstBaselineLayout: UIView { forLastBaselineLayout }

  /// The view, this one or one inside it, whose last baseline is this view's.
  open var forLastBaselineLayout: UIView { forBaselineLayout() }

  /// The older form of `forLastBaselineLayout`.
  open func forBaselineLayout() -> UIView { self }

  /// The size nearest to a target that the view's own constraints allow.
  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: .fittingSizeLevel,
      verticalFittingPriority: .fittingSizeLevel)
  }

  /// The size that the view's own constraints give it, when it is pulled towards a target.
  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    fittedSize(to: targetSize, across: horizontalFittingPriority, down: verticalFittingPriority)
  }

  /// Whether the constraints allow the view more than one frame.
  open var hasAmbiguousLayout: Bool { isAmbiguous(layout) }

  /// Not drawn: in an ambiguous layout it is a finding.
  open func exerciseAmbiguityInLayout() {
    layer.refuse("exerciseAmbiguityInLayout", if: hasAmbiguousLayout)
  }

  /// The active constraints that name the view on an axis.
  open func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
    let own = constraints.filter { $0.firstItem === self || $0.secondItem === self }
    return (own + layout.outerConstraints.all).filter { $0.firstAttribute.axis == axis }
  }

  // MARK: Margins and guides

  /// The room to leave around the content. The value that is read includes the safe area.
  open var layoutMargins: UIEdgeInsets {
    get { effectiveMargins }
    set { changeMargins { layout.margins = .fixed(newValue) } }
  }

  /// The margins, with sides that follow the direction of reading.
  open var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get { effectiveDirectionalMargins }
    set { changeMargins { layout.margins = .directional(newValue) } }
  }

  /// Whether the margins are at least as far in as the superview's.
  open var preservesSuperviewLayoutMargins: Bool = false { didSet { changeMargins {} } }

  /// Whether the safe area is added to the margins.
  open var insetsLayoutMarginsFromSafeArea: Bool = true { didSet { changeMargins {} } }

  /// Called after the margins change.
  open func layoutMarginsDidChange() {}

  /// The rectangle inside the margins.
  open var layoutMarginsGuide: UILayoutGuide { guide(.margins, named: "layoutMarginsGuide") }

  /// The rectangle inside the safe-area insets.
  open var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea, named: "safeAreaLayoutGuide") }

  /// The middle of the rectangle inside the margins, no wider than is easy to read.
  open var readableContentGuide: UILayoutGuide {
    guide(.readableContent, named: "readableContentGuide")
  }

  /// The strip below the safe area, as no keyboard shows.
  open var keyboardLayoutGuide: UIKeyboardLayoutGuide {
    guide(.bottomBar, named: "keyboardLayoutGuide")
  }

  /// The guides that the view owns.
  open var layoutGuides: [UILayoutGuide] { layoutIfPresent?.guides.all ?? [] }

  /// Adds a guide, and takes it from any other view.
  open func addLayoutGuide(_ layoutGuide: UILayoutGuide) { layoutGuide.join(self) }

  /// Removes a guide, and the constraints that name it.
  open func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
    if layoutGuide.owningView === self { layoutGuide.leaveOwner() }
  }

  // MARK: Drawing

  /// How the view's content is scaled and aligned when the size of its bounds changes.
  open var contentMode: ContentMode = .scaleToFill {
    didSet {
      layer.contentsGravity = contentMode.gravity
      layer.needsDisplayOnBoundsChange = contentMode == .redraw
    }
  }

  /// Not drawn: in a view that draws, false is a finding.
  open var clearsContextBeforeDrawing: Bool = true {
    didSet {
      layer.refuse("clearsContextBeforeDrawing", if: drawsItself && !clearsContextBeforeDrawing)
    }
  }

  /// Asks for `draw(_:)` before the next frame. In a view without that method it does nothing.
  open func setNeedsDisplay() { if hasOwnContents { layer.setNeedsDisplay() } }

  /// Asks for `draw(_:)` before the next frame. Only what lies in the rectangle is drawn again.
  open func setNeedsDisplay(_ rect: CGRect) { if hasOwnContents { layer.setNeedsDisplay(rect) } }

  /// Draws the view's own content into the current context.
  open func draw(_ rect: CGRect) {}

  // MARK: The layer's delegate

  /// Calls `draw(_:)` with `ctx` as the current context.
  open func draw(_ layer: CALayer, in ctx: CGContext) {
    let clip = ctx.boundingBoxOfClipPath
    let roundingError = 1e-6
    let isWhole = clip.insetBy(dx: -roundingError, dy: -roundingError).contains(layer.bounds)
    UIGraphicsPushContext(ctx)
    observed.drawing.call {
      traits.performAsCurrent { draw(isWhole ? layer.bounds : clip) }
    } onChange: { [weak self] in
      self?.setNeedsDisplay()
    }
    UIGraphicsPopContext()
  }

  /// Redraws the layer. Override it to set the layer's `contents` instead.
  open func display(_ layer: CALayer) { layer.redraw() }

  /// Called before the layer draws.
  open func layerWillDraw(_ layer: CALayer) {}

  /// Lays the view out when its layer needs it.
  open func layoutSublayers(of layer: CALayer) {
    guard layer === self.layer else { return }
    observed.layout.call {
      traits.performAsCurrent(layOut)
    } onChange: { [weak self] in
      self?.setNeedsLayout()
    }
  }

  /// The action for a change of a layer's property. A view animates only inside an animation block.
  open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
    TransactionStack.current.actionSource?.action(for: layer, key: event) ?? NSNull()
  }

  final var indexInSuperview: Int? { superview?.children.index(of: self) }

  /// The subview at an index of the list that does not have `excluded`.
  private func subview(at index: Int, leavingOut excluded: UIView) -> UIView? {
    guard index < children.count else { return nil }
    let isPastExcluded = children.index(of: excluded).map { index >= $0 } ?? false
    return subviews.dropFirst(isPastExcluded ? index + 1 : index).first
  }

  private func subview(after sibling: UIView, leavingOut excluded: UIView) -> UIView? {
    children.index(of: sibling).flatMap { subviews[($0 + 1)...].first { $0 !== excluded } }
  }

  private func insert(_ view: UIView, below sibling: UIView?) {
    guard view !== sibling, layer.canHold(view.layer) else { return }
    view.move(to: self) {
      let index = children.index(of: sibling)
      let place = index ?? children.count
      children.insert(view, at: place)
      if index == nil {
        layer.addSublayer(view.layer)
      } else {
        layer.insertSublayer(view.layer, below: sibling?.layer)
      }
    }
  }

  private func move(to newSuperview: UIView?, attach: () -> Void) {
    // A hook may move the view again, and is not then called again.
    let callsHooks = !exchange(&isMoving, with: true)
    let isNew = superview !== newSuperview
    let newWindow = newSuperview?.window
    let changesWindow = window !== newWindow
    let oldTintColor = inheritedTintColor
    if callsHooks {
      if isNew { superview?.willRemoveSubview(self) }
      if isNew { willMove(toSuperview: newSuperview) }
      if changesWindow { for view in tree { view.prepareToMove(to: newWindow) } }
      isMoving = false
    }
    if isNew, superview != nil { constraintsWillLeaveSuperview() }
    superview?.children.remove(self)
    layer.removeFromSuperlayer()
    superview = newSuperview
    attach()
    if isNew, newSuperview != nil { constraintsDidJoinSuperview() }
    if changesWindow, newWindow != nil { forEachInTree { $0.takeScreenScale() } }
    if isNew, newSuperview != nil { updateTraits() }
    if inheritedTintColor != oldTintColor { announceTintColor() }
    if changesWindow { for view in tree { view.finishMoveToWindow() } }
    if isNew { didMoveToSuperview() }
    if isNew { newSuperview?.didAddSubview(self) }
  }

  private func prepareToMove(to window: UIWindow?) {
    let wasMoving = exchange(&isMoving, with: true)
    controller?.viewWillMove(to: window)
    willMove(toWindow: window)
    isMoving = wasMoving
  }

  private func finishMoveToWindow() {
    didMoveToWindow()
    controller?.viewDidMoveToWindow()
  }

  /// `tintColor`, without running an override of it.
  private var inheritedTintColor: UIColor {
    ownTintColor ?? superview?.inheritedTintColor ?? .systemBlue
  }

  private func announceTintColor() {
    tintChanged()
    traits.performAsCurrent(tintColorDidChange)
    for view in subviews where view.ownTintColor == nil { view.announceTintColor() }
  }

  /// A view may be made off the stage, where the scale is not known.
  private func takeScreenScale() {
    let old = exchange(&screenScale, with: Stage.currentScale)
    guard drawsItself, old == layer.contentsScale else { return }
    contentScaleFactor = screenScale
  }

  /// The view and all that it holds now. Those that a hook adds are told of the window as they come.
  private var tree: [UIView] { [self] + subviews.flatMap(\.tree) }

  func forEachInTree(_ visit: (UIView) -> Void) {
    visit(self)
    for view in subviews { view.forEachInTree(visit) }
  }
}

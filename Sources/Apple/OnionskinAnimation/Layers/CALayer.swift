import OnionskinDrawing
import OnionskinMotion
import OnionskinSupport

/// A rectangle of content in a tree, with Core Animation's names and behaviour.
///
/// What a subclass may override has to be declared here. The work is done in the extensions.
open class CALayer: ObjCObject, CAMediaTiming {
  /// The model values.
  package internal(set) var values = PropertyValues()
  var timing = TimingValues() { didSet { clock = timing.resolved(defaultDuration: .forever) } }
  package private(set) var clock = MediaTiming()
  var children = Siblings<CALayer>()
  weak var parent: CALayer?
  var maskLayer: CALayer?
  package weak var owner: (any LayerOwner)?
  var animations: [RunningAnimation] = []
  let status = Status()

  /// Creates an empty layer.
  public override init() {
    super.init()
    takeClassDefaults()
  }

  /// Creates a layer with the values of another.
  public init(layer: Any) {
    super.init()
    guard let layer = layer as? CALayer else { return }
    adopt(layer, values: layer.values)
    status.lastFiniteValues = layer.status.lastFiniteValues
  }

  /// Fails, as there are no archives to read. It exists so that subclasses compile.
  public required init?(coder: NSCoder) { return nil }

  /// Sublayers that outlive the layer leave its clock.
  deinit {
    guard clock != MediaTiming() else { return }
    for layer in children.all { layer.didChangeClock() }
    maskLayer?.didChangeClock()
  }

  // MARK: Geometry

  /// The layer's size, and the origin of its own coordinates.
  open var bounds: CGRect {
    get { values.bounds.cgRect }
    set { setBounds(Rect(newValue)) }
  }

  /// Where the anchor point lies in the superlayer.
  open var position: CGPoint {
    get { self[layerProperties.position].cgPoint }
    set { self[layerProperties.position] = Point(newValue) }
  }

  /// The layer's depth. Where two siblings overlap, the one with the greater depth is in front.
  open var zPosition: CGFloat {
    get { self[layerProperties.zPosition] }
    set { self[layerProperties.zPosition] = newValue }
  }

  /// The point that `position` places and that `transform` turns about, in unit coordinates: (0.5,
  /// 0.5) is the centre.
  open var anchorPoint: CGPoint {
    get { self[layerProperties.anchorPoint].cgPoint }
    set { self[layerProperties.anchorPoint] = Point(newValue) }
  }

  /// The depth of the anchor point.
  open var anchorPointZ: CGFloat {
    get { self[layerProperties.anchorPointZ] }
    set { self[layerProperties.anchorPointZ] = newValue }
  }

  /// The transform about the anchor point.
  open var transform: CATransform3D {
    get { CATransform3D(self[layerProperties.transform]) }
    set { self[layerProperties.transform] = newValue.matrix }
  }

  /// A transform of the sublayers alone, about the anchor point.
  open var sublayerTransform: CATransform3D {
    get { CATransform3D(self[layerProperties.sublayerTransform]) }
    set { self[layerProperties.sublayerTransform] = newValue.matrix }
  }

  /// The rectangle that encloses the transformed layer, in its superlayer's coordinates. Setting it
  /// sets `position` and the size of `bounds`.
  open var frame: CGRect {
    get { placedBounds }
    set { place(in: newValue) }
  }

  /// The affine part of `transform`.
  open func affineTransform() -> CGAffineTransform { CATransform3DGetAffineTransform(transform) }

  /// Sets `transform` to an affine transform.
  open func setAffineTransform(_ m: CGAffineTransform) {
    transform = CATransform3DMakeAffineTransform(m)
  }

  /// Converts a point from another layer's coordinates. Nil means those outside the root layer.
  open func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    Self.map(from: layer, to: self).apply(to: Point(point)).cgPoint
  }

  /// Converts a point to another layer's coordinates. Nil means those outside the root layer.
  open func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    Self.map(from: self, to: layer).apply(to: Point(point)).cgPoint
  }

  /// Converts a rectangle from another layer's coordinates.
  open func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect {
    rect.applying(plane: Self.map(from: layer, to: self))
  }

  /// Converts a rectangle to another layer's coordinates.
  open func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect {
    rect.applying(plane: Self.map(from: self, to: layer))
  }

  /// Whether a point in the layer's coordinates lies in its bounds.
  open func contains(_ point: CGPoint) -> Bool { bounds.contains(point) }

  /// The deepest visible layer that contains a point, which is in the superlayer's coordinates.
  open func hitTest(_ point: CGPoint) -> CALayer? { layer(at: point) }

  // MARK: Appearance

  /// Whether the layer and its sublayers are hidden.
  open var isHidden: Bool {
    get { self[layerProperties.isHidden] }
    set { self[layerProperties.isHidden] = newValue }
  }

  /// Whether the layer shows when it faces away.
  open var isDoubleSided: Bool {
    get { self[layerProperties.isDoubleSided] }
    set { self[layerProperties.isDoubleSided] = newValue }
  }

  /// Whether content and sublayers are clipped to the rounded bounds.
  open var masksToBounds: Bool {
    get { self[layerProperties.masksToBounds] }
    set { self[layerProperties.masksToBounds] = newValue }
  }

  /// The opacity of the layer and its sublayers as one group.
  open var opacity: Float {
    get { Float(self[layerProperties.opacity]) }
    set { self[layerProperties.opacity] = Double(newValue) }
  }

  /// The colour behind the content.
  open var backgroundColor: CGColor? {
    get { self[color: layerProperties.backgroundColor] }
    set { self[color: layerProperties.backgroundColor] = newValue }
  }

  /// The radius of the corners of the background and the border. Above half the shorter side, the
  /// corners cut into each other, as on iOS.
  open var cornerRadius: CGFloat {
    get { self[layerProperties.cornerRadius] }
    set { self[layerProperties.cornerRadius] = newValue }
  }

  /// The shape of the rounded corners.
  open var cornerCurve: CALayerCornerCurve {
    get { self[layerProperties.cornerCurve] }
    set { self[layerProperties.cornerCurve] = newValue }
  }

  /// The corners that are rounded.
  open var maskedCorners: CACornerMask {
    get { self[layerProperties.maskedCorners] }
    set { self[layerProperties.maskedCorners] = newValue }
  }

  /// The thickness of the border, which lies inside the bounds and over the sublayers.
  open var borderWidth: CGFloat {
    get { self[layerProperties.borderWidth] }
    set { self[layerProperties.borderWidth] = newValue }
  }

  /// The colour of the border.
  open var borderColor: CGColor? {
    get { self[color: layerProperties.borderColor] }
    set { self[color: layerProperties.borderColor] = newValue }
  }

  /// The colour of the shadow.
  open var shadowColor: CGColor? {
    get { self[color: layerProperties.shadowColor] }
    set { self[color: layerProperties.shadowColor] = newValue }
  }

  /// The opacity of the shadow; 0 unless set.
  open var shadowOpacity: Float {
    get { Float(self[layerProperties.shadowOpacity]) }
    set { self[layerProperties.shadowOpacity] = Double(newValue) }
  }

  /// How far the shadow is moved.
  open var shadowOffset: CGSize {
    get { self[layerProperties.shadowOffset] }
    set { self[layerProperties.shadowOffset] = newValue }
  }

  /// The standard deviation of the shadow's blur.
  open var shadowRadius: CGFloat {
    get { self[layerProperties.shadowRadius] }
    set { self[layerProperties.shadowRadius] = newValue }
  }

  /// The shape that casts the shadow, in place of the layer's own alpha.
  open var shadowPath: CGPath? {
    get { self[layerProperties.shadowPath].map(CGPath.init) }
    set { self[layerProperties.shadowPath] = newValue?.path }
  }

  /// A layer whose alpha decides how much of this one shows. It is positioned like a sublayer.
  open var mask: CALayer? {
    get { status.model?.maskLayer?.presentation() ?? maskLayer }
    set { setMask(newValue) }
  }

  /// A `CGImage` to show. Anything else is a finding.
  open var contents: Any? {
    get { self[layerProperties.contents].flatMap { $0.image === CGImage.empty ? nil : $0.image } }
    set {
      let object = unwrapped(newValue)
      self[layerProperties.contents] = (object as? CGImage).map(LayerImage.init)
      if !status.isPresenting { status.hasDrawnContents = false }
      refuse("contents", if: object != nil && !(object is CGImage), "It must be a CGImage.")
    }
  }

  /// How `contents` is scaled and aligned in the bounds.
  open var contentsGravity: CALayerContentsGravity {
    get { self[layerProperties.contentsGravity] }
    set { self[layerProperties.contentsGravity] = newValue }
  }

  /// The part of `contents` that shows, in unit coordinates from 0 to 1.
  open var contentsRect: CGRect {
    get { self[layerProperties.contentsRect].cgRect }
    set { self[layerProperties.contentsRect] = Rect(newValue) }
  }

  /// The part of the shown image that stretches, in unit coordinates. The edges around it keep
  /// their size.
  open var contentsCenter: CGRect {
    get { self[layerProperties.contentsCenter].cgRect }
    set { self[layerProperties.contentsCenter] = Rect(newValue) }
  }

  /// How many pixels of `contents` make a point. If it is left at 1, what the layer draws looks
  /// blurred, as on a device.
  open var contentsScale: CGFloat {
    get { self[layerProperties.contentsScale] }
    set { self[layerProperties.contentsScale] = newValue }
  }

  /// How `contents` are sampled where they are enlarged.
  open var magnificationFilter: CALayerContentsFilter {
    get { self[layerProperties.magnificationFilter] }
    set { self[layerProperties.magnificationFilter] = newValue }
  }

  /// How `contents` are sampled where they are reduced.
  open var minificationFilter: CALayerContentsFilter {
    get { self[layerProperties.minificationFilter] }
    set { self[layerProperties.minificationFilter] = newValue }
  }

  /// Whether `opacity` fades the layer and its sublayers as one. If not, it fades each on its own.
  open var allowsGroupOpacity: Bool {
    get { self[layerProperties.allowsGroupOpacity] }
    set { self[layerProperties.allowsGroupOpacity] = newValue }
  }

  /// Whether y points up inside the layer instead of down. Images stay upright.
  open var isGeometryFlipped: Bool {
    get { self[layerProperties.isGeometryFlipped] }
    set { self[layerProperties.isGeometryFlipped] = newValue }
  }

  /// Whether the layer and its sublayers are drawn into a bitmap, which is then placed.
  open var shouldRasterize: Bool {
    get { self[layerProperties.shouldRasterize] }
    set { self[layerProperties.shouldRasterize] = newValue }
  }

  /// The pixels per point of the bitmap that `shouldRasterize` makes. If it is left at 1, the layer
  /// looks blurred, as on a device.
  open var rasterizationScale: CGFloat {
    get { self[layerProperties.rasterizationScale] }
    set { self[layerProperties.rasterizationScale] = newValue }
  }

  /// The name of a blend mode for the layer, such as `"multiplyBlendMode"`. Anything else is a finding.
  open var compositingFilter: Any? {
    get { self[layerProperties.compositingFilter] }
    set {
      let object = unwrapped(newValue)
      self[layerProperties.compositingFilter] = object as? String
      refuse(
        "compositingFilter", if: object != nil && !(object is String),
        "It must be the name of a blend mode, as a String.")
    }
  }

  /// Not drawn: any filter is a finding.
  open var filters: [Any]? { didSet { refuse("filters", if: filters?.isEmpty == false) } }
  /// Not drawn: any filter is a finding.
  open var backgroundFilters: [Any]? {
    didSet { refuse("backgroundFilters", if: backgroundFilters?.isEmpty == false) }
  }
  /// Whether the layer's drawing has no alpha channel. If so, it is black wherever nothing is
  /// drawn.
  open var isOpaque: Bool = false
  /// Has no effect on the picture.
  open var drawsAsynchronously: Bool = false
  /// Has no effect: edges are always anti-aliased.
  open var allowsEdgeAntialiasing: Bool = false,
    edgeAntialiasingMask: CAEdgeAntialiasingMask = [
      .layerLeftEdge, .layerRightEdge, .layerBottomEdge, .layerTopEdge,
    ]
  /// A name for the layer. Failure messages use it, and so does `Cut.layer(_:property:)`.
  open var name: String?

  // MARK: Timing

  /// When it starts, in seconds on its parent's clock.
  open var beginTime: CFTimeInterval {
    get { timing.beginTime }
    set { changeTiming("beginTime") { $0.beginTime = newValue } }
  }

  /// How many seconds one repetition lasts, going forwards.
  open var duration: CFTimeInterval {
    get { timing.duration }
    set { changeTiming("duration") { $0.duration = newValue } }
  }

  /// How fast its time runs relative to its parent's: 2 is twice as fast, and 0 pauses it.
  open var speed: Float {
    get { timing.speed }
    set { changeTiming("speed") { $0.speed = newValue } }
  }

  /// How many seconds into its own timeline it starts. With a `speed` of 0, this picks the moment
  /// that is shown.
  open var timeOffset: CFTimeInterval {
    get { timing.timeOffset }
    set { changeTiming("timeOffset") { $0.timeOffset = newValue } }
  }

  /// How many times it plays; 0 means once.
  open var repeatCount: Float {
    get { timing.repeatCount }
    set { changeTiming("repeatCount") { $0.repeatCount = newValue } }
  }

  /// How many seconds the repetitions last in all, in place of `repeatCount`.
  open var repeatDuration: CFTimeInterval {
    get { timing.repeatDuration }
    set { changeTiming("repeatDuration") { $0.repeatDuration = newValue } }
  }

  /// Whether each repetition plays forwards and then backwards.
  open var autoreverses: Bool {
    get { timing.autoreverses }
    set { changeTiming("autoreverses") { $0.autoreverses = newValue } }
  }

  /// What it shows before it begins and after it ends.
  open var fillMode: CAMediaTimingFillMode {
    get { timing.fillMode }
    set { changeTiming("fillMode") { $0.fillMode = newValue } }
  }

  /// Converts a time from another layer's clock, or from the stage's if nil.
  open func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
    localTime(at: layer?.stageTime(at: Time(seconds: time)) ?? Time(seconds: time)).seconds
  }

  /// Converts a time to another layer's clock, or to the stage's if nil.
  open func convertTime(_ time: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval {
    let outer = stageTime(at: Time(seconds: time))
    return (layer?.localTime(at: outer) ?? outer).seconds
  }

  // MARK: The tree

  /// The layer that contains this one.
  open var superlayer: CALayer? { status.model.map { $0.parent?.presentation() } ?? parent }

  /// The layers inside this one, back to front.
  open var sublayers: [CALayer]? {
    get {
      let layers = status.model?.children.all.compactMap { $0.presentation() } ?? children.all
      return layers.isEmpty ? nil : layers
    }
    set { replaceChildren(with: newValue ?? []) }
  }

  /// Adds a layer in front of the others.
  open func addSublayer(_ layer: CALayer) { insert(layer) { $0.count } }

  /// Adds a layer at a place in the list.
  open func insertSublayer(_ layer: CALayer, at index: UInt32) {
    insert(layer) { _ in Int(index) }
  }

  /// Adds a layer just behind another.
  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    insert(layer) { $0.index(of: sibling) ?? 0 }
  }

  /// Adds a layer just in front of another.
  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    insert(layer) { list in list.index(of: sibling).map { $0 + 1 } ?? list.count }
  }

  /// Puts one layer in the place of another.
  open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
    guard oldLayer.parent === self, oldLayer !== newLayer else { return }
    insertSublayer(newLayer, below: oldLayer)
    oldLayer.removeFromSuperlayer()
  }

  /// Takes the layer out of its superlayer.
  open func removeFromSuperlayer() { leaveSuperlayer() }

  // MARK: Layout

  /// The object that lays the layer out, draws it and chooses its actions.
  open weak var delegate: (any CALayerDelegate)?

  /// Asks for layout before the next frame.
  open func setNeedsLayout() { mark(for: .layout) }

  /// Whether layout is pending.
  open func needsLayout() -> Bool { status.needsLayout }

  /// Does any pending layout now: of the superlayers that need it, the layer, and its sublayers.
  open func layoutIfNeeded() { outermostNeedingLayout.layOutTree() }

  /// Arranges the sublayers. It is called after a sublayer is added or removed, and after the
  /// bounds or transform of the layer or of a sublayer changes.
  open func layoutSublayers() { delegate?.layoutSublayers(of: self) }

  // MARK: Drawing

  /// Whether a change of size asks for `display()`. If not, the old content is stretched.
  open var needsDisplayOnBoundsChange: Bool = false

  /// Whether the layer is redrawn when the property `key` changes, and on each frame while that
  /// animates. Return true for a key of your own to make it animatable.
  open class func needsDisplay(forKey key: String) -> Bool { false }

  /// Asks for `display()` before the next frame.
  open func setNeedsDisplay() { requestDisplay(of: nil) }

  /// Asks for one rectangle of the layer to be redrawn before the next frame.
  open func setNeedsDisplay(_ rect: CGRect) { requestDisplay(of: rect) }

  /// Whether `display()` is pending.
  open func needsDisplay() -> Bool { status.needsDisplay }

  /// Does any pending `display()` now.
  open func displayIfNeeded() { displayIfRequested() }

  /// Updates `contents`, through the delegate's `display(_:)` or else by calling `draw(in:)`.
  open func display() { if let delegate { delegate.display(self) } else { redraw() } }

  /// Whether y points down the screen inside the layer, as it does unless `isGeometryFlipped` is set.
  open func contentsAreFlipped() -> Bool { !hasFlippedAxis }

  /// Draws the layer and its sublayers into a context, in the layer's own coordinates. Animations
  /// are ignored, unless the layer came from `presentation()`.
  open func render(in ctx: CGContext) { drawTree(in: ctx) }

  /// Draws the layer's own content.
  open func draw(in ctx: CGContext) { delegate?.draw(self, in: ctx) }

  // MARK: Animation

  /// Implicit animations by property name; `NSNull()` turns one off.
  open var actions: [String: any CAAction]?
  /// Fallback values for properties that were never set. The key `"actions"` holds fallback
  /// actions, and `"style"` another such dictionary.
  open var style: [AnyHashable: Any]? { didSet { takeFallbacks() } }

  /// The class's own action for a property; nil for the standard one.
  open class func defaultAction(forKey event: String) -> (any CAAction)? { nil }

  /// The action to run when a property changes.
  open func action(forKey event: String) -> (any CAAction)? { findAction(forKey: event) }

  /// Adds a copy of an animation to the layer, replacing any that has the same key.
  open func add(_ anim: CAAnimation, forKey key: String?) { start(anim, forKey: key) }

  /// The layer's copy of the animation with a key.
  open func animation(forKey key: String) -> CAAnimation? {
    animations.first { $0.key == key }?.visibleAnimation
  }

  /// The keys of the animations in the order they were added; nil if there are none.
  open func animationKeys() -> [String]? {
    let keys = animations.compactMap(\.key)
    return keys.isEmpty ? nil : keys
  }

  /// Removes the animation with a key.
  open func removeAnimation(forKey key: String) { removeAnimations { $0.key == key } }

  /// Removes every animation.
  open func removeAllAnimations() { removeAnimations { _ in true } }

  /// A copy of the layer with the values now on screen, animations included; nil until the layer is
  /// first committed.
  ///
  /// It is an instance of your subclass if the plugin compiled that, and otherwise of the nearest
  /// built-in class.
  open func presentation() -> CALayer? { snapshot(as: CALayer()) }

  /// For a layer that came from `presentation()`, the original layer; otherwise this layer.
  open func model() -> CALayer { status.model ?? self }

  /// The class itself, if it has `init(layer:)`. The plugin overrides this.
  open class var _copyableClass: AnyClass? { nil }

  // MARK: Key-value access

  /// The value that a property, or a key of your own, has until it is set.
  open class func defaultValue(forKey key: String) -> Any? { nil }

  /// The value of a property, or one that you stored.
  open override func value(forKeyPath keyPath: String) -> Any? { bridged(read(keyPath)) }

  /// The value of a property, or one that you stored.
  open override func value(forKey key: String) -> Any? { bridged(read(key)) }

  /// Sets a property, or a part of one such as `"transform.scale"`.
  open override func setValue(_ value: Any?, forKeyPath keyPath: String) {
    write(value, to: keyPath)
  }

  /// Sets a property, or stores a value of your own.
  open override func setValue(_ value: Any?, forKey key: String) { write(value, to: key) }

  // MARK: For the built-in subclasses

  private static let table = PropertyTable(of: "CALayer", layerProperties)

  class var propertyTable: PropertyTable { table }

  override func builtInProperty(named key: String) -> _Member? { plainProperty(named: key) }

  /// Makes a property for a key path that the class does not declare, if the layer can animate it.
  func declareProperty(at keyPath: String) { declareMember(String(keyPath.prefix { $0 != "." })) }

  /// What is wrong with the model values when they are taken together.
  var flawsOfValues: [Flaw] { flawsOfPlainValues }

  /// What kind of node the layer is in the render tree, at a time on its own clock.
  func content(at time: Time) -> RenderNode.Content { .plain }

  /// Why the values that are being committed may leap, if the layer knows.
  var leapCause: LeapCause? { nil }

  /// Puts the model values and animations on screen, at a time on the layer's clock.
  func publish(at time: Time) { status.committed = makeCommit(at: time) }
}

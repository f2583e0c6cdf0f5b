import OnionskinDrawing
import OnionskinMotion
import OnionskinSupport

/// A rectangle of content in a tree, with Core Animation's names and behaviour.
///
/// What a subclass may override has to be declared here. The work is done in the extensions.
open class CALayer: NSObject, CAMediaTiming {
  /// The model values.
  var values = LayerValues()
  var timing = TimingValues() { didSet { clock = timing.resolved(defaultDuration: .forever) } }
  private(set) var clock = MediaTiming()
  var children: [CALayer] = []
  weak var parent: CALayer?
  var maskLayer: CALayer?
  /// The view that the layer shows.
  weak var view: UIView?
  var animations: [RunningAnimation] = []
  let status = Status()

  /// Creates an empty layer.
  public override init() {}

  /// Creates a layer with the values of another.
  public init(layer: Any) {
    super.init()
    if let layer = layer as? CALayer { adopt(layer, values: layer.values) }
  }

  /// Fails, as there are no archives to read. It exists so that subclasses compile.
  public required init?(coder: NSCoder) { return nil }

  // MARK: Geometry

  /// The layer's own coordinate space.
  open var bounds: CGRect {
    get { values.bounds.cgRect }
    set {
      let old = values.bounds.size
      set("bounds", Rect(newValue).value)
      if values.bounds.size != old { didResize(from: old) }
    }
  }

  /// Where the anchor point lies in the superlayer.
  open var position: CGPoint {
    get { values.position.cgPoint }
    set { set("position", Point(newValue).value) }
  }

  /// The depth. Higher values paint later.
  open var zPosition: CGFloat {
    get { values.zPosition }
    set { set("zPosition", newValue.native.value) }
  }

  /// The point of the bounds, as a unit square, that `position` places and transforms keep still.
  open var anchorPoint: CGPoint {
    get { values.anchorPoint.cgPoint }
    set { set("anchorPoint", Point(newValue).value) }
  }

  /// The depth of the anchor point.
  open var anchorPointZ: CGFloat {
    get { values.anchorPointZ }
    set { set("anchorPointZ", newValue.native.value) }
  }

  /// The transform about the anchor point.
  open var transform: CATransform3D {
    get { CATransform3D(values.transform.matrix) }
    set { set("transform", .transform(newValue.matrix)) }
  }

  /// A transform of the sublayers alone, about the anchor point.
  open var sublayerTransform: CATransform3D {
    get { CATransform3D(values.sublayerTransform.matrix) }
    set { set("sublayerTransform", .transform(newValue.matrix)) }
  }

  /// The box round the transformed bounds, in the superlayer. Setting it sets position and size.
  open var frame: CGRect {
    get { values.bounds.cgRect.applying(plane: values.placement.flattened) }
    set { place(in: newValue) }
  }

  /// The affine part of `transform`.
  open func affineTransform() -> CGAffineTransform { CATransform3DGetAffineTransform(transform) }

  /// Sets `transform` to an affine transform.
  open func setAffineTransform(_ m: CGAffineTransform) {
    transform = CATransform3DMakeAffineTransform(m)
  }

  // MARK: Appearance

  /// Whether the layer and its sublayers are left out.
  open var isHidden: Bool {
    get { values.isHidden }
    set { set("hidden", newValue.value) }
  }

  /// Whether the layer shows when it faces away.
  open var isDoubleSided: Bool {
    get { values.isDoubleSided }
    set { set("doubleSided", newValue.value) }
  }

  /// Whether content and sublayers are clipped to the rounded bounds.
  open var masksToBounds: Bool {
    get { values.masksToBounds }
    set { set("masksToBounds", newValue.value) }
  }

  /// The opacity of the layer and its sublayers as one group.
  open var opacity: Float {
    get { Float(values.opacity) }
    set { set("opacity", Double(newValue).value) }
  }

  /// The colour behind the content.
  open var backgroundColor: CGColor? {
    get { values.backgroundColor.map(CGColor.init) }
    set { set("backgroundColor", .color(newValue?.color)) }
  }

  /// The radius of the background's and border's corners, up to half the shorter side.
  open var cornerRadius: CGFloat {
    get { values.cornerRadius }
    set { set("cornerRadius", newValue.native.value) }
  }

  /// The shape of the rounded corners.
  open var cornerCurve: CALayerCornerCurve {
    get { values.cornerCurve }
    set { store("cornerCurve", \.cornerCurve, newValue) }
  }

  /// The corners that are rounded.
  open var maskedCorners: CACornerMask {
    get { values.maskedCorners }
    set { store("maskedCorners", \.maskedCorners, newValue) }
  }

  /// The thickness of the border, which lies inside the bounds and over the sublayers.
  open var borderWidth: CGFloat {
    get { values.borderWidth }
    set { set("borderWidth", newValue.native.value) }
  }

  /// The colour of the border.
  open var borderColor: CGColor? {
    get { values.borderColor.map(CGColor.init) }
    set { set("borderColor", .color(newValue?.color)) }
  }

  /// The colour of the shadow.
  open var shadowColor: CGColor? {
    get { values.shadowColor.map(CGColor.init) }
    set { set("shadowColor", .color(newValue?.color)) }
  }

  /// The opacity of the shadow; 0 unless set.
  open var shadowOpacity: Float {
    get { Float(values.shadowOpacity) }
    set { set("shadowOpacity", Double(newValue).value) }
  }

  /// How far the shadow is moved.
  open var shadowOffset: CGSize {
    get { values.shadowOffset }
    set { set("shadowOffset", newValue.value) }
  }

  /// The standard deviation of the shadow's blur.
  open var shadowRadius: CGFloat {
    get { values.shadowRadius }
    set { set("shadowRadius", newValue.native.value) }
  }

  /// The shape that casts the shadow, in place of the layer's own alpha.
  open var shadowPath: CGPath? {
    get { values.shadowPath.map(CGPath.init) }
    set { set("shadowPath", .path(newValue?.path)) }
  }

  /// A layer, placed like a sublayer, whose alpha says how much of this one shows.
  open var mask: CALayer? {
    get { status.model?.maskLayer?.presentation() ?? maskLayer }
    set { setMask(newValue) }
  }

  /// A `CGImage` to stretch over the bounds. Anything else is a finding.
  open var contents: Any? {
    get { values.contents }
    set {
      let object = unwrapped(newValue)
      refuse("contents", if: object != nil && !(object is CGImage), "It must be a CGImage.")
      store("contents", \.contents, object as? CGImage)
    }
  }

  /// Not drawn: any filter is a finding.
  open var filters: [Any]? { didSet { refuse("filters", if: filters?.isEmpty == false) } }
  /// Not drawn: any filter is a finding.
  open var backgroundFilters: [Any]? {
    didSet { refuse("backgroundFilters", if: backgroundFilters?.isEmpty == false) }
  }
  /// Not drawn: any filter is a finding.
  open var compositingFilter: Any? {
    didSet { refuse("compositingFilter", if: unwrapped(compositingFilter) != nil) }
  }
  /// Not drawn: false is a finding.
  open var allowsGroupOpacity: Bool = true {
    didSet { refuse("allowsGroupOpacity", if: !allowsGroupOpacity) }
  }
  /// Not drawn: true is a finding.
  open var isGeometryFlipped: Bool = false {
    didSet { refuse("isGeometryFlipped", if: isGeometryFlipped) }
  }
  /// Hints to Apple's renderer, which have no effect here.
  open var shouldRasterize: Bool = false, drawsAsynchronously: Bool = false, isOpaque: Bool = false,
    allowsEdgeAntialiasing: Bool = true
  /// A name for the layer, which findings use.
  open var name: String?
  /// Has no effect: content is drawn at the film's scale.
  open var contentsScale: CGFloat = 1, rasterizationScale: CGFloat = 1

  // MARK: Timing

  /// When it starts, in its parent's time.
  open var beginTime: CFTimeInterval {
    get { timing.beginTime }
    set { if mayChange("beginTime") { timing.beginTime = newValue } }
  }

  /// The length of one play.
  open var duration: CFTimeInterval {
    get { timing.duration }
    set { if mayChange("duration") { timing.duration = newValue } }
  }

  /// Its seconds to one of its parent's.
  open var speed: Float {
    get { timing.speed }
    set { if mayChange("speed") { timing.speed = newValue } }
  }

  /// Added to its local time.
  open var timeOffset: CFTimeInterval {
    get { timing.timeOffset }
    set { if mayChange("timeOffset") { timing.timeOffset = newValue } }
  }

  /// How many times it plays; 0 means once.
  open var repeatCount: Float {
    get { timing.repeatCount }
    set { if mayChange("repeatCount") { timing.repeatCount = newValue } }
  }

  /// How long it repeats for.
  open var repeatDuration: CFTimeInterval {
    get { timing.repeatDuration }
    set { if mayChange("repeatDuration") { timing.repeatDuration = newValue } }
  }

  /// Whether each play is followed by one backwards.
  open var autoreverses: Bool {
    get { timing.autoreverses }
    set { if mayChange("autoreverses") { timing.autoreverses = newValue } }
  }

  /// What it shows outside its active time.
  open var fillMode: CAMediaTimingFillMode {
    get { timing.fillMode }
    set { if mayChange("fillMode") { timing.fillMode = newValue } }
  }

  // MARK: The tree

  /// The layer that holds this one.
  open var superlayer: CALayer? { status.model.map { $0.parent?.presentation() } ?? parent }

  /// The layers inside this one, back to front.
  open var sublayers: [CALayer]? {
    get {
      let layers = status.model?.children.compactMap { $0.presentation() } ?? children
      return layers.isEmpty ? nil : layers
    }
    set { replaceChildren(with: newValue ?? []) }
  }

  /// Adds a layer in front of the others.
  open func addSublayer(_ layer: CALayer) { insert(layer) { $0.count } }

  /// Adds a layer at a place in the list.
  open func insertSublayer(_ layer: CALayer, at index: UInt32) {
    insert(layer) { min(Int(index), $0.count) }
  }

  /// Adds a layer just behind another.
  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    insert(layer) { $0.firstIndex { $0 === sibling } ?? 0 }
  }

  /// Adds a layer just in front of another.
  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    insert(layer) { list in list.firstIndex { $0 === sibling }.map { $0 + 1 } ?? list.count }
  }

  /// Puts one layer in the place of another.
  open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
    guard oldLayer.parent === self, oldLayer !== newLayer else { return }
    insertSublayer(newLayer, below: oldLayer)
    oldLayer.removeFromSuperlayer()
  }

  /// Takes the layer out of its superlayer.
  open func removeFromSuperlayer() { detach() }

  // MARK: Layout

  /// Lays the layer out and chooses its actions.
  open weak var delegate: (any CALayerDelegate)?

  /// Asks for layout before the next frame.
  open func setNeedsLayout() { status.needsLayout = true }

  /// Whether layout is pending.
  open func needsLayout() -> Bool { status.needsLayout }

  /// Does any pending layout of the layer and its sublayers now.
  open func layoutIfNeeded() { layOutTree() }

  /// Arranges the sublayers. It is called after the size or the sublayers change.
  open func layoutSublayers() { delegate?.layoutSublayers(of: self) }

  // MARK: Drawing

  /// Whether a change of size asks for `display()`. If not, the old content is stretched.
  open var needsDisplayOnBoundsChange: Bool = false

  /// Asks for `display()` before the next frame.
  open func setNeedsDisplay() { if mayChange("contents") { status.needsDisplay = true } }

  /// Does any pending `display()` now.
  open func displayIfNeeded() {
    guard status.needsDisplay, !bounds.isEmpty else { return }
    status.needsDisplay = false
    display()
  }

  /// Replaces `contents` with what `draw(in:)` draws.
  open func display() { redraw() }

  /// Draws the layer's own content.
  open func draw(in ctx: CGContext) { delegate?.draw(self, in: ctx) }

  // MARK: Animation

  /// Implicit animations by property name; `NSNull()` turns one off.
  open var actions: [String: any CAAction]?
  /// Values to fall back on. Only its `"actions"`, and those of a nested `"style"`, are read.
  open var style: [AnyHashable: Any]?

  /// The class's own action for a property; nil for the standard one.
  open class func defaultAction(forKey event: String) -> (any CAAction)? { nil }

  /// The action to run when a property changes.
  open func action(forKey event: String) -> (any CAAction)? { findAction(forKey: event) }

  /// Starts a copy of an animation, in place of any other with the same key.
  open func add(_ anim: CAAnimation, forKey key: String?) { start(anim, forKey: key) }

  /// The layer's copy of the animation with a key.
  open func animation(forKey key: String) -> CAAnimation? {
    animations.first { $0.key == key }?.animation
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

  /// A snapshot of the values on screen now; nil until the layer is first committed.
  /// It is an instance of the nearest built-in class.
  open func presentation() -> CALayer? { snapshot(as: CALayer()) }

  /// The layer that this is a snapshot of, or else this layer.
  open func model() -> CALayer { status.model ?? self }

  // MARK: Key-value access

  /// The value of an animatable property, or one that you stored.
  open func value(forKeyPath keyPath: String) -> Any? { read(keyPath) }

  /// The value of an animatable property, or one that you stored.
  open func value(forKey key: String) -> Any? { read(key) }

  /// Sets an animatable property or a part of one.
  open func setValue(_ value: Any?, forKeyPath keyPath: String) { write(value, to: keyPath) }

  /// Sets an animatable property, or stores a value of your own.
  open func setValue(_ value: Any?, forKey key: String) { write(value, to: key) }

  // MARK: For the built-in subclasses

  var builtInClass: CALayer.Type { CALayer.self }

  /// Draws what lies between the background and the sublayers.
  func drawContent(_ values: LayerValues, at time: Time, in drawing: inout Drawing) throws {
    if let image = values.contents { drawing.draw(image.drawing(in: values.bounds)) }
  }

  /// The copies to draw of the sublayers.
  func replicas(_ values: LayerValues) throws -> [Replica] { [Replica()] }

  /// Puts the model values and animations on screen, at a time on the layer's clock.
  func publish(at time: Time) {
    for animation in animations { animation.commit(at: time) }
    status.committed = Commit(values: values, animations: animations)
  }
}

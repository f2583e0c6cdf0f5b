import OnionskinDrawing
import OnionskinSupport

let sampledProperties = SampledProperties()

final class SampledProperties: Sendable {
  // One shape in one colour, which is what most layers show.
  let path = Property("path", .path, initially: nil)
  let color = Property("color", .color, initially: nil)
  let fillRule = Property("fillRule", .discrete, initially: FillRule.nonZero)
  let lineWidth = Property("lineWidth", .number, initially: 0)
  /// The rest of a stroke's style; nil for a fill.
  let strokeStyle = Property("strokeStyle", .optional(StrokeStyle.self), initially: nil)
  /// Anything else.
  let drawing = Property("content", .optional(Drawing.self), initially: nil)

  let clip = Property("clip", .path, initially: nil)
  let blurRadius = Property("blurRadius", .number, initially: 0)
  /// Whether a blur keeps hard edges at the bounds.
  let isBlurOpaque = Property("blurOpaque", .discrete, initially: false)
  let colorMatrix = Property("colorMatrix", .stops, initially: [])
  let blendMode = Property("blendMode", .discrete, initially: BlendMode.normal)
}

extension FillRule: DiscreteValue {}
extension StrokeStyle: DiscreteValue {}
extension Drawing: DiscreteValue {}
extension BlendMode: DiscreteValue {}

/// A layer whose values a `Sampler` sets. It shows one drawing, or does one thing to its sublayers.
///
/// Its opacity, shadow, blur, filter and blend mode act on each leaf inside it alone, as SwiftUI's
/// do. A layer that groups, clips or masks its sublayers counts as one leaf.
package final class SampledLayer: CALayer {
  private var cause: (cause: LeapCause, time: Time)?

  // What explains its motion, should a golden fail.
  var latestAnimations: [StartedAnimation] = []
  var latestStart: (words: Reading.Words, time: Time)?

  package override init() {
    super.init()
    set(layerProperties.anchorPoint, to: .zero)
    set(layerProperties.allowsGroupOpacity, to: false)
  }

  package required init?(coder: NSCoder) { return nil }

  /// Maps the layer's coordinates to its superlayer's.
  package var placement: Transform { values.placement.flattened }

  /// Whether the stage that shows the layer can show a change now. If not, that is reported.
  package func admitsChange(of key: String) -> Bool { mayChange(key) }

  /// Whether the layer is on the stage that is running, or has yet to be on any.
  package var isOnCurrentStage: Bool { status.ownership?.isCurrent ?? true }

  /// Says why its values may leap at an instant, whether or not they have been set yet.
  package func expectLeap(_ cause: LeapCause, at time: Time) {
    self.cause = (cause, time)
    noteChange()
  }

  /// Makes changes to the layer's own values, and puts them on screen with no pass over the tree.
  package func committing(_ changes: () -> Void) {
    guard let stage = Stage.current, status.ownership === stage.ownership, !status.awaitsCommit
    else { return changes() }
    status.commitsItself = true
    changes()
    status.commitsItself = false
    commit(on: stage)
  }

  package func move(to origin: Point) { set(layerProperties.position, to: origin) }

  package func transform(by plane: Transform) {
    set(layerProperties.transform, to: Transform3D(plane))
  }

  package func fade(to opacity: Double) {
    set(layerProperties.opacity, to: opacity.isNaN ? opacity : opacity.clamped(0, 1))
  }

  /// Draws the sublayers on transparency, as one leaf.
  package func group() { set(layerProperties.allowsGroupOpacity, to: true) }

  package func clip(to path: Path, rule: FillRule) {
    set(sampledProperties.clip, to: path)
    set(sampledProperties.fillRule, to: rule)
  }

  package func castShadow(color: Color, radius: Double, offset: Point) {
    set(layerProperties.shadowOpacity, to: 1)
    set(layerProperties.shadowColor, to: color)
    set(layerProperties.shadowRadius, to: radius)
    set(layerProperties.shadowOffset, to: offset.cgSize)
  }

  /// - Parameters:
  ///   - radius: The standard deviation of the blur.
  ///   - edges: The rectangle at which it stays hard, if it does.
  ///   - scale: Pixels to a point.
  package func blur(radius: Double, within edges: Rect?, scale: Double) {
    set(sampledProperties.blurRadius, to: radius)
    set(sampledProperties.isBlurOpaque, to: edges != nil)
    set(layerProperties.rasterizationScale, to: scale)
    guard let edges else { return }
    set(layerProperties.bounds, to: edges)
    move(to: edges.origin)
  }

  package func filter(by filter: ColorFilter) {
    set(sampledProperties.colorMatrix, to: filter.numbers)
  }

  package func blend(by mode: BlendMode) { set(sampledProperties.blendMode, to: mode) }

  package func show(_ drawing: Drawing) { Self.forEachValue(showing: drawing, set(any:to:)) }

  /// Gives the values that show a drawing. One plain shape is kept as its parts, so that a finding
  /// can name which leapt.
  static func forEachValue(showing drawing: Drawing, _ visit: (AnyProperty, Value) -> Void) {
    func set<Stored>(_ property: Property<Stored>, to value: Stored) {
      visit(property, property.type.encode(value))
    }
    let own = sampledProperties
    guard drawing.items.count == 1,
      case .shape(let shape, .color(let color), .normal) = drawing.items[0]
    else {
      set(own.path, to: nil)
      set(own.drawing, to: drawing.isEmpty ? nil : drawing)
      return
    }
    set(own.drawing, to: nil)
    set(own.path, to: shape.path)
    set(own.color, to: color)
    switch shape {
    case .fill(_, let rule):
      set(own.fillRule, to: rule)
      set(own.strokeStyle, to: nil)
    case .stroke(_, var style):
      set(own.lineWidth, to: exchange(&style.width, with: 0))
      set(own.strokeStyle, to: style)
    }
  }

  /// Says what the layer does not show truly. It is a finding if the layer reaches the screen.
  package func setFlaws(_ flaws: [Flaw]) {
    guard flaws != status.refusals else { return }
    status.refusals = flaws
    noteChange()
  }

  private func set<Stored>(_ property: Property<Stored>, to value: Stored) {
    set(any: property, to: property.type.encode(value))
  }

  private func set(any property: AnyProperty, to new: Value) {
    if values[any: property] != new { change(property, to: new, runsAction: false) }
  }

  /// The sampler places the sublayers.
  package override func setNeedsLayout() {}

  package override func action(forKey event: String) -> (any CAAction)? { nil }

  private static let table = PropertyTable(
    of: "SampledLayer", sampledProperties, inheriting: CALayer.propertyTable)

  override class var propertyTable: PropertyTable { table }

  override func content(at time: Time) -> RenderNode.Content { .sampled }

  override var leapCause: LeapCause? {
    cause.flatMap { $0.time >= Stage.currentTime ? $0.cause : nil }
  }
}

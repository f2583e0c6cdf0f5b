import OnionskinGeometry
import OnionskinSupport

extension Element {
  /// UIKit's views may be inside, and each has layers of its own.
  private static let mostNestedLayers = Limits.depth * 4 / 5

  /// The layers that it adds to the nearest one outside it.
  var layers: [CALayer] { layer.map { [$0] } ?? sublayers }

  /// Makes a layer, which findings call by the user's view and by what it shows.
  func makeLayer(_ kind: String) -> SampledLayer {
    let layer = SampledLayer()
    let owner = node.authorName
    layer.name =
      node.environment.layerName ?? owner.map { $0 == kind ? kind : "\($0).\(kind)" } ?? kind
    return layer
  }

  /// Has it take its new values at the end of the update.
  func touch() { node.host.touch(self) }

  /// Touches every element whose frame is measured from the same origin as this one's, as that
  /// origin may have changed.
  func touchAsFarAsSpaces() {
    guard isPlaced else { return }
    if layer != nil { touch() }
    if !isSpace { for child in children { child.touchAsFarAsSpaces() } }
  }

  func finishUpdate() {
    isTouched = false
    guard !isGone, let layer else { return }
    if exchange(&needsSublayers, with: false) { fill(layer) }
    guard isPlaced else { return }
    retarget()
    show()
  }

  private func fill(_ layer: SampledLayer) {
    let new = sublayers
    guard !new.elementsEqual(layer.sublayers ?? [], by: ===) else { return }
    guard lineage.count(where: { $0.layer != nil }) < Self.mostNestedLayers else {
      return node.host.refuse(
        "\(node.viewName) is nested inside more than \(Self.mostNestedLayers) effects, such as opacity and offset. Flatten the views."
      )
    }
    layer.sublayers = new
  }

  func expectLeap(_ cause: LeapCause) { layer?.expectLeap(cause, at: node.host.motions.now) }

  func expectLeapInTree(_ cause: LeapCause) { forEachInTree { $0.expectLeap(cause) } }

  /// The nearest element outside it from whose origin frames are measured.
  var space: Element? { lineage.dropFirst().first(where: \.isSpace) }

  /// The frame in its space, with each edge on the nearest pixel.
  var frameInSpace: CGRect {
    let scale = node.environment.displayScale
    // Halves go up, also when rounding error has left one a little short.
    func snapped(_ value: CGFloat) -> CGFloat {
      (value * scale + 0.5 + 1e-6).rounded(.down) / scale
    }
    let origin = frame.origin - (space?.frame.origin ?? .zero)
    let (left, top) = (snapped(origin.x), snapped(origin.y))
    return CGRect(
      x: left, y: top, width: snapped(origin.x + frame.size.width) - left,
      height: snapped(origin.y + frame.size.height) - top)
  }

  /// What the effects outside it do to its frame, as far as the root or an element that holds it.
  ///
  /// It follows the model, and leaves out transitions.
  func effects(upTo outer: Element? = nil) -> Transform {
    lineage.dropFirst().prefix { $0 !== outer }.reduce(.identity) { total, element in
      guard let own = element.modelTransform, !element.node.isInTransition else { return total }
      return total.then(own)
    }
  }
}

extension Node {
  /// The nearest of the user's views, modifiers and styles that did not only pass it along.
  fileprivate var authorName: String? {
    var handovers = 0
    for node in lineage {
      if node.view is any HandedView {
        handovers += 1
      } else if handovers == 0 {
        if let name = node.ownName { return name }
      } else if node is BodyNode, node.view is any ComposedView {
        handovers -= 1
      }
    }
    return lineage.lazy.compactMap(\.ownName).first
  }

  fileprivate var isInTransition: Bool { lineage.contains { $0 is TransitionNode } }
}

extension EnvironmentValues {
  private enum LayerNameKey: EnvironmentKey { static let defaultValue: String? = nil }

  /// What to call the layers of the views inside, in findings and cuts.
  var layerName: String? {
    get { self[LayerNameKey.self] }
    set { self[LayerNameKey.self] = newValue }
  }
}

/// The frame of an element on screen, which follows its frame in the layout.
final class FrameMotion {
  private var motion: Motion<CGRect.AnimatableData>?
  private var spaceSerial: Int?

  /// The frame, once it has come to rest.
  private var restingFrame: CGRect?

  var shown: CGRect {
    if let restingFrame { return restingFrame }
    guard let motion else { return .zero }
    var rect = CGRect.zero
    rect.animatableData = motion.shown
    if !motion.isRunning { restingFrame = rect }
    return rect
  }

  /// A first frame never animates, and nor does one that is measured from a new origin.
  func follow(_ element: Element) {
    restingFrame = nil
    let new = element.frameInSpace.animatableData
    let space = element.space?.serial
    let isInSameSpace = exchange(&spaceSerial, with: space) == space
    guard let motion else { return motion = Motion(new, for: element, in: element.node.host) }
    guard !isInSameSpace else { return motion.move(to: new, with: element.node) }
    motion.move(to: new, under: Transaction(), in: element.node.environment)
  }

  func cancel() { motion?.cancel() }
}

/// An animatable value of an element, such as a shape or an effect, as it is on screen.
final class ValueMotion<Value: Animatable> {
  /// What the view says. It is handed to the motion at the end of the update.
  var model: Value
  private let motion: Motion<Value.AnimatableData>

  init(_ value: Value, for element: Element) {
    model = value
    motion = Motion(value.animatableData, for: element, in: element.node.host)
  }

  var isRunning: Bool { motion.isRunning }

  var shown: Value {
    guard motion.isRunning else { return model }
    var value = model
    value.animatableData = motion.shown
    return value
  }

  /// - Returns: Whether the data has changed.
  @discardableResult func follow(_ node: Node) -> Bool {
    let new = model.animatableData
    defer { motion.move(to: new, with: node) }
    return new != motion.target
  }

  func cancel() { motion.cancel() }
}

import OnionskinGeometry

nonisolated extension View {
  /// Lets touches pass through the view to what lies behind, if `enabled` is false.
  public func allowsHitTesting(_ enabled: Bool) -> some View {
    modifier(HitTesting(isAllowed: enabled))
  }

  /// Makes the view take the touches inside a shape of its size, whatever it draws, and no others.
  public func contentShape<Outline: Shape>(_ shape: Outline, eoFill: Bool = false) -> some View {
    contentShape(.interaction, shape, eoFill: eoFill)
  }

  /// Sets the view's shape for some purposes. Only `interaction` has an effect on a stage.
  public func contentShape<Outline: Shape>(
    _ kind: ContentShapeKinds, _ shape: Outline, eoFill: Bool = false
  ) -> some View {
    modifier(
      ContentShape(
        shape: shape, rule: eoFill ? .evenOdd : .nonZero, isForTouches: kind.contains(.interaction))
    )
  }
}

/// What a content shape is for.
public struct ContentShapeKinds: OptionSet, Sendable {
  /// The raw bits of the set.
  public var rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Touches.
  public static let interaction: Self = Self(rawValue: 1)
  /// Things that a stage does not have.
  public static let dragPreview: Self = Self(rawValue: 2),
    contextMenuPreview: Self = Self(rawValue: 4), hoverEffect: Self = Self(rawValue: 8),
    accessibility: Self = Self(rawValue: 64)
}

/// Where a touch has landed.
struct Hit {
  let element: Element
  /// In the coordinates of the element's layer.
  let point: Point
}

extension ViewHost {
  /// Gives the layers their values of this instant. Otherwise they have those of the last frame.
  func showPresent() {
    update()
    motions.sample(at: motions.now)
  }

  /// What is in front on the screen now, at a point of the hosting view.
  func hit(at point: CGPoint) -> Hit? {
    showPresent()
    return root?.element?.hit(at: Point(point))
  }
}

extension Element {
  /// Whether its view has left the tree, though a transition may still draw it.
  var isLeaving: Bool { node.isLeaving || core.node.isLeaving }

  /// - Parameter outer: A point in the coordinates of the nearest layer outside the element.
  fileprivate func hit(at outer: Point) -> Hit? {
    guard isPlaced, !isGone else { return nil }
    // What is scaled to nothing has no inverse.
    guard let point = layer.map({ $0.placement.inverse?.apply(to: outer) }) ?? outer else {
      return nil
    }
    if (self as? any TouchLimit)?.excludes(point) == true { return nil }
    for child in touchableChildren.reversed() {
      if let hit = child.hit(at: point) { return hit }
    }
    return isHit(at: point) && !isLeaving ? Hit(element: self, point: point) : nil
  }
}

/// An element that keeps some touches from those inside it.
private protocol TouchLimit {
  func excludes(_ point: Point) -> Bool
}

// Unlike a clip, a scroll view keeps touches from the content that lies outside it.
extension ScrollElement: TouchLimit {
  fileprivate func excludes(_ point: Point) -> Bool { !isHit(at: point) }
}

private nonisolated struct HitTesting: ElementModifier {
  let isAllowed: Bool

  func makeElement(in node: WrapperNode) -> WrapperElement { HitTestingElement(node: node) }
}

private final class HitTestingElement: WrapperElement, TouchLimit {
  func excludes(_ point: Point) -> Bool { modifier(HitTesting.self)?.isAllowed == false }
}

private nonisolated struct ContentShape<Outline: Shape>: ElementModifier {
  let shape: Outline
  let rule: FillRule
  let isForTouches: Bool

  func makeElement(in node: WrapperNode) -> WrapperElement {
    ContentShapeElement(shape, node: node)
  }
}

private final class ContentShapeElement<Outline: Shape>: WrapperElement, TouchLimit {
  private var shape: ShapeMotion<Outline>?
  /// It draws nothing, but only an element with a layer follows its frame on the screen.
  private lazy var ownLayer = makeLayer("contentShape")

  init(_ first: Outline, node: Node) {
    super.init(node: node)
    shape = ShapeMotion(first, for: self)
  }

  private var own: ContentShape<Outline>? { modifier() }

  override var layer: SampledLayer? { ownLayer }

  override func update() {
    if let own { shape?.setModel(own.shape) }
    touch()
  }

  override func retarget() { shape?.follow(self) }

  func excludes(_ point: Point) -> Bool { own?.isForTouches == true && !isHit(at: point) }

  override func isHit(at point: Point) -> Bool {
    guard let shape, let own, own.isForTouches else { return false }
    return shape.outline(in: node).contains(point - Point(shape.frame.origin), rule: own.rule)
  }

  override func cleanUp() {
    super.cleanUp()
    shape?.cancel()
  }
}

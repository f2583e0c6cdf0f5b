/// A modifier that has a layer do something to what its content draws.
protocol LayerEffect: ElementModifier {
  /// What findings call its layer.
  nonisolated var name: String { get }
  /// Whether nothing of the content is to be seen.
  nonisolated var hidesContent: Bool { get }
  /// Whether it blurs or recolours the content.
  nonisolated var changesPixels: Bool { get }
  /// Whether it reads the element's `frameMotion`.
  nonisolated var needsFrame: Bool { get }

  /// The numbers that animate.
  nonisolated func numbers(in environment: EnvironmentValues) -> [Double]
  nonisolated func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement)
}

extension LayerEffect {
  nonisolated var hidesContent: Bool { false }
  nonisolated var changesPixels: Bool { false }
  nonisolated var needsFrame: Bool { false }

  nonisolated func numbers(in environment: EnvironmentValues) -> [Double] { [] }

  nonisolated func makeElement(in node: WrapperNode) -> WrapperElement {
    EffectElement(self, node: node)
  }
}

final class EffectElement: WrapperElement {
  private var effect: any LayerEffect
  private var motion: Motion<NumberList>?
  private var holdsGlass = false
  let frameMotion = FrameMotion()
  private lazy var ownLayer = makeLayer(effect.name)

  init(_ effect: any LayerEffect, node: Node) {
    self.effect = effect
    super.init(node: node)
    motion = Motion(target, for: self, in: node.host)
  }

  private var target: NumberList { NumberList(numbers: effect.numbers(in: node.environment)) }

  override var layer: SampledLayer? { ownLayer }

  /// What cannot be seen, or is on its way to that, takes no touch.
  override var touchableChildren: [Element] {
    effect.hidesContent ? [] : children
  }

  override func update() {
    effect = modifier((any LayerEffect).self) ?? effect
    touch()
  }

  override func retarget() {
    motion?.move(to: target, with: node)
    holdsGlass = false
    if effect.changesPixels {
      forEachInTree { holdsGlass = holdsGlass || $0.showsGlass }
    }
    if effect.needsFrame { frameMotion.follow(self) }
  }

  override func show() {
    if let numbers = motion?.shown.numbers { effect.apply(numbers, to: ownLayer, of: self) }
  }

  /// What is wrong with blurring or recolouring the content.
  /// - Parameter isActive: Whether the effect changes anything once it is at rest.
  func flawsOfFiltering(isActive: Bool) -> [Flaw] {
    guard holdsGlass, isActive || motion?.isRunning == true else { return [] }
    let detail =
      "A blur or a colour filter is not applied to what shows through a material. Apply it to the views behind the material."
    return [Flaw(unsupported: "filtered material", detail)]
  }

  override func cleanUp() {
    super.cleanUp()
    motion?.cancel()
    frameMotion.cancel()
  }
}

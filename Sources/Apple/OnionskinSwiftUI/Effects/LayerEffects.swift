import OnionskinDrawing

nonisolated extension View {
  /// Fades the view. Each shape, text or image in it fades on its own, unless it is a compositing
  /// group.
  public func opacity(_ opacity: Double) -> some View { modifier(Opacity(value: opacity)) }

  /// Hides the view, which still takes its room in the layout.
  public func hidden() -> some View { modifier(Hidden()) }

  /// Draws a shadow behind each shape, text or image in the view. Its blur has a standard deviation
  /// of `radius`.
  public func shadow(
    color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
    y: CGFloat = 0
  ) -> some View {
    modifier(Shadow(color: color, radius: radius, x: x, y: y))
  }

  /// Blurs each shape, text or image in the view. With `opaque`, their edges stay hard.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    modifier(Blur(radius: radius, isOpaque: opaque))
  }

  /// Blends each shape, text or image in the view with what lies beneath.
  public func blendMode(_ blendMode: BlendMode) -> some View { modifier(Blend(mode: blendMode)) }

  /// Flattens the view into one picture, so that later effects act on it as a whole.
  public func compositingGroup() -> some View { modifier(CompositingGroup()) }

  /// Flattens the view into one picture, clipped to its frame. With `opaque`, it is drawn on black.
  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear)
    -> some View
  {
    background(opaque ? Color.black : Color.clear, ignoresSafeAreaEdges: [])
      .modifier(CompositingGroup(isLinear: colorMode != .nonLinear)).clipped()
  }

  /// Adds an amount to each channel.
  public func brightness(_ amount: Double) -> some View { modifier(Filter(.brightness, amount)) }

  /// Scales each channel about its middle.
  public func contrast(_ amount: Double) -> some View { modifier(Filter(.contrast, amount)) }

  /// Makes colours greyer below 1, and stronger above.
  public func saturation(_ amount: Double) -> some View { modifier(Filter(.saturation, amount)) }

  /// Makes colours greyer, and wholly grey at 1.
  public func grayscale(_ amount: Double) -> some View {
    modifier(Filter(.saturation, 1 - amount.clamped(0, 1)))
  }

  /// Turns every hue.
  public func hueRotation(_ angle: Angle) -> some View {
    modifier(Filter(.hueRotation, angle.radians * unitScale))
  }

  /// Turns each channel into its opposite.
  public func colorInvert() -> some View { modifier(Filter(.colorInvert, 0)) }

  /// Makes the view black, and as opaque as it was bright.
  public func luminanceToAlpha() -> some View { modifier(Filter(.luminanceToAlpha, 0)) }

  /// Multiplies each channel, and the opacity, by a colour's.
  public func colorMultiply(_ color: Color) -> some View { modifier(Multiply(color: color)) }
}

/// The space in which a group's colours are blended.
public enum ColorRenderingMode: Hashable, Sendable {
  /// Encoded sRGB, in which all else is blended.
  case nonLinear
  /// Linear light, which is not drawn, and is a finding.
  case linear, extendedLinear
}

private nonisolated struct Opacity: LayerEffect, Equatable {
  let value: Double

  var name: String { "opacity" }
  var hidesContent: Bool { value <= 0 }

  func numbers(in environment: EnvironmentValues) -> [Double] { [value] }

  func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement) {
    layer.fade(to: numbers[0])
  }
}

private nonisolated struct Hidden: LayerEffect, Equatable {
  var name: String { "hidden" }
  var hidesContent: Bool { true }

  func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement) {
    layer.fade(to: 0)
  }
}

private nonisolated struct Shadow: LayerEffect, Equatable {
  let color: Color
  let radius: Double
  let x: Double
  let y: Double

  var name: String { "shadow" }

  func numbers(in environment: EnvironmentValues) -> [Double] {
    [radius, x, y] + color.ink(in: environment).numbers
  }

  func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement) {
    layer.castShadow(
      color: Ink.color(from: numbers.dropFirst(3)), radius: max(numbers[0], 0),
      offset: Point(x: numbers[1], y: numbers[2]))
    layer.setFlaws(color.ink(in: element.node.environment).flaws)
  }
}

private nonisolated struct Blur: LayerEffect, Equatable {
  let radius: Double
  let isOpaque: Bool

  var name: String { "blur" }
  var changesPixels: Bool { true }
  var needsFrame: Bool { isOpaque }

  func numbers(in environment: EnvironmentValues) -> [Double] { [radius] }

  func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement) {
    layer.blur(
      radius: numbers[0], within: isOpaque ? Rect(element.frameMotion.shown) : nil,
      scale: element.node.environment.displayScale)
    layer.setFlaws(element.flawsOfFiltering(isActive: radius > 0))
  }
}

private nonisolated struct Blend: LayerEffect, Equatable {
  let mode: BlendMode

  var name: String { "blendMode" }

  func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement) {
    layer.blend(by: mode.mode)
    layer.setFlaws(mode.flaws)
  }
}

private nonisolated struct CompositingGroup: LayerEffect, Equatable {
  var isLinear = false

  var name: String { "compositingGroup" }

  func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement) {
    layer.group()
    layer.setFlaws(isLinear ? [Flaw(unsupported: "colorMode", "Use .nonLinear.")] : [])
  }
}

private nonisolated struct Filter: LayerEffect, Equatable {
  enum Kind: String {
    case brightness, contrast, saturation, hueRotation, colorInvert, luminanceToAlpha
  }

  let kind: Kind
  let amount: Double

  init(_ kind: Kind, _ amount: Double) {
    self.kind = kind
    self.amount = amount
  }

  var name: String { kind.rawValue }
  var changesPixels: Bool { true }

  func numbers(in environment: EnvironmentValues) -> [Double] { [amount] }

  func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement) {
    let filter: ColorFilter =
      switch kind {
      case .brightness: .brightness(numbers[0])
      case .contrast: .contrast(numbers[0])
      case .saturation: .saturation(max(numbers[0], 0))
      case .hueRotation: .hueRotation(numbers[0] / unitScale)
      case .colorInvert: .invert
      case .luminanceToAlpha: .luminanceToAlpha
      }
    layer.filter(by: filter)
    layer.setFlaws(element.flawsOfFiltering(isActive: filter != .identity))
  }
}

private nonisolated struct Multiply: LayerEffect, Equatable {
  let color: Color

  var name: String { "colorMultiply" }
  var changesPixels: Bool { true }

  func numbers(in environment: EnvironmentValues) -> [Double] { color.ink(in: environment).numbers }

  func apply(_ numbers: [Double], to layer: SampledLayer, of element: EffectElement) {
    let factor = Ink.color(from: numbers)
    layer.filter(by: .multiply(factor))
    layer.setFlaws(
      color.ink(in: element.node.environment).flaws
        + element.flawsOfFiltering(isActive: factor != .white))
  }
}

extension Ink {
  /// The colour whose ink has these numbers.
  fileprivate static func color(from numbers: some Sequence<Double>) -> OnionskinDrawing.Color {
    var ink = Ink(.black)
    ink.numbers = Array(numbers)
    return ink.color ?? .clear
  }
}

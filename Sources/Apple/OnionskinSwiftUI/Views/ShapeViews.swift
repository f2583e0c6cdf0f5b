import OnionskinDrawing

extension _ShapeView: NodeView, LeafView {
  nonisolated func makeElement(in node: Node) -> Element { ShapeElement(self, node: node) }
}

extension _ShapeLayers: NodeView, ListView {
  nonisolated var items: [ListItem] { [ListItem(0, front.background { back })] }
}

private final class ShapeElement<Outline: Shape, Style: ShapeStyle>: Element {
  private var view: _ShapeView<Outline, Style>
  private var shape: ShapeMotion<Outline>?
  private var ink: InkMotion?
  private var wasGlass = false
  private lazy var ownLayer = makeLayer(Self.name)

  /// A user's shape has a body, so the layer is named after the shape itself.
  private static var name: String {
    Outline.self == Rectangle.self && Style.self is any View.Type
      ? plainName(of: Style.self) : "shape"
  }

  init(_ view: _ShapeView<Outline, Style>, node: Node) {
    self.view = view
    super.init(node: node)
    shape = ShapeMotion(view.shape, for: self)
    ink = InkMotion(view.style.ink(in: node.environment), for: self)
  }

  override var layer: SampledLayer? { ownLayer }

  override var showsGlass: Bool { if case .glass = ink?.model.substance { true } else { false } }

  override func update() {
    guard let new = node.view as? _ShapeView<Outline, Style> else { return }
    view = new
    shape?.setModel(new.shape)
    revalidateSizes()
    touch()
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    view.shape.sizeThatFits(proposal)
  }

  override func retarget() {
    shape?.follow(self)
    ink?.follow(view.style.ink(in: node.environment), for: self)
    // An effect outside may be one that cannot be drawn on glass.
    if wasGlass != showsGlass { for element in lineage.dropFirst() { element.touch() } }
    wasGlass = showsGlass
    ownLayer.setFlaws((ink?.model.flaws ?? []) + view.fillStyle.flaws)
  }

  override func show() {
    guard let shape, let ink else { return }
    let frame = shape.frame
    let region = shape.region(in: node, fillStyle: view.fillStyle)
    ownLayer.move(to: Point(frame.origin))
    ownLayer.show(
      ink.drawing { $0.drawing(of: region, in: Rect(width: frame.width, height: frame.height)) })
  }

  override func isHit(at point: Point) -> Bool {
    guard let shape, ink?.model.color?.alpha != 0 else { return false }
    return shape.outline(in: node).contains(point, rule: view.fillStyle.rule)
  }

  override func cleanUp() {
    shape?.cancel()
    ink?.cancel()
  }
}

nonisolated extension View {
  /// Sets the colour of the text, symbols and shapes inside. Nil leaves the usual one.
  public func foregroundColor(_ color: Color?) -> some View {
    modifier(ForegroundStyles(styles: color.map { [AnyShapeStyle($0)] } ?? []))
  }

  /// Sets the style of the text, symbols and shapes inside.
  public func foregroundStyle(_ style: some ShapeStyle) -> some View {
    modifier(ForegroundStyles(styles: [AnyShapeStyle(style)]))
  }

  /// Sets the first two levels of that style.
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View
  {
    modifier(ForegroundStyles(styles: [AnyShapeStyle(primary), AnyShapeStyle(secondary)]))
  }

  /// Sets the first three levels of that style.
  public func foregroundStyle(
    _ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle
  ) -> some View {
    modifier(
      ForegroundStyles(
        styles: [AnyShapeStyle(primary), AnyShapeStyle(secondary), AnyShapeStyle(tertiary)]))
  }

  /// Sets the style that `.background` stands for.
  public func backgroundStyle(_ style: some ShapeStyle) -> some View {
    environment(\.backgroundStyle, AnyShapeStyle(style))
  }

  /// Sets the style of the controls inside. Nil leaves the accent colour.
  public func tint<Style: ShapeStyle>(_ tint: Style?) -> some View {
    environment(\.tintStyle, tint.map { AnyShapeStyle($0) })
  }

  /// Sets the colour of the controls inside. Nil leaves the accent colour.
  @_disfavoredOverload public func tint(_ tint: Color?) -> some View {
    environment(\.tintStyle, tint.map { AnyShapeStyle($0) })
  }

  /// Sets the colour that `Color.accentColor` stands for.
  public func accentColor(_ accentColor: Color?) -> some View { environment(\.accent, accentColor) }
}

private nonisolated struct ForegroundStyles: EnvironmentModifier {
  let styles: [AnyShapeStyle]

  func change(_ environment: inout EnvironmentValues) { environment.setForegroundStyles(styles) }
}

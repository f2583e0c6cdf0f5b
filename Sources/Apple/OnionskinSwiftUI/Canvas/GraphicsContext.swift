import OnionskinDrawing

/// Draws in a canvas. A copy draws in the same canvas, but has its own opacity, transform, clip and
/// filters.
///
/// A *mark* is the result of one drawing operation, such as a fill, a stroke, a text or an image.
public struct GraphicsContext {
  /// What has been drawn in a canvas, or in one layer of it.
  final class Sheet {
    var drawing = Drawing()
  }

  /// Something that is done to each later mark, in the canvas's coordinates.
  enum Effect {
    case clip(Drawing.Shape)
    case mask(Drawing)
    /// With the transform that was in force when it was added.
    case filter(Filter, Transform)
  }

  let surface: CanvasSurface
  let sheet = Sheet()
  /// Maps the coordinates that the context started with to the canvas's.
  private let base: Transform
  /// The last is done first.
  var effects: [Effect] = []
  /// The part of the canvas that the clips leave.
  private var clipBounds: Drawing.Extent
  /// How far outside the canvas a mark can lie, and still be brought into view by enclosing
  /// filters.
  private var outerReach = 0.0

  /// The opacity of each later mark.
  public var opacity: Double = 1
  /// How each later mark combines with what has been drawn.
  public var blendMode: BlendMode = .normal
  /// Maps the coordinates of later marks to those that the context started with.
  public var transform: CGAffineTransform = .identity

  init(on surface: CanvasSurface, base: Transform = .identity) {
    self.surface = surface
    self.base = base
    clipBounds = .within(surface.bounds)
  }

  /// The environment of the canvas.
  public var environment: EnvironmentValues { surface.environment }

  /// Maps the coordinates of a mark to the canvas's.
  var placement: Transform { transform.plane.then(base) }

  // MARK: Transforms

  /// Scales later marks.
  public mutating func scaleBy(x: CGFloat, y: CGFloat) {
    transform = transform.scaledBy(x: x, y: y)
  }

  /// Moves later marks.
  public mutating func translateBy(x: CGFloat, y: CGFloat) {
    transform = transform.translatedBy(x: x, y: y)
  }

  /// Turns later marks clockwise about the origin.
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

  /// Applies a transform to later marks, before those that the context has.
  public mutating func concatenate(_ matrix: CGAffineTransform) {
    transform = matrix.concatenating(transform)
  }

  // MARK: Clips

  /// A box around what the clips leave of the canvas, in the current coordinates.
  public var clipBoundingRect: CGRect {
    guard let inverse = placement.inverse, case .within(let box) = clipBounds.applying(inverse)
    else { return .null }
    return box.cgRect
  }

  /// Shows later marks only inside a path.
  public mutating func clip(
    to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = ClipOptions()
  ) {
    surface.note(style.flaws)
    let shape = Drawing.Shape.fill(path.outline.applying(placement), style.rule)
    guard !options.contains(.inverse) else {
      return mask(by: Drawing { $0.draw(shape, with: .color(.black)) }, options: options)
    }
    effects.append(.clip(shape))
    clipBounds = clipBounds.intersection(shape.path.bounds.map { .within($0) } ?? .nothing)
  }

  /// Shows later marks only as far as what a closure draws is opaque.
  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = ClipOptions(),
    content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    mask(by: try layer(content).faded(to: opacity), options: options)
  }

  private mutating func mask(by drawing: Drawing, options: ClipOptions) {
    guard !options.contains(.inverse) else {
      return effects.append(.mask(drawing.inverted(in: surface.bounds.inset(by: -reach))))
    }
    effects.append(.mask(drawing))
    clipBounds = clipBounds.intersection(drawing.extent)
  }

  // MARK: Marks

  /// Paints the inside of a path.
  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    surface.note(style.flaws)
    paint(.fill(path.outline, style.rule), with: shading)
  }

  /// Paints a line along a path.
  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    paint(.stroke(path.outline, style.pen), with: shading)
  }

  /// Paints a solid line along a path.
  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  /// Draws what a closure draws as one mark, so that opacity and filters act on it as a whole.
  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    add(try layer(content))
  }

  /// Draws with Core Graphics, in the current coordinates, as one mark.
  public func withCGContext(content: (CGContext) throws -> Void) rethrows {
    let scale = surface.scale
    let context = CGContext(size: surface.bounds.cgRect.size, scale: scale, isOpaque: false)
    context.concatenate(CGAffineTransform(placement))
    try content(context)
    guard let image = context.makeImage() else { return }
    surface.note(image.flaws)
    guard image.width > 0 else { return }
    let box = Rect(width: Double(image.width) / scale, height: Double(image.height) / scale)
    add(Drawing { $0.draw(image.texture, in: box) })
  }

  private func layer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> Drawing {
    var inner = GraphicsContext(on: surface, base: placement)
    inner.clipBounds = clipBounds
    inner.outerReach = reach
    let sheet = inner.sheet
    try content(&inner)
    return Drawing { $0.draw(sheet.drawing, isIsolated: sheet.drawing.blendsWithBackdrop) }
  }

  private func paint(_ shape: Drawing.Shape, with shading: Shading) {
    guard let box = shape.path.controlBounds else { return }
    let frame = shape.path.bounds ?? box
    surface.note(shading.flaws)
    var ink = shading.styles(forFrameAt: frame.origin)[0].ink(in: environment)
    surface.note(ink.flaws)
    ink.fade(by: opacity)
    guard blendMode != .normal, !hasFilters else {
      return composite(ink.drawing(of: shape, in: frame).applying(placement))
    }
    // A shape that blends by itself changes nothing outside its own edge.
    surface.note(blendMode.flaws)
    let mark = ink.drawing(of: shape, in: frame, blendMode: blendMode.mode)
    sheet.drawing.draw(apply(effects[...], to: mark.applying(placement)))
  }

  /// Draws a mark that is in the canvas's coordinates.
  func add(_ mark: Drawing) { composite(mark.faded(to: opacity)) }

  /// Filters and clips a mark, and blends it. The clips outside all filters also confine the blend.
  private func composite(_ mark: Drawing) {
    let outer = effects.prefix { !$0.isFilter }
    let filtered = apply(effects[outer.count...], to: mark)
    surface.note(blendMode.flaws)
    sheet.drawing.draw(apply(outer, to: blendMode.blending(filtered)))
  }

  // MARK: Effects

  private var hasFilters: Bool { effects.contains(where: \.isFilter) }

  /// From how far outside the canvas any filter can bring ink.
  private var reach: Double { effects.reduce(outerReach) { $0 + $1.reach } }

  private func apply(_ some: ArraySlice<Effect>, to mark: Drawing) -> Drawing {
    some.indices.reversed().reduce(mark) { mark, index in
      switch effects[index] {
      case .clip(let shape): return Drawing { $0.draw(mark, clippedTo: shape) }
      case .mask(let mask): return Drawing { $0.draw(mark, mask: mask) }
      case .filter(let filter, let placement):
        let margin = effects[..<index].reduce(outerReach) { $0 + $1.reach }
        return filter.apply(
          to: mark, under: placement, visible: surface.bounds.inset(by: -margin), on: surface)
      }
    }
  }
}

extension GraphicsContext.Effect {
  fileprivate var isFilter: Bool { if case .filter = self { true } else { false } }

  fileprivate var reach: Double {
    if case .filter(let filter, let placement) = self { filter.reach(under: placement) } else { 0 }
  }
}

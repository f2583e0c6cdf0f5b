import OnionskinImage

extension Drawing {
  /// Fills a path with a colour.
  public mutating func fill(_ path: Path, with color: Color, rule: FillRule = .nonZero) {
    draw(.fill(path, rule), with: .color(color))
  }

  /// Fills a path with a gradient.
  public mutating func fill(_ path: Path, with gradient: Gradient, rule: FillRule = .nonZero) {
    draw(.fill(path, rule), with: .gradient(gradient))
  }

  /// Draws a line along a path.
  public mutating func stroke(_ path: Path, with color: Color, style: StrokeStyle = StrokeStyle()) {
    draw(.stroke(path, style), with: .color(color))
  }

  /// Paints a shape. Whatever the blend mode, nothing changes outside the shape.
  package mutating func draw(_ shape: Shape, with paint: Paint, blendMode: BlendMode = .normal) {
    if paint.isClear && !blendMode.erasesUnderTransparency { return }
    if case .stroke(let path, _) = shape, path.elements.isEmpty { return }
    append(.shape(shape, paint, blendMode), isFinite: shape.isFinite && paint.isFinite)
  }

  /// Stretches an image over a rectangle.
  package mutating func draw(
    _ texture: Texture, in rect: Rect, sampling: ImagePaint.Sampling = .smooth,
    blendMode: BlendMode = .normal
  ) {
    let paint = Paint.image(ImagePaint(texture, in: rect, sampling: sampling))
    draw(.fill(Path(rect: rect), .nonZero), with: paint, blendMode: blendMode)
  }

  /// Draws the shadow that another drawing casts, without that drawing.
  /// - Parameters:
  ///   - caster: The drawing whose alpha shapes the shadow.
  ///   - color: The colour where the shadow is deepest.
  ///   - offset: How far the shadow is moved.
  ///   - radius: The standard deviation of its Gaussian blur.
  public mutating func drawShadow(
    of caster: Drawing, color: Color, offset: Point = .zero, radius: Double
  ) {
    if color.alpha <= 0 || caster.isEmpty { return }
    var shadow = Drawing()
    shadow.append(
      .shadow(of: caster, sigma: radius, color), isFinite: color.isFinite && radius.isFinite)
    draw(shadow, transform: .translation(offset))
  }
}

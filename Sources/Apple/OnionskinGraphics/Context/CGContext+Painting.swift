import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

extension CGContext {
  // MARK: Paths

  /// Paints the path and discards it.
  public func drawPath(using mode: CGPathDrawingMode) {
    guard !isPathEmpty else { return }
    refuseJaggedEdges(ofStroke: mode.strokes)
    if let rule = mode.fillRule {
      paint(
        .fill(pending.path, rule.rule), with: .color(state.fillColor.color), transform: .identity)
    }
    if mode.strokes {
      paint(
        .stroke(pathInUse.path, state.style), with: .color(state.strokeColor.color),
        transform: state.transform)
    }
    beginPath()
  }

  /// Notes a flaw if the path, or its stroke, is to have edges that are not smooth.
  func refuseJaggedEdges(ofStroke isStroke: Bool) {
    guard !state.shouldAntialias || !allowsAntialiasing else { return }
    if isStroke || !pending.path.liesOnPixelBorders {
      surface.note(
        Flaw(
          unsupported: "setShouldAntialias",
          "Edges are always smooth. Leave anti-aliasing on under test."))
    }
  }

  /// Fills the path and discards it.
  public func fillPath(using rule: CGPathFillRule = .winding) {
    drawPath(using: rule == .evenOdd ? .eoFill : .fill)
  }

  /// Strokes the path and discards it.
  public func strokePath() { drawPath(using: .stroke) }

  /// Fills a rectangle.
  public func fill(_ rect: CGRect) { draw(CGPath(rect: rect, transform: nil), using: .fill) }

  /// Fills each of some rectangles.
  public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }

  /// Strokes a rectangle.
  public func stroke(_ rect: CGRect) { draw(CGPath(rect: rect, transform: nil), using: .stroke) }

  /// Strokes a rectangle with a thickness of its own.
  public func stroke(_ rect: CGRect, width: CGFloat) {
    withSavedState {
      setLineWidth(width)
      stroke(rect)
    }
  }

  /// Strokes a line between each pair of points.
  public func strokeLineSegments(between points: [CGPoint]) {
    beginPath()
    for end in stride(from: 1, to: points.count, by: 2) {
      addLines(between: [points[end - 1], points[end]])
    }
    strokePath()
  }

  /// Fills an ellipse.
  public func fillEllipse(in rect: CGRect) {
    draw(CGPath(ellipseIn: rect, transform: nil), using: .fill)
  }

  /// Strokes an ellipse.
  public func strokeEllipse(in rect: CGRect) {
    draw(CGPath(ellipseIn: rect, transform: nil), using: .stroke)
  }

  /// Erases the part of a rectangle that is inside the clip. In an opaque context it is then black.
  public func clear(_ rect: CGRect) {
    withSavedState {
      state.blendMode = .clear
      state.shadow = nil
      fill(rect)
    }
  }

  package func draw(_ path: CGPath, using mode: CGPathDrawingMode) {
    beginPath()
    addPath(path)
    drawPath(using: mode)
  }

  package func withSavedState(_ body: () -> Void) {
    saveGState()
    body()
    restoreGState()
  }

  // MARK: Gradients

  /// Fills the clip with a gradient that runs from one point to another.
  public func drawLinearGradient(
    _ gradient: CGGradient, start startPoint: CGPoint, end endPoint: CGPoint,
    options: CGGradientDrawingOptions
  ) {
    guard startPoint != endPoint else { return }
    fillClip(
      with: Gradient(stops: gradient.stops, start: Point(startPoint), end: Point(endPoint)),
      options: options)
  }

  /// Fills the clip with a gradient that runs from one circle to another.
  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint,
    endRadius: CGFloat, options: CGGradientDrawingOptions
  ) {
    var circles = Gradient(stops: gradient.stops, start: Point(startCenter), end: Point(endCenter))
    circles.radii = Gradient.Radii(start: startRadius, end: endRadius)
    fillClip(with: circles, options: options)
  }

  private func fillClip(with gradient: Gradient, options: CGGradientDrawingOptions) {
    guard let inverse = state.transform.inverse else { return }
    var gradient = gradient
    gradient.extendsBefore = options.contains(.drawsBeforeStartLocation)
    gradient.extendsAfter = options.contains(.drawsAfterEndLocation)
    let everywhere = Path(rect: surface.bounds.inset(by: -1)).applying(inverse)
    withSavedState {
      if state.blendMode.erasesUnderTransparency {
        // Where the gradient does not reach, the backdrop must stay as it is. In some blend modes a
        // clear colour would erase it.
        var reach = gradient
        reach.stops = [Gradient.Stop(.white, at: 0)]
        state.narrow(
          to: .mask(Drawing { $0.fill(everywhere, with: reach) }.applying(state.transform)))
      }
      paint(.fill(everywhere, .nonZero), with: .gradient(gradient), transform: state.transform)
    }
  }

  // MARK: Images

  /// Stretches an image over a rectangle, with its top row at the greatest y. In one of UIKit's
  /// contexts it is therefore upside down, as on iOS.
  public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
    for flaw in image.flaws { surface.note(flaw) }
    guard !rect.isEmpty, image.width > 0 else { return }
    func mark(in tile: CGRect) -> (shape: Drawing.Shape, paint: Paint) {
      var paint = imagePaint(image.texture, in: tile, interpolates: image.shouldInterpolate)
      if image.isMask { paint.tint = state.fillColor.color }
      return (.fill(Path(rect: Rect(tile)), .nonZero), .image(paint))
    }
    guard byTiling else {
      let whole = mark(in: rect)
      return paint(whole.shape, with: whole.paint, transform: state.transform)
    }
    let parts = tiles(like: rect).map(mark).map { tile in
      Drawing { $0.draw(tile.shape, with: tile.paint) }
    }
    draw(Drawing(summing: parts))
  }

  /// Stretches an image over a rectangle, with its top row at the least y.
  package func drawUpright(_ image: CGImage, in rect: CGRect) {
    withSavedState {
      concatenate(CGAffineTransform(Rect(rect).verticalFlip))
      draw(image, in: rect)
    }
  }

  /// Narrows the clip with a mask, which is placed as `draw(_:in:)` would place it. An image lets
  /// paint through by its alpha or, if it has none, by its brightness. An image mask does so where
  /// it is dark.
  public func clip(to rect: CGRect, mask: CGImage) {
    for flaw in mask.flaws { surface.note(flaw) }
    var coverage = Drawing()
    if !rect.isEmpty {
      let paint = imagePaint(mask.coverage, in: rect, interpolates: mask.shouldInterpolate)
      coverage.draw(.fill(Path(rect: Rect(rect)), .nonZero), with: .image(paint))
    }
    state.narrow(to: .mask(coverage.applying(state.transform)))
  }

  private func imagePaint(_ texture: Texture, in rect: CGRect, interpolates: Bool) -> ImagePaint {
    let upwards = Rect(x: rect.minX, y: rect.maxY, width: rect.width, height: -rect.height)
    let isSmooth = interpolationQuality == .default ? interpolates : interpolationQuality != .none
    return ImagePaint(texture, in: upwards, sampling: isSmooth ? .smooth : .nearest)
  }

  /// The copies of a rectangle, edge to edge, that cover the clip.
  private func tiles(like rect: CGRect) -> [CGRect] {
    let area = boundingBoxOfClipPath
    guard !area.isEmpty else { return [] }
    let left = rect.minX + ((area.minX - rect.minX) / rect.width).rounded(.down) * rect.width
    let top = rect.minY + ((area.minY - rect.minY) / rect.height).rounded(.down) * rect.height
    let columns = ((area.maxX - left) / rect.width).rounded(.up)
    let rows = ((area.maxY - top) / rect.height).rounded(.up)
    guard min(columns, rows) >= 0, columns * rows <= CGFloat(Limits.tiles) else {
      let message = "An image is tiled more than \(Limits.tiles) times. Use a larger tile."
      surface.note(Flaw(kind: .limit, keyPath: nil, message: message))
      return []
    }
    return (0..<Int(columns * rows)).map { index in
      let (row, column) = index.quotientAndRemainder(dividingBy: Int(columns))
      let origin = CGPoint(
        x: left + CGFloat(column) * rect.width, y: top + CGFloat(row) * rect.height)
      return CGRect(origin: origin, size: rect.size)
    }
  }
}

extension Path {
  /// Whether its fill has no edge to smooth.
  fileprivate var liesOnPixelBorders: Bool {
    contours.flatMap(\.segments).allSatisfy { segment in
      let (start, end) = (segment.curve.p0, segment.curve.p3)
      return segment.isLine && (start.x == end.x || start.y == end.y)
        && end.x == end.x.rounded() && end.y == end.y.rounded()
    }
  }
}

import OnionskinDrawing

extension CGContext {
  /// Discards the path.
  public func beginPath() { pending = CGMutablePath() }

  /// Starts a subpath.
  public func move(to point: CGPoint) { pending.move(to: point, transform: toPixels) }

  /// Adds a straight line.
  public func addLine(to point: CGPoint) { pending.addLine(to: point, transform: toPixels) }

  /// Adds a subpath of straight lines.
  public func addLines(between points: [CGPoint]) {
    pending.addLines(between: points, transform: toPixels)
  }

  /// Adds a quadratic curve.
  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    pending.addQuadCurve(to: end, control: control, transform: toPixels)
  }

  /// Adds a cubic curve.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    pending.addCurve(to: end, control1: control1, control2: control2, transform: toPixels)
  }

  /// Adds an arc, as `CGMutablePath` does.
  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    pending.addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: endAngle,
      clockwise: clockwise, transform: toPixels)
  }

  /// Adds an arc that rounds a corner, as `CGMutablePath` does.
  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    pending.addArc(
      tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: toPixels)
  }

  /// Adds a rectangle.
  public func addRect(_ rect: CGRect) { pending.addRect(rect, transform: toPixels) }

  /// Adds an ellipse.
  public func addEllipse(in rect: CGRect) { pending.addEllipse(in: rect, transform: toPixels) }

  /// Adds the elements of a path.
  public func addPath(_ path: CGPath) { pending.addPath(path, transform: toPixels) }

  /// Closes the subpath.
  public func closePath() { pending.closeSubpath() }

  /// Adds several rectangles.
  public func addRects(_ rects: [CGRect]) { pending.addRects(rects, transform: toPixels) }

  /// Replaces the path with the outline of its stroke.
  public func replacePathWithStrokedPath() {
    let outline = pathInUse.stroked(state.style)
    pending = CGMutablePath(outline.path.applying(state.transform))
  }

  /// The path in the coordinates in use.
  var pathInUse: CGPath { CGPath(state.transform.inverse.map(pending.path.applying) ?? Path()) }

  /// A copy of the path, in the coordinates in use; nil if it is empty.
  public var path: CGPath? { isPathEmpty ? nil : pathInUse }

  /// Whether the path has no elements.
  public var isPathEmpty: Bool { pending.isEmpty }

  /// Where the path's last element ended.
  public var currentPointOfPath: CGPoint { pathInUse.currentPoint }

  /// The box around every point of the path, control points too.
  public var boundingBoxOfPath: CGRect { pathInUse.boundingBox }

  /// Whether painting the path would cover a point.
  public func pathContains(_ point: CGPoint, mode: CGPathDrawingMode) -> Bool {
    mode.fillRule.map { pathInUse.contains(point, using: $0) } == true
      || (mode.strokes && pathInUse.stroked(state.style).contains(point))
  }

  // MARK: Clipping

  /// Narrows the clip to the path, and discards the path. An empty path changes nothing.
  public func clip(using rule: CGPathFillRule = .winding) {
    refuseJaggedEdges(ofStroke: false)
    if !isPathEmpty { state.narrow(to: .shape(.fill(pending.path, rule.rule))) }
    beginPath()
  }

  /// Narrows the clip to a rectangle, and discards the path.
  public func clip(to rect: CGRect) { clip(to: [rect]) }

  /// Narrows the clip to what any of some rectangles covers, and discards the path.
  public func clip(to rects: [CGRect]) {
    beginPath()
    addRects(rects)
    refuseJaggedEdges(ofStroke: false)
    state.narrow(to: .shape(.fill(pending.path, .nonZero)))
    beginPath()
  }

  /// Takes away every clip.
  public func resetClip() {
    state.clips = []
    state.clipExtent = .unbounded
  }

  /// The smallest rectangle that encloses the clip, in the current coordinates.
  public var boundingBoxOfClipPath: CGRect {
    guard case .within(let box) = state.clipExtent.intersection(.within(surface.bounds)) else {
      return .null
    }
    return box.cgRect.applying(toPixels.inverted())
  }
}

import OnionskinDrawing

/// Which points a path encloses.
public enum CGPathFillRule: Int, Sendable {
  /// Those that the outline winds round, or winds round an odd number of times.
  case winding, evenOdd
}

/// What `drawPath(using:)` paints.
public enum CGPathDrawingMode: Int32, Sendable {
  /// A fill by either rule, a stroke, or both.
  case fill, eoFill, stroke, fillStroke, eoFillStroke
}

/// The shape of a stroke's open ends.
public enum CGLineCap: Int32, Sendable {
  /// Flat at the end, a half disc, or flat half the width past the end.
  case butt, round, square
}

/// The shape of a stroke's corners.
public enum CGLineJoin: Int32, Sendable {
  /// Sharp, part of a disc, or cut straight across.
  case miter, round, bevel
}

/// A surface for path drawing, with y pointing down.
public final class CGContext {
  private struct State {
    var transform = Transform.identity
    var fillColor = Color.black, strokeColor = Color.black
    var alpha = 1.0
    var style = StrokeStyle()
    /// In the context's base coordinates.
    var clips: [(path: Path, rule: FillRule)] = []
  }

  private var state = State()
  private var saved: [State] = []
  /// In the context's base coordinates, as each point is placed when it is added.
  private var pending = CGMutablePath()
  package private(set) var drawing = Drawing()

  package init() {}

  // MARK: State

  /// The map from the coordinates in use to the context's own.
  public var ctm: CGAffineTransform { CGAffineTransform(state.transform) }

  /// Pushes the transform, colours, line style and clip.
  public func saveGState() { saved.append(state) }

  /// Pops what `saveGState` pushed.
  public func restoreGState() { state = saved.popLast() ?? state }

  /// Puts a transform before the current one.
  public func concatenate(_ transform: CGAffineTransform) {
    state.transform = transform.plane.then(state.transform)
  }

  /// Moves the origin.
  public func translateBy(x: CGFloat, y: CGFloat) {
    concatenate(CGAffineTransform(translationX: x, y: y))
  }

  /// Scales the axes.
  public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }

  /// Turns the axes.
  public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

  /// Sets the colour of fills.
  public func setFillColor(_ color: CGColor) { state.fillColor = color.color }

  /// Sets the colour of fills.
  public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// Sets the colour of strokes.
  public func setStrokeColor(_ color: CGColor) { state.strokeColor = color.color }

  /// Sets the colour of strokes.
  public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// Sets the opacity of everything drawn.
  public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha }

  /// Sets the thickness of strokes.
  public func setLineWidth(_ width: CGFloat) { state.style.width = width }

  /// Sets the shape of strokes' ends.
  public func setLineCap(_ cap: CGLineCap) {
    state.style.cap = [.butt, .round, .square][Int(cap.rawValue)]
  }

  /// Sets the shape of strokes' corners.
  public func setLineJoin(_ join: CGLineJoin) {
    state.style.join = [.miter, .round, .bevel][Int(join.rawValue)]
  }

  /// Sets the greatest ratio of a miter's length to the line's width.
  public func setMiterLimit(_ limit: CGFloat) { state.style.miterLimit = limit }

  /// Sets the painted and empty lengths of strokes.
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    state.style.dashPhase = phase
    state.style.dashes = lengths.map(\.native)
  }

  // MARK: The path

  /// Discards the path.
  public func beginPath() { pending = CGMutablePath() }

  /// Starts a subpath.
  public func move(to point: CGPoint) { pending.move(to: point, transform: ctm) }

  /// Adds a straight line.
  public func addLine(to point: CGPoint) { pending.addLine(to: point, transform: ctm) }

  /// Adds a subpath of straight lines.
  public func addLines(between points: [CGPoint]) {
    pending.addLines(between: points, transform: ctm)
  }

  /// Adds a quadratic curve.
  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    pending.addQuadCurve(to: end, control: control, transform: ctm)
  }

  /// Adds a cubic curve.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    pending.addCurve(to: end, control1: control1, control2: control2, transform: ctm)
  }

  /// Adds an arc, as `CGMutablePath` does.
  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    pending.addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: endAngle,
      clockwise: clockwise, transform: ctm)
  }

  /// Adds an arc that rounds a corner, as `CGMutablePath` does.
  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    pending.addArc(
      tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: ctm)
  }

  /// Adds a rectangle.
  public func addRect(_ rect: CGRect) { pending.addRect(rect, transform: ctm) }

  /// Adds an ellipse.
  public func addEllipse(in rect: CGRect) { pending.addEllipse(in: rect, transform: ctm) }

  /// Adds the elements of a path.
  public func addPath(_ path: CGPath) { pending.addPath(path, transform: ctm) }

  /// Closes the subpath.
  public func closePath() { pending.closeSubpath() }

  // MARK: Painting

  /// Paints the path and discards it.
  public func drawPath(using mode: CGPathDrawingMode) {
    let path = pending.path
    beginPath()
    if mode != .stroke {
      paint(
        Drawing {
          $0.fill(
            path, with: state.fillColor,
            rule: mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .nonZero)
        })
    }
    guard mode != .fill, mode != .eoFill, let inverse = state.transform.inverse else { return }
    let line = Drawing {
      $0.stroke(path.applying(inverse), with: state.strokeColor, style: state.style)
    }
    paint(Drawing { $0.draw(line, transform: state.transform) })
  }

  /// Fills the path and discards it.
  public func fillPath(using rule: CGPathFillRule = .winding) {
    drawPath(using: rule == .evenOdd ? .eoFill : .fill)
  }

  /// Strokes the path and discards it.
  public func strokePath() { drawPath(using: .stroke) }

  /// Fills a rectangle.
  public func fill(_ rect: CGRect) { draw(CGPath(rect: rect, transform: nil), using: .fill) }

  /// Strokes a rectangle.
  public func stroke(_ rect: CGRect) { draw(CGPath(rect: rect, transform: nil), using: .stroke) }

  /// Fills an ellipse.
  public func fillEllipse(in rect: CGRect) {
    draw(CGPath(ellipseIn: rect, transform: nil), using: .fill)
  }

  /// Strokes an ellipse.
  public func strokeEllipse(in rect: CGRect) {
    draw(CGPath(ellipseIn: rect, transform: nil), using: .stroke)
  }

  /// Narrows the clip to the path, and discards the path.
  public func clip(using rule: CGPathFillRule = .winding) {
    state.clips.append((pending.path, rule == .evenOdd ? .evenOdd : .nonZero))
    beginPath()
  }

  /// Narrows the clip to a rectangle.
  public func clip(to rect: CGRect) {
    beginPath()
    addRect(rect)
    clip()
  }

  /// Erases a rectangle to transparency.
  public func clear(_ rect: CGRect) {
    var outside = Path(rect: Rect(x: -1e7, y: -1e7, width: 2e7, height: 2e7))
    outside.append(Path(rect: Rect(rect)).applying(state.transform))
    drawing = drawing.clipped(to: outside, rule: .evenOdd)
  }

  package func draw(_ path: CGPath, using mode: CGPathDrawingMode) {
    beginPath()
    addPath(path)
    drawPath(using: mode)
  }

  private func paint(_ mark: Drawing) {
    drawing.draw(
      state.clips.reduce(mark) { $0.clipped(to: $1.path, rule: $1.rule) }, opacity: state.alpha)
  }
}

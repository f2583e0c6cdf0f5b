import OnionskinGeometry

/// How a line is drawn along a path.
public struct StrokeStyle: Equatable, Sendable, Animatable {
  /// The thickness, of which half lies on each side of the path.
  public var lineWidth: CGFloat
  /// The shape of open ends.
  public var lineCap: CGLineCap
  /// The shape of corners.
  public var lineJoin: CGLineJoin
  /// The greatest ratio of a miter's length to the thickness.
  public var miterLimit: CGFloat
  /// The lengths of dashes and gaps in turn, or none for a solid line.
  public var dash: [CGFloat]
  /// How far into the dashes the line begins.
  public var dashPhase: CGFloat

  /// Creates a style.
  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter,
    miterLimit: CGFloat = 10, dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    self.lineWidth = lineWidth
    self.lineCap = lineCap
    self.lineJoin = lineJoin
    self.miterLimit = miterLimit
    self.dash = dash
    self.dashPhase = dashPhase
  }

  /// The thickness, the miter limit and the dash phase.
  public var animatableData: AnimatablePair<CGFloat, AnimatablePair<CGFloat, CGFloat>> {
    get { AnimatablePair(lineWidth, AnimatablePair(miterLimit, dashPhase)) }
    set {
      lineWidth = newValue.first
      miterLimit = newValue.second.first
      dashPhase = newValue.second.second
    }
  }

  /// The style as the rasteriser takes it.
  var pen: OnionskinGeometry.StrokeStyle {
    OnionskinGeometry.StrokeStyle(
      width: lineWidth, cap: lineCap == .butt ? .butt : (lineCap == .round ? .round : .square),
      join: lineJoin == .miter ? .miter : (lineJoin == .round ? .round : .bevel),
      miterLimit: miterLimit, dashes: dash.map(\.native), dashPhase: dashPhase)
  }
}

/// How the inside of a path is found and drawn.
public struct FillStyle: Equatable, Sendable {
  /// Whether the fill uses the even-odd rule, and not the non-zero winding rule.
  public var isEOFilled: Bool
  /// Whether edges are smooth. Filling a shape without that is a finding.
  public var isAntialiased: Bool

  /// Creates a style.
  public init(eoFill: Bool = false, antialiased: Bool = true) {
    isEOFilled = eoFill
    isAntialiased = antialiased
  }

  var rule: FillRule { isEOFilled ? .evenOdd : .nonZero }

  /// What of it is not drawn.
  var flaws: [Flaw] {
    isAntialiased
      ? []
      : [
        Flaw(
          unsupported: "antialiased", "Edges are always smooth. Leave anti-aliasing on under test.")
      ]
  }
}

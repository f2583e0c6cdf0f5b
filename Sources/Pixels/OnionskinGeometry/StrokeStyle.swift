/// How a line is drawn along a path.
public struct StrokeStyle: Hashable, Sendable {
  /// The shape of an open end.
  public enum Cap: Hashable, Sendable {
    /// The stroke stops flat at the end point.
    case butt
    /// The stroke ends in a half circle.
    case round
    /// The stroke stops flat, half its width past the end point.
    case square
  }

  /// The shape of a corner.
  public enum Join: Hashable, Sendable {
    /// A sharp corner, or a bevel if that would pass the miter limit.
    case miter
    /// A rounded corner.
    case round
    /// A corner that is cut off straight.
    case bevel
  }

  /// The thickness.
  public var width: Double
  /// The shape of open ends, those of dashes too.
  public var cap: Cap
  /// The shape of corners.
  public var join: Join
  /// The greatest ratio of a miter's length to the width.
  public var miterLimit: Double
  /// The lengths of dashes and gaps in turn; empty for a solid line.
  public var dashes: [Double]
  /// How far into the dash pattern each subpath begins.
  public var dashPhase: Double

  /// Creates a style.
  public init(
    width: Double = 1, cap: Cap = .butt, join: Join = .miter, miterLimit: Double = 10,
    dashes: [Double] = [],
    dashPhase: Double = 0
  ) {
    self.width = width
    self.cap = cap
    self.join = join
    self.miterLimit = miterLimit
    self.dashes = dashes
    self.dashPhase = dashPhase
  }

  /// An infinite miter limit is no mistake: it means that there is none.
  package var isFinite: Bool { dashes.reduce(width + dashPhase, +).isFinite && !miterLimit.isNaN }
}

extension Path {
  /// A path whose non-zero fill is this path's stroke, to within `tolerance`.
  package func outline(of style: StrokeStyle, tolerance: Double) throws -> Path {
    guard style.width > 0, style.width.isFinite, isFinite else { return Path() }
    var stroker = Stroker(style: style, tolerance: tolerance)
    for contour in try dashes(style.dashes, phase: style.dashPhase) { try stroker.add(contour) }
    return stroker.outline
  }
}

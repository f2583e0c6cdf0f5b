import OnionskinGeometry
import OnionskinLayers

/// The look of a morph study.
public struct MorphStudyStyle: Sendable {
  /// The colour of the shape.
  public var color: CGColor = .black
  /// The radius of the triangle's corners.
  public var cornerRadius: CGFloat = 20
  /// The thickness of the bar.
  public var barThickness: CGFloat = 50
  /// The time of the morph.
  public var duration: CFTimeInterval = 0.6

  /// Creates the standard style.
  public init() {}
}

/// Four ways to morph a rounded triangle into a bar, which show why the play button's paths are
/// built as they are. After the study by Public Value Technologies.
public final class MorphStudyLayer: CAShapeLayer {
  /// How the two paths are built.
  public enum Technique: String, CaseIterable, Sendable {
    /// Each shape rounded the obvious way. Their elements differ, so the morph is undefined.
    case naive
    /// With extra elements so that the counts agree. The left side wobbles.
    case overSpecified = "over-specified"
    /// With each element placed by hand, as in the play button.
    case tuned
    /// The naive shapes, matched by `Path.matched(to:)`.
    case automatic
  }

  /// Whether the bar is shown, or on its way.
  public private(set) var showsBar: Bool = false
  private var shapes: (triangle: CGPath, bar: CGPath)?
  private var morphDuration = 0.0

  /// Creates a study that shows the triangle, in 240 x 240.
  public init(_ technique: Technique, style: MorphStudyStyle = MorphStudyStyle()) {
    shapes = technique.paths(style: style)
    morphDuration = style.duration
    super.init()
    bounds = Technique.square.insetBy(dx: -20, dy: -20)
    position = CGPoint(x: bounds.width / 2, y: bounds.height / 2)
    path = shapes?.triangle
    fillColor = style.color
  }

  /// Creates a presentation copy.
  public override init(layer: Any) { super.init(layer: layer) }

  /// Always fails, as there are no archives to read.
  public required init?(coder: NSCoder) { nil }

  /// Morphs to the other shape, from whatever is shown.
  public func toggle() {
    showsBar.toggle()
    add(
      CABasicAnimation.of("path", from: presentation()?.path ?? path, duration: morphDuration),
      forKey: "path")
    path = showsBar ? shapes?.bar : shapes?.triangle
  }
}

extension MorphStudyLayer.Technique {
  static let square = CGRect(x: 300, y: 100, width: 200, height: 200)

  /// The two ends of the morph.
  public func paths(style: MorphStudyStyle = MorphStudyStyle()) -> (triangle: CGPath, bar: CGPath) {
    let square = Self.square
    let radius = style.cornerRadius
    let bar = CGRect(center: square.center, width: square.width, height: style.barThickness)
    switch self {
    case .naive:
      let corners = [
        CGPoint(x: square.minX, y: square.minY), CGPoint(x: square.maxX, y: square.midY),
        CGPoint(x: square.minX, y: square.maxY),
      ]
      let triangle = CGMutablePath()
      triangle.move(to: CGPoint(x: square.minX, y: square.midY))
      for index in 0..<3 {
        triangle.addArc(
          tangent1End: corners[index], tangent2End: corners[(index + 1) % 3], radius: radius)
      }
      triangle.closeSubpath()
      return (
        triangle,
        CGPath(
          roundedRect: bar, cornerWidth: bar.height / 2, cornerHeight: bar.height / 2,
          transform: nil)
      )
    case .overSpecified:
      return (Self.arcTriangle(radius: radius), Self.arcBar(bar))
    case .tuned:
      let helperOffset = GlyphPaths.helperOffset(cornerRadius: radius)
      return (
        GlyphPaths.triangle(in: square, radius: radius),
        GlyphPaths.box(bar, radius: bar.height / 2, helperOffset: helperOffset)
      )
    case .automatic:
      let naive = Self.naive.paths(style: style)
      let (from, to) = Path(naive.triangle).matched(to: Path(naive.bar))
      return (CGPath(from), CGPath(to))
    }
  }

  private static func arcTriangle(radius: CGFloat) -> CGPath {
    let (upper, tip, lower) = GlyphPaths.cornerCenters(in: square, radius: radius)
    let side = .pi / 2 - GlyphPaths.slope
    let path = CGMutablePath()
    for (center, start, end) in [
      (upper, .pi, -side), (tip, -side, 0), (tip, 0, side), (lower, side, .pi),
    ] {
      path.addArc(
        center: center, radius: radius, startAngle: start, endAngle: end, clockwise: false)
    }
    path.closeSubpath()
    return path
  }

  private static func arcBar(_ bar: CGRect) -> CGPath {
    let radius = bar.height / 2
    let path = CGMutablePath()
    for (quarter, x) in [
      bar.minX + radius, bar.maxX - radius, bar.maxX - radius, bar.minX + radius,
    ].enumerated() {
      path.addRelativeArc(
        center: CGPoint(x: x, y: bar.midY), radius: radius,
        startAngle: CGFloat(quarter - 2) * .pi / 2, delta: .pi / 2)
      // A line of no length stands in for the second curve of each of the triangle's left corners.
      if quarter % 3 == 0 { path.addLine(to: path.currentPoint) }
    }
    path.closeSubpath()
    return path
  }
}

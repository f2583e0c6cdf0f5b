import OnionskinLayers

/// Outlines that all have the same eleven elements, clockwise from the top of the left side, so
/// that any two blend point by point.
enum GlyphPaths {
  /// Half the angle at the tip of a triangle as high as it is wide: atan(1/2).
  static let slope: CGFloat = 0.463_647_609_000_806_1

  /// How far the arc after a corner's first quarter turn runs to the right: radius x sin(slope).
  /// A box with a helper point that far along keeps the morph's left side from wobbling.
  static func helperOffset(cornerRadius: CGFloat) -> CGFloat {
    cornerRadius / CGFloat(5).squareRoot()
  }

  /// The centres of the rounded corners of a triangle that points right from the left side of a square.
  static func cornerCenters(in square: CGRect, radius: CGFloat) -> (
    upper: CGPoint, tip: CGPoint, lower: CGPoint
  ) {
    let root5 = CGFloat(5).squareRoot()
    let drop = radius * (1 + root5) / 2
    return (
      CGPoint(x: square.minX + radius, y: square.minY + drop),
      CGPoint(x: square.maxX - radius * root5, y: square.midY),
      CGPoint(x: square.minX + radius, y: square.maxY - drop)
    )
  }

  static func triangle(in square: CGRect, radius: CGFloat) -> CGPath {
    // At the radius of the inscribed circle, the three corners meet.
    let radius = min(radius, square.width / (1 + CGFloat(5).squareRoot()))
    let (upper, tip, lower) = cornerCenters(in: square, radius: radius)
    let path = CGMutablePath()
    path.move(to: CGPoint(x: upper.x - radius, y: upper.y))
    path.addTurns(about: upper, radius: radius, from: .pi, by: [.pi / 2, slope])
    path.addRelativeArc(
      center: tip, radius: radius, startAngle: slope - .pi / 2, delta: .pi / 2 - slope)
    path.addRelativeArc(center: tip, radius: radius, startAngle: 0, delta: .pi / 2 - slope)
    let side = helperOffset(cornerRadius: radius)
    path.addLine(to: CGPoint(x: lower.x + side, y: lower.y + 2 * side))
    path.addTurns(about: lower, radius: radius, from: .pi / 2 - slope, by: [slope, .pi / 2])
    path.closeSubpath()
    return path
  }

  static func box(_ rect: CGRect, radius: CGFloat, helperOffset: CGFloat) -> CGPath {
    let radius = min(radius, rect.width / 2, rect.height / 2)
    let (left, right) = (rect.minX + radius, rect.maxX - radius)
    let (top, bottom) = (rect.minY + radius, rect.maxY - radius)
    let path = CGMutablePath()
    path.move(to: CGPoint(x: rect.minX, y: top))
    path.addTurns(about: CGPoint(x: left, y: top), radius: radius, from: .pi, by: [.pi / 2])
    path.addLine(to: CGPoint(x: left + helperOffset, y: rect.minY))
    path.addRelativeArc(
      center: CGPoint(x: right, y: top), radius: radius, startAngle: -.pi / 2, delta: .pi / 2)
    path.addRelativeArc(
      center: CGPoint(x: right, y: bottom), radius: radius, startAngle: 0, delta: .pi / 2)
    path.addLine(to: CGPoint(x: left + helperOffset, y: rect.maxY))
    path.addRelativeArc(
      center: CGPoint(x: left, y: bottom), radius: radius, startAngle: .pi / 2, delta: .pi / 2)
    path.closeSubpath()
    return path
  }
}

extension CGMutablePath {
  /// Adds one curve for each turn, without the line that `addArc` puts before an arc.
  fileprivate func addTurns(
    about center: CGPoint, radius: CGFloat, from start: CGFloat, by turns: [CGFloat]
  ) {
    var angle = start
    for turn in turns {
      let arc = CGMutablePath()
      arc.addRelativeArc(center: center, radius: radius, startAngle: angle, delta: turn)
      arc.applyWithBlock { element in
        guard element.pointee.type == .addCurveToPoint else { return }
        let points = element.pointee.points
        addCurve(to: points[2], control1: points[0], control2: points[1])
      }
      angle += turn
    }
  }
}

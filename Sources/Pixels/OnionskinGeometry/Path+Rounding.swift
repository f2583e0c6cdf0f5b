import OnionskinSupport

extension Path {
  /// Creates a convex polygon with its corners rounded, starting at the first corner's arc.
  /// A radius too large for some side is reduced until the arcs just meet.
  public init(polygon corners: [Point], cornerRadius: Double) {
    let corners = zip(corners, corners.dropFirst() + corners.prefix(1)).filter {
      ($1 - $0).direction != nil
    }.map(\.0)
    let count = corners.count
    let sides = corners.indices.map { corners[($0 + 1) % count] - corners[$0] }
    // A corner that turns by θ takes r tan(θ/2) from each of its sides.
    let reaches = corners.indices.map { index in
      let (before, after) = (sides[(index + count - 1) % count], sides[index])
      return Math.tan(abs(Math.atan2(before.cross(after), before.dot(after))) / 2)
    }
    let radius = corners.indices.reduce(cornerRadius) {
      min($0, sides[$1].length / (reaches[$1] + reaches[($1 + 1) % count]))
    }
    guard count >= 3, radius > 0 else {
      self.init(polygon: corners)
      return
    }
    var path = Path([.move(to: corners[count - 1])])
    for index in corners.indices {
      path.addArc(corner: corners[index], towards: corners[(index + 1) % count], radius: radius)
    }
    self.init(path.elements.dropFirst() + [.close])
  }

  /// A rectangle with UIKit's continuous corners, clockwise from the top side. Where they would
  /// overlap the corners are circular, with the same elements.
  /// - Parameter rounds: Whether a corner is rounded, counting clockwise from the bottom right.
  package init(
    continuouslyRoundedRect rect: Rect, cornerRadius: Double, rounds: (Int) -> Bool = { _ in true }
  ) {
    let most = min(rect.width, rect.height) / 2
    let radius = cornerRadius.clamped(0, max(0, most))
    let profile =
      radius * Self.continuousCornerReach <= most ? Self.continuousCorner : Self.circularCorner
    let corners = [3, 0, 1, 2].map { quarter in
      let heading = Point(
        angle: Double(quarter + 1) * .pi / 2, radius: rounds(quarter) ? radius : 0)
      return profile.map {
        rect.corners[(quarter + 2) % 4] - heading * $0.x + heading.normal * $0.y
      }
    }
    // Each corner is ten points: its start, and then two handles and an end for each of three curves.
    self.init([.move(to: corners[3][9])])
    for points in corners {
      addLine(to: points[0])
      for index in [1, 4, 7] {
        addCurve(to: points[index + 2], control1: points[index], control2: points[index + 1])
      }
    }
    close()
  }

  /// How far a continuous corner reaches along each side, in radii.
  package static var continuousCornerReach: Double { continuousCorner[0].x }

  /// Three curves, in radii: x is the distance before the corner, and y the distance after it.
  /// The numbers are the control points of the corner that `UIBezierPath(roundedRect:cornerRadius:)`
  /// draws, up to its middle. The second half is their mirror image.
  private static let continuousCorner: [Point] = {
    let half = [
      (1.528665, 0), (1.088493, 0), (0.868407, 0), (0.631494, 0.074911), (0.372824, 0.169060),
    ]
    return half.map { Point(x: $0, y: $1) } + half.reversed().map { Point(x: $1, y: $0) }
  }()

  private static let circularCorner: [Point] = {
    var arc = Path([.move(to: Point(x: 1, y: 0))])
    for third in 0..<3 {
      arc.continueArc(
        center: Point(x: 1, y: 1), radius: 1, startAngle: -.pi / 2 - Double(third) * .pi / 6,
        sweep: -.pi / 6)
    }
    return arc.elements.flatMap(\.points)
  }()
}

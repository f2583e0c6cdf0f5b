import OnionskinGeometry

/// A point in a view, as fractions of its width and height from its top leading corner.
public struct UnitPoint: Hashable, Sendable, Animatable {
  /// The fraction of the width.
  public var x: CGFloat
  /// The fraction of the height.
  public var y: CGFloat

  /// Creates the top leading corner.
  public init() { self.init(x: 0, y: 0) }

  /// Creates a place, which may lie outside the view.
  public init(x: CGFloat, y: CGFloat) {
    self.x = x
    self.y = y
  }

  /// The origin, which is the top leading corner.
  public static let zero: UnitPoint = UnitPoint()
  /// The middle of the view.
  public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
  /// The middles of the sides.
  public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5),
    trailing: UnitPoint = UnitPoint(x: 1, y: 0.5),
    top: UnitPoint = UnitPoint(x: 0.5, y: 0),
    bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
  /// The corners of the view.
  public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0),
    topTrailing: UnitPoint = UnitPoint(x: 1, y: 0),
    bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1),
    bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

  /// The two coordinates, each scaled by 128.
  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(x, y).scaled(by: unitScale) }
    set { self = UnitPoint(x: newValue.first / unitScale, y: newValue.second / unitScale) }
  }

  /// The point that it names in a rectangle.
  func point(in rect: Rect) -> Point { rect.point(at: Point(x: x, y: y)) }
}

import OnionskinDrawing

/// A view that is an outline. Unless it is given a style, it is filled with the foreground style.
public nonisolated protocol Shape: Sendable, Animatable, View {
  /// The outline that the shape has in a frame.
  func path(in rect: CGRect) -> Path

  /// What the shape is for.
  static var role: ShapeRole { get }

  /// Whether the shape is mirrored when layout runs the other way.
  var layoutDirectionBehavior: LayoutDirectionBehavior { get }

  /// The size that the shape takes when it is offered one.
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
}

extension Shape {
  /// A shape is an area to fill unless it says otherwise.
  public static var role: ShapeRole { .fill }

  /// A shape is mirrored in a right-to-left layout unless it says otherwise.
  public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

  /// The size on offer, with 10 for a side that is left open.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  /// The shape, filled with the foreground style.
  public var body: _ShapeView<Self, ForegroundStyle> {
    _ShapeView(shape: self, style: ForegroundStyle())
  }

  /// What the shape covers in a frame. A stroke stays one, so that it is exact at any scale.
  func region(in rect: CGRect, fillStyle: FillStyle) -> Drawing.Shape {
    (self as? any StrokeSource)?.strokeRegion(in: rect)
      ?? .fill(path(in: rect).outline, fillStyle.rule)
  }
}

/// A shape whose outline may be that of a stroke.
protocol StrokeSource {
  func strokeRegion(in rect: CGRect) -> Drawing.Shape?
}

/// A shape that can shrink by the same distance all round.
public nonisolated protocol InsettableShape: Shape {
  /// The type of the shrunken shape.
  associatedtype InsetShape: InsettableShape

  /// The shape with its outline moved inwards by a distance.
  func inset(by amount: CGFloat) -> InsetShape
}

/// What a shape is for.
public enum ShapeRole: Hashable, Sendable {
  /// It is an area, a line around one, or a line between two.
  case fill, stroke, separator
}

/// Whether something is mirrored by the direction of layout.
public enum LayoutDirectionBehavior: Hashable, Sendable {
  /// It is never mirrored.
  case fixed
  /// It is mirrored when layout runs in this direction.
  case mirrors(in: LayoutDirection)

  /// It is mirrored when layout runs from right to left.
  public static var mirrors: LayoutDirectionBehavior { .mirrors(in: .rightToLeft) }
}

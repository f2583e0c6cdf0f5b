import OnionskinGeometry

nonisolated extension View {
  /// Moves the view, and leaves the layout alone.
  public func offset(_ offset: CGSize) -> some View { modifier(_OffsetEffect(offset: offset)) }

  /// Moves the view, and leaves the layout alone.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    offset(CGSize(width: x, height: y))
  }

  /// Stretches the view about a point.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    modifier(ScaleEffect(scale: scale, anchor: anchor))
  }

  /// Enlarges the view about a point.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(CGSize(width: scale, height: scale), anchor: anchor)
  }

  /// Stretches the view about a point.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View
  {
    scaleEffect(CGSize(width: x, height: y), anchor: anchor)
  }

  /// Turns the view clockwise about a point.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    modifier(RotationEffect(angle: angle, anchor: anchor))
  }

  /// Turns the view about an axis in space, and flattens the result.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center,
    anchorZ: CGFloat = 0, perspective: CGFloat = 1
  ) -> some View {
    modifier(
      Rotation3DEffect(
        angle: angle, axis: SIMD3(axis.x.native, axis.y.native, axis.z.native), anchor: anchor,
        anchorZ: anchorZ, perspective: perspective))
  }

  /// Transforms the view about its top left corner. As on iOS, a change does not animate.
  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    projectionEffect(ProjectionTransform(transform))
  }

  /// Projects the view about its top left corner. As on iOS, a change does not animate.
  public func projectionEffect(_ transform: ProjectionTransform) -> some View {
    modifier(ProjectionEffect(transform: transform))
  }

  /// Makes the views inside move with this one's frame, and not each by its own animation.
  public func geometryGroup() -> some View { projectionEffect(ProjectionTransform()) }

  /// Mirrors the view's content in a right-to-left layout.
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    modifier(Flip(isEnabled: enabled))
  }
}

private struct Flip: ViewModifier {
  let isEnabled: Bool
  @Environment(\.layoutDirection) private var direction

  nonisolated init(isEnabled: Bool) { self.isEnabled = isEnabled }

  func body(content: Content) -> some View {
    let flips = isEnabled && direction == .rightToLeft
    return content.environment(\.layoutDirection, flips ? .leftToRight : direction)
      .scaleEffect(x: flips ? -1 : 1)
  }
}

/// Moves a view.
public struct _OffsetEffect: BuiltInGeometryEffect, Equatable {
  /// How far.
  public var offset: CGSize

  /// Creates the effect.
  public init(offset: CGSize) { self.offset = offset }

  var name: String { "offset" }
  var startsSpace: Bool { false }

  /// The offset.
  public var animatableData: CGSize.AnimatableData {
    get { offset.animatableData }
    set { offset.animatableData = newValue }
  }

  /// A translation.
  public func effectValue(size: CGSize) -> ProjectionTransform {
    ProjectionTransform(Transform.translation(Point(offset)))
  }
}

private struct ScaleEffect: BuiltInGeometryEffect, Equatable {
  var scale: CGSize
  var anchor: UnitPoint

  var name: String { "scaleEffect" }

  var animatableData: AnimatablePair<CGSize.AnimatableData, UnitPoint.AnimatableData> {
    get { AnimatablePair(scale.animatableData, anchor.animatableData) }
    set { (scale.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
  }

  func effectValue(size: CGSize) -> ProjectionTransform {
    Transform.scale(x: scale.width, y: scale.height).about(size.point(at: anchor))
  }
}

private struct RotationEffect: BuiltInGeometryEffect, Equatable {
  var angle: Angle
  var anchor: UnitPoint

  var name: String { "rotationEffect" }

  var animatableData: AnimatablePair<Angle.AnimatableData, UnitPoint.AnimatableData> {
    get { AnimatablePair(angle.animatableData, anchor.animatableData) }
    set { (angle.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
  }

  func effectValue(size: CGSize) -> ProjectionTransform {
    Transform.rotation(angle.radians).about(size.point(at: anchor))
  }
}

private struct Rotation3DEffect: BuiltInGeometryEffect, Equatable {
  var angle: Angle
  var axis: SIMD3<Double>
  var anchor: UnitPoint
  var anchorZ: Double
  var perspective: Double

  var name: String { "rotation3DEffect" }

  var animatableData: NumberList {
    get {
      let units = [angle.radians, axis.x, axis.y, axis.z, anchor.x, anchor.y, perspective]
      return NumberList(numbers: units.map { $0 * unitScale } + [anchorZ])
    }
    set {
      let units = newValue.numbers.map { $0 / unitScale }
      angle = .radians(units[0])
      axis = SIMD3(units[1], units[2], units[3])
      anchor = UnitPoint(x: units[4], y: units[5])
      perspective = units[6]
      anchorZ = newValue.numbers[7]
    }
  }

  func effectValue(size: CGSize) -> ProjectionTransform {
    // The eye is the view's longer side away, at a perspective of 1.
    var projection = Transform3D()
    let distance = max(size.width, size.height).native
    if distance > 0 { projection.z.w = -perspective / distance }
    let turn = Transform3D(translation: .zero, z: -anchorZ)
      .then(Transform3D(angle: angle.radians, axis: axis))
      .then(Transform3D(translation: .zero, z: anchorZ))
    return turn.then(projection).flattened.about(size.point(at: anchor))
  }
}

private struct ProjectionEffect: BuiltInGeometryEffect, Equatable {
  let transform: ProjectionTransform

  var name: String { "transformEffect" }

  func effectValue(size: CGSize) -> ProjectionTransform { transform }
}

extension Transform {
  fileprivate func about(_ pivot: CGPoint) -> ProjectionTransform {
    ProjectionTransform(
      Transform.translation(Point(pivot) * -1).then(self).then(.translation(Point(pivot))))
  }
}

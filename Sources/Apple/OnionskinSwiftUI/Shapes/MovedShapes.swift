import OnionskinGeometry

/// A shape moved within its frame.
public struct OffsetShape<Content: Shape>: Shape {
  /// The shape that is changed.
  public var shape: Content
  /// How far it is moved.
  public var offset: CGSize

  /// Creates the changed shape.
  public init(shape: Content, offset: CGSize) {
    self.shape = shape
    self.offset = offset
  }

  /// The changed outline.
  public func path(in rect: CGRect) -> Path {
    shape.path(in: rect).offsetBy(dx: offset.width, dy: offset.height)
  }

  /// It has the role of the shape that is changed.
  public static var role: ShapeRole { Content.role }

  /// It is mirrored if the shape that is changed is.
  public var layoutDirectionBehavior: LayoutDirectionBehavior { shape.layoutDirectionBehavior }

  /// The shape's data and the offset.
  public var animatableData: AnimatablePair<Content.AnimatableData, CGSize.AnimatableData> {
    get { AnimatablePair(shape.animatableData, offset.animatableData) }
    set {
      shape.animatableData = newValue.first
      offset.animatableData = newValue.second
    }
  }
}

/// A shape stretched about a place in its frame.
public struct ScaledShape<Content: Shape>: Shape {
  /// The shape that is changed.
  public var shape: Content
  /// The factors horizontally and vertically.
  public var scale: CGSize
  /// The place in the frame that stays still.
  public var anchor: UnitPoint

  /// Creates the changed shape.
  public init(shape: Content, scale: CGSize, anchor: UnitPoint = .center) {
    self.shape = shape
    self.scale = scale
    self.anchor = anchor
  }

  /// The changed outline.
  public func path(in rect: CGRect) -> Path {
    shape.path(in: rect).applying(.scale(x: scale.width, y: scale.height), about: anchor, in: rect)
  }

  /// It has the role of the shape that is changed.
  public static var role: ShapeRole { Content.role }

  /// It is mirrored if the shape that is changed is.
  public var layoutDirectionBehavior: LayoutDirectionBehavior { shape.layoutDirectionBehavior }

  /// The shape's data, the factors and the anchor.
  public var animatableData:
    AnimatablePair<
      Content.AnimatableData, AnimatablePair<CGSize.AnimatableData, UnitPoint.AnimatableData>
    >
  {
    get {
      AnimatablePair(
        shape.animatableData, AnimatablePair(scale.animatableData, anchor.animatableData))
    }
    set {
      shape.animatableData = newValue.first
      scale.animatableData = newValue.second.first
      anchor.animatableData = newValue.second.second
    }
  }
}

/// A shape turned about a place in its frame.
public struct RotatedShape<Content: Shape>: Shape {
  /// The shape that is changed.
  public var shape: Content
  /// How far it is turned, clockwise.
  public var angle: Angle
  /// The place in the frame that stays still.
  public var anchor: UnitPoint

  /// Creates the changed shape.
  public init(shape: Content, angle: Angle, anchor: UnitPoint = .center) {
    self.shape = shape
    self.angle = angle
    self.anchor = anchor
  }

  /// The changed outline.
  public func path(in rect: CGRect) -> Path {
    shape.path(in: rect).applying(.rotation(angle.radians), about: anchor, in: rect)
  }

  /// It has the role of the shape that is changed.
  public static var role: ShapeRole { Content.role }

  /// It is mirrored if the shape that is changed is.
  public var layoutDirectionBehavior: LayoutDirectionBehavior { shape.layoutDirectionBehavior }

  /// The shape's data, the angle and the anchor.
  public var animatableData:
    AnimatablePair<
      Content.AnimatableData, AnimatablePair<Angle.AnimatableData, UnitPoint.AnimatableData>
    >
  {
    get {
      AnimatablePair(
        shape.animatableData, AnimatablePair(angle.animatableData, anchor.animatableData))
    }
    set {
      shape.animatableData = newValue.first
      angle.animatableData = newValue.second.first
      anchor.animatableData = newValue.second.second
    }
  }
}

/// A shape under an affine transform.
public struct TransformedShape<Content: Shape>: Shape {
  /// The shape that is changed.
  public var shape: Content
  /// The transform, about the origin of the frame.
  public var transform: CGAffineTransform

  /// Creates the changed shape.
  public init(shape: Content, transform: CGAffineTransform) {
    self.shape = shape
    self.transform = transform
  }

  /// The changed outline.
  public func path(in rect: CGRect) -> Path {
    shape.path(in: rect).applying(transform)
  }

  /// It has the role of the shape that is changed.
  public static var role: ShapeRole { Content.role }

  /// It is mirrored if the shape that is changed is.
  public var layoutDirectionBehavior: LayoutDirectionBehavior { shape.layoutDirectionBehavior }

  /// The shape's data alone, so a change of the transform is sudden.
  public var animatableData: Content.AnimatableData {
    get { shape.animatableData }
    set {
      shape.animatableData = newValue
    }
  }
}

extension OffsetShape: InsettableShape where Content: InsettableShape {
  /// The shape inset, and then moved.
  public func inset(by amount: CGFloat) -> OffsetShape<Content.InsetShape> {
    shape.inset(by: amount).offset(offset)
  }
}

extension RotatedShape: InsettableShape where Content: InsettableShape {
  /// The shape inset, and then turned.
  public func inset(by amount: CGFloat) -> RotatedShape<Content.InsetShape> {
    shape.inset(by: amount).rotation(angle, anchor: anchor)
  }
}

extension Path {
  fileprivate func applying(_ change: Transform, about anchor: UnitPoint, in rect: CGRect) -> Path {
    let pivot = anchor.point(in: Rect(rect))
    return Path(outline.applying(.translation(pivot * -1).then(change).then(.translation(pivot))))
  }
}

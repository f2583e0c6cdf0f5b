import OnionskinDrawing

/// The properties of every layer.
package let layerProperties = LayerProperties()

/// A class, since some uses of a struct would copy all of its references.
package final class LayerProperties: Sendable {
  private static let implicit: AnyProperty.Traits = .animatesImplicitly
  private static let inViews: AnyProperty.Traits = [implicit, .animatesInViewBlock]
  private static let additive: AnyProperty.Traits = [inViews, .addsInViewBlock]

  /// The turn that following a motion path adds. No key reaches it.
  static let heading = Property("rotationMode", .number, initially: 0)

  /// How far a `CATransition` has got; 1 if there is none. No key reaches it.
  static let transitionProgress = Property(kCATransition, .number, initially: 1)

  private static let unitSquare = Rect(width: 1, height: 1)

  package let bounds = Property(
    "bounds", .rect, initially: Rect(.zero), [additive, .refusesNaN, .needsLayout])
  package let position = Property("position", .point, initially: .zero, [additive, .refusesNaN])
  let zPosition = Property("zPosition", .number, initially: 0, implicit)
  let anchorPoint = Property("anchorPoint", .point, initially: Point(x: 0.5, y: 0.5), inViews)
  let anchorPointZ = Property("anchorPointZ", .number, initially: 0, implicit)
  let transform = Property(
    "transform", .transform, initially: Transform3D(), [additive, .needsLayout])
  let sublayerTransform = Property(
    "sublayerTransform", .transform, initially: Transform3D(), implicit)
  let isHidden = Property("hidden", .flag, initially: false, [implicit, .decidesVisibility])
  let isDoubleSided = Property("doubleSided", .flag, initially: true, implicit)
  let masksToBounds = Property("masksToBounds", .flag, initially: false, implicit)
  package let opacity = Property(
    "opacity", .number, initially: 1, [inViews, .decidesVisibility, .isFloat])
  let backgroundColor = Property("backgroundColor", .color, initially: nil, inViews)
  let cornerRadius = Property("cornerRadius", .number, initially: 0, additive)
  let cornerCurve = Property("cornerCurve", .discrete, initially: CALayerCornerCurve.circular)
  let maskedCorners = Property("maskedCorners", .discrete, initially: CACornerMask.all)
  let borderWidth = Property("borderWidth", .number, initially: 0, implicit)
  let borderColor = Property("borderColor", .color, initially: .black, implicit)
  let shadowColor = Property("shadowColor", .color, initially: .black, implicit)
  let shadowOpacity = Property("shadowOpacity", .number, initially: 0, [inViews, .isFloat])
  let shadowOffset = Property(
    "shadowOffset", .size, initially: CGSize(width: 0, height: -3), implicit)
  let shadowRadius = Property("shadowRadius", .number, initially: 3, implicit)
  package let shadowPath = Property("shadowPath", .path, initially: nil)
  package let contents = Property("contents", .image, initially: nil, implicit)
  let contentsRect = Property("contentsRect", .rect, initially: unitSquare, implicit)
  let contentsCenter = Property("contentsCenter", .rect, initially: unitSquare, implicit)
  let contentsGravity = Property(
    "contentsGravity", .discrete, initially: CALayerContentsGravity.resize)
  let contentsScale = Property("contentsScale", .number, initially: 1)
  let magnificationFilter = Property(
    "magnificationFilter", .discrete, initially: CALayerContentsFilter.linear)
  let minificationFilter = Property(
    "minificationFilter", .discrete, initially: CALayerContentsFilter.linear)
  let isGeometryFlipped = Property("geometryFlipped", .discrete, initially: false)
  let allowsGroupOpacity = Property("allowsGroupOpacity", .discrete, initially: true)
  let compositingFilter = Property("compositingFilter", .optional(String.self), initially: nil)
  let shouldRasterize = Property("shouldRasterize", .flag, initially: false)
  let rasterizationScale = Property("rasterizationScale", .number, initially: 1)
}

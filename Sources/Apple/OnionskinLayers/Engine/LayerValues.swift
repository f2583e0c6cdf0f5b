import OnionskinDrawing
import OnionskinSupport

/// Everything that decides how one layer looks, for all of the built-in classes.
struct LayerValues {
  var bounds = Rect(width: 0, height: 0)
  var position = Point.zero
  var zPosition = 0.0
  var anchorPoint = Point(x: 0.5, y: 0.5)
  var anchorPointZ = 0.0
  var transform = LayerTransform()
  var sublayerTransform = LayerTransform()
  /// The turn that following a motion path adds.
  var heading = 0.0
  var isHidden = false
  var isDoubleSided = true
  var masksToBounds = false
  var opacity = 1.0
  var backgroundColor: Color?
  var cornerRadius = 0.0
  var cornerCurve = CALayerCornerCurve.circular
  var maskedCorners = CACornerMask(rawValue: 15)
  var borderWidth = 0.0
  var borderColor: Color? = .black
  var shadowColor: Color? = .black
  var shadowOpacity = 0.0
  var shadowOffset = CGSize(width: 0, height: -3)
  var shadowRadius = 3.0
  var shadowPath: Path?
  var contents: CGImage?

  // Each is boxed, so that copying a layer's values does not pay for the classes that it is not.
  @Boxed var shape = ShapeValues()
  @Boxed var gradient = GradientValues()
  @Boxed var replicator = ReplicatorValues()
  @Boxed var text = TextValues()
  @Boxed var emitter = EmitterValues()

  /// The anchor point in the layer's own coordinates.
  var pivot: Point { bounds.point(at: anchorPoint) }

  /// Maps the layer's coordinates to its superlayer's, before any `sublayerTransform`.
  var placement: Transform3D {
    var matrix = Transform3D(translation: pivot * -1, z: -anchorPointZ).then(transform.matrix)
    if heading != 0 { matrix = matrix.then(Transform3D(angle: heading, axis: [0, 0, 1])) }
    return matrix.then(Transform3D(translation: position, z: zPosition))
  }

  /// What the layer does to its sublayers after their own placement.
  var sublayerPlacement: Transform3D {
    sublayerTransform.matrix == Transform3D()
      ? Transform3D() : sublayerTransform.matrix.about(pivot)
  }
}

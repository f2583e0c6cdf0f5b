import OnionskinGeometry

extension PropertyValues {
  var bounds: Rect { self[layerProperties.bounds] }

  /// A flag as a share from 0 to 1, since its implicit animation is a fade.
  func share(of flag: Property<Bool>) -> Double { self[any: flag].lanes.x.clamped(0, 1) }

  /// The layer's opacity, as far as it is not hidden.
  var shownOpacity: Double {
    self[layerProperties.opacity] * (1 - share(of: layerProperties.isHidden))
  }

  /// An opacity that is no number counts as shown, so that the drawing reports it.
  var isShown: Bool {
    shownOpacity > 0 || shownOpacity.isNaN || self[LayerProperties.transitionProgress] < 1
  }

  /// The anchor point in the layer's own coordinates.
  private var pivot: Point { bounds.point(at: self[layerProperties.anchorPoint]) }

  /// Maps the layer's coordinates to its superlayer's, before any `sublayerTransform`.
  var placement: Transform3D {
    let own = layerProperties
    var toPivot = Transform3D(translation: pivot * -1, z: -self[own.anchorPointZ])
    if self[own.isGeometryFlipped] { toPivot = Transform3D(bounds.verticalFlip).then(toPivot) }
    var matrix = toPivot.then(self[own.transform])
    let heading = self[LayerProperties.heading]
    if heading != 0 { matrix = matrix.then(Transform3D(angle: heading, axis: [0, 0, 1])) }
    return matrix.then(Transform3D(translation: self[own.position], z: self[own.zPosition]))
  }

  /// What the layer does to its sublayers after their own placement.
  var sublayerPlacement: Transform3D {
    let matrix = self[layerProperties.sublayerTransform]
    return matrix == Transform3D() ? Transform3D() : matrix.about(pivot)
  }

  /// The bounds with their corners rounded.
  func outline(inset: Double = 0) -> Path {
    let bounds = bounds
    let rect = bounds.inset(by: inset)
    let given = self[layerProperties.cornerRadius]
    let half = min(bounds.width, bounds.height) / 2
    let radius = min(given, half) - inset
    let rounded = self[layerProperties.maskedCorners]
    let corners: [CACornerMask] = [
      .layerMaxXMaxYCorner, .layerMinXMaxYCorner, .layerMinXMinYCorner, .layerMaxXMinYCorner,
    ]
    func rounds(_ quarter: Int) -> Bool { rounded.contains(corners[quarter]) }
    // Half a side that was rounded on its way here must still give the plain capsule.
    if given > half + 1e-3 {
      return Path(rect, cutByCornersOfRadius: given - inset, rounds: rounds)
    }
    return self[layerProperties.cornerCurve] == .continuous
      ? Path(continuouslyRoundedRect: rect, cornerRadius: radius, rounds: rounds)
      : Path(roundedRect: rect, radii: Point(x: radius, y: radius), rounds: rounds)
  }

  /// The shape to fill for a background. If the outline will clip it, it reaches past the outline,
  /// so that the edge is not anti-aliased twice.
  var backdrop: Path {
    guard share(of: layerProperties.masksToBounds) == 1 else { return outline() }
    let bounds = bounds
    return Path(rect: bounds.inset(by: -max(bounds.width, bounds.height)))
  }
}

import OnionskinDrawing

extension CALayer {
  func layOutTree() {
    forEachInTree { layer in
      guard layer.status.needsLayout, !layer.status.isLayingOut else { return }
      layer.status.isLayingOut = true
      layer.layoutSublayers()
      // Cleared afterwards, so that adding sublayers during layout does not ask for more.
      (layer.status.needsLayout, layer.status.isLayingOut) = (false, false)
    }
  }

  func didResize(from old: CGSize) {
    let new = values.bounds.size
    if needsDisplayOnBoundsChange { setNeedsDisplay() }
    if let view { onViewThread { view.resizeSubviews(from: old, to: new) } }
    setNeedsLayout()
    parent?.setNeedsLayout()
  }

  /// Sets position and size so that `frame` reads back as `rect`, as far as a rotation allows.
  func place(in rect: CGRect) {
    let (rect, m) = (Rect(rect), values.transform.matrix.flattened)
    var size = Point(x: rect.width, y: rect.height)
    if m != .identity, let inverse = m.inverse {
      size = inverse.apply(to: size) - inverse.apply(to: .zero)
    }
    position = (rect.point(at: values.anchorPoint) - Point(x: m.tx, y: m.ty)).cgPoint
    bounds = CGRect(origin: bounds.origin, size: CGSize(width: abs(size.x), height: abs(size.y)))
  }

  /// Converts a point from another layer's coordinates, or from those outside the tree if nil.
  public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    Self.map(from: layer, to: self).apply(to: Point(point)).cgPoint
  }

  /// Converts a point to another layer's coordinates, or to those outside the tree if nil.
  public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    Self.map(from: self, to: layer).apply(to: Point(point)).cgPoint
  }

  /// Converts a rectangle from another layer's coordinates.
  public func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect {
    rect.applying(plane: Self.map(from: layer, to: self))
  }

  /// Converts a rectangle to another layer's coordinates.
  public func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect {
    rect.applying(plane: Self.map(from: self, to: layer))
  }

  /// Whether a point in the layer's coordinates lies in its bounds.
  public func contains(_ point: CGPoint) -> Bool { bounds.contains(point) }

  private static func map(from source: CALayer?, to target: CALayer?) -> Transform {
    func outwards(_ layer: CALayer?) -> Transform {
      guard let layer else { return .identity }
      let holder = layer.superlayer
      return layer.values.placement.then(holder?.values.sublayerPlacement ?? Transform3D())
        .flattened.then(outwards(holder))
    }
    return outwards(source).then(outwards(target).inverse ?? .identity)
  }
}

import OnionskinDrawing
import OnionskinMotion
import OnionskinSupport

extension CALayer {
  /// Inserts a sublayer at the index that `position` picks from the other sublayers.
  func insert(_ layer: CALayer, at position: ([CALayer]) -> Int) {
    guard mayChange("sublayers"), canHold(layer) else { return }
    layer.detach()
    children.insert(layer, at: position(children))
    layer.parent = self
    setNeedsLayout()
    // Nothing else may be holding a view whose layer is added straight to another layer.
    if let view = layer.view, self.view == nil { Stage.current?.keep(view) }
  }

  func setMask(_ layer: CALayer?) {
    guard layer !== maskLayer, mayChange("mask"), layer.map(canHold) ?? true else { return }
    maskLayer?.detach()
    layer?.detach()
    maskLayer = layer
    layer?.parent = self
  }

  func detach() {
    guard let parent, mayChange("superlayer", isTeardown: true) else { return }
    if let index = parent.children.lastIndex(where: { $0 === self }) {
      parent.children.remove(at: index)
    }
    if parent.maskLayer === self { parent.maskLayer = nil }
    parent.setNeedsLayout()
    self.parent = nil
  }

  func replaceChildren(with layers: [CALayer]) {
    for child in children.reversed() { child.detach() }
    for layer in layers { insert(layer) { $0.count } }
  }

  /// The layer and those that hold it, innermost first.
  var lineage: some Sequence<CALayer> { sequence(first: self, next: \.parent) }

  /// The layers that this one holds.
  var dependents: [CALayer] { maskLayer.map { children + [$0] } ?? children }

  /// Calls `visit` for the layer and then all that it holds.
  func forEachInTree(_ visit: (CALayer) -> Void) {
    visit(self)
    for layer in dependents { layer.forEachInTree(visit) }
  }

  /// Refuses cycles and depths that recursion could not survive.
  func canHold(_ layer: CALayer) -> Bool {
    func height(_ layer: CALayer) -> Int { 1 + (layer.dependents.map(height).max() ?? 0) }
    let ancestors = Array(lineage)
    if ancestors.contains(where: { $0 === layer }) {
      report(.limit, "A layer cannot contain itself or one of its superlayers.")
    } else if ancestors.count + height(layer) > Limits.depth {
      report(.limit, "Layers are nested more than \(Limits.depth) deep. Flatten the tree.")
    } else {
      return true
    }
    return false
  }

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

  /// Converts a time from another layer's clock, or from the stage's if nil.
  public func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
    localTime(at: layer?.stageTime(at: Time(seconds: time)) ?? Time(seconds: time)).seconds
  }

  /// Converts a time to another layer's clock, or to the stage's if nil.
  public func convertTime(_ time: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval {
    let outer = stageTime(at: Time(seconds: time))
    return (layer?.localTime(at: outer) ?? outer).seconds
  }

  func localTime(at stageTime: Time) -> Time {
    let outer = parent?.localTime(at: stageTime) ?? stageTime
    return clock.time(at: outer) ?? clock.localTime(at: outer)
  }

  /// The layer's seconds to one of the stage's.
  var rate: Double { clock.speed * (parent?.rate ?? 1) }

  /// The stage time at which the layer's clock reads `time`; now, if it is paused.
  func stageTime(at time: Time, now: Time = Stage.currentTime) -> Time {
    let rate = rate
    return rate == 0
      ? now : now + Time(ticks: ((time - localTime(at: now)).ticks / rate).rounded(.up))
  }
}

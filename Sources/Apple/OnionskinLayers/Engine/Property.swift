import OnionskinDrawing

/// An animatable key path, bound to the stored value that it names.
final class Property: @unchecked Sendable {
  let keyPath: String
  /// The class that has it.
  let owner: CALayer.Type
  let get: (LayerValues) -> Value
  let set: (inout LayerValues, Value) -> Void

  /// The first component of the key path.
  let root: String
  /// The bit of its root.
  let mask: Mask

  /// A set of whole properties.
  typealias Mask = UInt64

  fileprivate init(
    keyPath: String, mask: Mask, owner: CALayer.Type, get: @escaping (LayerValues) -> Value,
    set: @escaping (inout LayerValues, Value) -> Void
  ) {
    (self.keyPath, self.owner, self.get, self.set) = (keyPath, owner, get, set)
    (root, self.mask) = (String(keyPath.prefix { $0 != "." }), mask)
  }

  /// The property at `keyPath` on `layer`, if it has one.
  static func named(_ keyPath: String, on layer: CALayer) -> Property? {
    table[keyPath]?.first { $0.belongs(to: layer) }
  }

  static func all(on layer: CALayer) -> [Property] { list.filter { $0.belongs(to: layer) } }

  static func roots(in mask: Mask) -> [Property] {
    sequence(first: mask) { $0 & ($0 &- 1) }.prefix { $0 != 0 }.map {
      roots[$0.trailingZeroBitCount]
    }
  }

  private static let roots = list.filter { $0.keyPath == $0.root }

  private func belongs(to layer: CALayer) -> Bool {
    owner == CALayer.self || owner == layer.builtInClass
  }

  private static let table = Dictionary(grouping: list, by: \.keyPath)

  private static let list: [Property] = {
    var table = Builder(owner: CALayer.self)
    table.add("bounds", \.bounds)
    table.addPoint("bounds.origin", \.bounds.origin)
    table.addSize("bounds.size", \.bounds.size)
    table.addPoint("position", \.position)
    table.add("zPosition", \.zPosition)
    table.addPoint("anchorPoint", \.anchorPoint)
    table.add("anchorPointZ", \.anchorPointZ)
    table.addTransform("transform", \.transform)
    table.addTransform("sublayerTransform", \.sublayerTransform)
    table.add("hidden", \.isHidden)
    table.add("doubleSided", \.isDoubleSided)
    table.add("masksToBounds", \.masksToBounds)
    table.add("opacity", \.opacity)
    table.addColor("backgroundColor", \.backgroundColor)
    table.add("cornerRadius", \.cornerRadius)
    table.add("borderWidth", \.borderWidth)
    table.addColor("borderColor", \.borderColor)
    table.addColor("shadowColor", \.shadowColor)
    table.add("shadowOpacity", \.shadowOpacity)
    table.addSize("shadowOffset", \.shadowOffset)
    table.add("shadowRadius", \.shadowRadius)
    table.add(
      "shadowPath", get: { .path($0.shadowPath) },
      set: { if case .path(let new) = $1 { $0.shadowPath = new } })

    table.owner = CAShapeLayer.self
    // These two are read in every frame of a morph, and closures are much quicker than key paths.
    table.add(
      "path", get: { .path($0.shape.path) },
      set: { if case .path(let new) = $1 { $0.shape.path = new } })
    table.add(
      "fillColor", get: { .color($0.shape.fillColor) },
      set: { if case .color(let new) = $1 { $0.shape.fillColor = new } })
    table.addColor("strokeColor", \.shape.strokeColor)
    table.add("strokeStart", \.shape.strokeStart)
    table.add("strokeEnd", \.shape.strokeEnd)
    table.add("lineWidth", \.shape.lineWidth)
    table.add("miterLimit", \.shape.miterLimit)
    table.add("lineDashPhase", \.shape.lineDashPhase)

    table.owner = CAGradientLayer.self
    table.add(
      "colors", get: { .colors($0.gradient.colors) },
      set: { if case .colors(let new) = $1 { $0.gradient.colors = new } })
    table.add(
      "locations", get: { .stops($0.gradient.locations) },
      set: { if case .stops(let new) = $1 { $0.gradient.locations = new } })
    table.addPoint("startPoint", \.gradient.startPoint)
    table.addPoint("endPoint", \.gradient.endPoint)

    table.owner = CAReplicatorLayer.self
    table.add("instanceCount", \.replicator.instanceCount)
    table.add("instanceDelay", \.replicator.instanceDelay)
    table.addTransform("instanceTransform", \.replicator.instanceTransform)
    table.addColor("instanceColor", \.replicator.instanceColor)
    table.add("instanceRedOffset", \.replicator.instanceRedOffset)
    table.add("instanceGreenOffset", \.replicator.instanceGreenOffset)
    table.add("instanceBlueOffset", \.replicator.instanceBlueOffset)
    table.add("instanceAlphaOffset", \.replicator.instanceAlphaOffset)

    table.owner = CATextLayer.self
    table.add("fontSize", \.text.fontSize)
    table.addColor("foregroundColor", \.text.foregroundColor)

    table.owner = CAEmitterLayer.self
    table.addPoint("emitterPosition", \.emitter.emitterPosition)
    table.addSize("emitterSize", \.emitter.emitterSize)
    table.add("birthRate", \.emitter.birthRate)
    table.add("lifetime", \.emitter.lifetime)
    table.add("velocity", \.emitter.velocity)
    table.add("scale", \.emitter.scale)
    table.add("spin", \.emitter.spin)
    return table.properties
  }()
}

private struct Builder {
  typealias Path<Stored> = WritableKeyPath<LayerValues, Stored>
  var owner: CALayer.Type
  var properties: [Property] = []

  mutating func add(
    _ name: String, get: @escaping (LayerValues) -> Value,
    set: @escaping (inout LayerValues, Value) -> Void
  ) {
    // A whole property takes the next bit, and its parts, which follow it, share that.
    let last = properties.last?.mask
    properties.append(
      Property(
        keyPath: name, mask: last.map { name.contains(".") ? $0 : $0 << 1 } ?? 1, owner: owner,
        get: get, set: set))
  }

  mutating func add(_ name: String, _ path: Path<some Animatable>) {
    add(name, get: { $0[keyPath: path].value }, set: { $0[keyPath: path].assign($1) })
  }

  mutating func addPoint(_ name: String, _ path: Path<Point>) {
    add(name, path)
    add(name + ".x", path.appending(path: \.x))
    add(name + ".y", path.appending(path: \.y))
  }

  mutating func addSize(_ name: String, _ path: Path<CGSize>) {
    add(name, path)
    add(name + ".width", path.appending(path: \.width.native))
    add(name + ".height", path.appending(path: \.height.native))
  }

  mutating func addColor(_ name: String, _ path: Path<Color?>) {
    add(
      name, get: { .color($0[keyPath: path]) },
      set: { if case .color(let new) = $1 { $0[keyPath: path] = new } })
  }

  mutating func addTransform(_ name: String, _ path: Path<LayerTransform>) {
    add(name, path)
    add(name + ".rotation", path.appending(path: \.angles.z))
    add(name + ".scale", path.appending(path: \.scale))
    add(name + ".scale.xy", path.appending(path: \.planeScale))
    add(name + ".translation", path.appending(path: \.translation))
    for (index, axis) in ["x", "y", "z"].enumerated() {
      add("\(name).rotation.\(axis)", path.appending(path: \.angles[index]))
      add("\(name).scale.\(axis)", path.appending(path: \.parts.scale[index]))
      add("\(name).translation.\(axis)", path.appending(path: \.parts.translation[index]))
    }
  }
}

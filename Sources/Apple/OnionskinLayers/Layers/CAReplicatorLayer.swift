import OnionskinDrawing
import OnionskinSupport

struct ReplicatorValues {
  var instanceCount = 1.0, instanceDelay = 0.0
  var instanceTransform = LayerTransform()
  var instanceColor: Color? = .white
  var instanceRedOffset = 0.0, instanceGreenOffset = 0.0, instanceBlueOffset = 0.0,
    instanceAlphaOffset = 0.0
}

/// A layer that draws its sublayers several times, each copy a step on from the last.
open class CAReplicatorLayer: CALayer {
  /// The number of copies, the original among them.
  open var instanceCount: Int {
    get { Int(values.replicator.instanceCount.clamped(0, 1e15)) }
    set { store("instanceCount", \.replicator.instanceCount, Double(newValue)) }
  }

  /// How far each copy's clock runs behind the last.
  open var instanceDelay: CFTimeInterval {
    get { values.replicator.instanceDelay }
    set { set("instanceDelay", newValue.value) }
  }

  /// The step from one copy to the next, about the layer's centre.
  open var instanceTransform: CATransform3D {
    get { CATransform3D(values.replicator.instanceTransform.matrix) }
    set {
      set("instanceTransform", .transform(newValue.matrix))
    }
  }

  /// Multiplies the colours of every copy.
  open var instanceColor: CGColor? {
    get { values.replicator.instanceColor.map(CGColor.init) }
    set { set("instanceColor", .color(newValue?.color)) }
  }

  /// Added to the red of `instanceColor` for each copy.
  open var instanceRedOffset: Float {
    get { Float(values.replicator.instanceRedOffset) }
    set { set("instanceRedOffset", Double(newValue).value) }
  }

  /// Added to the green of `instanceColor` for each copy.
  open var instanceGreenOffset: Float {
    get { Float(values.replicator.instanceGreenOffset) }
    set { set("instanceGreenOffset", Double(newValue).value) }
  }

  /// Added to the blue of `instanceColor` for each copy.
  open var instanceBlueOffset: Float {
    get { Float(values.replicator.instanceBlueOffset) }
    set { set("instanceBlueOffset", Double(newValue).value) }
  }

  /// Added to the alpha of `instanceColor` for each copy.
  open var instanceAlphaOffset: Float {
    get { Float(values.replicator.instanceAlphaOffset) }
    set { set("instanceAlphaOffset", Double(newValue).value) }
  }

  /// Not drawn: true is a finding.
  open var preservesDepth: Bool = false { didSet { refuse("preservesDepth", if: preservesDepth) } }

  /// A snapshot of the values on screen now.
  open override func presentation() -> CAReplicatorLayer? { snapshot(as: CAReplicatorLayer()) }

  override var builtInClass: CALayer.Type { CAReplicatorLayer.self }

  override func replicas(_ values: LayerValues) throws -> [Replica] {
    let own = values.replicator
    guard own.instanceCount <= Double(Limits.particles) else {
      throw Problem(
        "\(treePath) has an instanceCount past the limit of \(Limits.particles). Lower it.")
    }
    let step = own.instanceTransform.matrix.about(values.bounds.center)
    let drift = SIMD4(
      own.instanceRedOffset, own.instanceGreenOffset, own.instanceBlueOffset,
      own.instanceAlphaOffset)
    var transform = Transform3D()
    return (0..<Int(own.instanceCount.clamped(0, 1e15))).map { index in
      defer { transform = transform.then(step) }
      return Replica(
        transform: transform, delay: Time(seconds: own.instanceDelay * Double(index)),
        tint: Color((own.instanceColor ?? .white).channels + drift * Double(index)))
    }
  }
}

import OnionskinDrawing
import OnionskinSupport

let replicatorProperties = ReplicatorProperties()

struct ReplicatorProperties {
  private static let implicit = AnyProperty.Traits.animatesImplicitly

  let instanceCount = Property("instanceCount", .number, initially: 1, implicit)
  let instanceDelay = Property("instanceDelay", .number, initially: 0, implicit)
  let instanceTransform = Property(
    "instanceTransform", .transform, initially: Transform3D(), implicit)
  let instanceColor = Property("instanceColor", .color, initially: .white, implicit)
  let instanceRedOffset = Property(
    "instanceRedOffset", .number, initially: 0, [implicit, .isFloat])
  let instanceGreenOffset = Property(
    "instanceGreenOffset", .number, initially: 0, [implicit, .isFloat])
  let instanceBlueOffset = Property(
    "instanceBlueOffset", .number, initially: 0, [implicit, .isFloat])
  let instanceAlphaOffset = Property(
    "instanceAlphaOffset", .number, initially: 0, [implicit, .isFloat])
  let preservesDepth = Property("preservesDepth", .discrete, initially: false)
}

/// A layer that draws several copies of its sublayers, each offset from the one before in position,
/// time or colour.
open class CAReplicatorLayer: CALayer {
  /// The number of copies, including the original. Setting it never animates implicitly.
  open var instanceCount: Int {
    get { Int(self[replicatorProperties.instanceCount].clamped(0, 1e15)) }
    set {
      change(replicatorProperties.instanceCount, to: .number(Double(newValue)), runsAction: false)
    }
  }

  /// How many seconds each copy's animations lag behind those of the copy before.
  open var instanceDelay: CFTimeInterval {
    get { self[replicatorProperties.instanceDelay] }
    set { self[replicatorProperties.instanceDelay] = newValue }
  }

  /// The transform from each copy to the next, about the layer's centre.
  open var instanceTransform: CATransform3D {
    get { CATransform3D(self[replicatorProperties.instanceTransform]) }
    set { self[replicatorProperties.instanceTransform] = newValue.matrix }
  }

  /// Multiplies the colours of every copy.
  open var instanceColor: CGColor? {
    get { self[color: replicatorProperties.instanceColor] }
    set { self[color: replicatorProperties.instanceColor] = newValue }
  }

  /// Added to the red of `instanceColor` for each copy.
  open var instanceRedOffset: Float {
    get { Float(self[replicatorProperties.instanceRedOffset]) }
    set { self[replicatorProperties.instanceRedOffset] = Double(newValue) }
  }

  /// Added to the green of `instanceColor` for each copy.
  open var instanceGreenOffset: Float {
    get { Float(self[replicatorProperties.instanceGreenOffset]) }
    set { self[replicatorProperties.instanceGreenOffset] = Double(newValue) }
  }

  /// Added to the blue of `instanceColor` for each copy.
  open var instanceBlueOffset: Float {
    get { Float(self[replicatorProperties.instanceBlueOffset]) }
    set { self[replicatorProperties.instanceBlueOffset] = Double(newValue) }
  }

  /// Added to the alpha of `instanceColor` for each copy.
  open var instanceAlphaOffset: Float {
    get { Float(self[replicatorProperties.instanceAlphaOffset]) }
    set { self[replicatorProperties.instanceAlphaOffset] = Double(newValue) }
  }

  /// Whether the copies keep their depth among the layer's siblings, as in a `CATransformLayer`.
  open var preservesDepth: Bool {
    get { self[replicatorProperties.preservesDepth] }
    set { self[replicatorProperties.preservesDepth] = newValue }
  }

  /// A copy of the layer with the values now on screen, animations included.
  open override func presentation() -> CAReplicatorLayer? { snapshot(as: CAReplicatorLayer()) }

  private static let table = PropertyTable(
    of: "CAReplicatorLayer", replicatorProperties, inheriting: CALayer.propertyTable)

  override class var propertyTable: PropertyTable { table }

  override func content(at time: Time) -> RenderNode.Content { .replicas }
}

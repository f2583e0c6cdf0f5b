import OnionskinDrawing
import OnionskinSupport

/// Where particles are born.
public struct CAEmitterLayerEmitterShape: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// At the emitter's position, heading right.
  public static let point: Self = Self(rawValue: "point")
  /// Along its width, heading up.
  public static let line: Self = Self(rawValue: "line")
  /// In a rectangle of its size.
  public static let rectangle: Self = Self(rawValue: "rectangle")
  /// Drawn as `rectangle`, since particles have no depth here.
  public static let cuboid: Self = Self(rawValue: "cuboid")
  /// In a circle whose radius is its width.
  public static let circle: Self = Self(rawValue: "circle")
  /// Drawn as `circle`, since particles have no depth here.
  public static let sphere: Self = Self(rawValue: "sphere")
}

/// Which part of the shape emits.
public struct CAEmitterLayerEmitterMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Its corners or ends, or a circle's centre.
  public static let points: Self = Self(rawValue: "points")
  /// Its edge.
  public static let outline: Self = Self(rawValue: "outline")
  /// The whole area of the shape.
  public static let surface: Self = Self(rawValue: "surface")
  /// The whole area of the shape, as for `surface`.
  public static let volume: Self = Self(rawValue: "volume")
}

/// How particles are stacked.
public struct CAEmitterLayerRenderMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Drawn as `oldestFirst`.
  public static let unordered: Self = Self(rawValue: "unordered")
  /// Newer particles are drawn on top.
  public static let oldestFirst: Self = Self(rawValue: "oldestFirst")
  /// Older particles are drawn on top.
  public static let oldestLast: Self = Self(rawValue: "oldestLast")
  /// Drawn as `oldestFirst`.
  public static let backToFront: Self = Self(rawValue: "backToFront")
  /// Where particles overlap, their colours are added, so they get brighter.
  public static let additive: Self = Self(rawValue: "additive")
}

let emitterProperties = EmitterProperties()

struct EmitterProperties {
  struct Cells: DiscreteValue {
    var kinds: [ParticleKind] = []
    var flaws: [Flaw] = []
  }

  private static let setting = AnyProperty.Traits.shapesNewParticles
  private static let implicit: AnyProperty.Traits = [setting, .animatesImplicitly]

  /// The values that the cells had when they were set. No key reaches it.
  static let cells = Property("emitterCells", .discrete, initially: Cells(), setting)

  let emitterPosition = Property("emitterPosition", .point, initially: .zero, implicit)
  let emitterSize = Property("emitterSize", .size, initially: .zero, implicit)
  let emitterShape = Property(
    "emitterShape", .discrete, initially: CAEmitterLayerEmitterShape.point, setting)
  let emitterMode = Property(
    "emitterMode", .discrete, initially: CAEmitterLayerEmitterMode.volume, setting)
  let renderMode = Property("renderMode", .discrete, initially: CAEmitterLayerRenderMode.unordered)
  let birthRate = Property("birthRate", .number, initially: 1, [implicit, .isFloat])
  let lifetime = Property("lifetime", .number, initially: 1, [implicit, .isFloat])
  let velocity = Property("velocity", .number, initially: 1, [implicit, .isFloat])
  let scale = Property("scale", .number, initially: 1, [implicit, .isFloat])
  let spin = Property("spin", .number, initially: 1, [implicit, .isFloat])
  let seed = Property("seed", .discrete, initially: UInt32(0), setting)
}

/// A layer that emits particles. The same `seed` always gives the same particles. They are spread
/// as Apple's are, but do not match them one for one.
///
/// Emission starts at the layer's `beginTime`. If that is left at 0, the emitter first appears in
/// full flow, as if it had been running all along.
open class CAEmitterLayer: CALayer {
  /// The kinds of particle.
  open var emitterCells: [CAEmitterCell]? { didSet { takeCells() } }
  /// Has no effect: particles are flattened into the layer's plane, so their depth does not show.
  open var emitterZPosition: CGFloat = 0, emitterDepth: CGFloat = 0
  /// Not drawn: true is a finding.
  open var preservesDepth: Bool = false { didSet { refuse("preservesDepth", if: preservesDepth) } }

  /// The centre of the emitting shape.
  open var emitterPosition: CGPoint {
    get { self[emitterProperties.emitterPosition].cgPoint }
    set { self[emitterProperties.emitterPosition] = Point(newValue) }
  }

  /// The size of the emitting shape.
  open var emitterSize: CGSize {
    get { self[emitterProperties.emitterSize] }
    set { self[emitterProperties.emitterSize] = newValue }
  }

  /// Where particles are born.
  open var emitterShape: CAEmitterLayerEmitterShape {
    get { self[emitterProperties.emitterShape] }
    set { self[emitterProperties.emitterShape] = newValue }
  }

  /// Which part of the shape emits.
  open var emitterMode: CAEmitterLayerEmitterMode {
    get { self[emitterProperties.emitterMode] }
    set { self[emitterProperties.emitterMode] = newValue }
  }

  /// How particles are stacked.
  open var renderMode: CAEmitterLayerRenderMode {
    get { self[emitterProperties.renderMode] }
    set { self[emitterProperties.renderMode] = newValue }
  }

  /// Multiplies each cell's birth rate.
  open var birthRate: Float {
    get { Float(self[emitterProperties.birthRate]) }
    set { self[emitterProperties.birthRate] = Double(newValue) }
  }

  /// Multiplies each cell's lifetime.
  open var lifetime: Float {
    get { Float(self[emitterProperties.lifetime]) }
    set { self[emitterProperties.lifetime] = Double(newValue) }
  }

  /// Multiplies each cell's velocity.
  open var velocity: Float {
    get { Float(self[emitterProperties.velocity]) }
    set { self[emitterProperties.velocity] = Double(newValue) }
  }

  /// Multiplies each cell's scale.
  open var scale: Float {
    get { Float(self[emitterProperties.scale]) }
    set { self[emitterProperties.scale] = Double(newValue) }
  }

  /// Multiplies each cell's spin.
  open var spin: Float {
    get { Float(self[emitterProperties.spin]) }
    set { self[emitterProperties.spin] = Double(newValue) }
  }

  /// Seeds the random variation of the particles.
  open var seed: UInt32 {
    get { self[emitterProperties.seed] }
    set { self[emitterProperties.seed] = newValue }
  }

  /// A copy of the layer with the values now on screen, animations included.
  open override func presentation() -> CAEmitterLayer? { snapshot(as: CAEmitterLayer()) }

  /// The value of a property of the layer, or of one of its cells.
  open override func value(forKeyPath keyPath: String) -> Any? {
    guard status.ownProperties[keyPath] == nil, let path = CellPath(keyPath) else {
      return super.value(forKeyPath: keyPath)
    }
    return cells(at: path, keyPath: keyPath).first?.value(forKey: path.key)
  }

  /// Sets a property of the layer, or of one of its cells, as in `"emitterCells.spark.birthRate"`.
  open override func setValue(_ value: Any?, forKeyPath keyPath: String) {
    guard let path = CellPath(keyPath) else { return super.setValue(value, forKeyPath: keyPath) }
    for cell in cells(at: path, keyPath: keyPath) { cell.setValue(value, forKey: path.key) }
    takeCells()
  }

  override func builtInProperty(named key: String) -> _Member? {
    switch key {
    case "emitterCells": .property(\.emitterCells, of: self)
    case "emitterZPosition": .property(\.emitterZPosition, of: self)
    case "emitterDepth": .property(\.emitterDepth, of: self)
    case "preservesDepth": .property(\.preservesDepth, of: self)
    case "emitterBehaviors":
      .property(
        get: { nil as Any? },
        set: {
          self.refuse(
            key, if: $0 != nil, "It is a private key of Apple's. Leave it out under test.")
        }
      )
    default: super.builtInProperty(named: key)
    }
  }

  override func declareProperty(at keyPath: String) {
    guard let property = CellProperty(keyPath: keyPath) else {
      return super.declareProperty(at: keyPath)
    }
    guard status.ownProperties[keyPath] == nil, !cells(at: property.path).isEmpty else { return }
    status.ownProperties[keyPath] = property
    takeModelValue(of: property)
  }

  override var flawsOfValues: [Flaw] { super.flawsOfValues + values[EmitterProperties.cells].flaws }

  private var system = ParticleSystem()
  private var systemBeginTime = 0.0

  private static let table = PropertyTable(
    of: "CAEmitterLayer", emitterProperties, inheriting: CALayer.propertyTable)

  override class var propertyTable: PropertyTable { table }

  override func publish(at time: Time) {
    // Setting `beginTime` anew starts the emission again.
    if beginTime != systemBeginTime {
      system = ParticleSystem()
      systemBeginTime = beginTime
    }
    catchUp(to: time)
    super.publish(at: time)
    if let committed { follow(committed, at: time) }
  }

  private func follow(_ commit: Commit, at time: Time) {
    system.change(to: EmitterSettings(commit.values(at: time)), at: time, catchesUp: beginTime == 0)
  }

  override func content(at time: Time) -> RenderNode.Content {
    catchUp(to: time)
    return .particles(system)
  }

  /// Follows animated settings on a fixed grid, so that the frames sampled do not matter.
  private func catchUp(to time: Time) {
    guard let committed else { return }
    let timelines = committed.animations.map(\.timeline).filter { timeline in
      timeline.tracks.contains { $0.path.property.traits.contains(.shapesNewParticles) }
    }
    guard let end = timelines.map(\.timing.end).max() else { return }
    let step = Time(seconds: 1.0 / 240)
    while let last = system.lastChange, last < end, last + step <= time, !system.isFull {
      follow(committed, at: last + step)
    }
  }
}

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
  /// As in a rectangle.
  public static let cuboid: Self = Self(rawValue: "cuboid")
  /// In a circle whose radius is its width.
  public static let circle: Self = Self(rawValue: "circle")
  /// As in a circle.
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
  /// All of it.
  public static let surface: Self = Self(rawValue: "surface")
  /// All of it.
  public static let volume: Self = Self(rawValue: "volume")
}

/// How particles are stacked.
public struct CAEmitterLayerRenderMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// As `oldestFirst`.
  public static let unordered: Self = Self(rawValue: "unordered")
  /// Newer ones on top.
  public static let oldestFirst: Self = Self(rawValue: "oldestFirst")
  /// Older ones on top.
  public static let oldestLast: Self = Self(rawValue: "oldestLast")
  /// As `oldestFirst`.
  public static let backToFront: Self = Self(rawValue: "backToFront")
  /// Their light adds up.
  public static let additive: Self = Self(rawValue: "additive")
}

struct EmitterValues {
  var kinds: [ParticleKind] = []
  var emitterPosition = Point.zero
  var emitterSize = CGSize.zero
  var emitterShape = CAEmitterLayerEmitterShape.point
  var emitterMode = CAEmitterLayerEmitterMode.volume
  var renderMode = CAEmitterLayerRenderMode.unordered
  var birthRate = 1.0, lifetime = 1.0, velocity = 1.0, scale = 1.0, spin = 1.0
  var seed: UInt32 = 0
}

/// A layer of particles, which depend only on `seed`. They match Apple's in statistics alone.
///
/// Emission starts at the layer's `beginTime`. Left at 0, the system is already in full flow.
open class CAEmitterLayer: CALayer {
  /// The kinds of particle.
  open var emitterCells: [CAEmitterCell]? {
    didSet {
      for cell in emitterCells ?? [] {
        refuse(
          "emitterCells", if: cell.emitterCells?.isEmpty == false,
          "Cells inside cells are not drawn.")
        refuse(
          "emitterCells", if: cell.emissionLatitude != 0 || cell.zAcceleration != 0,
          "Motion in depth is not drawn.")
        refuse(
          "emitterCells", if: unwrapped(cell.contents).map { !($0 is CGImage) } ?? false,
          "A cell's contents must be a CGImage.")
        let sizes = cell.scale + cell.scaleRange + cell.scaleSpeed
        if cell.birthRate.isNaN || (cell.lifetime + cell.lifetimeRange).isNaN || sizes.isNaN {
          report(
            .invalidValue, property: "emitterCells",
            "A cell's birth rate, lifetime or scale is not a number. Look for a division by zero.")
        }
      }
      store("emitterCells", \.emitter.kinds, (emitterCells ?? []).map(ParticleKind.init))
    }
  }

  /// The centre of the emitting shape.
  open var emitterPosition: CGPoint {
    get { values.emitter.emitterPosition.cgPoint }
    set { set("emitterPosition", Point(newValue).value) }
  }

  /// The size of the emitting shape.
  open var emitterSize: CGSize {
    get { values.emitter.emitterSize }
    set { set("emitterSize", newValue.value) }
  }

  /// Where particles are born.
  open var emitterShape: CAEmitterLayerEmitterShape {
    get { values.emitter.emitterShape }
    set { store("emitterShape", \.emitter.emitterShape, newValue) }
  }

  /// Which part of the shape emits.
  open var emitterMode: CAEmitterLayerEmitterMode {
    get { values.emitter.emitterMode }
    set { store("emitterMode", \.emitter.emitterMode, newValue) }
  }

  /// How particles are stacked.
  open var renderMode: CAEmitterLayerRenderMode {
    get { values.emitter.renderMode }
    set { store("renderMode", \.emitter.renderMode, newValue) }
  }

  /// Multiplies each cell's birth rate.
  open var birthRate: Float {
    get { Float(values.emitter.birthRate) }
    set { set("birthRate", Double(newValue).value) }
  }

  /// Multiplies each cell's lifetime.
  open var lifetime: Float {
    get { Float(values.emitter.lifetime) }
    set { set("lifetime", Double(newValue).value) }
  }

  /// Multiplies each cell's velocity.
  open var velocity: Float {
    get { Float(values.emitter.velocity) }
    set { set("velocity", Double(newValue).value) }
  }

  /// Multiplies each cell's scale.
  open var scale: Float {
    get { Float(values.emitter.scale) }
    set { set("scale", Double(newValue).value) }
  }

  /// Multiplies each cell's spin.
  open var spin: Float {
    get { Float(values.emitter.spin) }
    set { set("spin", Double(newValue).value) }
  }

  /// Picks the random values.
  open var seed: UInt32 {
    get { values.emitter.seed }
    set { store("seed", \.emitter.seed, newValue) }
  }

  /// A snapshot of the values on screen now.
  open override func presentation() -> CAEmitterLayer? { snapshot(as: CAEmitterLayer()) }

  private var system = ParticleSystem()
  private var systemBeginTime = 0.0

  override var builtInClass: CALayer.Type { CAEmitterLayer.self }

  override func publish(at time: Time) {
    // Setting `beginTime` anew starts the emission again.
    if beginTime != systemBeginTime { (system, systemBeginTime) = (ParticleSystem(), beginTime) }
    catchUp(to: time)
    super.publish(at: time)
    values(at: time).map { system.change(to: $0.wrappedValue.emitter, at: time) }
  }

  override func drawContent(_ values: LayerValues, at time: Time, in drawing: inout Drawing) throws
  {
    try super.drawContent(values, at: time, in: &drawing)
    catchUp(to: time)
    drawing.draw(try system.drawing(at: time, mode: values.emitter.renderMode))
  }

  /// Follows animated emitter properties on a fixed grid, so that the frames sampled do not matter.
  private func catchUp(to time: Time) {
    let clips = status.committed?.animations.map(\.clip).filter {
      $0.tracks.contains { $0.property.owner == CAEmitterLayer.self }
    }
    guard let end = clips?.map(\.timing.end).max() else { return }
    let step = Time(seconds: 1.0 / 240)
    while let last = system.lastChange, last < end, last + step <= time, !system.isFull,
      let values = values(at: last + step)
    {
      system.change(to: values.wrappedValue.emitter, at: last + step)
    }
  }
}

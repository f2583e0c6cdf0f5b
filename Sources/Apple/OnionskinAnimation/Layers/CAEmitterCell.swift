/// One kind of particle. A property with a range varies evenly by half of that range each way.
///
/// As on iOS, a layer copies its cells' values when `emitterCells` is set. Make later changes
/// through the layer, with key paths such as `"emitterCells.spark.birthRate"`.
open class CAEmitterCell: ObjCObject, CAMediaTiming {
  /// The cell's name in key paths such as `"emitterCells.spark.birthRate"`.
  open var name: String?
  /// The picture, a `CGImage`. Without one, particles are invisible.
  open var contents: Any?
  /// The picture's pixels per point.
  open var contentsScale: CGFloat = 1
  /// The part of the picture that shows, in unit coordinates from 0 to 1.
  open var contentsRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
  /// How the picture is sampled where it is enlarged, and where it is reduced: the name of a
  /// `CALayerContentsFilter`.
  open var magnificationFilter: String = "linear", minificationFilter: String = "linear"
  /// Whether the cell emits.
  open var isEnabled: Bool = true
  /// How many particles are born per second.
  open var birthRate: Float = 0
  /// How many seconds a particle lasts, and how much that varies.
  open var lifetime: Float = 0, lifetimeRange: Float = 0
  /// A particle's speed at birth in points per second, and how much that varies.
  open var velocity: CGFloat = 0, velocityRange: CGFloat = 0
  /// A particle's acceleration along each axis, in points per second squared.
  open var xAcceleration: CGFloat = 0, yAcceleration: CGFloat = 0
  /// The direction of emission, in radians clockwise from the emitter shape's own direction, and
  /// how far it may vary to either side.
  open var emissionLongitude: CGFloat = 0, emissionRange: CGFloat = 0
  /// A particle's scale at birth, how much that varies, and how much it changes per second.
  open var scale: CGFloat = 1, scaleRange: CGFloat = 0, scaleSpeed: CGFloat = 0
  /// A particle's rotation in radians per second, and how much that varies.
  open var spin: CGFloat = 0, spinRange: CGFloat = 0
  /// Multiplies the picture's colours.
  open var color: CGColor? = .white
  /// How much each channel of `color` varies between particles.
  open var redRange: Float = 0, greenRange: Float = 0, blueRange: Float = 0, alphaRange: Float = 0
  /// How much each channel of `color` changes per second.
  open var redSpeed: Float = 0, greenSpeed: Float = 0, blueSpeed: Float = 0, alphaSpeed: Float = 0
  /// Not drawn: particles stay in the layer's plane, so any value but 0 is a finding.
  open var emissionLatitude: CGFloat = 0, zAcceleration: CGFloat = 0
  /// The cells that each particle emits while it lives. Their particles start from its position and
  /// direction, and their scales and colours are multiplied by its own.
  open var emitterCells: [CAEmitterCell]?
  /// When the cell starts to emit, on the layer's clock. For a cell inside another, it counts from
  /// the birth of each parent particle.
  open var beginTime: CFTimeInterval = 0
  /// How many seconds the cell emits for in each repetition; for ever if 0.
  open var duration: CFTimeInterval = 0
  /// How fast the cell's time runs, which scales both its birth rate and its particles' ageing. It
  /// must be above 0.
  open var speed: Float = 1
  /// Not drawn: any value but 0 is a finding.
  open var timeOffset: CFTimeInterval = 0
  /// How many times `duration` is repeated; 0 means once.
  open var repeatCount: Float = 0
  /// How many seconds the repetitions last in all, in place of `repeatCount`.
  open var repeatDuration: CFTimeInterval = 0
  /// Whether each repetition lasts twice `duration`. Particles never run backwards.
  open var autoreverses: Bool = false
  /// Has no effect: a cell emits nothing outside its time.
  open var fillMode: CAMediaTimingFillMode = .removed
  private var storage: [String: Any] = [:]

  /// Creates a cell that emits nothing.
  public override init() {}

  /// The value of a property, or one that you stored.
  open override func value(forKey key: String) -> Any? {
    bridged(member(forKey: key).map { $0.call(with: [], named: key) } ?? storage[key])
  }

  /// Sets a property, or stores a value of your own. Apple's private keys, such as
  /// `"particleType"`, are findings.
  open override func setValue(_ value: Any?, forKey key: String) {
    if member(forKey: key)?.set(value, named: key) == true { return }
    withExtendedLifetime(storage[key]) { storage[key] = value }
  }

  override func builtInProperty(named key: String) -> _Member? {
    if let number = CellNumber(key: key) { return property(number) }
    return switch key {
    case "name": .property(\.name, of: self)
    case "contents": .property(\.contents, of: self)
    case "contentsScale": .property(\.contentsScale, of: self)
    case "contentsRect": .property(\.contentsRect, of: self)
    case "magnificationFilter": .property(\.magnificationFilter, of: self)
    case "minificationFilter": .property(\.minificationFilter, of: self)
    case "enabled": .property(\.isEnabled, of: self)
    case "color": .property(\.color, of: self)
    case "emissionLatitude": .property(\.emissionLatitude, of: self)
    case "zAcceleration": .property(\.zAcceleration, of: self)
    case "emitterCells": .property(\.emitterCells, of: self)
    default: timingProperty(named: key)
    }
  }

  func property(_ number: CellNumber) -> _Member {
    switch number {
    case .birthRate: .property(\.birthRate, of: self)
    case .lifetime: .property(\.lifetime, of: self)
    case .lifetimeRange: .property(\.lifetimeRange, of: self)
    case .velocity: .property(\.velocity, of: self)
    case .velocityRange: .property(\.velocityRange, of: self)
    case .xAcceleration: .property(\.xAcceleration, of: self)
    case .yAcceleration: .property(\.yAcceleration, of: self)
    case .emissionLongitude: .property(\.emissionLongitude, of: self)
    case .emissionRange: .property(\.emissionRange, of: self)
    case .scale: .property(\.scale, of: self)
    case .scaleRange: .property(\.scaleRange, of: self)
    case .scaleSpeed: .property(\.scaleSpeed, of: self)
    case .spin: .property(\.spin, of: self)
    case .spinRange: .property(\.spinRange, of: self)
    case .redRange: .property(\.redRange, of: self)
    case .greenRange: .property(\.greenRange, of: self)
    case .blueRange: .property(\.blueRange, of: self)
    case .alphaRange: .property(\.alphaRange, of: self)
    case .redSpeed: .property(\.redSpeed, of: self)
    case .greenSpeed: .property(\.greenSpeed, of: self)
    case .blueSpeed: .property(\.blueSpeed, of: self)
    case .alphaSpeed: .property(\.alphaSpeed, of: self)
    }
  }

  /// What is wrong with the cell's own values.
  var flaws: [Flaw] {
    let key = EmitterProperties.cells.key
    var flaws: [Flaw] = []
    func refuse(_ feature: String, if isUsed: Bool, _ detail: String) {
      if isUsed { flaws.append(Flaw(unsupported: feature, detail)) }
    }
    refuse(
      "emissionLatitude", if: emissionLatitude != 0,
      "Particles stay in the layer's plane. Leave it at 0.")
    refuse(
      "zAcceleration", if: zAcceleration != 0, "Particles stay in the layer's plane. Leave it at 0."
    )
    refuse("timeOffset", if: timeOffset != 0, "Give the cell an earlier beginTime.")
    refuse("speed", if: speed <= 0, "A cell's time must run forwards. Give it a speed above 0.")
    for key in ["particleType", "orientationRange", "orientationLongitude", "orientationLatitude"] {
      refuse(
        key, if: storage[key] != nil, "It is a private key of Apple's. Leave it out under test.")
    }
    let object = unwrapped(contents)
    refuse(
      "contents", if: object != nil && !(object is CGImage), "A cell's contents must be a CGImage.")
    let sizes = scale + scaleRange + scaleSpeed
    if birthRate.isNaN || (lifetime + lifetimeRange).isNaN || sizes.isNaN || !timing.isValid {
      let message =
        "A cell's birth rate, lifetime, scale or timing is not a number. Look for a division by zero."
      flaws.append(Flaw(kind: .invalidValue, keyPath: key, message: message))
    }
    return flaws + ((object as? CGImage)?.flaws ?? [])
  }

  var timing: TimingValues {
    TimingValues(
      beginTime: beginTime, duration: duration, repeatDuration: repeatDuration, speed: speed,
      repeatCount: repeatCount, autoreverses: autoreverses)
  }
}

/// The numbers of a cell that a key path can animate.
enum CellNumber: Int, CaseIterable {
  case birthRate, lifetime, lifetimeRange, velocity, velocityRange, xAcceleration, yAcceleration
  case emissionLongitude, emissionRange, scale, scaleRange, scaleSpeed, spin, spinRange
  case redRange, greenRange, blueRange, alphaRange, redSpeed, greenSpeed, blueSpeed, alphaSpeed

  private static let byKey = Dictionary(uniqueKeysWithValues: allCases.map { ("\($0)", $0) })

  init?(key: String) {
    guard let number = Self.byKey[key] else { return nil }
    self = number
  }
}

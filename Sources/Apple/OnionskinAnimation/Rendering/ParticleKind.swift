import OnionskinDrawing
import OnionskinSupport

/// The values of an emitter cell at one moment.
struct ParticleKind: Equatable, Sendable {
  /// Values that are uniform over a mean plus or minus half of a range.
  struct Spread: Equatable {
    let mean: Double
    let range: Double

    init<Number: BinaryFloatingPoint>(_ mean: Number, range: Number) {
      self.mean = Double(mean)
      self.range = Double(range)
    }

    var greatest: Double { mean + abs(range) / 2 }

    func pick(_ random: inout SeededRandom) -> Double { mean + range * random.uniform(-0.5, 0.5) }
  }

  let birthRate: Double
  let lifetime: Spread
  /// Centred on the origin, in points.
  private let picture: Drawing
  private let velocity: Spread, heading: Spread, scale: Spread, spin: Spread
  private let acceleration: Point
  private let scaleSpeed: Double
  private let color: SIMD4<Double>, colorRange: SIMD4<Double>, colorSpeed: SIMD4<Double>

  init(_ cell: CAEmitterCell) {
    picture = Drawing { drawing in
      guard let image = unwrapped(cell.contents) as? CGImage else { return }
      let width = Double(image.width) / cell.contentsScale.native
      let height = Double(image.height) / cell.contentsScale.native
      drawing = image.drawing(in: Rect(x: -width / 2, y: -height / 2, width: width, height: height))
    }
    birthRate = cell.isEnabled ? Double(cell.birthRate) : 0
    lifetime = Spread(cell.lifetime, range: cell.lifetimeRange)
    velocity = Spread(cell.velocity, range: cell.velocityRange)
    heading = Spread(cell.emissionLongitude, range: 2 * min(.pi, cell.emissionRange))
    scale = Spread(cell.scale, range: cell.scaleRange)
    spin = Spread(cell.spin, range: cell.spinRange)
    acceleration = Point(x: cell.xAcceleration, y: cell.yAcceleration)
    scaleSpeed = cell.scaleSpeed
    color = (cell.color?.color ?? .white).channels
    colorRange = SIMD4(SIMD4(cell.redRange, cell.greenRange, cell.blueRange, cell.alphaRange))
    colorSpeed = SIMD4(SIMD4(cell.redSpeed, cell.greenSpeed, cell.blueSpeed, cell.alphaSpeed))
  }

  /// One particle. The order in which it takes random numbers decides every emitter's golden.
  func particle(from emitter: EmitterSettings, age: Double, random: inout SeededRandom) -> Drawing {
    let birth = emitter.birthplace(u: random.uniform(), v: random.uniform())
    let life = lifetime.pick(&random) * emitter.lifetime
    let direction = birth.facing + heading.pick(&random)
    let pace = Point(angle: direction, radius: velocity.pick(&random) * emitter.velocity)
    let size = (scale.pick(&random) + scaleSpeed * age) * emitter.scale
    let angle = spin.pick(&random) * emitter.spin * age
    let channels = (0..<4).map { Spread(color[$0], range: colorRange[$0]).pick(&random) }
    let tint = Color(SIMD4(channels) + colorSpeed * age)
    guard age < life, size > 0 else { return Drawing() }
    let coasted = emitter.position + birth.place + pace * age
    let position = coasted + acceleration * (age * age / 2)
    let placement = Transform.scale(size).then(.rotation(angle)).then(.translation(position))
    return Drawing { $0.draw(picture.tinted(by: tint), transform: placement) }
  }
}

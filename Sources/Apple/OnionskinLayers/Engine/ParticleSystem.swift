import OnionskinDrawing
import OnionskinMotion
import OnionskinSupport

/// An emitter's history, from which the particles at any time follow in closed form.
///
/// Particle n of a kind is born when the integral of its birth rate reaches n, and its random
/// values come from the seed, the kind and n.
struct ParticleSystem {
  /// A stretch of time with constant settings.
  private struct Era {
    var start: Double
    let values: EmitterValues
    /// The integral of each kind's birth rate up to `start`.
    let emitted: [Double]

    func rate(of kind: Int) -> Double {
      (values.birthRate * values.kinds[kind].birthRate).clamped(0, 1e12)
    }
  }

  private var eras: [Era] = []
  private(set) var lastChange: Time?

  var isFull: Bool { eras.count > Limits.particles }

  mutating func change(to values: EmitterValues, at time: Time) {
    // The first settings reach back to the start of the layer's clock.
    let start = eras.isEmpty ? 0 : max(time.seconds, eras[eras.count - 1].start)
    let emitted = values.kinds.indices.map { kind in
      eras.last.flatMap {
        kind < $0.emitted.count ? $0.emitted[kind] + $0.rate(of: kind) * (start - $0.start) : nil
      } ?? 0
    }
    eras.append(Era(start: start, values: values, emitted: emitted))
    lastChange = time
  }

  func drawing(at time: Time, mode: CAEmitterLayerRenderMode) throws -> Drawing {
    guard !isFull else {
      throw Problem(
        "An emitter's settings changed more than \(Limits.particles) times. Shorten their animation, or slow its clock."
      )
    }
    let now = time.seconds
    var particles: [(age: Double, drawing: Drawing)] = []
    var budget = Double(Limits.particles)
    for (index, era) in eras.enumerated() where era.start <= now {
      let end = index + 1 < eras.count ? eras[index + 1].start : .infinity
      for (number, kind) in era.values.kinds.enumerated() where era.rate(of: number) > 0 {
        func count(at time: Double) -> Double {
          era.emitted[number] + era.rate(of: number) * (time - era.start)
        }
        let longest = (kind.lifetime.mean + abs(kind.lifetime.range) / 2) * era.values.lifetime
        let first = count(at: max(era.start, now - longest)).rounded(.up)
        let last = min(count(at: now).rounded(.down), count(at: end).rounded(.up) - 1)
        guard first <= last else { continue }
        budget -= last - first + 1
        guard budget >= 0, last < 1e15 else {
          throw Problem(
            "An emitter has more than \(Limits.particles) particles alive. Lower its birthRate or lifetime."
          )
        }
        for serial in Int(first)...Int(last) {
          let age = now - era.start - (Double(serial) - era.emitted[number]) / era.rate(of: number)
          var mixer = SeededRandom(seed: UInt64(era.values.seed) << 32 &+ UInt64(number))
          var random = SeededRandom(seed: mixer.next() &+ UInt64(truncatingIfNeeded: serial))
          particles.append((age, Self.particle(kind, from: era.values, age: age, random: &random)))
        }
      }
    }
    particles.sort { mode == .oldestLast ? $0.age < $1.age : $0.age > $1.age }
    return Drawing { drawing in
      for particle in particles {
        if mode == .additive {
          drawing.add(particle.drawing)
        } else {
          drawing.draw(particle.drawing)
        }
      }
    }
  }

  private static func particle(
    _ kind: ParticleKind, from emitter: EmitterValues, age: Double, random: inout SeededRandom
  ) -> Drawing {
    let (origin, facing) = birthplace(in: emitter, u: random.uniform(), v: random.uniform())
    func pick(_ spread: ParticleKind.Spread) -> Double {
      spread.mean + spread.range * random.uniform(-0.5, 0.5)
    }
    let lifetime = pick(kind.lifetime) * emitter.lifetime
    let velocity = Point(
      angle: facing + pick(kind.heading), radius: pick(kind.velocity) * emitter.velocity)
    let scale = (pick(kind.scale) + kind.scaleSpeed * age) * emitter.scale
    let angle = pick(kind.spin) * emitter.spin * age
    let tint =
      SIMD4((0..<4).map { pick((kind.color[$0], kind.colorRange[$0])) }) + kind.colorSpeed * age
    let position =
      emitter.emitterPosition + origin + velocity * age + kind.acceleration * (age * age / 2)
    guard age < lifetime, scale > 0 else { return Drawing() }
    let placement = Transform.scale(scale).then(.rotation(angle)).then(.translation(position))
    return Drawing { $0.draw(kind.picture.tinted(by: Color(tint)), transform: placement) }
  }

  /// A point of the emitting shape from two uniform numbers, and the shape's own direction there.
  private static func birthplace(in emitter: EmitterValues, u: Double, v: Double) -> (Point, Double)
  {
    let (size, mode) = (Point(emitter.emitterSize), emitter.emitterMode)
    switch emitter.emitterShape {
    case .line:
      return (Point(x: ((mode == .points ? u.rounded() : u) - 0.5) * size.x, y: 0), -.pi / 2)
    case .circle, .sphere:
      let radius = mode == .outline ? 1 : (mode == .points ? 0 : v.squareRoot())
      return (
        Point(angle: 2 * .pi * u, radius: radius * size.x), mode == .outline ? 2 * .pi * u : 0
      )
    case .rectangle, .cuboid:
      let box = Rect(x: -size.x / 2, y: -size.y / 2, width: size.x, height: size.y)
      guard mode == .outline, let edge = Path(rect: box).contours.first.map(MeasuredContour.init)
      else {
        return (
          box.point(
            at: mode == .points ? Point(x: u.rounded(), y: v.rounded()) : Point(x: u, y: v)), 0
        )
      }
      let (point, direction) = edge.pose(at: u * edge.length)
      return (point, direction.angle - .pi / 2)
    default:
      return (.zero, 0)
    }
  }
}

import OnionskinDrawing
import OnionskinSupport

/// An emitter's history, from which the particles at any time follow in closed form.
///
/// Particle n of a kind is born when the integral of its birth rate reaches n, and its random
/// values come from the seed, the kind and n.
package struct ParticleSystem: Sendable {
  /// A stretch of time with constant settings.
  private struct Era {
    let start: Double
    let settings: EmitterSettings
    /// The integral of each kind's birth rate up to `start`.
    let emitted: [Double]

    func rate(of kind: Int) -> Double {
      (settings.birthRate * settings.kinds[kind].birthRate).clamped(0, 1e12)
    }

    /// The integral of a kind's birth rate up to `time`; 0 for a kind that the era lacks.
    func count(of kind: Int, at time: Double) -> Double {
      kind < emitted.count ? emitted[kind] + rate(of: kind) * (time - start) : 0
    }
  }

  /// Past this, a `Double` no longer counts particles one by one.
  private static let largestSerial = 1e15

  private var eras: [Era] = []
  private(set) var lastChange: Time?

  var isFull: Bool { eras.count > Limits.particles }

  mutating func change(to settings: EmitterSettings, at time: Time) {
    // The first settings reach back to the start of the layer's clock.
    let start = eras.last.map { max(time.seconds, $0.start) } ?? 0
    let emitted = settings.kinds.indices.map { eras.last?.count(of: $0, at: start) ?? 0 }
    eras.append(Era(start: start, settings: settings, emitted: emitted))
    lastChange = time
  }

  func drawing(at time: Time, mode: CAEmitterLayerRenderMode) throws -> Drawing {
    var particles = try particles(at: time.seconds)
    particles.sort { mode == .oldestLast ? $0.age < $1.age : $0.age > $1.age }
    var drawing = Drawing()
    for particle in particles {
      if mode == .additive { drawing.add(particle.drawing) } else { drawing.draw(particle.drawing) }
    }
    return drawing
  }

  private func particles(at now: Double) throws -> [(age: Double, drawing: Drawing)] {
    guard !isFull else {
      throw Problem(
        "An emitter's settings changed more than \(Limits.particles) times. Shorten their animation, or slow its clock."
      )
    }
    var particles: [(age: Double, drawing: Drawing)] = []
    for (index, era) in eras.enumerated() where era.start <= now {
      let end = index + 1 < eras.count ? eras[index + 1].start : .infinity
      for (number, kind) in era.settings.kinds.enumerated() where era.rate(of: number) > 0 {
        let longestLife = kind.lifetime.greatest * era.settings.lifetime
        let first = era.count(of: number, at: max(era.start, now - longestLife)).rounded(.up)
        let lastOfEra = era.count(of: number, at: end).rounded(.up) - 1
        let last = min(era.count(of: number, at: now).rounded(.down), lastOfEra)
        guard first <= last else { continue }
        let room = Double(Limits.particles - particles.count)
        guard last - first + 1 <= room, last < Self.largestSerial else {
          throw Problem(
            "An emitter has more than \(Limits.particles) particles alive. Lower its birthRate or lifetime."
          )
        }
        var mixer = SeededRandom(seed: (UInt64(era.settings.seed) << 32) &+ UInt64(number))
        let seedOfKind = mixer.next()
        for serial in Int(first)...Int(last) {
          let age = now - era.start - (Double(serial) - era.emitted[number]) / era.rate(of: number)
          var random = SeededRandom(seed: seedOfKind &+ UInt64(truncatingIfNeeded: serial))
          particles.append((age, kind.particle(from: era.settings, age: age, random: &random)))
        }
      }
    }
    return particles
  }
}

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

    func births(of kind: Int) -> Births {
      Births(
        of: settings.kinds[kind], factor: settings.birthRate, start: start, emitted: emitted[kind])
    }
  }

  private var eras: [Era] = []
  private var hasEmitted = false
  private(set) var lastChange: Time?
  private var changeCount = 0

  var eraCount: Int { eras.count }

  var isFull: Bool { changeCount > Limits.emitterChanges }

  /// - Parameters:
  ///   - settings: What holds from now on.
  ///   - time: Now, on the layer's clock.
  ///   - catchesUp: Whether the first settings that emit anything reach back to the start of that
  ///     clock, as the very first settings always do.
  mutating func change(to settings: EmitterSettings, at time: Time, catchesUp: Bool) {
    if catchesUp && !hasEmitted { eras = [] }
    let start = eras.last.map { max(time.seconds, $0.start) } ?? 0
    let emitted = settings.kinds.indices.map { kind in
      eras.last.map { kind < $0.emitted.count ? $0.births(of: kind).count(at: start) : 0 } ?? 0
    }
    let era = Era(start: start, settings: settings, emitted: emitted)
    eras.append(era)
    hasEmitted = hasEmitted || settings.kinds.indices.contains { era.births(of: $0).rate > 0 }
    lastChange = time
    changeCount += 1
  }

  func drawing(at time: Time, mode: CAEmitterLayerRenderMode) throws -> Drawing {
    var particles = try census(at: time.seconds).particles
    particles.sort { mode == .oldestLast ? $0.age < $1.age : $0.age > $1.age }
    var drawing = Drawing()
    for particle in particles {
      if mode == .additive { drawing.add(particle.drawing) } else { drawing.draw(particle.drawing) }
    }
    return drawing
  }

  private func census(at now: Double) throws -> Census {
    guard !isFull else {
      throw Problem(
        "An emitter's settings changed more than \(Limits.emitterChanges) times. Shorten their animation, or slow its clock."
      )
    }
    var census = Census()
    for (index, era) in eras.enumerated() where era.start <= now {
      let end = index + 1 < eras.count ? eras[index + 1].start : .infinity
      let settings = era.settings
      for (number, kind) in settings.kinds.enumerated() {
        try census.add(
          era.births(of: number), since: now - kind.reach(lifetimeFactor: settings.lifetime),
          before: end,
          now: now, seed: (UInt64(settings.seed) << 32) &+ UInt64(number)
        ) { _, random in settings.source(u: random.uniform(), v: random.uniform()) }
      }
    }
    return census
  }
}

/// The births of one kind at a steady rate, from some time on.
private struct Births {
  let kind: ParticleKind
  let rate: Double
  /// The first moment of the kind's own window that counts.
  private let start: Double
  private let emitted: Double

  init(of kind: ParticleKind, factor: Double = 1, start: Double = 0, emitted: Double = 0) {
    self.kind = kind
    rate = (factor * kind.birthRate).clamped(0, 1e12)
    self.start = start.clamped(kind.window.lowerBound, kind.window.upperBound)
    self.emitted = emitted
  }

  /// The integral of the birth rate up to `time`.
  func count(at time: Double) -> Double {
    emitted + rate * (time.clamped(start, kind.window.upperBound) - start)
  }

  /// How long ago a particle was born.
  func age(of serial: Int, at now: Double) -> Double {
    now - start - (Double(serial) - emitted) / rate
  }

  func hasStarted(by time: Double) -> Bool { rate > 0 && time >= start }
}

/// The particles that are alive at one time.
private struct Census {
  /// Past this, a `Double` no longer counts particles one by one.
  private static let largestSerial = 1e15

  private(set) var particles: [(age: Double, drawing: Drawing)] = []

  /// Adds the particles that were born in a span of their emitter's time, and all that they emit.
  /// - Parameters:
  ///   - births: When particles are born.
  ///   - earliest: Any that were born before this have left no trace.
  ///   - end: When these births stop.
  ///   - now: The present.
  ///   - seed: Picks the random values.
  ///   - source: Gives what a particle is born with, from the time of its birth.
  mutating func add(
    _ births: Births, since earliest: Double, before end: Double, now: Double, seed: UInt64,
    source: (Double, inout SeededRandom) -> Particle.Source
  ) throws {
    guard births.hasStarted(by: now) else { return }
    let first = births.count(at: earliest).rounded(.up)
    let last = min(births.count(at: now).rounded(.down), births.count(at: end).rounded(.up) - 1)
    guard first <= last else { return }
    guard last - first + 1 <= Double(Limits.particles - particles.count), last < Self.largestSerial
    else {
      throw Problem(
        "An emitter has more than \(Limits.particles) particles alive. Lower its birthRate or lifetime."
      )
    }
    var mixer = SeededRandom(seed: seed)
    let seedOfKind = mixer.next()
    for serial in Int(first)...Int(last) {
      let age = births.age(of: serial, at: now)
      var random = SeededRandom(seed: seedOfKind &+ UInt64(truncatingIfNeeded: serial))
      let source = source(now - age, &random)
      let particle = Particle(births.kind, from: source, random: &random)
      let ownAge = age * births.kind.speed
      particles.append((age, particle.drawing(at: ownAge)))
      for child in births.kind.children {
        try add(
          Births(of: child), since: ownAge - child.reach(), before: particle.lifetime, now: ownAge,
          seed: random.next()
        ) { birth, _ in particle.source(at: birth) }
      }
    }
  }
}

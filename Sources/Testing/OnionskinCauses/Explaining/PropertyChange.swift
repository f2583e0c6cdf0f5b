import OnionskinAnimation
import OnionskinResults

/// One property of one layer, whose values on screen are not those of the golden.
struct PropertyChange {
  /// The property in one of the two films.
  private struct Side {
    /// At each described frame; nil where the layer is not in the tree.
    let readings: [Reading?]
    /// Those that move it.
    let animations: [FilmDescription.Animation]

    init(_ property: AnyProperty, of layer: FilmDescription.Layer, at frames: [Int]) {
      let initial = property.initialReading
      let keepsUp = property.traits.contains(.decidesVisibility)
      readings = frames.map { frame in
        guard let place = layer.place[frame], place.isShown || keepsUp else { return nil }
        return layer.properties[property.key]?[frame] ?? initial
      }
      animations = layer.animations.filter { $0.moves(property.key) }
    }

    /// Whether it has the same value in a frame beside this one, or is in neither.
    func isAtRest(at step: Int) -> Bool {
      let neighbours = [step - 1, step + 1].filter(readings.indices.contains).compactMap {
        readings[$0]
      }
      return neighbours.isEmpty || neighbours.contains { $0 == readings[step] }
    }

    var restingReadings: Set<Reading?> {
      Set(readings.indices.filter(isAtRest).map { readings[$0] })
    }
  }

  private static let mostCurves = 4
  private static let shift = "transform.translation"

  private let property: AnyProperty
  /// The key path of the part that it is about.
  private let scope: String
  private let before: Side
  private let after: Side
  private let stride: Int
  /// Whether a change of shift only follows from another. SwiftUI's transforms hold the shift that
  /// makes a view turn or grow about its anchor.
  private var ignoresShift = false
  /// The places in `readings` at which they differ.
  private let steps: [Int]

  init(
    _ property: AnyProperty, part: PropertyPath?, old: Int, new: Int, frames: [Int],
    in pair: DescriptionPair
  ) {
    self.property = property
    scope = part?.name ?? property.key
    before = Side(property, of: pair.expected.layers[old], at: pair.frames)
    after = Side(property, of: pair.actual.layers[new], at: pair.frames)
    stride = pair.actual.stride
    steps = frames.map { $0 / pair.actual.stride }
    ignoresShift =
      pair.sources[new].node.origin.isSampled
      && changedPartPaths.contains { !$0.hasPrefix(Self.shift) }
  }

  /// The best of what is known: a new value at rest, else a new animation, else the values on screen.
  func account(layer: String, times: [Double]) -> Account {
    let keyPath = changedKeyPath
    var account = Account(cause: Cause(layer: layer, property: keyPath, change: ""), rank: .setting)
    let animation = changedAnimation
    var site = animation?.site
    if let step = restingStep, animation?.keepsValues != true {
      account.cause.change = valueChange(at: step, under: keyPath)
      // An animation that has yet to start did not give the value.
      if animation?.frames.contains(where: { $0.lowerBound > step * stride }) == true { site = nil }
    } else if let animation {
      account.cause.property = (animation.keyPath ?? keyPath).printable
      account.cause.change = "\(animation.keyPath ?? keyPath), \(animation.text)".printable
      account.rank = animation.isOnlyLater ? .consequence : .setting
    } else {
      let step = widestStep
      account.cause.change =
        valueChange(at: step, under: keyPath) + " at \(times[step * stride].inSeconds)"
      account.rank = .consequence
    }
    account.site = site
    account.cause.curves = curves(frameCount: times.count)
    return account
  }

  // MARK: Values

  /// A frame in which both sides are at rest, and one has a value that the other never rests at.
  private var restingStep: Int? {
    let (former, present) = (before.restingReadings, after.restingReadings)
    return steps.first { step in
      before.isAtRest(at: step) && after.isAtRest(at: step)
        && !(present.contains(before.readings[step]) && former.contains(after.readings[step]))
    }
  }

  private var widestStep: Int {
    func gap(at step: Int) -> Double {
      changedParts(at: step).reduce(0) { $0 + abs($1.old - $1.new) }
    }
    return steps.map { (step: $0, gap: gap(at: $0)) }.max { $0.gap < $1.gap }?.step ?? steps[0]
  }

  private func changedParts(at step: Int) -> [(keyPath: String, old: Double, new: Double)] {
    guard let old = before.readings[step], let new = after.readings[step] else { return [] }
    return zip(property.parts(of: old), property.parts(of: new))
      .filter { $0.number != $1.number && $0.keyPath.hasPrefix(scope) }
      .filter { old, _ in !(ignoresShift && old.keyPath.hasPrefix(Self.shift)) }
      .map { ($0.keyPath, $0.number, $1.number) }
  }

  /// The key paths of the numbers that differ in any frame, in their own order.
  private var changedPartPaths: [String] {
    var seen: Set<String> = []
    return steps.flatMap(changedParts).map(\.keyPath).filter { seen.insert($0).inserted }
  }

  /// The longest key path that covers all that differs, such as `transform.scale`.
  private var changedKeyPath: String {
    let paths = changedPartPaths.map { $0.split(separator: ".") }
    guard property.hasNamedParts, let first = paths.first else { return property.key.printable }
    let shared = first.indices.prefix { index in
      paths.allSatisfy { $0.starts(with: first[...index]) }
    }
    return first.prefix(shared.count).joined(separator: ".").printable
  }

  private func namedChanges(at step: Int) -> [WordChange] {
    WordChange.all(
      from: before.readings[step]?.words ?? [:], to: after.readings[step]?.words ?? [:]
    ).filter { !$0.name.isEmpty }
  }

  private func valueChange(at step: Int, under keyPath: String) -> String {
    guard let old = before.readings[step], let new = after.readings[step] else { return keyPath }
    let namedChanges = namedChanges(at: step)
    guard namedChanges.isEmpty else { return "\(keyPath), \(namedChanges.sentence)" }
    let parts = changedParts(at: step)
    let whole = WordChange(
      name: keyPath, old: property.word(for: old), new: property.word(for: new))
    let isTooLong = property.parts(of: new).count > Self.mostCurves
    let isToldWhole = keyPath == property.key && !isTooLong && whole.isVisible
    guard !isToldWhole, let first = parts.first else { return whole.text }
    let isUniform =
      keyPath != property.key && parts.allSatisfy { ($0.old, $0.new) == (first.old, first.new) }
    let shown = isUniform && parts.count > 1 ? [(keyPath, first.old, first.new)] : parts
    return shown.map { WordChange(name: $0.0, old: $0.1.word, new: $0.2.word) }.sentence
  }

  private func curves(frameCount: Int) -> [Cause.Curve] {
    changedPartPaths.prefix(Self.mostCurves).map { keyPath in
      func numbers(of side: Side) -> [Double?] {
        let sampled = side.readings.map { reading in
          reading.flatMap { property.parts(of: $0).first { $0.keyPath == keyPath }?.number }
        }
        let isAngle = keyPath.contains(".rotation.")
        return (isAngle ? sampled.unwound() : sampled).interpolated(
          stride: stride, count: frameCount)
      }
      return Cause.Curve(
        name: keyPath.printable, expected: numbers(of: before), actual: numbers(of: after))
    }
  }

  // MARK: Animations

  /// The first of its animations that is not as it was, among those that played while it differed.
  private var changedAnimation: AnimationChange? {
    let moves = steps.contains { !before.isAtRest(at: $0) || !after.isAtRest(at: $0) }
    let span = steps[0] * stride...steps[steps.count - 1] * stride
    let changes = AnimationChange.all(from: before.animations, to: after.animations).filter {
      change in
      // A sampler's animation may be that of another property.
      (moves || change.keyPath != nil) && change.frames.contains(where: span.overlaps)
    }
    let ownFirst = changes.filter { $0.keyPath.map(concernsChangedPart) ?? true }
    return ownFirst.first { !$0.isOnlyLater } ?? ownFirst.first
  }

  /// Whether an animation's key path leads to any of the numbers that differ.
  private func concernsChangedPart(_ keyPath: String) -> Bool {
    let paths = changedPartPaths
    let stem = keyPath.hasSuffix(".xy") ? String(keyPath.dropLast(".xy".count)) : keyPath
    return paths.isEmpty || paths.contains { $0.hasPrefix(stem) }
  }
}

extension [Double?] {
  /// Angles with whole turns added, so that none is more than half a turn from the one before.
  fileprivate func unwound() -> [Double?] {
    var last: Double?
    return map { angle in
      guard let angle else { return nil }
      let turns = (((last ?? angle) - angle) / (2 * .pi)).rounded()
      last = angle + turns * 2 * .pi
      return last
    }
  }

  /// A value for each frame, from one for each `stride` frames.
  fileprivate func interpolated(stride: Int, count frameCount: Int) -> [Double?] {
    (0..<frameCount).map { frame in
      let (step, rest) = frame.quotientAndRemainder(dividingBy: stride)
      guard rest > 0 else { return self[step] }
      guard step + 1 < count, let from = self[step], let to = self[step + 1] else { return nil }
      return from + (to - from) * Double(rest) / Double(stride)
    }
  }
}

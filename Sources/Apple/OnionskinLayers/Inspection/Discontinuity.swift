import OnionskinSupport

/// One way in which a layer differs from itself a tick earlier.
struct Discontinuity {
  enum Cause: Equatable {
    /// The layer came, went or changed places.
    case tree
    case boundary(Clip.Boundary)
    /// An animation of the property was added, or one was removed.
    case replacement
    case assignment
  }

  let layer: CALayer
  /// Nil for the tree, and for a property that cannot be animated.
  let property: Property?
  let keyPath: String?
  let cause: Cause

  static func all(from before: [LayerSnapshot], to after: [LayerSnapshot], at instant: Time)
    -> [Discontinuity]
  {
    if before.isEmpty && after.isEmpty { return [] }
    var found: [Discontinuity] = []
    var pairs = Array(zip(before, after))
    if !before.elementsEqual(after, by: { $0.layer === $1.layer }) {
      let earlier = Dictionary(before.map { (ObjectIdentifier($0.layer), $0) }) { first, _ in first
      }
      let later = Set(after.map { ObjectIdentifier($0.layer) })
      pairs = after.compactMap { new in earlier[ObjectIdentifier(new.layer)].map { ($0, new) } }
      let strays =
        before.filter { !later.contains(ObjectIdentifier($0.layer)) }
        + after.filter { earlier[ObjectIdentifier($0.layer)] == nil }
      let moved = zip(before, after).filter { $0.layer !== $1.layer }.map(\.0)
      found += (strays.isEmpty ? moved : strays).map {
        Discontinuity(layer: $0.layer, property: nil, keyPath: nil, cause: .tree)
      }
    }
    for (old, new) in pairs where old.isShown || new.isShown {
      found += changes(from: old, to: new, at: instant)
      guard old.isShown && new.isShown else { continue }
      for index in 0..<max(1, old.copies.count, new.copies.count)
      where index == 0 || index < min(old.copies.count, new.copies.count) {
        found += all(
          from: old.children(inCopy: index), to: new.children(inCopy: index), at: instant)
      }
      if old.mask != nil || new.mask != nil {
        found += all(from: old.mask ?? [], to: new.mask ?? [], at: instant)
      }
    }
    return found
  }

  private static func changes(from old: LayerSnapshot, to new: LayerSnapshot, at instant: Time)
    -> [Discontinuity]
  {
    let edits = new.layer.status.edits.time == instant ? new.layer.status.edits : CALayer.Edits()
    let mask = (old.animations + new.animations).reduce(edits.properties) { $0 | $1.properties }
    guard mask != 0 || edits.stored != nil else { return [] }
    // An emitter's settings shape only the particles that have yet to be born.
    let suspects = Property.roots(in: mask).filter { $0.owner != CAEmitterLayer.self }
    var found = suspects.filter { !$0.get(old.values).isClose(to: $0.get(new.values)) }.map {
      property in
      func touches(_ running: RunningAnimation) -> Bool { running.properties & property.mask != 0 }
      let (was, now) = (old.animations.filter(touches), new.animations.filter(touches))
      let isNew = now.contains { running in !was.contains { $0 === running } }
      let boundary =
        isNew
        ? nil
        : was.lazy.compactMap {
          $0.clip.boundary(from: old.time, to: new.time, of: property.keyPath)
        }.first
      let cause =
        boundary.map { Cause.boundary($0.0) }
        ?? (isNew || was.count > now.count ? .replacement : .assignment)
      return Discontinuity(
        layer: new.layer, property: property, keyPath: boundary?.keyPath ?? property.keyPath,
        cause: cause)
    }
    if let key = edits.stored
      ?? (abs(old.values.heading - new.values.heading) > 1e-4 ? "rotationMode" : nil)
    {
      found.append(Discontinuity(layer: new.layer, property: nil, keyPath: key, cause: .assignment))
    }
    return found
  }

  func isDeclared(by cuts: [Cut], isTick: Bool) -> Bool {
    cuts.contains { cut in
      switch cut.rule {
      case .time: false
      case .layer(let name, let key):
        layer.name == name && (key == nil || key == keyPath || key == property?.keyPath)
      case .discreteKeyframes: cause == .boundary(.step)
      case .treeChanges: cause == .tree
      case .ticks: isTick && cause == .assignment
      }
    }
  }

  var advice: String {
    switch cause {
    case .tree:
      "The layer appears, vanishes or changes places while it is visible. Fade it, or declare the cut with .treeChanges."
    case .boundary(.end):
      "The picture snaps when the animation ends. Set the model value to the animation's end when you add it."
    case .boundary(.start):
      "The picture snaps when a delayed animation begins. Start it from the value shown, or set fillMode to .backwards."
    case .boundary(.seam):
      "The loop does not end where it starts. Make its last value equal its first, or set autoreverses."
    case .boundary(.step):
      "The keyframes step from one value to the next. Spread their key times, or declare the cut with .discreteKeyframes."
    case .replacement:
      "An animation was added or removed, and the value left what was on screen. Take fromValue from presentation()."
    case .assignment:
      "The value was set without an animation. Animate it, or declare the cut, with .ticks if a ticker sets it."
    }
  }
}

extension Value {
  /// Whether the gap is one that a tick of ordinary motion explains.
  fileprivate func isClose(to other: Value) -> Bool {
    if self == other { return true }
    func isSmall(_ gap: SIMD4<Double>) -> Bool { (gap * gap).sum() < 1e-8 }
    switch (self, other) {
    case (.numbers(let a, let form), .numbers(let b, _)): return form != .flag && isSmall(a - b)
    case (.color(let a?), .color(let b?)): return isSmall(a.channels - b.channels)
    case (.path(let a?), .path(let b?)): return a.isWithin(1e-4, of: b)
    case (.transform(let a), .transform(let b)):
      return isSmall(a.x - b.x) && isSmall(a.y - b.y) && isSmall(a.z - b.z) && isSmall(a.w - b.w)
    default: return false
    }
  }
}

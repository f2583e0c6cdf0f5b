import OnionskinAnimation

extension Discontinuity {
  /// Divides the discontinuity into what `cuts` declare and the rest. One property can leap for two
  /// reasons at once, as when a transform's scale steps and its turn snaps.
  func split(by cuts: [Cut], isTickerInstant: Bool) -> (
    declared: Discontinuity?, rest: Discontinuity?
  ) {
    let undeclared = reasons.filter { reason in
      !cuts.contains { isDeclared(reason, by: $0, isTickerInstant: isTickerInstant) }
    }
    guard !undeclared.isEmpty else { return (self, nil) }
    guard let leap else { return (nil, self) }
    var values = cuts.contains(.discreteKeyframes) ? leap.valuesAfterStepsAlone : leap.old.values
    for part in cuts.compactMap({ namedPart(of: leap.property, in: $0) }) {
      part.set(&values, part.get(leap.new.values))
    }
    let declaredValue = values[any: leap.property]
    if declaredValue.isClose(to: leap.value) { return (self, nil) }
    var (declared, rest) = (self, self)
    declared.leap?.value = declaredValue
    rest.reasons = undeclared
    return (declaredValue == leap.old.values[any: leap.property] ? nil : declared, rest)
  }

  private func isDeclared(_ reason: Reason, by cut: Cut, isTickerInstant: Bool) -> Bool {
    switch cut.rule {
    case .time:
      return false
    case .layer(let name, let key):
      return isOnLayer(named: name) && [nil, reason.keyPath, leap?.property.key].contains(key)
    case .discreteKeyframes:
      return reason.cause == .boundary(.step)
    case .treeChanges:
      return reason.cause == .tree
    case .ticks:
      guard isTickerInstant, let leap else { return false }
      // An animator is scrubbed by replacing one paused animation with another.
      if reason.cause == .replacement {
        return leap.new.commit.animations.contains { $0.timeline.timing.speed == 0 }
      }
      return reason.cause == .assignment
        && !leap.new.commit.setBeforeTicker.contains { $0 === leap.property }
    }
  }

  private func namedPart(of property: AnyProperty, in cut: Cut) -> PropertyPath? {
    guard case .layer(let name, let key?) = cut.rule, isOnLayer(named: name) else { return nil }
    return PropertyPath(key, in: property)
  }

  private func isOnLayer(named name: String) -> Bool { lineage.last?.name == name }
}

extension Discontinuity.Leap {
  /// The values that there would be if keyframes had stepped, and nothing else had happened.
  fileprivate var valuesAfterStepsAlone: PropertyValues {
    let stepping = boundaries.filter { $0.boundary == .step }.map(\.track)
    var values = old.commit.values
    for timeline in old.commit.animations.map(\.timeline) {
      var later: [ObjectIdentifier: Track.Moment] = [:]
      timeline.forEachTrack(at: new.time) { track, moment in
        if stepping.contains(where: { $0 === track }) { later[ObjectIdentifier(track)] = moment }
      }
      timeline.forEachTrack(at: old.time) { track, moment in
        track.apply(later[ObjectIdentifier(track)] ?? moment, to: &values, model: old.commit.values)
      }
    }
    return values
  }
}

import OnionskinSupport

extension CALayer {
  /// Puts the model values and animations on screen, if they have changed.
  func commit(on stage: Stage) {
    status.awaitsCommit = false
    if status.ownership !== stage.ownership {
      status.ownership = stage.ownership
      status.hasChanged = true
      for mistake in exchange(&status.earlyMistakes, with: []) { report(mistake) }
    }
    if exchange(&status.hasChanged, with: false) {
      let time = localTime(at: stage.now)
      let old = status.committed
      let added = animations.filter { $0.state == .added }
      readSubclassValues()
      publish(at: time)
      status.committedFlaws = findFlaws()
      if !animations.isEmpty { stage.watch(self) }
      stage.observer?.didCommit(self, replacing: old, adding: added.map(\.timeline), at: time)
      displayAgainIfAnimationEnded(since: old)
    }
    if !status.committedFlaws.isEmpty { stage.log.watchFlaws(of: self) }
  }

  /// Fixes the start of each new animation, and makes the record of what is on screen.
  func makeCommit(at time: Time) -> Commit {
    for running in animations { running.commit(at: time) }
    let tracks = animations.flatMap(\.timeline.tracks)
    return Commit(
      values: finiteValues, animations: animations.map(\.committed),
      displayedProperties: tracks.map(\.path.property).filter(isDisplayed),
      setBeforeTicker: propertiesSetBeforeTicker(at: Stage.currentTime),
      transition: animations.lazy.compactMap(\.transition).first, leapCause: leapCause,
      sampledAnimations: sampledAnimations, drawingInputs: owner?.drawingInputs ?? [:])
  }

  var sampledAnimations: [StartedAnimation] { (self as? SampledLayer)?.latestAnimations ?? [] }

  /// The values on screen now; nil until the layer is first committed.
  package var shownValues: PropertyValues? {
    status.committed?.values(at: localTime(at: Stage.currentTime), isPaused: rate == 0)
  }
}

import OnionskinGeometry
import OnionskinMotion
import OnionskinSupport

/// One animation of one key path, in words.
package struct AnimationNote: Sendable {
  /// Nil if it may move any property of its layer, as SwiftUI's do.
  package let keyPath: String?
  /// Its settings by Apple's names, without those that are as Apple's start out. Those of a group
  /// that holds it begin with "group ".
  package let settings: Reading.Words
}

/// Something that was started on a layer, and the code that started it.
package struct StartedAnimation: Sendable {
  /// The same in each frame that has the animation.
  package let serial: Int
  package let site: CodeSite?
  /// Made only when they are asked for.
  package let notes: @Sendable () -> [AnimationNote]
}

extension SampledLayer {
  /// Notes an animation that starts to move the layer. The next commit takes it along.
  /// - Parameters:
  ///   - words: Its settings, as its author would write them.
  ///   - site: The code that asked for it.
  ///   - time: Now.
  package func noteAnimation(_ words: Reading.Words, site: CodeSite?, at time: Time) {
    // Older ones have mostly run out.
    let mostKept = 3
    // Each of a view's values starts its own.
    guard latestStart?.time != time || latestStart?.words != words else { return }
    latestStart = (words, time)
    let started = StartedAnimation(serial: Serial.next(), site: site) {
      let settings = words.merging(["beginTime": time.wordOnStage]) { $1 }
      return [AnimationNote(keyPath: nil, settings: settings)]
    }
    latestAnimations = (latestAnimations + [started]).suffix(mostKept)
  }
}

extension Commit {
  package var startedAnimations: [StartedAnimation] {
    let own = animations.map { animation in
      StartedAnimation(serial: animation.serial, site: animation.site) {
        animation.timeline.notes(isOutermost: true)
      }
    }
    return own + sampledAnimations
  }
}

extension Timeline {
  /// One for each track.
  fileprivate func notes(isOutermost: Bool) -> [AnimationNote] {
    var own = timing.words
    own["beginTime"] = isOutermost ? timing.begin.wordOnStage : timing.begin.wordUnlessZero
    own["timingFunction"] = curve == .linear ? nil : curve.word
    switch body {
    case .track(let track):
      return [AnimationNote(keyPath: track.path.name, settings: own.merging(track.words) { $1 })]
    case .group(let children):
      return children.flatMap { $0.notes(isOutermost: false) }.map { note in
        var settings = note.settings
        for (name, word) in own { settings["group " + name] = settings["group " + name] ?? word }
        return AnimationNote(keyPath: note.keyPath, settings: settings)
      }
    }
  }
}

extension MediaTiming {
  fileprivate var words: Reading.Words {
    let fillModes = [[nil, "forwards"], ["backwards", "both"]]
    let repeatsForever = repeatCount > Double(Limits.frames) * Limits.duration
    var words = ["duration": duration.seconds.word]
    words["speed"] = speed == 1 ? nil : speed.word
    words["timeOffset"] = offset.wordUnlessZero
    words["repeatCount"] = repeatCount == 0 ? nil : (repeatsForever ? "infinity" : repeatCount.word)
    words["repeatDuration"] = repeatDuration.wordUnlessZero
    words["autoreverses"] = autoreverses ? "true" : nil
    words["fillMode"] = fillModes[fillsBackwards ? 1 : 0][fillsForwards ? 1 : 0]
    return words
  }
}

extension Track {
  fileprivate var words: Reading.Words {
    var words: Reading.Words = [:]
    switch source {
    case .between(let from, let to, let by):
      words["fromValue"] = from?.word
      words["toValue"] = to?.word
      words["byValue"] = by?.word
    case .keyframes(let keyframes):
      words = keyframes.schedule.words
      words["values"] = keyframes.values.map(\.word).listed
      if case .cubic = keyframes.mode { words["calculationMode"] = "cubic" }
      if keyframes.isDiscrete { words["calculationMode"] = "discrete" }
    case .path(let route, _):
      let samples = 16
      let points = (0...samples).map { route.pose(at: Double($0) / Double(samples)).point }
      words = route.schedule.words
      words["path"] = Value.path(Path(points.map { .line(to: $0) })).word
    }
    for (name, number) in style.springSettings { words[name] = number.word }
    words["isAdditive"] = style.isAdditive ? "true" : nil
    words["isCumulative"] = style.isCumulative ? "true" : nil
    return words
  }
}

extension Schedule {
  fileprivate var words: Reading.Words {
    var words = ["keyTimes": times.map(\.word).listed]
    words["timingFunctions"] = curves.isEmpty ? nil : curves.map(\.word).listed
    return words
  }
}

extension TimingCurve {
  private static let names: [String: TimingCurve] = [
    "linear": .linear, "easeIn": .easeIn, "easeOut": .easeOut, "easeInEaseOut": .easeInOut,
    "default": .standard,
  ]

  private var pointsWord: String {
    "(" + [control1.x, control1.y, control2.x, control2.y].map(\.word).joined(separator: ", ") + ")"
  }

  fileprivate var word: String {
    let own = pointsWord
    return Self.names.first { $0.value.pointsWord == own }?.key ?? own
  }
}

extension Time {
  fileprivate var wordUnlessZero: String? { self == .zero ? nil : seconds.word }

  /// Seconds into the film. A time long before that is on a layer's own clock, which starts at 0.
  fileprivate var wordOnStage: String {
    (self * 2 > Stage.origin ? self - Stage.origin : self).seconds.word
  }
}

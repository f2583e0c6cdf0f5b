import OnionskinMotion
import OnionskinSupport

/// A layer or an animation, each of which has its own clock that runs off its parent's.
public protocol CAMediaTiming: AnyObject {
  /// When it starts, in seconds on its parent's clock.
  var beginTime: CFTimeInterval { get set }
  /// How many seconds one repetition lasts, going forwards.
  var duration: CFTimeInterval { get set }
  /// How fast its time runs relative to its parent's: 2 is twice as fast, and 0 pauses it.
  var speed: Float { get set }
  /// How many seconds into its own timeline it starts. With a `speed` of 0, this picks the moment
  /// that is shown.
  var timeOffset: CFTimeInterval { get set }
  /// How many times it plays; 0 means once.
  var repeatCount: Float { get set }
  /// How many seconds the repetitions last in all, in place of `repeatCount`.
  var repeatDuration: CFTimeInterval { get set }
  /// Whether each repetition plays forwards and then backwards.
  var autoreverses: Bool { get set }
  /// What it shows before it begins and after it ends.
  var fillMode: CAMediaTimingFillMode { get set }
}

extension CAMediaTiming {
  /// One of the timing properties, by its key.
  func timingProperty(named key: String) -> _Member? {
    switch key {
    case "beginTime": .property(\.beginTime, of: self)
    case "duration": .property(\.duration, of: self)
    case "speed": .property(\.speed, of: self)
    case "timeOffset": .property(\.timeOffset, of: self)
    case "repeatCount": .property(\.repeatCount, of: self)
    case "repeatDuration": .property(\.repeatDuration, of: self)
    case "autoreverses": .property(\.autoreverses, of: self)
    case "fillMode": .property(\.fillMode, of: self)
    default: nil
    }
  }
}

/// What an animation or a layer shows before it begins and after it ends.
public struct CAMediaTimingFillMode: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a mode from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// It has no effect before it begins or after it ends.
  public static let removed: Self = Self(rawValue: "removed")
  /// It keeps its final value after it ends.
  public static let forwards: Self = Self(rawValue: "forwards")
  /// It shows its first value until it begins.
  public static let backwards: Self = Self(rawValue: "backwards")
  /// It shows its first value until it begins, and keeps its final value after it ends.
  public static let both: Self = Self(rawValue: "both")
}

/// The timing properties as the user set them.
struct TimingValues {
  var beginTime = 0.0, duration = 0.0, timeOffset = 0.0, repeatDuration = 0.0
  var speed: Float = 1, repeatCount: Float = 0
  var autoreverses = false
  var fillMode = CAMediaTimingFillMode.removed

  var isValid: Bool {
    (beginTime + timeOffset + Double(speed)).isFinite && !duration.isNaN && !repeatDuration.isNaN
      && !repeatCount.isNaN
  }

  func resolved(defaultDuration: Time) -> MediaTiming {
    var timing = MediaTiming()
    timing.begin = Time(seconds: beginTime)
    timing.duration = duration > 0 ? max(.tick, Time(seconds: duration)) : defaultDuration
    timing.speed = Double(speed)
    timing.offset = Time(seconds: timeOffset)
    timing.repeatCount = repeatCount > 1e15 ? .infinity : Double(repeatCount)
    timing.repeatDuration = Time(seconds: repeatDuration)
    timing.autoreverses = autoreverses
    timing.fillsBackwards = fillMode == .backwards || fillMode == .both
    timing.fillsForwards = fillMode == .forwards || fillMode == .both
    return timing
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The current time on the stage's virtual clock. Outside a stage, it is the time at which every
/// stage starts.
public func CACurrentMediaTime() -> CFTimeInterval { Stage.currentTime.seconds }

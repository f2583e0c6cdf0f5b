/// Runs work now or later, by a clock of its own.
public protocol Scheduler<SchedulerTimeType> {
  /// The type of an instant on its clock.
  associatedtype SchedulerTimeType: Strideable
  where SchedulerTimeType.Stride: SchedulerTimeIntervalConvertible
  /// The type of its options.
  associatedtype SchedulerOptions

  /// The current instant.
  var now: SchedulerTimeType { get }
  /// The least lateness that it can promise.
  var minimumTolerance: SchedulerTimeType.Stride { get }

  /// Runs an action soon.
  func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void)

  /// Runs an action at an instant.
  func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
    _ action: @escaping () -> Void)

  /// Runs an action at an instant and at each interval after it, until the result is cancelled.
  func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
    tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?, _ action: @escaping () -> Void
  ) -> any Cancellable
}

extension Scheduler {
  /// Runs an action soon.
  public func schedule(_ action: @escaping () -> Void) { schedule(options: nil, action) }

  /// Runs an action at an instant.
  public func schedule(after date: SchedulerTimeType, _ action: @escaping () -> Void) {
    schedule(after: date, tolerance: minimumTolerance, options: nil, action)
  }

  /// Runs an action at an instant, or a little later.
  public func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride,
    _ action: @escaping () -> Void
  ) {
    schedule(after: date, tolerance: tolerance, options: nil, action)
  }

  /// Runs an action at an instant and at each interval after it, until the result is cancelled.
  public func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
    _ action: @escaping () -> Void
  ) -> any Cancellable {
    schedule(after: date, interval: interval, tolerance: minimumTolerance, options: nil, action)
  }

  /// Repeats an action until the result is cancelled. Each run may be up to `tolerance` late.
  public func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
    tolerance: SchedulerTimeType.Stride, _ action: @escaping () -> Void
  ) -> any Cancellable {
    schedule(after: date, interval: interval, tolerance: tolerance, options: nil, action)
  }
}

/// A span of a scheduler's time.
public protocol SchedulerTimeIntervalConvertible {
  /// A number of seconds.
  static func seconds(_ s: Int) -> Self
  /// A number of seconds.
  static func seconds(_ s: Double) -> Self
  /// A number of milliseconds.
  static func milliseconds(_ ms: Int) -> Self
  /// A number of microseconds.
  static func microseconds(_ us: Int) -> Self
  /// A number of nanoseconds.
  static func nanoseconds(_ ns: Int) -> Self
}

/// Runs every action at once, whatever time it is for.
public struct ImmediateScheduler: Scheduler, Sendable {
  /// An instant, of which there is only one.
  public struct SchedulerTimeType: Strideable {
    /// A span of time.
    public struct Stride: _BuiltInStride {
      /// The span in seconds.
      public let _seconds: Double
      /// Creates a span from seconds.
      public init(_seconds: Double) { self._seconds = _seconds }
      /// The span in nanoseconds.
      public var magnitude: Int { usableNanoseconds }
    }

    /// No time at all.
    public func distance(to other: Self) -> Stride { 0 }

    /// The same instant.
    public func advanced(by n: Stride) -> Self { self }
  }

  /// It has no options.
  public typealias SchedulerOptions = Never

  /// The one scheduler.
  public static let shared: ImmediateScheduler = ImmediateScheduler()

  /// The one instant.
  public var now: SchedulerTimeType { SchedulerTimeType() }

  /// It is never late.
  public var minimumTolerance: SchedulerTimeType.Stride { 0 }

  /// Runs an action at once.
  public func schedule(options: Never?, _ action: @escaping () -> Void) { action() }

  /// Runs an action at once.
  public func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: Never?,
    _ action: @escaping () -> Void
  ) { action() }

  /// Runs an action at once, and never again.
  public func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
    tolerance: SchedulerTimeType.Stride, options: Never?, _ action: @escaping () -> Void
  ) -> any Cancellable {
    action()
    return Feed()
  }
}

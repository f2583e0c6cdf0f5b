extension RunLoop: Scheduler {
  /// An instant, as a date.
  public struct SchedulerTimeType: Strideable, Hashable, Codable, Sendable {
    /// A span of time.
    public struct Stride: _BuiltInStride {
      /// The span in seconds.
      public let _seconds: Double

      /// Creates a span from seconds.
      public init(_seconds: Double) { self._seconds = _seconds }

      /// Creates a span from seconds.
      public init(_ timeInterval: TimeInterval) { _seconds = timeInterval }

      /// The span in seconds.
      public var magnitude: TimeInterval { _seconds }

      /// The span in seconds.
      public var timeInterval: TimeInterval { _seconds }
    }

    /// The date.
    public var date: Date

    /// Creates an instant from a date.
    public init(_ date: Date) { self.date = date }

    /// The span from this instant to another.
    public func distance(to other: Self) -> Stride { Stride(other.date.timeIntervalSince(date)) }

    /// The instant that comes a span later.
    public func advanced(by n: Stride) -> Self { Self(date + n.usableSeconds) }
  }

  /// A run loop has no options.
  public struct SchedulerOptions: Sendable {}

  /// The current instant, which is on the stage's clock if there is a stage.
  public var now: SchedulerTimeType { SchedulerTimeType(Date()) }

  /// It promises to be on time.
  public var minimumTolerance: SchedulerTimeType.Stride { 0 }

  /// Runs an action in the loop's next pass.
  public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
    nonisolated(unsafe) let action = action
    perform { action() }
  }

  /// Runs an action at an instant.
  public func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
    _ action: @escaping () -> Void
  ) {
    nonisolated(unsafe) let action = action
    add(Timer(fire: date.date, interval: 0, repeats: false) { _ in action() }, forMode: .default)
  }

  /// Repeats an action, for as long as the result lives.
  public func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
    tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?, _ action: @escaping () -> Void
  ) -> any Cancellable {
    nonisolated(unsafe) let action = action
    let seconds = Timer.usableInterval(interval.usableSeconds)
    let timer = Timer(fire: date.date, interval: seconds, repeats: true) { _ in action() }
    add(timer, forMode: .default)
    return AnyCancellable(timer.invalidate)
  }
}

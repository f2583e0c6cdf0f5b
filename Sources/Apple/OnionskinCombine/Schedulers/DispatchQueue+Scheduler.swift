extension DispatchQueue: Scheduler {
  /// An instant of Dispatch's clock.
  public struct SchedulerTimeType: Strideable, Hashable, Sendable {
    /// A span of time, in whole nanoseconds.
    public struct Stride: _BuiltInStride {
      /// The span in seconds.
      public let _seconds: Double

      /// Creates a span from seconds.
      public init(_seconds: Double) { self._seconds = (_seconds * 1e9).rounded() / 1e9 }

      /// Creates a span from one of Dispatch's.
      public init(_ timeInterval: DispatchTimeInterval) {
        switch timeInterval {
        case .seconds(let count): self = .seconds(count)
        case .milliseconds(let count): self = .milliseconds(count)
        case .microseconds(let count): self = .microseconds(count)
        case .nanoseconds(let count): self = .nanoseconds(count)
        default: self = .seconds(Double.infinity)
        }
      }

      /// The span in nanoseconds.
      public var magnitude: Int { usableNanoseconds }

      /// The span as Dispatch has it.
      public var timeInterval: DispatchTimeInterval { .nanoseconds(usableNanoseconds) }
    }

    /// The instant as Dispatch has it.
    public var dispatchTime: DispatchTime

    /// Creates an instant from one of Dispatch's.
    public init(_ time: DispatchTime) { dispatchTime = time }

    /// The span from this instant to another.
    public func distance(to other: Self) -> Stride {
      let start = Int(clamping: dispatchTime.uptimeNanoseconds)
      return .nanoseconds(Int(clamping: other.dispatchTime.uptimeNanoseconds) - start)
    }

    /// The instant that comes a span later.
    public func advanced(by n: Stride) -> Self { Self(dispatchTime + n.timeInterval) }

    /// Hashes the instant.
    public func hash(into hasher: inout Hasher) { hasher.combine(dispatchTime.uptimeNanoseconds) }
  }

  /// How work is put on the queue.
  public struct SchedulerOptions {
    /// The work's quality of service.
    public var qos: DispatchQoS
    /// The work's flags.
    public var flags: DispatchWorkItemFlags
    /// The group that the work joins.
    public var group: DispatchGroup?

    /// Creates options.
    public init(
      qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
      group: DispatchGroup? = nil
    ) {
      self.qos = qos
      self.flags = flags
      self.group = group
    }
  }

  /// The current instant, which is on the stage's clock if there is a stage.
  public var now: SchedulerTimeType { SchedulerTimeType(.now()) }

  /// It promises to be on time.
  public var minimumTolerance: SchedulerTimeType.Stride { 0 }

  /// Puts an action on the queue.
  public func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void) {
    nonisolated(unsafe) let action = action
    let options = options ?? SchedulerOptions()
    async(group: options.group, qos: options.qos, flags: options.flags) { action() }
  }

  /// Puts an action on the queue at an instant.
  public func schedule(
    after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
    _ action: @escaping () -> Void
  ) {
    nonisolated(unsafe) let action = action
    let options = options ?? SchedulerOptions()
    asyncAfter(deadline: date.dispatchTime, qos: options.qos, flags: options.flags) { action() }
  }

  /// Repeats an action on the queue, for as long as the result lives.
  public func schedule(
    after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
    tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?, _ action: @escaping () -> Void
  ) -> any Cancellable {
    let source = DispatchSource.makeTimerSource(queue: self)
    source.schedule(deadline: date.dispatchTime, repeating: max(0, interval).timeInterval)
    source.setEventHandler(handler: action)
    source.resume()
    return AnyCancellable(source.cancel)
  }
}

import OnionskinSupport

// Work that real queues would do after the film is over goes to the stage's clock instead. These
// overloads win over Dispatch's own, and forward to them when there is no stage.

extension DispatchTime {
  /// The time on the stage's clock, or with no stage the real time.
  public static func now() -> DispatchTime {
    var real = timespec()
    clock_gettime(CLOCK_MONOTONIC, &real)
    let nanoseconds = UInt64(real.tv_sec) * 1_000_000_000 + UInt64(real.tv_nsec)
    guard let stage = Stage.current else { return DispatchTime(uptimeNanoseconds: nanoseconds) }
    // Counting from a real time keeps timeouts that are made from it sensible.
    let epoch = stage.dispatchEpoch ?? nanoseconds
    stage.dispatchEpoch = epoch
    return DispatchTime(uptimeNanoseconds: epoch + UInt64(stage.time * 1e9))
  }
}

extension DispatchQueue {
  /// Runs `work` at a deadline: on the stage's clock and thread, if there is a stage.
  public func asyncAfter(deadline: DispatchTime, execute work: @escaping () -> Void) {
    nonisolated(unsafe) let work = work
    guard let stage = Stage.current else {
      return asyncAfter(deadline: deadline, qos: .unspecified, flags: []) { work() }
    }
    let (then, now) = (deadline.uptimeNanoseconds, DispatchTime.now().uptimeNanoseconds)
    // Dispatch cuts a delay to whole nanoseconds. Half of one more rounds it back to its tick.
    stage.schedule(
      after: then > now ? Time(seconds: (Double(then - now) + 0.5) / 1e9) : .zero, rank: .action,
      work)
  }

  /// Runs a work item at a deadline unless it is cancelled: on the stage's clock, if there is a stage.
  public func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
    nonisolated(unsafe) let item = item
    asyncAfter(deadline: deadline) { if !item.isCancelled { item.perform() } }
  }

  /// Runs `work` soon. On the main queue and a stage, that is after this instant's commit.
  public func async(execute work: @escaping () -> Void) {
    nonisolated(unsafe) let work = work
    guard label == DispatchQueue.main.label, let stage = Stage.current else {
      return async(group: nil, qos: .unspecified, flags: []) { work() }
    }
    stage.schedule(after: .zero, rank: .action) {
      stage.flush()
      work()
    }
  }
}

/// Tells whether the calling code was reached from a `deinit`.
///
/// Swift has no way to ask. But the runtime calls every object's `deinit` from one place, whose
/// address is then on the stack. That address has no symbol, so it is learnt from two probes.
enum Deinitializers {
  static var isOneRunning: Bool {
    caller.map(Thread.callStackReturnAddresses.map(\.uintValue).contains) ?? false
  }

  /// Each probe's stack starts with shared frames that take the trace, then has the probe's own,
  /// and then the runtime's. Nil if it does not look like that.
  private static let caller: UInt? = {
    let first = Trace.ofRelease { FirstProbe($0) }
    let second = Trace.ofRelease { SecondProbe($0) }
    return first.drop(while: second.contains).first(where: second.contains)
  }()

  private final class Trace {
    var addresses: [UInt] = []

    @inline(never) func take() { addresses = Thread.callStackReturnAddresses.map(\.uintValue) }

    /// Unoptimised, so that the release is left to the runtime.
    @_optimize(none) @inline(never) static func ofRelease(of make: (Trace) -> AnyObject) -> [UInt] {
      let trace = Trace()
      Unmanaged.passRetained(make(trace)).release()
      return trace.addresses
    }
  }

  private final class FirstProbe {
    let trace: Trace
    init(_ trace: Trace) { self.trace = trace }
    deinit { trace.take() }
  }

  private final class SecondProbe {
    let trace: Trace
    /// Keeps the compiler from giving both probes one `deinit`.
    let ballast = [Trace()]
    init(_ trace: Trace) { self.trace = trace }
    deinit { trace.take() }
  }
}

import Dispatch

/// A value that another core works on until it is needed.
///
/// Whoever asks first does the job, so nobody waits for a thread that has not been given a core.
package final class Prefetch<Value>: @unchecked Sendable {
  private enum State {
    case waiting(() -> Value)
    case done(Value)
  }

  private let state: Locked<State>

  /// - Parameters:
  ///   - isWorthAThread: If not, the job waits until its value is asked for.
  ///   - job: Nothing else may touch what it uses until `value` has been read.
  package init(isWorthAThread: Bool, _ job: @escaping () -> Value) {
    state = Locked(.waiting(job))
    guard isWorthAThread, Parallel.threadCount > 1 else { return }
    DispatchQueue.global().async { [weak self] in _ = self?.value }
  }

  package var value: Value {
    state.withLock { state in
      switch state {
      case .done(let value):
        return value
      case .waiting(let job):
        let value = job()
        state = .done(value)
        return value
      }
    }
  }
}

import Dispatch

/// Jobs that one thread produces and all threads do. The producer joins in whenever a few jobs are
/// waiting, which keeps memory bounded and every core busy.
package final class WorkQueue<Output: Sendable>: Sendable {
  private struct State {
    var waiting: [(index: Int, job: @Sendable () -> Output)] = []
    var outputs: [Output?] = []
    var helpers = 0
  }

  private let state = Locked(State())
  private let group = DispatchGroup()

  package init() {}

  package func add(_ job: @escaping @Sendable () -> Output) {
    let needsHelper = state.withLock { state in
      state.waiting.append((state.outputs.count, job))
      state.outputs.append(nil)
      guard state.helpers < Parallel.threadCount - 1 else { return false }
      state.helpers += 1
      return true
    }
    if needsHelper {
      DispatchQueue.global().async(group: group) {
        while self.runOne(leaving: 0, isHelper: true) {}
      }
    }
    while runOne(leaving: 4 * (Parallel.threadCount - 1), isHelper: false) {}
  }

  /// The outputs in the order that the jobs were added.
  package func finish() -> [Output] {
    while runOne(leaving: 0, isHelper: false) {}
    group.wait()
    return state.withLock { $0.outputs.compactMap { $0 } }
  }

  private func runOne(leaving backlog: Int, isHelper: Bool) -> Bool {
    let next = state.withLock { state in
      if state.waiting.count > backlog { return Optional(state.waiting.removeFirst()) }
      if isHelper { state.helpers -= 1 }
      return nil
    }
    guard let next else { return false }
    let output = next.job()
    state.withLock { $0.outputs[next.index] = output }
    return true
  }
}

import Dispatch
import Glibc
import Synchronization

/// Spreads independent jobs over the cores.
package enum Parallel {
  /// The most threads to use: `ONIONSKIN_THREADS`, or else one for each core.
  package static let threadCount: Int = {
    let chosen = getenv("ONIONSKIN_THREADS").flatMap { Int(String(cString: $0)) }
    return min(max(1, chosen ?? sysconf(Int32(_SC_NPROCESSORS_ONLN))), 256)
  }()

  /// Calls `body` once for each index below `count`, handing indices out in rising order.
  package static func forEach(
    _ count: Int, threads: Int = threadCount, _ body: @Sendable (Int) -> Void
  ) {
    guard min(count, threads) > 1 else {
      for index in 0..<count { body(index) }
      return
    }
    let next = Atomic(0)
    DispatchQueue.concurrentPerform(iterations: min(count, threads)) { _ in
      while case let index = next.add(1, ordering: .relaxed).oldValue, index < count { body(index) }
    }
  }

  /// Transforms `inputs` concurrently. Whatever the timing, the error thrown is the earliest input's.
  package static func map<Input: Sendable, Output: Sendable>(
    _ inputs: [Input], threads: Int = threadCount, _ transform: @Sendable (Input) throws -> Output
  ) throws -> [Output] {
    let results = Locked([Result<Output, any Error>?](repeating: nil, count: inputs.count))
    forEach(inputs.count, threads: threads) { index in
      let result = Result { try transform(inputs[index]) }
      results.withLock { $0[index] = result }
    }
    return try results.withLock { $0 }.compactMap { try $0?.get() }
  }
}

import OnionskinSupport
import Testing

@Suite struct ParallelTests {
  @Test func outputsKeepTheOrderOfTheirJobs() throws {
    let (queue, numbers) = (WorkQueue<Int>(), Array(0..<500))
    for number in numbers { queue.add { number } }
    #expect(queue.finish() == numbers)
    #expect(try Parallel.map(numbers, threads: 4) { $0 } == numbers)
  }

  @Test func theEarliestErrorWins() {
    #expect(throws: Problem("7")) {
      try Parallel.map(Array(0..<500), threads: 4) { if $0 >= 7 { throw Problem("\($0)") } }
    }
  }

  @Test(arguments: [false, true]) func aPrefetchedJobRunsOnce(isWorthAThread: Bool) {
    let runs = Locked(0)
    for number in 0..<500 {
      let prefetch = Prefetch(isWorthAThread: isWorthAThread) {
        runs.withLock { $0 += 1 }
        return number
      }
      #expect(prefetch.value == number && prefetch.value == number)
    }
    #expect(runs.withLock { $0 } == 500)
  }
}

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
}

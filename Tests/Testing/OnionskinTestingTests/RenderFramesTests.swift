import OnionskinTesting
import TestSupport
import Testing

@Suite struct RenderFramesTests {
  let size = CGSize(width: 10, height: 2)

  @Test func framesAreTakenAtTheGivenTimesAndScale() throws {
    let frames = try renderFrames(size: size, scale: 3, times: [0, 0.25, 0.25, 1]) { stage in
      let bar = CALayer()
      bar.anchorPoint = .zero
      bar.frame = stage.root.bounds
      bar.backgroundColor = .black
      let growth = CABasicAnimation(keyPath: "bounds.size.width")
      growth.fromValue = 2
      growth.duration = 1
      bar.add(growth, forKey: nil)
      stage.root.addSublayer(bar)
    }
    #expect(frames.bitmaps.map(\.area) == [2, 4, 4, 10].map { $0 * 2 * 9 })
    #expect(frames.findings.isEmpty)
  }

  @Test func findingsAreReturnedAndABlankFrameIsNone() throws {
    let frames = try renderFrames(size: size, times: [0]) { $0.root.filters = ["blur"] }
    #expect(frames.findings.map(\.kind) == [.unsupported] && frames.bitmaps.map(\.width) == [20])
  }

  @Test func aChangeFromAnotherThreadDuringTheFilmIsAFinding() throws {
    let frames = try renderFrames(size: size, times: [1]) { stage in
      nonisolated(unsafe) let root = stage.root
      stage.at(0.5) {
        let done = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
          root.opacity = 0
          done.signal()
        }
        done.wait()
      }
    }
    #expect(frames.findings.map(\.kind) == [.realClock])
  }

  @Test(arguments: [
    ([], "0 frames"), ([0.5, 0.25], "must rise"), ([-1], "from 0 to"), ([Double.nan], "from 0 to"),
    ([0.5], "after the film ends at 0.5 s"),
  ])
  func unusableTimesAreRefused(times: [Double], cause: String) {
    let error = #expect(throws: (any Error).self) {
      try renderFrames(size: size, times: times) { $0.at(1) {} }
    }
    #expect(error.map { "\($0)" }?.contains(cause) == true)
  }
}

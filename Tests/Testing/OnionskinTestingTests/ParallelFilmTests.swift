import OnionskinSupport
import OnionskinTesting
import Testing

/// Every film uses this one actor.
private actor Palette {
  static let shared = Palette()
  private var uses = 0

  func shade(of level: Double) async -> Double {
    uses += 1
    await Task.yield()
    return level / 2
  }
}

@Suite struct ParallelFilmTests {
  /// A task, a timer and a background job each move a dot by random steps.
  static func film(seed: Int) throws -> String {
    let frames = try renderFrames(
      size: CGSize(width: 24, height: 24), scale: 1, times: [0.5, 1, 2]
    ) {
      stage in
      stage.seed = UInt64(seed)
      nonisolated(unsafe) let dots = (0..<3).map { _ in CALayer() }
      for dot in dots {
        dot.frame = CGRect(x: 10, y: 10, width: 4, height: 4)
        dot.backgroundColor = .black
        stage.root.addSublayer(dot)
      }
      Task { @MainActor in
        while true {
          try await Task.sleep(for: .seconds(.random(in: 0.01...0.1)))
          dots[0].position.x = await Palette.shared.shade(of: .random(in: 0...48))
        }
      }
      _ = Timer.scheduledTimer(withTimeInterval: 0.07, repeats: true) { _ in
        dots[1].position.y = .random(in: 0...24)
      }
      DispatchQueue.global().async {
        for _ in 0..<5 {
          usleep(arc4random_uniform(300_000))
          let angle = Date().timeIntervalSinceReferenceDate
          nonisolated(unsafe) let dot = dots[2]
          DispatchQueue.main.async { dot.transform = CATransform3DMakeRotation(angle, 0, 0, 1) }
        }
      }
    }
    #expect(frames.findings.isEmpty)
    return Fingerprint.digest(
      frames.bitmaps.flatMap(\.pixels).flatMap { withUnsafeBytes(of: $0, Array.init) })
  }

  @Test func twoHundredFilmsAtOnceDrawWhatEachDrawsAlone() async throws {
    let seeds = 0..<200
    let alone = try seeds.map(Self.film)
    let together = try await withThrowingTaskGroup(of: (Int, String).self) { group in
      for seed in seeds { group.addTask { (seed, try Self.film(seed: seed)) } }
      return try await group.reduce(into: seeds.map { _ in "" }) { $0[$1.0] = $1.1 }
    }
    #expect(together == alone && Set(alone).count == seeds.count)
    // The same in every process, on every machine.
    #expect(Fingerprint.digest(Array(alone.joined().utf8)) == "4192-a5c9f807f199096c")
  }
}

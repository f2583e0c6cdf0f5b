import Foundation
import OnionskinDiff
import OnionskinEffects
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport

func milliseconds(on clock: clockid_t) -> Double {
  var time = timespec()
  clock_gettime(clock, &time)
  return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
}

/// The least time of several runs, in milliseconds.
func leastTime(on clock: clockid_t, seconds: Double, leastRuns: Int = 3, _ body: () throws -> Void)
  rethrows -> Double
{
  func now() -> Double { milliseconds(on: clock) }
  var least = Double.infinity
  var runs = 0
  let deadline = now() + seconds * 1e3
  while runs < leastRuns || (now() < deadline && runs < 1000) {
    let start = now()
    try body()
    least = min(least, now() - start)
    runs = runs + 1
  }
  return least
}

/// Times each SVG workload in a folder.
/// - Parameter pngs: A folder in which to save their pictures.
func benchmarkRaster(directory: String, pngs: String?) throws -> [(String, Double)] {
  try Workload.all(in: directory).map { workload in
    if let pngs {
      let bitmap = try Bitmap(workload.drawing, width: workload.width, height: workload.height)
      try bitmap.writePNG(to: "\(pngs)/\(workload.name).png")
    }
    return (
      workload.name, try leastTime(on: CLOCK_PROCESS_CPUTIME_ID, seconds: 1, solidFrame(workload))
    )
  }
}

/// Stages, draws and verifies a film of 20 frames of 88 x 88. Unlike `assertGolden`, it claims no
/// name and writes no report.
func benchmarkFilm(directory: String) throws -> [(String, Double)] {
  var workspace = Workspace(goldens: directory + "/goldens", results: directory + "/results")
  func verify() -> Verdict {
    workspace.verify(Expectation(name: "film")) {
      try Film(Shot(size: CGSize(width: 44, height: 44), scale: 2, duration: 19.0 / 30, fps: 30)) {
        stage in
        let button = PlayButtonLayer()
        stage.root.addSublayer(button)
        button.setMode(.pause)
      }
    }
  }
  workspace.record = .failed
  _ = verify()
  workspace.record = .never
  let time = try leastTime(on: CLOCK_MONOTONIC, seconds: 1) {
    let verdict = verify()
    if !verdict.passed { throw Problem(verdict.message) }
  }
  return [("film", time)]
}

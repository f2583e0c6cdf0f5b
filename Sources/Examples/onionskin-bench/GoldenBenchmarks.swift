import Foundation
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport

/// Makes many new goldens in one folder. Each film is tiny, so that the store's cost shows.
func benchmarkNewGoldens(count: Int) throws -> [(String, Double)] {
  let shot = try Shot(size: CGSize(width: 4, height: 4), scale: 1, duration: 1, fps: 1)
  let scratch = FileManager.default.temporaryDirectory.path + "/onionskin-" + UUID().uuidString
  defer { try? FileManager.default.removeItem(atPath: scratch) }

  func time(record: Workspace.RecordMode, then finish: (Workspace, Verdict) throws -> Void) throws
    -> Double
  {
    try leastTime(on: CLOCK_PROCESS_CPUTIME_ID, seconds: 1) {
      let home = scratch + "/" + UUID().uuidString
      var workspace = Workspace(goldens: home + "/goldens", results: home + "/results")
      workspace.record = record
      for index in 0..<count {
        let verdict = workspace.verify(Expectation(name: "film-\(index)")) {
          try Film(shot) { $0.root.backgroundColor = .black }
        }
        try finish(workspace, verdict)
        guard workspace.goldens.contains(verdict.file) else { throw Problem(verdict.message) }
      }
    }
  }
  return [
    ("New goldens recorded", try time(record: .missing) { _, _ in }),
    ("New goldens proposed and accepted", try time(record: .never) { try $0.accept($1) }),
  ]
}

import Foundation
import OnionskinDiff
import OnionskinGoldens
import OnionskinReport
import OnionskinSupport

/// One thing to do with the film of a phone screen. Each has a process, so its peak memory shows.
enum ScreenJob: String {
  /// Writes each frame as a plain PNG file, for the floor to decode.
  case frames
  /// Only draws.
  case draw
  case record, pass, fail
}

/// The CPU time of a job, on all threads. All but the first two write the report, as a test does.
/// - Parameter directory: Stands for a package, and holds its goldens and results.
func benchmarkScreen(_ screen: PhoneScreen, job: ScreenJob, directory: String, duration: Double)
  throws -> [(String, Double)]
{
  var workspace = try Workspace(packageRoot: directory)
  workspace.record = job == .record ? .missing : .never
  func verify(expecting status: Verdict.Status, lateness: Double = 0) throws {
    let verdict = workspace.verify(Expectation(name: screen.rawValue)) {
      try screen.film(duration: duration, lateness: lateness)
    }
    guard verdict.status == status else {
      throw Problem("The verdict is \(verdict.status), and not \(status). \(verdict.message)")
    }
    try workspace.results.writeReport()
  }

  let start = milliseconds(on: CLOCK_PROCESS_CPUTIME_ID)
  switch job {
  case .frames:
    var index = 0
    try screen.film(duration: duration).forEachFrame {
      try $0.bitmap.writePNG(to: "\(directory)/frames/\(index).png")
      index += 1
    }
  case .draw: try screen.film(duration: duration).forEachFrame { _ in }
  case .record: try verify(expecting: .added)
  case .pass: try verify(expecting: .same)
  // Not a whole number of frames, so that the two sides have no frame in common.
  case .fail: try verify(expecting: .different, lateness: 0.04)
  }
  return [(job.rawValue, milliseconds(on: CLOCK_PROCESS_CPUTIME_ID) - start)]
}

import Glibc
import OnionskinFiles
import OnionskinSupport

/// The identity of one run of the tests by `update` or `preview`.
///
/// In such a run, a film that differs from its golden does not fail its test, so the tests' exit
/// status tells of everything else. The identity counts only while the command holds its lock, so
/// a variable left on in CI has no such effect.
package final class UpdateRun {
  package let identity = String(UInt64.random(in: 0 ... .max), radix: 36)
  private let results: ResultsFolder
  private let descriptor: Int32
  /// By the clock of the disk, which is the one that dates the verdicts.
  private let began: Duration?

  package init(in results: ResultsFolder) throws {
    self.results = results
    try results.prepare()
    try results.folder.write([], to: ".run-" + identity)
    let path = results.folder.path(of: ".run-" + identity)
    descriptor = try File.open(path)
    began = File.stamp(path)?.modified
    guard flock(descriptor, LOCK_EX) == 0 else {
      throw Problem(cannot: "lock", results.folder.path)
    }
  }

  /// Whether anything has written the verdict of a name since the run began. Another run that
  /// shares the folder may have replaced this one's, and the golden is then no orphan.
  package func hasSeen(_ name: String) -> Bool {
    guard let began, let written = results.timeOfVerdict(named: name) else { return false }
    return written >= began
  }

  deinit {
    try? results.folder.remove(".run-" + identity)
    close(descriptor)
  }
}

extension Workspace {
  /// Whether an `update` or `preview` is running, and will deal with this verdict.
  package func isLeftToUpdate(_ verdict: Verdict) -> Bool {
    guard verdict.proposal != nil, let run,
      let descriptor = try? File.open(results.folder.path(of: ".run-" + run))
    else { return false }
    defer { close(descriptor) }
    return flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK
  }
}

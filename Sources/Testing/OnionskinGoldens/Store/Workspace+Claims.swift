import OnionskinFiles
import OnionskinSupport

/// Which test uses a name in a run, and how often it has.
private struct Claim {
  let run: String
  let name: String
  let test: String
  var uses = 1

  var bytes: [UInt8] { Array([run, name, test, String(uses)].joined(separator: "\0").utf8) }
}

extension Claim {
  init?(contentsOf path: String) {
    guard let bytes = try? File.read(path) else { return nil }
    let fields = bytes.split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
    guard fields.count >= 3 else { return nil }
    self.init(run: fields[0], name: fields[1], test: fields[2])
    if fields.count > 3, let count = UInt32(fields[3]) { uses = Int(count) }
  }
}

extension Workspace {
  /// Notes that `test` uses a name in this run.
  /// - Parameter clearEarlierRun: Called on the first use in this run, and before any other thread
  ///   or process has a second, with the number of uses in the run before.
  /// - Throws: If another test does too, or any uses a name that some disks cannot tell from it.
  /// - Returns: How often the test has used it in this run, counting this time.
  @discardableResult package func claim(
    _ name: String, for test: String, inRun run: String = TestRunIdentity.current,
    clearEarlierRun: (_ uses: Int) throws -> Void = { _ in }
  ) throws -> Int {
    let file = ".claims/" + Fingerprint.digest(Array(name.diskFolded.utf8))
    return try results.folder.withLock {
      let earlier = Claim(contentsOf: results.folder.path(of: file))
      var claim = Claim(run: run, name: name, test: test)
      if let earlier, earlier.run == run {
        try Self.requireNoConflict(claim, with: earlier)
        claim.uses += earlier.uses
      } else {
        try clearEarlierRun(earlier?.uses ?? 0)
      }
      try results.folder.write(claim.bytes, to: file, durability: .none)
      return claim.uses
    }
  }

  private static func requireNoConflict(_ claim: Claim, with earlier: Claim) throws {
    guard earlier.name.utf8.elementsEqual(claim.name.utf8) else {
      throw Problem(
        "'\(claim.name)' and '\(earlier.name)', of \(earlier.test), are one file on a disk that ignores case. Rename one."
      )
    }
    guard earlier.test == claim.test else {
      throw Problem(
        "Two tests claim '\(claim.name)': this one and \(earlier.test). Give each its own name.")
    }
  }
}

import OnionskinSupport

extension Workspace {
  /// Notes that `test` uses a name in this run.
  /// - Parameter clearEarlierRun: Is given the number of uses in the run before. It is called on
  ///   the first use in this run, while other threads and processes wait.
  /// - Throws: If another test uses the name too, or one that differs from it only in case.
  /// - Returns: How often the test has used it in this run, counting this time.
  @discardableResult package func claim(
    _ name: String, for test: String, inRun run: String = TestRunIdentity.current,
    clearEarlierRun: (_ uses: Int) throws -> Void = { _ in }
  ) throws -> Int {
    var claim = Claim(run: run, name: name, test: test, owner: owner)
    return try results.folder.withLock {
      let earlier = Claim(on: name, in: results)
      if let earlier, earlier.run == run {
        try Self.requireNoConflict(claim, with: earlier)
        claim.uses += earlier.uses
        claim.owner?.tests.formUnion(earlier.owner?.tests ?? [Claim.Owner.unknownTest])
      } else {
        try clearEarlierRun(earlier?.uses ?? 0)
      }
      try claim.write(in: results)
      return claim.uses
    }
  }

  /// Has the claims that follow say which test made them.
  /// - Parameter test: Nil if its framework has not named it yet.
  package mutating func signClaims(as test: String?, of build: Build) {
    owner = Claim.Owner(
      goldens: goldensPath, build: build, tests: [test ?? Claim.Owner.unknownTest])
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

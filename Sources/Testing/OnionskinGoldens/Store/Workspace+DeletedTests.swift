import OnionskinFiles
import OnionskinSupport

/// Removing the results of tests that are gone.
///
/// That a test left no result in a run proves nothing, as it may have been skipped or cut short. So
/// a failure goes only once the test program no longer has its test.
extension Workspace {
  /// Names the test that made this run's claim on `name`, if its framework could not at the time.
  package func credit(_ test: String, withClaimOn name: String) throws {
    try results.folder.withLock {
      guard var claim = Claim(on: name, in: results),
        claim.owner?.tests.remove(Claim.Owner.unknownTest) != nil
      else { return }
      claim.owner?.tests.insert(test)
      try claim.write(in: results)
    }
  }

  /// Removes what earlier builds of a test program left for tests that it no longer has. It also
  /// removes a pass under a name that its test no longer uses.
  /// - Parameters:
  ///   - testsRun: The tests that made an assertion in this process.
  ///   - listTests: Gives every test in the program, or nil if that cannot be told. It is slow, so
  ///     it is called only when needed, and once for a build.
  package func forgetDeletedTests(
    of build: Build, testsRun: Set<String>, listTests: () -> Set<String>?
  ) throws {
    let stamp = Array("\(build.time)".utf8)
    let stampFile = ".listed/" + Fingerprint.digest(Array((goldensPath + "/" + build.program).utf8))
    try results.folder.withLock {
      let old = try claims().filter {
        $0.owner?.build.program == build.program && $0.owner?.build != build
      }
      for claim in old where claim.owner?.tests.isSubset(of: testsRun) == true {
        try forget(claim, where: \.passed)
      }
      guard !old.isEmpty, (try? File.read(results.folder.path(of: stampFile))) != stamp else {
        return
      }
      // A list that lacks a test which has just run is in a form that is not known here.
      guard let listed = listTests(), listed.isSuperset(of: testsRun) else { return }
      let living = listed.union([Claim.Owner.unknownTest])
      for claim in old where claim.owner?.tests.isDisjoint(with: living) == true {
        try forget(claim) { _ in true }
      }
      try results.folder.write(stamp, to: stampFile)
    }
  }

  /// The results that this package's tests left in earlier runs, and have not renewed in `run`.
  package func leftovers(after run: UpdateRun) throws -> [Verdict] {
    let verdicts = try results.verdicts().readable
    let programs = Set(verdicts.filter { $0.run == run.identity }.compactMap(\.build?.program))
    let owned = Set(try claims().flatMap(verdicts(under:)))
    let attributed = Set(try claims(ofAnyPackage: true).flatMap(names(under:)))
    return verdicts.filter { verdict in
      guard !run.hasSeen(verdict.name), verdict.origin == nil, let build = verdict.build else {
        return false
      }
      // Results from before claims had owners go by the name of their test program.
      return owned.contains(verdict)
        || (!attributed.contains(verdict.name) && programs.contains(build.program))
    }
  }

  var goldensPath: String { File.absolute(goldens.path) }

  /// The claims that have an owner.
  private func claims(ofAnyPackage: Bool = false) throws -> [Claim] {
    let folder = Folder(results.folder.path(of: Claim.folder))
    let ours = goldensPath
    return try folder.files { !$0.hasPrefix(".") }
      .compactMap { Claim(contentsOf: folder.path(of: $0)) }
      .filter { ofAnyPackage ? $0.owner != nil : $0.owner?.goldens == ours }
  }

  /// A claim on a motion check covers one result for each use.
  private func names(under claim: Claim) -> [String] {
    let suffix = Verdict.name(ofMotionCheck: "")
    guard claim.name.hasSuffix(suffix) else { return [claim.name] }
    let check = String(claim.name.dropLast(suffix.count))
    let numbered = stride(from: 2, through: claim.uses, by: 1).lazy.map {
      Verdict.name(ofMotionCheck: check, number: $0)
    }
    return [claim.name] + numbered.prefix { results.timeOfVerdict(named: $0) != nil }
  }

  /// The results that are still the claimant's. `diff`, for one, may since have taken a name.
  private func verdicts(under claim: Claim) -> [Verdict] {
    names(under: claim).compactMap { try? results.verdict(named: $0) }.filter {
      $0.origin == nil && $0.build == claim.owner?.build
    }
  }

  /// Removes a claim and its results, if they all meet a condition.
  private func forget(_ claim: Claim, where isExpendable: (Verdict) -> Bool) throws {
    let verdicts = verdicts(under: claim)
    guard verdicts.allSatisfy(isExpendable) else { return }
    for verdict in verdicts { try results.forget(verdict) }
    try results.folder.remove(Claim.file(for: claim.name))
  }
}

import OnionskinGoldens
import OnionskinSupport
import TestSupport
import Testing

@Suite struct DeletedTestTests {
  static let oldBuild = Build(program: "Tests.xctest", time: 1)
  static let newBuild = Build(program: "Tests.xctest", time: 2)

  let scratch = Scratch()
  var names: [String] { get throws { try scratch.workspace.results.verdicts().all.map(\.name) } }

  /// Leaves a claim and a result, as a test of an earlier build did.
  func leave(
    _ name: String, _ status: Verdict.Status = .different, by test: String?,
    goldens: String = "Goldens", build: Build = oldBuild
  ) throws {
    var workspace = Workspace(goldens: scratch[goldens], results: scratch["results"])
    workspace.signClaims(as: test, of: build)
    try workspace.results.prepare()
    let uses = try workspace.claim(name, for: "claimant", inRun: "earlier")
    var verdict = Verdict(name: uses == 1 ? name : name.dropLast() + " \(uses))", status: status)
    verdict.build = build
    try workspace.results.save(verdict)
  }

  func sweep(ran: Set<String> = [], listed: Set<String>?) throws {
    try scratch.workspace.forgetDeletedTests(of: Self.newBuild, testsRun: ran) { listed }
  }

  @Test func aFailureGoesOnlyWithItsTest() throws {
    for test in ["deleted", "skipped", "cut short"] { try leave(test, by: test) }
    try leave("of an unknown test", by: nil)
    try leave("renamed pass", .same, by: "cut short")
    try leave("skipped pass", .same, by: "skipped")
    try sweep(ran: ["cut short"], listed: ["skipped", "cut short"])
    #expect(try names == ["cut short", "of an unknown test", "skipped pass", "skipped"])
  }

  @Test func aListThatCannotBeTrustedRemovesNothing() throws {
    try leave("a", by: "a")
    try sweep(listed: nil)
    try sweep(ran: ["b"], listed: ["Another.form"])
    #expect(try names == ["a"])
  }

  @Test func aBuildIsListedOnce() throws {
    try leave("a", by: "a")
    var listings = 0
    for _ in 0..<2 {
      try scratch.workspace.forgetDeletedTests(of: Self.newBuild, testsRun: []) {
        listings += 1
        return ["a"]
      }
    }
    #expect(listings == 1)
  }

  @Test func theResultsOfOthersStay() throws {
    try leave("package", by: "a", goldens: "Other/Goldens")
    try leave("program", by: "a", build: Build(program: "Other.xctest", time: 1))
    try leave("diff", by: "a")
    try scratch.workspace.results.save(Verdict(name: "diff", status: .different))
    try sweep(listed: [])
    #expect(try names == ["diff", "package", "program"])
  }

  @Test func motionChecksGoWithTheLastTestThatSharesTheirName() throws {
    for test in ["a", "b"] { try leave("kept (motion)", by: test) }
    for test in ["b", "c"] { try leave("gone (motion)", by: test) }
    try sweep(listed: ["a"])
    #expect(try names == ["kept (motion 2)", "kept (motion)"])
  }

  @Test func aTestMayBeNamedAfterItsClaim() throws {
    try leave("a", by: nil)
    try scratch.workspace.credit("Case.testA", withClaimOn: "a")
    try sweep(listed: [])
    #expect(try names.isEmpty)
  }
}

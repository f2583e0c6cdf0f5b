import OnionskinGoldens
import OnionskinReport
import OnionskinSupport
import TestSupport
import Testing

@MainActor @Suite struct ReviewTests {
  let scratch = Scratch()
  let review = "review --goldens @Goldens --results @results"

  init() { for name in ["a #1", "b", "c"] { scratch.verify(name) } }

  @Test func onlyWhatIsAcceptedBecomesAGolden() throws {
    let outcome = scratch.run(review, answers: ["o", "", "yes", "skip", " A", "q", "a"])
    #expect(outcome.status == 1 && outcome.errors.contains("1 accepted, 2 left"))
    #expect(outcome.errors.contains("(2/3) b: added\n  There is no golden"))
    #expect(outcome.opened == ["file://\(scratch["results/index.html"])#a%20%231"])
    #expect(try scratch.files(in: "Goldens") == ["b.png"])
    #expect(scratch.run(review, answers: ["a", "a"]).status == 0)
    #expect(scratch.run(review).errors.contains("Nothing to review"))
  }

  @Test func theEndOfTheInputAcceptsNothing() throws {
    #expect(scratch.run(review).status == 1)
    #expect(try scratch.files(in: "Goldens").isEmpty)
  }

  @Test func aNameIsAcceptedAsTheLogEscapedIt() throws {
    let log = scratch.verify("::x##[y]").log(results: nil, acceptCommand: "accept")
    let word = try #require(log.firstMatch(of: /To accept: accept '(.*)'/)).1
    #expect(!word.contains("##["))
    #expect(scratch.run("accept \(word) --goldens @Goldens --results @results").status == 0)
    #expect(scratch.verify("::x##[y]").passed)
  }

  @Test func whatAcceptWouldRefuseIsLeft() throws {
    try scratch.workspace.results.save(Verdict(name: "b", error: Problem("It threw.")))
    scratch.record("c", DotFilm(row: 1))
    let outcome = scratch.run(review + " b c", answers: ["a", "s", "a"])
    #expect(outcome.errors.contains("no film that could") && outcome.errors.contains("has changed"))
    #expect(outcome.status == 1 && outcome.errors.contains("0 accepted, 2 left"))
  }
}

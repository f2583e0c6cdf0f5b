import OnionskinFiles
import OnionskinGoldens
import TestSupport
import Testing

@Suite struct GalleryTests {
  let scratch = Scratch()
  var film: String { scratch["results/gallery/a.png"] }

  @discardableResult func show(redFrom: Double = 9) -> Verdict {
    var expectation = Expectation(name: "a")
    expectation.isShownOff = true
    return scratch.workspace.verify(expectation) { try slider(redFrom: redFrom) }
  }

  func expectGoldenInGallery() throws {
    #expect(try File.read(film) == File.read(scratch["Goldens/a.png"]))
    let verdict = try scratch.workspace.results.verdict(named: "a")
    #expect(verdict.exhibits[.gallery]?.count == 24 && verdict.times?.count == 24)
  }

  @Test func anAcceptedFilmIsShownUntilItFails() throws {
    try scratch.workspace.accept(show())
    try expectGoldenInGallery()
    show(redFrom: 1)
    #expect(!File.exists(film))
  }

  @Test func aFilmAndItsScriptAreWrittenAgainOnlyIfTheGoldenChanges() throws {
    scratch.verify("a", record: .all)
    let script = "results/" + show().pixelScript
    try scratch.write([], to: script)
    let stamp = try #require(File.stamp(film))
    #expect(show().passed && File.stamp(film) == stamp && File.exists(scratch[script]))

    scratch.verify("other", record: .all, try slider(redFrom: 1))
    try scratch.write(File.read(scratch["Goldens/other.png"]), to: "Goldens/a.png")
    #expect(show(redFrom: 1).passed && !File.exists(scratch[script]))
    try expectGoldenInGallery()
  }
}

import OnionskinCatalog
import OnionskinDiff
import OnionskinFiles
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport
import TestSupport
import Testing

@testable import OnionskinCauses

@MainActor @Suite("A golden's description") struct StorageTests {
  let scratch = Scratch()
  let expectation = Expectation(name: "film")
  var golden: String { scratch["Goldens/film.png"] }

  func film(radius: CGFloat) throws -> Film {
    try Film(Shot(size: CGSize(width: 20, height: 20), scale: 1, duration: 0, fps: 1)) {
      $0.root.addSquare("badge").cornerRadius = radius
    }
  }

  func record(_ film: Film, expecting expectation: OnionskinGoldens.Expectation? = nil) -> Verdict {
    var workspace = scratch.workspace
    workspace.record = .failed
    return workspace.verify(expectation ?? self.expectation) { film }
  }

  /// Writes the golden without a description, or with any bytes in place of one.
  func writeGolden(of film: Film, appending bytes: [UInt8]? = nil) throws {
    let writer = try FilmWriter(
      to: Folder(scratch.path).makeFile("Goldens/film.png"), label: film.label)
    try film.forEachFrame { try writer.append($0.scanlines) }
    try bytes.flatMap(Appendix.init)?.add(to: OpenFile(golden), writing: .at(golden))
  }

  /// The bytes that the description adds to the golden, and those that it may add.
  func sizes(without film: Film) throws -> (added: Int, allowed: Int) {
    let described = try OpenFile(golden).size
    try writeGolden(of: film)
    let bare = try OpenFile(golden).size
    return (described - bare, max(2000, bare / 10))
  }

  @Test(arguments: [nil, "", "{}", "\u{0}", #"{"version":2,"stride":1,"layers":[]}"#])
  func oneThatIsMissingOrUnusableDecidesNothing(_ text: String?) throws {
    try writeGolden(of: film(radius: 2), appending: text.map { Array($0.utf8) })
    let bytes = try File.read(golden)
    for mode in Workspace.RecordMode.allCases {
      var workspace = scratch.workspace
      workspace.record = mode
      #expect(workspace.verify(expectation) { try film(radius: 2) }.passed)
      #expect(try File.read(golden) == bytes)
    }
    let verdict = scratch.workspace.verify(expectation) { try film(radius: 4) }
    #expect(verdict.status == .different && verdict.causes == nil)
    #expect(verdict.message.contains("does not describe its layers"))
  }

  @Test func oneThatIsWrongNamesNothingThatThePixelsDoNotBearOut() throws {
    _ = record(try film(radius: 5))
    let wrong = try #require(try Appendix.bytes(in: OpenFile(golden)))
    try writeGolden(of: film(radius: 0), appending: wrong)
    #expect(scratch.workspace.verify(expectation) { try film(radius: 0) }.passed)
    let verdict = scratch.workspace.verify(expectation) { try film(radius: 2) }
    #expect(verdict.status == .different && verdict.causes == nil)
  }

  @Test func itIsReadBackAsItWasWritten() throws {
    for name in ["goal-burst/confetti", "play-button/tilt", "slide-swap/play-to-pause"] {
      let film = try Catalog.scenario(named: name).film().recorded()()
      let description = try #require(film.record()).described().description
      var withoutSites = description
      for index in description.layers.indices {
        for number in description.layers[index].animations.indices {
          withoutSites.layers[index].animations[number].site = nil
        }
      }
      #expect(try FilmDescription(json: description.encoded()) == withoutSites)
    }
  }

  @Test func everyScenarioIsDescribedWholeAndWithinItsRoom() throws {
    for scenario in Catalog.scenarios {
      let replay = try scenario.film().recorded()
      try Folder(scratch.path).remove("Goldens/film.png")
      _ = record(replay(), expecting: Expectation(name: "film", allowed: scenario.allowed))
      let description = try #require(FilmDescription(inFileAt: golden), "\(scenario.name)")
      #expect(description.stride == 1 && description.depth == nil, "\(scenario.name)")
      let (added, allowed) = try sizes(without: replay())
      #expect(added > 0 && added <= allowed, "\(scenario.name)")
    }
  }

  /// Many layers that wander, behind a cover that leaves the golden small.
  func crowd(of count: Int, opacity: Float, ofCrowd: Bool) throws -> Film {
    try Film(Shot(size: CGSize(width: 20, height: 20), scale: 1, duration: 1, fps: 30)) { stage in
      let crowd = stage.root.addSquare("crowd")
      var random = SeededRandom(seed: 1)
      for _ in 0..<count {
        let member = crowd.addSquare(nil, x: 100 + random.uniform())
        member.add(growth(duration: 1, to: 2 + random.uniform()), forKey: nil)
      }
      let flag = crowd.addSquare("flag", x: 0, y: 0)
      flag.backgroundColor = .white
      (ofCrowd ? crowd : flag).opacity = opacity
    }
  }

  @Test(arguments: [(45, false), (150, true)])
  func aLargeTreeGivesUpFramesAndThenLevels(count: Int, isFolded: Bool) throws {
    for ofCrowd in [true, false] {
      let change = try Regression(
        from: crowd(of: count, opacity: 1, ofCrowd: ofCrowd),
        to: crowd(of: count, opacity: 0.5, ofCrowd: ofCrowd))
      let description = try #require(FilmDescription(inFileAt: change.scratch["Goldens/film.png"]))
      #expect(description.stride > 1 && (description.depth != nil) == isFolded)
      let inside = isFolded ? "crowd: a layer inside it changed" : "flag: opacity 1 -> 0.5"
      #expect(change.lines.count == 1)
      #expect(change.lines.first?.hasPrefix(ofCrowd ? "crowd: opacity 1 -> 0.5" : inside) == true)
    }
    _ = record(
      try crowd(of: count, opacity: 1, ofCrowd: true),
      expecting: Expectation(name: "film", allowed: [.still]))
    let (added, allowed) = try sizes(without: crowd(of: count, opacity: 1, ofCrowd: true))
    #expect(added > 0 && added <= allowed)
  }

  @Test func aLongFilmKeepsFewerTreesAndIsStillExplained() throws {
    func film(duration: Double) throws -> Film {
      try Film(Shot(size: CGSize(width: 20, height: 20), scale: 1, duration: 30, fps: 100)) {
        $0.root.addSquare("badge").add(growth(duration: duration), forKey: nil)
      }
    }
    let changed = try film(duration: 2)
    let change = try Regression(from: film(duration: 1), to: changed)
    #expect(changed.record()?.log.trees.count == 751)
    #expect(change.lines == ["badge: transform.scale, duration 1 -> 2"])
    #expect(change.verdict.exhibits[.layers] == nil)
    // Frame 50 is between two that were kept.
    let scale = try #require(change.causes.first?.curves.first?.actual[50])
    #expect(abs(scale - 1.25) < 1e-4)
  }

  /// Runs that share a results folder write the same film to one path, and each then copies it.
  @Test func proposingLeavesTheWrittenSheetAsItIs() throws {
    let written = try film(radius: 2)
    try writeGolden(of: written)
    let bare = try File.read(golden)
    let described = try #require(written.record()).described()
    let results = scratch.workspace.results
    var proposals: Set<Verdict.Proposal?> = []
    for _ in 0..<2 {
      var verdict = Verdict(name: "film", status: .added)
      try results.propose(
        golden, layout: written.label.layout, over: nil, describedBy: described.appendix,
        for: &verdict)
      let copy = results.path(.actual, of: verdict)
      #expect(FilmDescription(inFileAt: copy) != nil)
      #expect(try verdict.proposal?.sheet == OpenFile(copy).digest())
      proposals.insert(verdict.proposal)
    }
    #expect(try proposals.count == 1 && File.read(golden) == bare)
  }

  @Test func casesThatShareAGoldenMayHaveOtherTrees() {
    var workspace = scratch.workspace
    workspace.run = "update"
    for name in ["one", "another"] {
      let verdict = workspace.verify(expectation) {
        try Film(Shot(size: CGSize(width: 20, height: 20), scale: 1, duration: 0, fps: 1)) {
          $0.root.addSquare(name)
        }
      }
      #expect(verdict.status == .added && verdict.proposal != nil)
    }
  }

  @Test func shardsThatShareAGoldenMayHaveOtherTrees() throws {
    let shards = ["one", "another"].map { name in
      var workspace = scratch.workspace
      workspace.results = ResultsFolder(scratch[name])
      _ = workspace.verify(expectation) {
        try Film(Shot(size: CGSize(width: 20, height: 20), scale: 1, duration: 0, fps: 1)) {
          $0.root.addSquare(name)
        }
      }
      return workspace.results
    }
    let proposals = try shards.map { try $0.verdict(named: expectation.name).proposal }
    #expect(proposals[0] != proposals[1])
    let merged = scratch.workspace.results
    try merged.merge(shards)
    #expect(try merged.verdict(named: expectation.name).proposal == proposals[0])
  }

  @Test func anAnimatedGoldenCarriesOneToo() throws {
    let change = try Regression(size: CGSize(width: 500, height: 500), duration: 1, fps: 20) {
      $0.root.addSquare("badge").add(growth(duration: $1 ? 0.8 : 0.5), forKey: nil)
    }
    #expect(try Footage(file: change.scratch["Goldens/film.png"]).isAnimation)
    #expect(change.lines == ["badge: transform.scale, duration 0.5 -> 0.8"])
  }
}

import Foundation
import OnionskinCatalogCommands
import OnionskinCommandLine
import OnionskinDiff
import OnionskinSupport
import TestSupport
import Testing

struct Outcome {
  var status: Int32 = 0, output = "", errors = ""
  /// The addresses that were given to the browser.
  var opened: [String] = []

  var results: [[String: Any]] { list("results") }

  func list(_ key: String) -> [[String: Any]] {
    let json = try? JSONSerialization.jsonObject(with: Data(output.utf8))
    return (json as? [String: [[String: Any]]])?[key] ?? []
  }
}

extension Scratch {
  /// Runs the tool. In `line`, `@` stands for this folder.
  /// - Parameter answers: The lines of standard input.
  @MainActor @discardableResult func run(_ line: String, answers: [String] = []) -> Outcome {
    let input = Locked(answers[...])
    let outcome = Locked(Outcome())
    let console = Console(
      output: { text in outcome.withLock { $0.output += text } },
      errors: { text in outcome.withLock { $0.errors += text } },
      input: { input.withLock { $0.popFirst() } },
      browser: { address in
        outcome.withLock { $0.opened.append(address) }
        return true
      })
    let status = Tool.onionskin.run(
      line.split(separator: " ").map { $0.replacingOccurrences(of: "@", with: path + "/") },
      console: console)
    return outcome.withLock {
      Outcome(status: status.rawValue, output: $0.output, errors: $0.errors, opened: $0.opened)
    }
  }
}

@MainActor @Suite struct ToolTests {
  let scratch = Scratch()
  let folders = "--goldens @goldens --results @results"

  @Test func checkAcceptCheck() throws {
    let check = "check play-button/play-to-* \(folders)"
    #expect(
      scratch.run(check + " --json").results.map { $0["status"] as? String } == [
        "added", "added", "added",
      ])
    #expect(scratch.run("accept --dry-run \(folders)").output.contains("Would add"))
    #expect(scratch.run("accept play-button/play-to-stop \(folders)").status == 0)
    #expect(try scratch.files(in: "goldens") == ["play-button/play-to-stop.png"])
    #expect(scratch.run(check).status == 1)
    scratch.run("accept \(folders)")
    #expect(scratch.run(check).status == 0)
    let slower = scratch.run(check + " --set step-duration=0.201 --json")
    #expect(slower.status == 1 && slower.results.first?["firstFrame"] as? Int == 1)
    #expect(try scratch.text(of: "results/index.html").contains("play-to-stop"))
  }

  @Test func aSheetFromAnEarlierBuildIsAcceptedOnlyByName() throws {
    scratch.run("check play-button/play-to-* \(folders)")
    var old = try scratch.workspace.results.verdict(named: "play-button/play-to-stop")
    old.build?.time -= 1
    try scratch.workspace.results.save(old)
    for _ in 0..<2 {
      let outcome = scratch.run("accept \(folders)")
      #expect(outcome.status == 0 && outcome.errors.contains("Left play-button/play-to-stop"))
      #expect(try scratch.files(in: "goldens").count == 2)
    }
    scratch.run("accept play-button/play-to-stop \(folders)")
    #expect(try scratch.files(in: "goldens").count == 3)
  }

  @Test func sheetsForAnotherFolderStayOutOfThePackagesGoldens() {
    scratch.run("check play-button/play-to-stop \(folders)")
    let outcome = scratch.run("accept --dry-run --results @results")
    #expect(outcome.status == 2 && outcome.errors.contains("--goldens"))
  }

  @Test func helpSpeaksOfTheUsersGoldensFirst() throws {
    let help = scratch.run("--help").output
    let places = try ["your goldens", "preview", "export", "examples:", "render"].map {
      try #require(help.firstRange(of: $0)).lowerBound
    }
    #expect(places == places.sorted())
  }

  @Test func listNamesGoldensBeforeExamples() throws {
    for file in ["ring/idle.png", "badge.png", "notes.txt", "._badge.png"] {
      try scratch.write([], to: "goldens/" + file)
    }
    let examples = scratch.run("list --examples").output
    #expect(examples.hasPrefix("play-button/"))
    #expect(scratch.run("list --goldens @goldens").output == "badge\nring/idle\n" + examples)
    #expect(scratch.run("list --goldens @goldens --mine").output == "badge\nring/idle\n")
    #expect(scratch.run("list ring --goldens @goldens").output == "ring/idle\n")
    #expect(scratch.run("list play-button/stop --goldens @goldens").output == "play-button/stop\n")
    #expect(scratch.run("list bage --goldens @goldens").errors.contains("Did you mean 'badge'?"))
  }

  @Test func outputThatIsLostIsNoSuccess() {
    #expect(
      Tool.onionskin.run(
        ["list"], console: Console(output: { _ in throw Problem("Full.") }, errors: { _ in }))
        == .trouble)
  }

  @Test func renderWritesFramesSheetsAndStills() throws {
    scratch.run("render play-button/play --event 0.1:pause --to 0.5 --fps 4 -o @frames/")
    scratch.run("render play-button/play-to-pause --at 0.4 -o @still.png")
    #expect(try scratch.files(in: "frames") == ["0000.png", "0001.png", "0002.png"])
    #expect(
      try Bitmap(contentsOfPNG: scratch["frames/0002.png"])
        == Bitmap(contentsOfPNG: scratch["still.png"]))
    scratch.run(
      "render play-button/play --event 0.1:pause --size 60x30 --scale 1 --background #0000ff -o @sheet.png"
    )
    let sheet = try Bitmap(contentsOfPNG: scratch["sheet.png"])
    #expect(sheet.width == 240 && sheet.height == 30 && sheet[0, 0] == [0, 0, 255, 255])
  }

  @Test(arguments: [
    ("chek", "Did you mean 'check'?"), ("list nothing*", "No scenario matches"),
    ("list a b", "too many"),
    ("render play-button/paly -o @a.png", "Did you mean 'play-button/play'?"),
    ("render play-button/play", "needs -o"),
    ("render play-button -o @a.png", "Name one"),
    ("render play-button/play -o @a.gif", "End it in"),
    ("render play-button/play -o @a.png --set colour=1", "step-duration"),
    ("render play-button/play -o @a.png --set content-mode=big", "fit, fill, stretch"),
    ("render play-button/play -o @a.png --set step-duration=nan", "takes a number"),
    ("render play-button/play -o @a.png --event 1:jump", "buffering"),
    ("render play-button/play -o @a.png --fps 0", "frame rate"),
    ("render play-button/play -o @a.png --fps 1e9", "frame rate"),
    ("render play-button/play -o @a.png --size 1e9x1", "out of range"),
    ("render play-button/play -o @a.png --at -1", "0 or more"),
    ("check --jsn", "Did you mean '--json'?"), ("accept --results @none", "no results"),
  ])
  func badUsageSaysWhatToDo(line: String, advice: String) throws {
    let outcome = scratch.run(line)
    #expect(
      outcome.status == 2 && outcome.output.isEmpty && outcome.errors.contains(advice),
      "\(outcome.errors)")
    #expect(try scratch.files(in: "").isEmpty)
  }
}

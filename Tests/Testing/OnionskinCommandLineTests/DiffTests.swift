import Foundation
import FoundationXML
import OnionskinDiff
import OnionskinFiles
import OnionskinSupport
import TestSupport
import Testing

@MainActor @Suite struct DiffTests {
  let scratch = Scratch()

  func write(_ pixel: UInt32, width: Int = 2, to path: String) throws {
    try Bitmap(width: width, height: 1, pixels: [0] + Array(repeating: pixel, count: width - 1))
      .writePNG(to: scratch[path])
  }

  @Test func treesAreComparedReportedAndAccepted() throws {
    for path in [
      "old/same.png", "new/same.png", "old/gone.png", "new/sub/extra.png", "old/wider.png",
      "old/white.png",
    ] { try write(0, to: path) }
    try write(0, width: 3, to: "new/wider.png")
    try write(.max, to: "new/white.png")
    let outcome = scratch.run("diff @old @new --json")
    #expect(
      outcome.status == 1
        && outcome.results.map { $0["status"] as? String } == [
          "removed", "same", "added", "different", "size",
        ])
    #expect(outcome.results[3]["bounds"] as? [Int] == [1, 0, 1, 1])
    #expect(try scratch.files(in: "").count == 8)
    scratch.run("diff @old @new --results @out")
    #expect(try scratch.files(in: "out/diff") == ["white.png", "wider.png"])
    #expect(scratch.run("accept --results @out").errors.contains("--goldens"))
    #expect(scratch.run("accept --results @out --goldens @old white.png wider.png sub").status == 0)
    #expect(scratch.run("diff @old @new").errors.contains("4 passed, 1 failed"))
  }

  @Test(arguments: ["", "--sequence"]) func everyFileThatIsLeftOutIsNamed(mode: String) throws {
    let others = ["old/b.bmp", "old/b.jpg", "new/README"]
    for path in ["old/a.png", "new/a.png"] + others { try write(0, to: path) }
    let outcome = scratch.run("diff @old @new --json --results @out " + mode)
    let paths = outcome.list("uncompared").map { $0["path"] as? String }
    #expect(
      outcome.status == 0 && outcome.results.count == 1 && paths == others.map { scratch[$0] })
    let views = [
      outcome.errors, try scratch.text(of: "out/index.html"),
      scratch.run("report --results @out --markdown -").output,
      try XMLDocument(xmlString: scratch.run("report --results @out --junit -").output).xmlString,
    ]
    for view in views { #expect(view.contains("Left out") && view.contains("b.bmp")) }

    for path in others { try FileManager.default.removeItem(atPath: scratch[path]) }
    let clean = scratch.run("diff @old @new --json --results @out " + mode)
    #expect(!clean.output.contains("uncompared") && !clean.errors.contains("Left out"))
    #expect(try !scratch.text(of: "out/index.html").contains("Left out"))
  }

  @Test func theLibraryNamesTheFilesThatItLeavesOut() throws {
    for path in ["old/a.png", "new/a.png", "old/b.bmp", "new/c.jpg"] { try write(0, to: path) }
    let (old, new) = (scratch["old"], scratch["new"])
    let others = [scratch["old/b.bmp"], scratch["new/c.jpg"]]
    #expect(try FolderComparison(expectedFolder: old, actualFolder: new).uncomparedFiles == others)
    #expect(try ImageComparison(expectedFrames: old, actualFrames: new).uncomparedFiles == others)
  }

  @Test func equalValuesInOtherColourSpacesPassWithANote() throws {
    for (name, chunks) in [("a.png", []), ("b.png", [("cICP", [12, 13, 0, 1] as [UInt8])])] {
      try scratch.write(png(width: 1, depth: 8, type: 0, rows: [[5]], chunks: chunks), to: name)
    }
    let outcome = scratch.run("diff @a.png @b.png --json --results @out")
    #expect(outcome.status == 0 && outcome.errors.contains("The colour spaces differ"))
    #expect(outcome.results.first?["colorSpaces"] as? [String] == ["none (so sRGB)", "Display P3"])
    #expect(scratch.run("report --results @out --markdown -").output.contains("Display P3"))
  }

  @Test func resultsHaveOnlyPortableNamesAndTheTreesKeepTheirs() throws {
    let names = [
      "a:b.png", "a?b.png", "nul.png", "end./x.png", String(repeating: "n", count: 251) + ".png",
    ]
    try write(0, to: "old/a:b.png")
    for name in names { try write(.max, to: "new/" + name) }
    #expect(scratch.run("diff @old @new --results @out").status == 1)
    let sheets = try scratch.files(in: "out/actual")
    #expect(sheets.count == names.count && Set(sheets).isDisjoint(with: names.dropLast()))
    #expect(scratch.run("accept --results @out --goldens @old").status == 0)
    #expect(scratch.run("diff @old @new").status == 0)
  }

  @Test func aLateSequenceSaysSo() throws {
    scratch.run("render play-button/play --event 0:pause --to 0.8 -o @a/")
    scratch.run("render play-button/play --event 0.1:pause --to 0.8 -o @b/")
    let result = try #require(
      scratch.run("diff @a @b --sequence --json --results @out").results.first)
    #expect(result["lagFrames"] as? Int == 3 && result["firstFrame"] as? Int == 1)
    #expect(
      scratch.run("diff @out/expected/b.png @out/rejected/b.png").errors.contains("3 frames late"))
  }

  @Test func resultsStayOutOfTheInputsAndApartByOrigin() throws {
    for path in ["x/a.png", "y/a.png", "y/b.png", "p/a.png", "q/a.png", "q/c.png"] {
      try write(0, to: path)
    }
    #expect(scratch.run("diff @x @y --results @nope/../x").errors.contains("overlaps"))
    for pair in ["@x @y", "@p @q"] { scratch.run("diff \(pair) --results @r") }
    #expect(scratch.run("accept --results @r --goldens @p").errors.contains("different folders"))
  }

  @Test func sheetsFailOnTimesAndCountsAtAnyTolerance() throws {
    for (name, options) in [
      ("a", "--to 1 --fps 10"), ("b", "--to 2 --fps 5"), ("c", "--to 1.9 --fps 10"),
    ] {
      scratch.run("render play-button/play \(options) -o @\(name).png")
    }
    try Bitmap(contentsOfPNG: scratch["c.png"]).writePNG(to: scratch["c.png"])
    #expect(
      ["b", "c"].map { scratch.run("diff @a.png @\($0).png --max-delta 1").status } == [1, 1])
  }

  @Test func aMarkInAnUnusedCellIsADifferenceUnlessBothHaveIt() throws {
    scratch.run("render play-button/play --to 1 --fps 10 -o @clean.png")
    var sheet = try Bitmap(contentsOfPNG: scratch["clean.png"])
    sheet.pixels[sheet.pixels.count - 1] = 0
    let label = "format 1\nrenderer 1\nframe 88 88\ncount 11"
    let writer = try PNGWriter(
      to: .at(scratch["marked.png"]), width: sheet.width, height: sheet.height,
      text: ("Onionskin", label))
    try writer.write(rows: sheet.height, from: sheet.pixels)
    try writer.finish()
    let pairs = ["@clean.png @marked.png", "@marked.png @clean.png", "@marked.png @marked.png"]
    #expect(pairs.map { scratch.run("diff " + $0).status } == [1, 1, 0])
  }

  @Test func nothingToCompareIsNotAPass() throws {
    #expect(throws: Problem.self) { try ImageComparison(expected: [], actual: []) }
    for name in ["a", "b"] { try Folder(scratch[name]).create() }
    #expect(
      ["diff @a @b", "diff @a @b --sequence", "diff @a @c", "diff @a @b --max-delta -1"].map {
        scratch.run($0).status
      } == [2, 2, 2, 2])
  }

  @Test func namesStayTextInEveryFormat() throws {
    let name = "<img src=x>&\"|`[a](b)\u{1}.png"
    try write(0, to: "old/" + name)
    try write(.max, to: "new/" + name)
    #expect(
      scratch.run("diff @old @new --json --results @out").results.first?["name"] as? String == name)
    #expect(scratch.run("report --results @out --junit @j.xml --markdown @m.md").status == 1)
    let cases = try XMLDocument(xmlString: scratch.text(of: "j.xml")).nodes(
      forXPath: "//testcase[failure]/@name")
    #expect(cases.map(\.stringValue) == [name.replacingOccurrences(of: "\u{1}", with: "\u{FFFD}")])
    let row = try #require(scratch.text(of: "m.md").split(separator: "\n").last)
    #expect(
      row.count { $0 == "|" } == 4 && !row.contains("<img") && !row.contains("[a]")
        && !row.contains("`"))
    #expect(try !scratch.text(of: "out/index.html").contains("<img"))
  }
}

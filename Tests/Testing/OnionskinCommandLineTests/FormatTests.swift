import Foundation
import OnionskinDiff
import OnionskinFiles
import TestSupport
import Testing

/// The files in Tests/Fixtures/format-1 are never changed: every later version must open them.
@MainActor @Suite struct FormatTests {
  let scratch = Scratch()

  init() throws {
    try FileManager.default.copyItem(
      atPath: packageRoot + "/Tests/Fixtures/format-1", toPath: scratch["old"])
  }

  @Test func aGoldenOfFormatOneOpensWhole() throws {
    let sheet = try Footage(file: scratch["old/Goldens/morph.png"])
    #expect(
      sheet.label?.seconds == (0...12).map { Double($0) / 40 }
        && sheet.label?.layout.frameWidth == 16)
    scratch.run("render split-morph/play-to-pause --size 16x16 --fps 40 -o @new.png")
    #expect(scratch.run("diff @old/Goldens/morph.png @new.png").status == 0)
  }

  @Test func resultsOfFormatOneAreReportedAndAccepted() throws {
    #expect(
      scratch.run("report --results @old/results --markdown -").output.contains(
        "| morph | different | The same motion, 2 frames late."))
    let proposed = try File.read(scratch["old/results/actual/morph.png"])
    #expect(scratch.run("accept --results @old/results --goldens @old/Goldens").status == 0)
    #expect(try File.read(scratch["old/Goldens/morph.png"]) == proposed)
  }

  @Test func resultsOfFormatOneUnderARefusedNameAreReportedAndAccepted() throws {
    let json = try scratch.text(of: "old/results/verdicts/morph.json")
    try scratch.write(
      json.replacingOccurrences(of: #""morph""#, with: #""a:b""#).utf8,
      to: "old/results/verdicts/morph.json")
    for file in try scratch.files(in: "old") where file.contains("morph") {
      try FileManager.default.moveItem(
        atPath: scratch["old/" + file],
        toPath: scratch["old/" + file.replacingOccurrences(of: "morph", with: "a:b")])
    }
    let proposed = try File.read(scratch["old/results/actual/a:b.png"])
    #expect(scratch.run("report --results @old/results").status == 1)
    let page = try scratch.text(of: "old/results/index.html").replacingOccurrences(
      of: "\\/", with: "/")
    #expect(page.contains(Data(proposed).base64EncodedString()))
    #expect(scratch.run("accept a:b --results @old/results --goldens @old/Goldens").status == 0)
    #expect(try File.read(scratch["old/Goldens/a:b.png"]) == proposed)
    #expect(scratch.run("report --results @old/results").status == 0)
    #expect(try !scratch.files(in: "old/results").contains { $0.contains(":") })
  }

  @Test func aResultWithAnImpossibleSizeIsAnErrorInTheReport() throws {
    let text = try scratch.text(of: "old/results/verdicts/morph.json").replacingOccurrences(
      of: #""frameWidth":16"#, with: #""frameWidth":\#(Int.max)"#)
    try scratch.write(text.utf8, to: "old/results/verdicts/morph.json")
    #expect(scratch.run("report --results @old/results").status != 0)
    #expect(try scratch.text(of: "old/results/index.html").contains("not a readable result"))
  }

  @Test func newerResultsAreRefusedByName() throws {
    let text = try scratch.text(of: "old/results/verdicts/morph.json").replacingOccurrences(
      of: "\"format\":1", with: "\"format\":2")
    try scratch.write(text.utf8, to: "old/results/verdicts/morph.json")
    let outcome = scratch.run("accept --results @old/results --goldens @old/Goldens")
    #expect(outcome.status != 0 && outcome.errors.contains("Update Onionskin"))
  }

  @Test(arguments: [
    ("format 3", "play", 2, "Update Onionskin"), ("format 1", "stop", 1, "renderer version 7"),
    ("format 1", "play", 0, "1 passed"),
  ])
  func goldensOfOtherVersions(format: String, pose: String, status: Int32, message: String) throws {
    let bitmap = try Bitmap(contentsOfPNG: "\(packageRoot)/Goldens/play-button/\(pose).png")
    let label = "\(format)\nrenderer 7\nframe 88 88\ncount 1\nticks 0\nlater 1"
    let writer = try PNGWriter(
      to: .at(scratch["goldens/play-button/play.png"]), width: 88, height: 88,
      text: ("Onionskin", label))
    try writer.write(rows: 88, from: bitmap.pixels)
    try writer.finish()
    let outcome = scratch.run("check play-button/play --goldens @goldens --results @results")
    #expect(outcome.status == status && outcome.errors.contains(message))
    #expect(outcome.errors.contains("To accept") == (status == 1))
  }

  @Test func aGoldenThatAnEarlierRendererDrewSaysWhereToLook() throws {
    let bitmap = try Bitmap(contentsOfPNG: "\(packageRoot)/Goldens/play-button/stop.png")
    let writer = try PNGWriter(
      to: .at(scratch["goldens/play-button/play.png"]), width: 88, height: 88,
      text: ("Onionskin", "format 1\nrenderer 1\nframe 88 88\ncount 1\nticks 0"))
    try writer.write(rows: 88, from: bitmap.pixels)
    try writer.finish()
    let errors = scratch.run("check play-button/play --goldens @goldens --results @results").errors
    #expect(errors.contains("renderer version 1") && errors.contains("docs/upgrading.md"))
  }
}

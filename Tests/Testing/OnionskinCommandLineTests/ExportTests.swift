import Foundation
import OnionskinDiff
import OnionskinFiles
import TestSupport
import Testing

@MainActor @Suite struct ExportTests {
  let scratch = Scratch()
  let dot = DotFilm(count: 13)
  let folders = "--goldens @Goldens"

  init() { scratch.record("ring/idle", dot) }

  func label(of file: String) throws -> SheetLabel? { try Footage(file: scratch[file]).label }

  /// Rewrites a sheet as a PNG optimiser would.
  func stripLabel(of file: String) throws {
    try PNGReader(path: scratch[file]).bitmap().writePNG(to: scratch[file])
  }

  @Test func everyFormKeepsThePixelsAndTheTimes() throws {
    scratch.run("export ring/idle -o @a.apng \(folders)")
    scratch.run("export @a.apng -o @b.png")
    scratch.run("export @Goldens/ring/idle.png -o @frames/")
    #expect(try Footage(file: scratch["a.apng"]).delays == Array(repeating: 0.1, count: 13))
    #expect(try !Footage(file: scratch["b.png"]).isAnimation)
    for file in ["a.apng", "b.png"] {
      #expect(try scratch.frames(of: file) == dot.frames)
      #expect(try label(of: file)?.ticks == label(of: "Goldens/ring/idle.png")?.ticks)
    }
    let files = try scratch.files(in: "frames")
    #expect(try files.flatMap { try scratch.frames(of: "frames/" + $0) } == dot.frames)
  }

  @Test func aSheetWithoutALabelIsReadFromItsUnusedCells() throws {
    try stripLabel(of: "Goldens/ring/idle.png")
    #expect(scratch.run("export ring/idle -o @a.apng \(folders)").errors.contains("no times"))
    #expect(try scratch.frames(of: "a.apng") == dot.frames)
  }

  @Test func aFullSheetWithoutALabelNeedsItsFrameSizeOrItsLastResult() throws {
    let full = DotFilm(count: 20)
    scratch.record("full", full)
    let times = try label(of: "Goldens/full.png")?.ticks
    try stripLabel(of: "Goldens/full.png")
    let export = "export full -o @a.apng \(folders) --results @results"
    #expect(scratch.run(export).errors.contains("taken as one frame"))
    #expect(scratch.run(export + " --frame 7x12").errors.contains("no sheet of 7 x 12"))
    for options in [" --frame 20x12 --fps 10", ""] {
      #expect(scratch.run(export + options).status == 0)
      #expect(
        try scratch.frames(of: "a.apng") == full.frames && label(of: "a.apng")?.ticks == times)
      try scratch.write([], to: "a.apng")
      #expect(scratch.verify("full", full).passed)
    }
  }

  @Test func anAnimationWithoutALabelKeepsItsDelays() throws {
    let times = [0, 0.25, 0.3]
    let writer = try APNGWriter(to: .at(scratch["bare.png"]), width: 20, height: 12, times: times)
    for frame in dot.frames.prefix(3) { try writer.append(BitmapScanlines(frame)) }
    scratch.run("export @bare.png -o @sheet.png")
    #expect(try label(of: "sheet.png")?.seconds == times)
    #expect(try scratch.frames(of: "sheet.png") == Array(dot.frames.prefix(3)))
  }

  @Test func aFilmTooLargeForASheetIsRefused() throws {
    let tall = Bitmap(width: 1, height: 16_000, pixels: Array(repeating: 0, count: 16_000))
    let times = (0..<640).map(Double.init)
    let writer = try APNGWriter(
      to: .at(scratch["tall.png"]), width: 1, height: 16_000, times: times)
    for time in times {
      try writer.append(BitmapScanlines(tall, changedRows: time == 0 ? nil : 0..<0))
    }
    let outcome = scratch.run("export @tall.png -o @sheet.png")
    #expect(outcome.status == 2 && outcome.errors.contains("too large for one sheet"))
    #expect(!File.exists(scratch["sheet.png"]))
  }

  @Test(arguments: [
    ("ring/idle", "needs -o"), ("ring/idel -o @a.png", "Did you mean 'ring/idle'?"),
    ("ring/idle -o @a.gif", "End it in"), ("ring/idle -o @a.png --fps 5", "Leave out --fps"),
    ("ring/idle -o @Goldens/ring/../ring/idle.png", "overwrite the golden itself"),
    ("ring/idle -o @link.png", "overwrite the golden itself"),
    ("ring/idle -o @Goldens/other.png", "overwrite another golden"),
    ("ring/idle -o @stale/", "such as 0020.png"), ("@cut.png -o @frames/", "cut.png"),
  ])
  func aRefusalSaysWhyAndWritesNothing(line: String, advice: String) throws {
    let golden = try File.read(scratch["Goldens/ring/idle.png"])
    try scratch.write(golden.dropLast(20), to: "cut.png")
    for file in ["stale/0020.png", "Goldens/other.png"] { try scratch.write([], to: file) }
    try FileManager.default.createSymbolicLink(
      atPath: scratch["link.png"], withDestinationPath: "Goldens/ring/idle.png")
    func stamps() throws -> [File.Stamp?] {
      try scratch.files(in: "").map { File.stamp(scratch[$0]) }
    }
    let before = try stamps()
    let outcome = scratch.run("export \(line) \(folders)")
    #expect(outcome.status == 2 && outcome.errors.contains(advice), "\(outcome.errors)")
    #expect(try stamps() == before)
  }
}

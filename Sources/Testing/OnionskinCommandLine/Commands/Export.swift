import OnionskinDiff
import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport

extension Command {
  package static let export = Command(
    name: "export",
    summary:
      "Turn a golden into an animation, a sheet or a folder of frames.\nGOLDEN is the path of a golden, or its name. A sheet is one image with the frames in rows.",
    operands: "GOLDEN", operandCount: 1...1,
    options: [
      Option(
        "--output", "OUT", alias: "-o",
        "Required. A name that ends in .apng for an animation, .png for a sheet, or / for frames."),
      .goldens, .results,
      Option(
        "--frame", "WxH", "The size of a frame in pixels, for a sheet that has lost its label."),
      Option("--fps", "N", "Frames a second, for a golden that holds no times. Default: 30."),
    ],
    examples: ["ring/loading -o loading.apng", "Goldens/ring/loading.png -o frames/"]
  ) { arguments, console in
    try Export(arguments, console: console).perform()
    return .success
  }
}

/// One use of the `export` command.
private struct Export {
  private let arguments: Arguments
  private let console: Console
  private let workspace: Workspace
  private let output: String
  private let golden: String

  init(_ arguments: Arguments, console: Console) throws {
    self.arguments = arguments
    self.console = console
    output = try arguments.output(of: "export")
    workspace = try arguments.workspace()
    golden = try Self.find(arguments.operands[0], in: workspace)
  }

  func perform() throws {
    var footage = try Footage(file: golden)
    let lastResult = footage.label == nil ? lastResult : nil
    if footage.label == nil && !footage.isAnimation {
      footage = try Footage(file: golden, assuming: recoverLayout(lastResult: lastResult))
    } else if arguments.has("--frame") {
      throw Problem("\(golden) gives the size of its frames. Leave out --frame.")
    }
    let label = try label(of: footage, lastResult: lastResult)
    let destination = try FilmOutput(output, label: label)
    try requireRoom(for: label.layout, in: destination)
    try requireNoGolden(among: destination.files)
    // Damage must not leave half of the frames in a folder.
    try footage.validate()

    let write = try destination.start()
    let next = try footage.play()
    let advance = console.progress("Writing frame", total: footage.count)
    for _ in 0..<footage.count {
      // A sheet holds a row of frames at once, and those of an animation share their pixels.
      try write(destination.isSheet ? BitmapScanlines(next().bitmap()) : next())
      advance()
    }
    console.say("Wrote \(footage.count.counting("frame")) to \(output)")
  }

  /// A path to a file wins over a name.
  private static func find(_ word: String, in workspace: Workspace) throws -> String {
    if File.exists(word) && !File.isDirectory(word) { return word }
    let names = [word, word.pngStem.map(String.init)].compactMap { $0 }
    let paths = names.filter { (try? GoldenName($0)) != nil }.map {
      workspace.goldens.path(of: workspace.goldenFile(named: $0))
    }
    if let path = paths.first(where: File.exists) { return path }
    throw Problem(
      "There is no file '\(word)', and no golden of that name in \(workspace.goldens.path).\(word.suggestion(from: try workspace.goldenNames())) `onionskin list` shows the names."
    )
  }

  /// The latest pass of the golden's test, which knows what a lost label said.
  private var lastResult: Verdict? {
    let path = File.absolute(golden)
    return try? workspace.results.verdicts().readable.first {
      $0.passed && File.absolute(workspace.goldens.path(of: workspace.goldenFile(of: $0))) == path
    }
  }

  /// Where the frames are in a sheet without a label; nil if it must be taken for one frame.
  private func recoverLayout(lastResult: Verdict?) throws -> SheetLayout? {
    let sheet = try PNGReader(path: golden)
    let size = try arguments.all("--frame", expecting: "WxH in pixels, such as 88x88") {
      text -> (width: Int, height: Int)? in
      let sides = text.lowercased().split(separator: "x").map { Int($0) }
      guard sides.count == 2, let width = sides[0], let height = sides[1] else { return nil }
      return (width, height)
    }
    if let (width, height) = size.first {
      guard let layout = try SheetLayout(of: sheet.bitmap(), frameWidth: width, frameHeight: height)
      else {
        throw Problem(
          "\(golden) is \(sheet.width) x \(sheet.height) pixels, which is no sheet of \(width) x \(height) frames. Give --frame in pixels: the test's size times its scale."
        )
      }
      return layout
    }
    if let known = lastResult?.exhibits[.gallery], known.width == sheet.width,
      known.height == sheet.height
    {
      return known
    }
    if let layout = try SheetLayout(ofPartlyFilled: sheet.bitmap()) { return layout }
    console.say(
      "\(golden) has no label to say where its frames are, so it is taken as one frame. If it is a sheet, give --frame WxH."
    )
    return nil
  }

  /// The golden's own label, or else one with the best times that can be had.
  private func label(of footage: Footage, lastResult: Verdict?) throws -> SheetLabel {
    guard let layout = footage.layout else { throw Problem("\(golden) holds no frames.") }
    let rate = try arguments.number("--fps")
    var times = footage.label?.seconds ?? footage.startTimes
    guard times == nil || rate == nil else {
      throw Problem("\(golden) holds its own times, which export keeps. Leave out --fps.")
    }
    if let label = footage.label, rate == nil {
      guard let ticks = label.ticks, ticks != ticks.sorted() else { return label }
      throw Problem(
        "\(golden) has a damaged label: its times go back. Restore it, or make it again.")
    }
    if let rate {
      guard (1 / Limits.duration...Double(Limits.displayRate)).contains(rate) else {
        throw Problem("--fps takes a rate above 0, and at most \(Limits.displayRate).")
      }
      times = (0..<layout.count).map { Double($0) / rate }
    } else if times == nil, let known = lastResult?.times, known.count == layout.count {
      times = known
    } else if times == nil && layout.count > 1 && !output.hasSuffix("/") {
      console.say("\(golden) holds no times. It will play at 30 frames a second, or give --fps.")
    }
    let ticks = times?.sorted().map { Int(Time(seconds: $0.clamped(0, Limits.duration)).ticks) }
    return SheetLabel(layout: layout, ticks: ticks)
  }

  private func requireRoom(for layout: SheetLayout, in destination: FilmOutput) throws {
    guard destination.isSheet, !layout.fitsInOneSheet else { return }
    throw Problem(
      "\(layout.count.counting("frame")) of \(layout.frameWidth) x \(layout.frameHeight) pixels are too large for one sheet. Export to an .apng, or to a folder."
    )
  }

  private func requireNoGolden(among files: [String]) throws {
    let source = File.absolute(golden)
    let goldens = File.absolute(workspace.goldens.path) + "/"
    for file in files where File.exists(file) {
      let path = File.absolute(file)
      guard path == source || (path.hasPrefix(goldens) && path.hasSuffix(".png")) else { continue }
      let victim = path == source ? "the golden itself" : "another golden"
      throw Problem("Writing \(file) would overwrite \(victim). Choose another path for -o.")
    }
  }
}

import OnionskinCatalog
import OnionskinCauses
import OnionskinCommandLine
import OnionskinDiff
import OnionskinDrawing
import OnionskinFiles
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport

extension Command {
  static let render = Command(
    name: "render",
    summary:
      "Draw an example as an animation, a sheet, a frame or a folder of frames.\nSCENARIO is a name from `onionskin list --examples`.",
    operands: "SCENARIO", operandCount: 1...1,
    options: [
      Option(
        "--output", "OUT", alias: "-o",
        "Required. DIR/ for frames, .apng for an animation, .png for a sheet or a frame."),
      Option("--at", "T", "Draw the one frame at T seconds."),
      Option("--from", "T", "The time of the first frame. Default: 0."),
      Option("--to", "T", "The time of the last frame. Default: the scenario's end."),
      Option("--fps", "N", "Frames a second. Default: the scenario's."),
      Option("--size", "WxH", "The size in points."),
      Option("--scale", "S", "Pixels to a point."),
      Option("--background", "'#rrggbb'", "A colour behind the picture."), .set, .event,
    ],
    examples: [
      "play-button/play-to-pause -o sheet.png",
      "play-button/play-to-pause --at 0.3 --scale 8 -o frame.png",
      "play-button/play --event 0:pause --event 0.25:stop --to 1 -o frames/",
    ]
  ) { arguments, console in
    let output = try arguments.output(of: "render")
    var scenario = try arguments.scenario()
    scenario.background = try arguments.all(
      "--background", expecting: "a colour, '#rrggbb'", Color.init(hex:)
    ).first
    let film = try scenario.film(arguments.shot(of: scenario))
    let write = try FilmOutput(output, label: film.label).start()
    let advance = console.progress("Drawing frame", total: film.label.layout.count)
    try film.forEachFrame {
      try write($0.scanlines)
      advance()
    }
    // A sheet can serve as a golden.
    if output.pngStem != nil {
      let png = try OpenFile(output)
      try film.record()?.described().appendix(for: png)?.add(to: png, writing: .at(output))
    }
    let findings = film.findings().filter { !$0.isAllowed(by: scenario.allowed) }
    for finding in findings { console.say("\(finding)", tint: .red) }
    console.say("Wrote \(film.label.layout.count.counting("frame")) to \(output)")
    return findings.isEmpty ? .success : .failure
  }
}

extension Arguments {
  /// The scenario's size, scale and times, with any that the options change.
  package func shot(of scenario: Scenario) throws -> Shot {
    let size = try all("--size", expecting: "WxH in points, such as 60x30") { text -> CGSize? in
      let sides = text.lowercased().split(separator: "x", omittingEmptySubsequences: false).map {
        Double($0)
      }
      guard sides.count == 2, let width = sides[0], let height = sides[1] else { return nil }
      return CGSize(width: width, height: height)
    }
    let instant = try number("--at")
    guard instant == nil || !["--from", "--to", "--fps"].contains(where: has) else {
      throw Problem("--at draws one frame, so it does not go with --from, --to or --fps.")
    }
    guard instant ?? 0 >= 0 else { throw Problem("--at takes a time of 0 or more.") }
    return try Shot(
      size: size.first ?? scenario.size, scale: number("--scale") ?? scenario.scale,
      from: instant ?? number("--from") ?? 0,
      duration: instant ?? number("--to") ?? scenario.duration, fps: number("--fps") ?? scenario.fps
    )
  }
}

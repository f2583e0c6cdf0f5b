import OnionskinCommandLine
import OnionskinFiles
import OnionskinGoldens
import OnionskinReport

extension Command {
  static let inspect = Command(
    name: "inspect",
    summary: "Check an example's motion for jumps, seams in loops, and animations that never play.",
    operands: "SCENARIO", operandCount: 1...1,
    options: [
      .set, .event, .json,
      Option("--results", "DIR", "Write a report there. Without it, nothing is written."),
    ],
    examples: [
      "goal-burst/as-published", "play-button/play --event 0.1:pause --event 0.35:buffering --json",
    ]
  ) { arguments, console in
    var scenario = try arguments.scenario()
    // What the last added event starts must have time to end.
    if arguments.has("--event") { scenario.duration += 1 }
    let results = arguments.text("--results").map(ResultsFolder.init)
    try results?.prepare()
    var verdict = try Verdict(
      inspecting: scenario.inspection(), name: Verdict.name(ofMotionCheck: scenario.name),
      allowed: [], results: results)
    try results?.save(verdict)
    try results?.writeReport()
    verdict.name = scenario.name
    if arguments.has("--json") { console.print(try JSONReport.text(inspection: verdict)) }
    console.say(
      verdict.passed ? "\(scenario.name): clean" : verdict.log(results: nil, acceptCommand: nil),
      tint: verdict.passed ? .green : .red)
    if let results { console.say("Report: \(File.absolute(results.reportPath))") }
    return verdict.passed ? .success : .failure
  }
}

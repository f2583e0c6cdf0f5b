import OnionskinDiff
import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport

extension Command {
  package static let diff = Command(
    name: "diff",
    summary:
      "Compare two PNG files, or two folders of them.\nThe files may be animated. Every pixel must be equal, unless an option forgives it.",
    operands: "EXPECTED ACTUAL", operandCount: 2...2,
    options: [
      Option(
        flag: "--sequence", "Take each folder as the frames of one film: 9.png comes before 10.png."
      ),
      Option("--results", "DIR", "Write a report there. Without it, nothing is written."), .json,
      Option("--max-delta", "N", "Forgive pixels whose channels differ by at most N out of 255."),
      Option("--max-pixels", "N", "Forgive up to N pixels in each frame."),
      Option(
        "--perceptual", "THRESHOLD", "Count pixels as pixelmatch does, at a threshold from 0 to 1."),
      Option(flag: "--ignore-antialiasing", "Forgive what pixelmatch takes for anti-aliasing."),
      Option("--ignore", "X,Y,W,H", repeats: true, "Forgive a rectangle."),
    ],
    examples: [
      "old.png new.png", "old/ new/ --results report --ignore 0,0,1170,140",
      "before/ after/ --sequence --json",
    ]
  ) { arguments, console in
    let (expected, actual) = (arguments.operands[0], arguments.operands[1])
    let tolerance = try arguments.tolerance()
    if let missing = arguments.operands.first(where: { !File.exists($0) }) {
      throw Problem("There is no file or folder at \(missing). Check the path.")
    }
    let areFolders = File.isDirectory(expected)
    guard areFolders == File.isDirectory(actual) else {
      throw Problem("One of \(expected) and \(actual) is a folder. Give two files or two folders.")
    }
    guard areFolders || !arguments.has("--sequence") else {
      throw Problem("--sequence takes two folders of frames.")
    }
    let results = arguments.text("--results").map(ResultsFolder.init)
    for input in arguments.operands { try results?.requireApart(from: input) }
    try results?.prepare()

    let verdicts: [Verdict]
    var uncompared: [String] = []
    if arguments.has("--sequence") {
      let verdict = try compareFilms(expected, actual, tolerance: tolerance, results: results)
      verdicts = [verdict]
      uncompared = verdict.comparison?.uncomparedFiles ?? []
    } else if areFolders {
      let trees = try FolderComparison(
        expectedFolder: expected, actualFolder: actual, tolerance: tolerance,
        progress: { console.progress("Compared", total: $0) })
      verdicts = try judge(trees, expectedFolder: expected, results: results, console: console)
      uncompared = trees.uncomparedFiles
    } else {
      let (folder, name) = File.split(expected)
      let pair = FileComparison(
        name: name, expectedPath: expected, actualPath: actual, tolerance: tolerance)
      verdicts = [judge(pair, home: File.absolute(folder), results: results)]
    }
    return try console.conclude(
      verdicts, uncomparedFiles: uncompared, results: results, arguments: arguments)
  }

  /// - Parameter home: The absolute path of the folder that `accept` would change.
  private static func judge(_ pair: FileComparison, home: String, results: ResultsFolder?)
    -> Verdict
  {
    var verdict = Verdict(pair)
    do {
      try results?.save(&verdict, showing: pair, expectedFolder: home)
    } catch {
      verdict.fail(with: error)
    }
    return verdict
  }

  private static func judge(
    _ trees: FolderComparison, expectedFolder: String, results: ResultsFolder?, console: Console
  ) throws -> [Verdict] {
    let note = Listing.note(onUncompared: trees.uncomparedFiles)
    if let note { console.say(note) }
    let home = File.absolute(expectedFolder)
    let verdicts = try Parallel.map(trees.files) { judge($0, home: home, results: results) }
    guard let results else { return verdicts }
    try results.save(note: note, on: home)
    // A file that has left both trees since an earlier diff would otherwise stay in the report.
    let names = Set(verdicts.map(\.name))
    for old in try results.verdicts().readable
    where old.origin?.folder == home && !names.contains(old.name) { try results.forget(old) }
    return verdicts
  }

  private static func compareFilms(
    _ expected: String, _ actual: String, tolerance: Tolerance, results: ResultsFolder?
  ) throws -> Verdict {
    let name = File.split(File.absolute(actual)).leaf
    let pairing: Pairing
    do {
      pairing = try Pairing(
        expected: Footage(framesIn: expected), actual: Footage(framesIn: actual),
        tolerance: tolerance)
    } catch {
      try results?.save(Verdict(name: name, error: error))
      return Verdict(name: name, error: error)
    }
    var verdict = Verdict(name: name, comparison: pairing.comparison)
    try results?.save(&verdict, showing: pairing)
    return verdict
  }
}

extension Arguments {
  package func tolerance() throws -> Tolerance {
    func count(_ option: String) throws -> Int {
      try all(option, expecting: "a whole number") { Int($0) }.first ?? 0
    }
    let ignored = try all("--ignore", expecting: "X,Y,W,H in whole pixels") {
      text -> PixelRegion? in
      let parts = text.split(separator: ",", omittingEmptySubsequences: false)
      let numbers = parts.compactMap { Int($0.filter { $0 != " " }) }
      return parts.count == 4 && numbers.count == 4
        ? PixelRegion(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]) : nil
    }
    let tolerance = try Tolerance(
      maxDelta: count("--max-delta"), maxPixels: count("--max-pixels"),
      perceptual: number("--perceptual"),
      ignoresAntialiasing: has("--ignore-antialiasing"), ignored: ignored)
    try tolerance.validate()
    return tolerance
  }
}

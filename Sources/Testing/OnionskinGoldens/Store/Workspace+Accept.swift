import OnionskinDiff
import OnionskinSupport

extension Workspace {
  /// A reason not to accept a result, as against a failure to read or write it.
  package struct Refusal: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) { self.description = description }
  }

  /// Makes the new sheet of a failed verdict its golden, and marks the verdict as passed.
  /// - Parameter isDryRun: Whether only to check that it could be done.
  package func accept(_ verdict: Verdict, isDryRun: Bool = false) throws {
    try install(verdict, isDryRun: isDryRun)
    guard !isDryRun else { return }
    var accepted = Verdict(name: verdict.name, status: .same, message: "Accepted as the golden.")
    accepted.run = verdict.run
    accepted.origin = verdict.origin
    accepted.build = verdict.build
    // The golden is in place. A read-only artifact only means that it is offered again.
    try? results.save(accepted)
  }

  /// Copies a proposed sheet over its golden, if both are still what the verdict saw. A damaged
  /// golden may be replaced, but not one in a newer format.
  func install(_ verdict: Verdict, isDryRun: Bool = false) throws {
    let name = verdict.name
    if verdict.origin == nil { _ = try GoldenName(name) }
    guard verdict.file.lowercased().hasSuffix(".png"),
      !verdict.file.split(separator: "/").contains("..")
    else {
      throw Problem(
        "The result of \(name) names no PNG file inside the goldens. Run the tests again.")
    }
    guard let proposal = verdict.proposal else {
      let cause = verdict.findings.first?.description ?? verdict.message
      throw Refusal("\(name) has no sheet that can be accepted. \(cause)")
    }
    let source = results.path(.actual, of: verdict)
    guard File.exists(source), case let sheet = try File.read(source),
      File.digest(sheet) == proposal.sheet
    else {
      throw Problem(
        "\(source) is missing, or is not the sheet that its result describes. Run the tests again.")
    }
    let reader = try SheetReader(path: source)
    for _ in reader.layout.rows { _ = try reader.nextRow() }

    func replace() throws {
      let file = goldenFile(of: verdict)
      let path = goldens.path(of: file)
      let current = goldens.contains(file) ? try File.read(path) : nil
      guard current != sheet else { return }
      do { _ = try SheetReader(path: path) } catch is Problem {}
      guard current.flatMap(Placeholder.init) != .mergeConflict else {
        throw Refusal("\(path) is in a merge conflict. Resolve it, and run the tests again.")
      }
      guard current.map(File.digest) == proposal.golden else {
        throw Refusal("\(path) has changed since this result was made. Run the tests again.")
      }
      if current == nil { try requireDistinct(file) }
      if !isDryRun { try goldens.write(sheet, to: file, durably: true) }
    }
    if isDryRun { try replace() } else { try goldens.withLock(replace) }
  }
}

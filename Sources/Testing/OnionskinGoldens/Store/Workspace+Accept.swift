import OnionskinDiff
import OnionskinFiles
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

  /// Copies a proposed sheet over its golden, if both are still what the verdict saw.
  func install(_ verdict: Verdict, isDryRun: Bool = false) throws {
    try requireFileInsideGoldens(verdict)
    guard let proposal = verdict.proposal else {
      let cause = verdict.findings.first?.description ?? verdict.message
      throw Refusal("\(verdict.name) has no sheet that can be accepted. \(cause)")
    }
    let sheet = try readSheet(at: results.path(.actual, of: verdict), digest: proposal.sheet)
    func replace() throws {
      let file = goldenFile(of: verdict)
      let current = goldens.contains(file) ? try File.read(goldens.path(of: file)) : nil
      guard current != sheet else { return }
      try requireReplaceable(file, holding: current, digest: proposal.golden)
      if !isDryRun { try goldens.write(sheet, to: file, durably: true) }
    }
    if isDryRun { try replace() } else { try goldens.withLock(replace) }
  }

  /// A results folder may have come from anywhere.
  private func requireFileInsideGoldens(_ verdict: Verdict) throws {
    if verdict.origin == nil { _ = try GoldenName(verdict.name) }
    guard verdict.file.lowercased().hasSuffix(".png"),
      !verdict.file.split(separator: "/").contains("..")
    else {
      throw Problem(
        "The result of \(verdict.name) names no PNG file inside the goldens. Run the tests again.")
    }
  }

  /// The bytes of a new sheet, once they are known to be the right ones and to decode.
  private func readSheet(at path: String, digest: String) throws -> [UInt8] {
    guard File.exists(path), case let sheet = try File.read(path),
      Fingerprint.digest(sheet) == digest
    else {
      throw Problem(
        "\(path) is missing, or is not the sheet that its result describes. Run the tests again.")
    }
    let reader = try SheetReader(path: path)
    for _ in reader.layout.rows { _ = try reader.nextRow() }
    return sheet
  }

  /// - Parameters:
  ///   - current: The golden's bytes; nil if there is none.
  ///   - digest: That of the golden that was compared; nil if there was none.
  private func requireReplaceable(_ file: String, holding current: [UInt8]?, digest: String?) throws
  {
    let path = goldens.path(of: file)
    // A damaged golden may be replaced, but not one in a newer format.
    do { _ = try SheetReader(path: path) } catch is Problem {}
    guard current.flatMap(Placeholder.init) != .mergeConflict else {
      throw Refusal("\(path) is in a merge conflict. Resolve it, and run the tests again.")
    }
    guard current.map(Fingerprint.digest) == digest else {
      throw Refusal("\(path) has changed since this result was made. Run the tests again.")
    }
    if current == nil { try requireDistinct(file) }
  }
}

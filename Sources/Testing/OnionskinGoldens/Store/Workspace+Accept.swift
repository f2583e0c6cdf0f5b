import OnionskinDiff
import OnionskinFiles
import OnionskinSupport

extension Workspace {
  /// A reason not to accept a result, as against a failure to read or write it.
  package struct Refusal: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) { self.description = description }
  }

  /// Makes the new film of a failed verdict its golden, and marks the verdict as passed.
  /// - Parameter isDryRun: Whether only to check that it could be done.
  package func accept(_ verdict: Verdict, isDryRun: Bool = false) throws {
    try install(verdict, isDryRun: isDryRun)
    guard !isDryRun else { return }
    var accepted = Verdict(name: verdict.name, status: .same, message: "Accepted as the golden.")
    accepted.run = verdict.run
    accepted.origin = verdict.origin
    accepted.build = verdict.build
    accepted.times = verdict.times
    accepted.scale = verdict.scale
    if let layout = verdict.exhibits[.actual] {
      let film = results.path(.actual, of: verdict)
      try? results.copy(film, as: .gallery, layout: layout, for: &accepted)
    }
    // The golden is in place. A read-only artifact only means that it is offered again.
    try? results.save(accepted)
  }

  /// Copies a proposed film over its golden, if both are still what the verdict saw.
  func install(_ verdict: Verdict, isDryRun: Bool = false) throws {
    try requireFileInsideGoldens(verdict)
    guard let proposal = verdict.proposal else {
      let cause = verdict.findings.first?.description ?? verdict.message
      throw Refusal("\(verdict.name) has no film that can be accepted. \(cause)")
    }
    let sheet = try openSheet(at: results.path(.actual, of: verdict), digest: proposal.sheet)
    func replace() throws {
      let file = goldenFile(of: verdict)
      let current = goldens.contains(file) ? try OpenFile(goldens.path(of: file)) : nil
      let currentDigest = try current?.digest()
      guard currentDigest != proposal.sheet else { return }
      try requireReplaceable(file, current: current, isAsCompared: currentDigest == proposal.golden)
      guard !isDryRun else { return }
      let copy = try goldens.makeFile(file)
      guard try sheet.digest(copyingTo: copy) == proposal.sheet else {
        throw Problem(changedWhileRead: sheet.path)
      }
      try copy.commit(.synced)
    }
    if isDryRun { try replace() } else { try goldens.withLock(replace) }
  }

  /// Says so if the golden that a verdict proposes is too large to be welcome in a repository.
  package func sizeWarning(for verdict: Verdict) -> String? {
    let megabyte = 1_000_000
    guard verdict.proposal != nil, let size = File.stamp(results.path(.actual, of: verdict))?.size,
      size > Limits.welcomeGoldenBytes
    else { return nil }
    let amount = (Double(size) / Double(megabyte)).formatted(places: 1)
    return
      "Warning: this golden takes \(amount) MB, and Git hosts may refuse files over \(Limits.welcomeGoldenBytes / megabyte) MB. Lower its scale, fps or duration, or film a smaller part of the screen."
  }

  /// A results folder may have come from anywhere.
  private func requireFileInsideGoldens(_ verdict: Verdict) throws {
    if verdict.origin == nil { _ = try GoldenName(verdict.name) }
    guard verdict.file.pngStem != nil,
      !verdict.file.split(separator: "/").contains("..")
    else {
      throw Problem(
        "The result of \(verdict.name) names no PNG file inside the goldens. Run the tests again.")
    }
  }

  /// A new sheet, once it is known to be the right one and to decode.
  private func openSheet(at path: String, digest: String) throws -> OpenFile {
    guard File.exists(path), case let sheet = try OpenFile(path), try sheet.digest() == digest
    else {
      throw Problem(
        "\(path) is missing, or is not the film that its result describes. Run the tests again.")
    }
    try Footage(file: path).validate()
    return sheet
  }

  /// - Parameters:
  ///   - current: The golden; nil if there is none.
  ///   - isAsCompared: Whether the verdict saw the same golden, or the same lack of one.
  private func requireReplaceable(_ file: String, current: OpenFile?, isAsCompared: Bool) throws {
    let path = goldens.path(of: file)
    // A damaged golden may be replaced, but not one in a newer format.
    do { _ = try Footage(file: path) } catch is Problem {}
    guard try current.flatMap(Placeholder.init(in:)) != .mergeConflict else {
      throw Refusal("\(path) is in a merge conflict. Resolve it, and run the tests again.")
    }
    guard isAsCompared else {
      throw Refusal("\(path) has changed since this result was made. Run the tests again.")
    }
    if current == nil { try requireDistinct(file) }
  }
}

import OnionskinDiff
import OnionskinSupport

/// The outcome of one assertion. The log, the report and every other format are views of it.
package struct Verdict: Hashable, Sendable, Codable {
  package enum Status: String, Sendable, Codable {
    case same, different
    /// The frame size, frame count or times differ.
    case size
    /// There is nothing to compare with.
    case added
    /// Only the expected side exists.
    case removed
    case error
  }

  /// The sheets that a verdict can leave in the results folder, each in a tree of its own.
  package enum Exhibit: String, CaseIterable, Sendable, Codable, CodingKeyRepresentable {
    case expected, diff
    /// A new sheet that may be copied over its golden.
    case actual
    /// A new sheet that must not become a golden.
    case rejected
    /// A passing film, for the report's gallery.
    case gallery
    /// Which layer each pixel of the new film shows: see ``Verdict/layerNames``.
    case layers
  }

  /// What `accept` must find unchanged before it replaces a golden.
  package struct Proposal: Hashable, Sendable, Codable {
    /// The digest of the golden that was compared; nil if there was none.
    package var golden: String?
    /// The digest of the new sheet.
    package var sheet: String
    /// Its digest before it was given a description; nil if it has none.
    package var bareSheet: String?

    /// It without its description. Two are equal if they put the same frames over the same golden.
    package var bare: Proposal { Proposal(golden: golden, sheet: bareSheet ?? sheet) }
  }

  /// Where an expected side came from, if not from the package's goldens.
  package struct Origin: Hashable, Sendable, Codable {
    package var folder: String
    package var file: String

    package init(folder: String, file: String) {
      self.folder = folder
      self.file = file
    }
  }

  package static let formatVersion = 1

  package private(set) var format = Verdict.formatVersion
  package var name: String
  package var status: Status
  /// What happened, a sentence to a line; empty for a plain pass.
  package var message = ""
  package var findings: [Finding] = []
  package var comparison: ImageComparison?
  /// The time of each frame of the actual film.
  package var times: [Double]?
  package var exhibits: [Exhibit: SheetLayout] = [:]
  package var proposal: Proposal?
  /// Nil if the expected side is one of the package's goldens.
  package var origin: Origin?
  /// Whether the verdict is on motion, and so concerns no golden.
  package var isMotionCheck = false
  /// The identity of the update run that made the verdict.
  package var run: String?
  /// What drew the actual side; nil if it came from a file.
  package var build: Build?
  /// The files beside the frames that were not compared; nil if there were none.
  package var uncomparedFiles: [String]?
  /// How many pixels of the new film make a point; nil if it was not drawn from points.
  package var scale: Double?
  /// What accounts for the changed pixels, the most telling first; nil if nothing is known.
  /// Each is also a line of the message.
  package var causes: [Cause]?
  /// The layers of the `layers` exhibit. An opaque pixel there shows the one at the index
  /// `red + 256 * green + 65536 * blue`, and a transparent one shows none.
  package var layerNames: [String]?
  /// Nil in a verdict from version 1.0, whose files are under its very name on any system.
  private(set) var hasPortablePaths: Bool? = true

  package init(name: String, status: Status, message: String = "") {
    self.name = name
    self.status = status
    self.message = message
  }

  package init(name: String, error: any Error) {
    self.init(name: name, status: .error, message: "\(error)")
  }

  package init(name: String, comparison: ImageComparison) {
    self.init(
      name: name,
      status: comparison.mismatch != nil ? .size : (comparison.isSame ? .same : .different),
      message: comparison.summary)
    self.comparison = comparison
    times = comparison.times
  }

  package var passed: Bool { status == .same }

  /// The path of the expected side in its folder, before it is made portable.
  package var file: String { origin?.file ?? name + ".png" }

  package mutating func fail(with error: any Error) {
    status = .error
    proposal = nil
    add("\(error)")
  }

  package mutating func fail(for findings: [Finding]) {
    guard !findings.isEmpty else { return }
    self.findings = findings
    if passed { status = .different }
    for finding in findings { add(finding.description) }
  }

  package mutating func add(_ line: String) { message += (message.isEmpty ? "" : "\n") + line }
}

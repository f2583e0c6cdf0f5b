import Foundation
import OnionskinResults
import OnionskinSupport

/// The output of `--json`.
package enum JSONReport {
  package static func text(for verdicts: [Verdict], uncomparedFiles: [String] = []) throws -> String
  {
    struct Uncompared: Encodable { let path: String }
    struct Output: Encodable { let results: [Entry], uncompared: [Uncompared]? }
    let uncompared = uncomparedFiles.isEmpty ? nil : uncomparedFiles.map(Uncompared.init)
    return try encode(Output(results: verdicts.map(Entry.init), uncompared: uncompared))
  }

  /// The one result of `inspect`, with its findings at the top level too.
  package static func text(inspection verdict: Verdict) throws -> String {
    struct Inspection: Encodable { let results: [Entry], findings: [Finding] }
    return try encode(Inspection(results: [Entry(verdict: verdict)], findings: verdict.findings))
  }

  package static func encode(_ value: some Encodable, isCompact: Bool = false) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting =
      isCompact ? [.sortedKeys] : [.sortedKeys, .prettyPrinted, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(value), as: UTF8.self)
  }

  private struct Entry: Encodable {
    let verdict: Verdict

    enum CodingKeys: CodingKey {
      case name, status, pixels, bounds, message, firstFrame, lagFrames, findings, diagnoses
      case colorSpaces, causes
    }

    func encode(to encoder: any Encoder) throws {
      var fields = encoder.container(keyedBy: CodingKeys.self)
      let comparison = verdict.comparison
      try fields.encode(verdict.name, forKey: .name)
      try fields.encode(verdict.status, forKey: .status)
      try fields.encode(comparison?.pixels ?? 0, forKey: .pixels)
      try fields.encode(
        comparison?.bounds.map { [$0.x, $0.y, $0.width, $0.height] }, forKey: .bounds)
      try fields.encode(verdict.message, forKey: .message)
      try fields.encode(verdict.findings, forKey: .findings)
      try fields.encode(comparison?.failingFrames.first, forKey: .firstFrame)
      try fields.encode(comparison?.lagFrames ?? 0, forKey: .lagFrames)
      try fields.encode(comparison?.diagnoses.map(\.kind) ?? [], forKey: .diagnoses)
      try fields.encodeIfPresent(comparison?.colorSpaces, forKey: .colorSpaces)
      try fields.encodeIfPresent(verdict.causes, forKey: .causes)
    }
  }
}

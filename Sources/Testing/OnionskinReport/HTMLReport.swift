internal import CPage
import Foundation
import OnionskinFiles
import OnionskinResults

extension ResultsFolder {
  /// Rebuilds index.html from every verdict in the folder.
  package func writeReport() throws {
    try prepare()
    try folder.withLock {
      var page = HTMLReport(results: self)
      try folder.write(Array(try page.text(for: verdicts().all).utf8), to: "index.html")
    }
  }
}

/// One page with its styles, scripts and data inside.
///
/// A page opened from disk may show the images beside it but not read their pixels, so it is given
/// their bytes as text. Past a budget, that text goes into script files that load on demand.
private struct HTMLReport {
  private struct Entry: Encodable {
    let verdict: Verdict
    let headline: String
    /// Each sheet's path in the folder.
    let files: [Verdict.Exhibit: String]
    var sheets: [Verdict.Exhibit: Data]?
    var script: String?
  }

  let results: ResultsFolder
  var budget = 4 << 20

  mutating func text(for verdicts: [Verdict]) throws -> String {
    let entries = try verdicts.map { try entry(for: $0) }
    let notes = try results.notes().map { "<p>\($0.markupEscaped)</p>" }
    // With no "<" left, nothing in a name can end the script element.
    let data = try JSONReport.encode(entries, isCompact: true).replacingOccurrences(
      of: "<", with: "\\u003c")
    // Only a placeholder with a "<" comes after the data, so that a name cannot pass for one.
    return String(cString: page_markup())
      .replacingOccurrences(of: "/*STYLE*/", with: String(cString: page_style()))
      .replacingOccurrences(of: "/*SCRIPT*/", with: String(cString: page_script()))
      .replacingOccurrences(of: "/*DATA*/", with: data)
      .replacingOccurrences(of: "<!--NOTES-->", with: notes.joined())
  }

  private mutating func entry(for verdict: Verdict) throws -> Entry {
    let files = Dictionary(
      uniqueKeysWithValues: verdict.exhibits.keys.map { ($0, verdict.file(of: $0)) })
    var entry = Entry(verdict: verdict, headline: verdict.headline, files: files)
    guard !verdict.passed, !files.isEmpty else { return entry }
    let script = verdict.pixelScript
    if budget > 0 || !results.folder.contains(script) {
      let sheets = files.compactMapValues { file in
        results.folder.encloses(file)
          ? (try? File.read(results.folder.path(of: file))).map { Data($0) } : nil
      }
      budget -= sheets.values.reduce(0) { $0 + $1.count }
      if budget >= 0 {
        entry.sheets = sheets
        return entry
      }
      try results.folder.write(
        Array(
          "document.currentScript.sheets = \(try JSONReport.encode(sheets, isCompact: true));\n"
            .utf8), to: script)
    }
    entry.script = script
    return entry
  }
}

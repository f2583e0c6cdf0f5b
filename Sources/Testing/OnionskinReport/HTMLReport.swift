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
    // The users' text goes in last, so that none of it can pass for a placeholder.
    return String(cString: page_markup())
      .replacingOccurrences(of: "/*STYLE*/", with: String(cString: page_style()))
      .replacingOccurrences(of: "/*SCRIPT*/", with: String(cString: page_script()))
      .components(separatedBy: "/*DATA*/")
      .map { $0.replacingOccurrences(of: "<!--NOTES-->", with: notes.joined()) }
      .joined(separator: data)
  }

  private mutating func entry(for verdict: Verdict) throws -> Entry {
    let files = Dictionary(
      uniqueKeysWithValues: verdict.exhibits.keys.map { ($0, verdict.file(of: $0)) })
    var entry = Entry(verdict: verdict, headline: verdict.headline, files: files)
    guard !verdict.passed, !files.isEmpty else { return entry }
    let paths = files.filter { results.folder.encloses($0.value) }.mapValues(
      results.folder.path(of:))
    let hasLongFilm = verdict.exhibits.contains { exhibit, layout in
      paths[exhibit].map { FrameScripts.isNeeded(for: $0, layout: layout) } ?? false
    }
    if hasLongFilm {
      entry.script = verdict.frameScript(0)
      if !results.folder.contains(verdict.frameScript(0)) {
        try FrameScripts.write(paths, of: verdict, in: results)
      }
      return entry
    }
    func sheets() -> [Verdict.Exhibit: Data] { paths.compactMapValues { try? Data(File.read($0)) } }
    budget -= paths.values.reduce(0) { $0 + (File.stamp($1)?.size ?? 0) }
    if budget >= 0 {
      entry.sheets = sheets()
      return entry
    }
    entry.script = verdict.pixelScript
    if !results.folder.contains(verdict.pixelScript) {
      let json = try JSONReport.encode(sheets(), isCompact: true)
      try results.folder.write(
        Array("document.currentScript.sheets = \(json);\n".utf8), to: verdict.pixelScript)
    }
    return entry
  }
}

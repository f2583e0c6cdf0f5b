internal import CPage
import Foundation
import OnionskinFiles
import OnionskinResults

/// What a report is for.
package enum ReportKind: Sendable {
  /// Failures first, with what is needed to judge and accept them.
  case results
  /// Films to watch, with no judgement of them. The open page follows each rewriting.
  case preview
}

extension ResultsFolder {
  /// Rebuilds index.html from every verdict in the folder.
  package func writeReport(as kind: ReportKind = .results) throws {
    try prepare()
    try folder.withLock {
      var report = HTMLReport(results: self, kind: kind)
      try report.write()
    }
  }
}

/// One page with its styles, scripts and data inside.
///
/// A page opened from disk may show the images beside it but not read their pixels. That is enough
/// to play a passing sheet. For a failure it is given their bytes as text, and past a budget that
/// text goes into script files that load on demand.
private struct HTMLReport {
  /// The file that shows a result's film as it is.
  private struct Film: Encodable {
    let exhibit: Verdict.Exhibit
    let path: String
    let isAnimated: Bool
  }

  private struct Entry: Encodable {
    let verdict: Verdict
    let headline: String
    /// Nil unless the result has a place in the gallery.
    var film: Film?
    var sheets: [Verdict.Exhibit: Data]?
    var script: String?
  }

  private struct Contents: Encodable {
    let entries: [Entry]
    /// Nil unless the page is a preview.
    let preview: Edition?
  }

  /// One writing of a preview. The open page polls the script, and reloads when its `id` changes.
  private struct Edition: Encodable {
    let id = UUID().uuidString
    let script = ".onionskin-edition.js"
  }

  private let results: ResultsFolder
  private let kind: ReportKind
  /// How many more bytes of failures' sheets may go into the page itself.
  private var sheetBudget = 4 << 20
  /// How many more bytes of passing animations may be copied into scripts. A browser plays the
  /// others by itself, but cannot step through them.
  private var animationBudget: Int

  init(results: ResultsFolder, kind: ReportKind) {
    self.results = results
    self.kind = kind
    animationBudget = kind == .preview ? .max : 32 << 20
  }

  mutating func write() throws {
    let contents = Contents(
      entries: try results.verdicts().all.map { try entry(for: $0) },
      preview: kind == .preview ? Edition() : nil)
    try results.folder.write(Array(try text(of: contents).utf8), to: "index.html")
    // The script comes last, so that a page which it makes reload finds the new one.
    guard let edition = contents.preview else { return }
    try results.folder.write(
      Array("document.currentScript.edition = \"\(edition.id)\";\n".utf8), to: edition.script)
  }

  private func text(of contents: Contents) throws -> String {
    let notes = try results.notes().map { "<p>\($0.markupEscaped)</p>" }
    // With no "<" left, nothing in a name can end the script element.
    let data = try JSONReport.encode(contents, isCompact: true).replacingOccurrences(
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
    var entry =
      switch kind {
      case .results: Entry(verdict: verdict, headline: verdict.passed ? "passed" : verdict.headline)
      case .preview: Entry(verdict: verdict.previewed, headline: verdict.previewHeadline)
      }
    var paths: [Verdict.Exhibit: String] = [:]
    for exhibit in verdict.exhibits.keys where results.folder.encloses(verdict.file(of: exhibit)) {
      paths[exhibit] = results.path(exhibit, of: verdict)
    }
    if verdict.passed || kind == .preview, let exhibit = verdict.ownFilm, let path = paths[exhibit]
    {
      entry.film = Film(
        exhibit: exhibit, path: verdict.file(of: exhibit), isAnimated: FrameScripts.isAnimated(path)
      )
    }
    if !verdict.passed {
      try addPixels(of: verdict, from: paths, to: &entry)
    } else if let film = entry.film, film.isAnimated {
      let paths = paths.filter { $0.key == film.exhibit }
      guard size(of: paths) <= animationBudget else { return entry }
      animationBudget -= size(of: paths)
      entry.script = try frameScript(of: verdict, from: paths)
    }
    return entry
  }

  /// Lets the page read the pixels of every exhibit. Both kinds of report share the scripts, so a
  /// preview leaves none out.
  private mutating func addPixels(
    of verdict: Verdict, from paths: [Verdict.Exhibit: String], to entry: inout Entry
  ) throws {
    guard !paths.isEmpty else { return }
    let hasLongFilm = verdict.exhibits.contains { exhibit, layout in
      paths[exhibit].map { FrameScripts.isNeeded(for: $0, layout: layout) } ?? false
    }
    if hasLongFilm {
      entry.script = try frameScript(of: verdict, from: paths)
      return
    }
    func sheets() -> [Verdict.Exhibit: Data] { paths.compactMapValues { try? Data(File.read($0)) } }
    sheetBudget -= size(of: paths)
    if sheetBudget >= 0 {
      entry.sheets = sheets()
      return
    }
    entry.script = verdict.pixelScript
    if !results.folder.contains(verdict.pixelScript) {
      let json = try JSONReport.encode(sheets(), isCompact: true)
      try results.folder.write(
        Array("document.currentScript.sheets = \(json);\n".utf8), to: verdict.pixelScript)
    }
  }

  /// The first of a verdict's frame scripts, which are written unless they are there.
  private func frameScript(of verdict: Verdict, from paths: [Verdict.Exhibit: String]) throws
    -> String
  {
    let script = verdict.frameScript(0)
    if !results.folder.contains(script) { try FrameScripts.write(paths, of: verdict, in: results) }
    return script
  }

  private func size(of paths: [Verdict.Exhibit: String]) -> Int {
    paths.values.reduce(0) { $0 + (File.stamp($1)?.size ?? 0) }
  }
}

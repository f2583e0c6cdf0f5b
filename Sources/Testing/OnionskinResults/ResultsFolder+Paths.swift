import OnionskinFiles
import OnionskinSupport

extension Verdict {
  /// The path of one of its sheets in a results folder.
  package func file(of exhibit: Exhibit) -> String { spelled("\(exhibit.rawValue)/\(file)") }

  /// Its own path in a results folder.
  var jsonFile: String { spelled(Self.verbatimJSONFile(of: name)) }

  /// The report's copy of its sheets, when they do not fit in the page.
  package var pixelScript: String { verbatimPixelScript.portablePath }

  /// One of the scripts that hold the report's copy of its long films. They are numbered from 0.
  package func frameScript(_ number: Int) -> String {
    "pixels/frames-\(Fingerprint.digest(Array(name.utf8)))-\(number).js"
  }

  var verbatimPixelScript: String { "pixels/\(name).js" }

  /// Where the verdict of a name may be: first where it is written, then where version 1.0 wrote it.
  static func jsonFiles(of name: String) -> [String] {
    let verbatim = verbatimJSONFile(of: name)
    let portable = verbatim.portablePath
    return portable == verbatim ? [verbatim] : [portable, verbatim]
  }

  private static func verbatimJSONFile(of name: String) -> String { "verdicts/\(name).json" }

  private func spelled(_ path: String) -> String {
    hasPortablePaths == true ? path.portablePath : path
  }
}

extension ResultsFolder {
  package var reportPath: String { folder.path(of: "index.html") }

  package func path(_ exhibit: Verdict.Exhibit, of verdict: Verdict) -> String {
    folder.path(of: verdict.file(of: exhibit))
  }

  package func makeFile(_ exhibit: Verdict.Exhibit, of verdict: Verdict) throws -> AtomicFile {
    try folder.makeFile(verdict.file(of: exhibit))
  }
}

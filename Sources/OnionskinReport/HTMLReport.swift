import Foundation
import OnionskinGoldens
import OnionskinSupport

extension ResultsFolder {
  /// Rebuilds index.html from every verdict in the folder.
  package func writeReport() throws {
    try claim()
    try folder.withLock {
      let failures = try verdicts().all.filter { !$0.passed }
      let sections = failures.map { verdict in
        let images = Verdict.Exhibit.allCases.filter { verdict.exhibits[$0] != nil }.map {
          exhibit in
          let url =
            Self.file(exhibit, of: verdict.name).addingPercentEncoding(
              withAllowedCharacters: .alphanumerics.union(["/", "."])) ?? ""
          return "<h3>\(exhibit.rawValue)</h3><img src=\"\(url)\">"
        }
        return "<h2>\(verdict.name.markupEscaped)</h2><pre>\(verdict.message.markupEscaped)</pre>"
          + images.joined()
      }
      let page =
        "<!doctype html><meta charset=utf-8><title>Onionskin</title><h1>\(failures.count.counting("failure"))</h1>"
      try folder.write(Array((page + sections.joined()).utf8), to: "index.html")
    }
  }
}

import OnionskinFiles
import OnionskinResults
import OnionskinSupport

extension Verdict {
  /// The verdict for a console: what happened, where to look and how to accept.
  /// - Parameter acceptCommand: The command that accepts, without the name.
  package func log(results: ResultsFolder?, acceptCommand: String) -> String {
    var lines = message.split(separator: "\n").map(String.init)
    if let results, !passed { lines += pictures(in: results).map { "\($0.role): \($0.path)" } }
    if proposal != nil {
      lines.append(
        "To accept: \(acceptCommand) \(name.hasPrefix("-") ? "-- " : "")\(name.shellQuoted)")
    }
    return (["\(name): \(headline)"] + lines).joined(separator: "\n  ")
  }

  /// The files that show a failure.
  private func pictures(in results: ResultsFolder) -> [(role: String, path: String)] {
    [Exhibit.expected, .actual, .rejected, .diff].filter { exhibits[$0] != nil }.map {
      ($0 == .rejected ? "actual" : $0.rawValue, results.path($0, of: self))
    }
  }

  /// The files that show a failure, each with a name under which any system can save it.
  package func attachments(in results: ResultsFolder) -> [(name: String, path: String)] {
    let ending = name.unicodeScalars.suffix(50).map { $0 == "/" ? "-" : $0 }
    let stem = String(String.UnicodeScalarView(ending))
    return pictures(in: results).map { ("\(stem).\($0.role).png".portablePath, $0.path) }
  }

  var headline: String {
    guard findings.isEmpty else { return findings.count.counting("finding") }
    return switch status {
    case .same: "same"
    case .different: "different"
    case .size: "different in size or times"
    case .added: "added"
    case .removed: "removed"
    case .error: "error"
    }
  }
}

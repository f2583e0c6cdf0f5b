import OnionskinGoldens
import OnionskinSupport

extension Verdict {
  /// The verdict for a console: what happened, where to look and how to accept.
  /// - Parameter acceptCommand: The command that accepts, without the name.
  package func log(results: ResultsFolder?, acceptCommand: String) -> String {
    var lines = message.split(separator: "\n").map(String.init)
    if let results, !passed {
      for exhibit in [Exhibit.expected, .actual, .rejected, .diff] where exhibits[exhibit] != nil {
        lines.append(
          "\(exhibit == .rejected ? "actual" : exhibit.rawValue): \(results.path(exhibit, of: name))"
        )
      }
    }
    if proposal != nil {
      lines.append(
        "To accept: \(acceptCommand) \(name.hasPrefix("-") ? "-- " : "")\(name.shellQuoted)")
    }
    return (["\(name): \(headline)"] + lines).joined(separator: "\n  ")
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

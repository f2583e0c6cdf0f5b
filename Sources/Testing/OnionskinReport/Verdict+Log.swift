import Foundation
import OnionskinFiles
import OnionskinResults
import OnionskinSupport

extension Verdict {
  /// The verdict for a console: what happened, where to look and how to accept.
  /// - Parameter acceptCommand: The command that accepts, without the name; nil to leave that out.
  package func log(results: ResultsFolder?, acceptCommand: String?) -> String {
    var lines = lines
    if let results, !passed { lines += pictures(in: results).map { "\($0.role): \($0.path)" } }
    if proposal != nil, let acceptCommand {
      lines.append(
        "To accept: \(acceptCommand) \(name.hasPrefix("-") ? "-- " : "")\(name.shellQuoted)")
    }
    let all = ["\(name): \(headline)"] + lines
    return all.map(\.onOneLine).joined(separator: "\n  ").terminalEscaped
  }

  /// The lines of the message. A line break in the name of a layer does not start another.
  var lines: [String] {
    let quotes = (causes ?? []).map(\.description) + findings.map(\.description)
    let text = quotes.filter { $0.utf8.contains(UInt8(ascii: "\n")) }.reduce(message) {
      $0.replacingOccurrences(of: $1, with: $1.onOneLine, options: .literal)
    }
    return text.unicodeScalars.split(separator: "\n").map(String.init)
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
    let stem = String(String.UnicodeScalarView(ending)).terminalEscaped
    return pictures(in: results).map { ("\(stem).\($0.role).png".portablePath, $0.path) }
  }

  /// The outcome in a word or two.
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

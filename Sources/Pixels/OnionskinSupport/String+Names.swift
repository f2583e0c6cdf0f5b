import Glibc

extension String {
  /// Whether this name is `pattern`, lies in the folder `pattern`, or fits it as a glob.
  package func fits(pattern: String) -> Bool {
    self == pattern || hasPrefix(pattern.hasSuffix("/") ? pattern : pattern + "/")
      || fnmatch(pattern, self, 0) == 0
  }

  /// The text as one word of a shell command.
  package var shellQuoted: String {
    let isPlain =
      !isEmpty && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/._-=:".contains($0)) }
    return isPlain ? self : "'" + map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
  }

  /// The candidate that this is most likely a slip for, if any is close.
  private func closest(in candidates: [String]) -> String? {
    let typed = Array(lowercased().utf8.prefix(256))
    func distance(to candidate: String) -> Int {
      var row = Array(0...typed.count)
      for (line, letter) in candidate.lowercased().utf8.enumerated() {
        var diagonal = line
        row[0] = line + 1
        for column in typed.indices {
          let replaced = diagonal + (typed[column] == letter ? 0 : 1)
          diagonal = row[column + 1]
          row[column + 1] = Swift.min(replaced, diagonal + 1, row[column] + 1)
        }
      }
      return row[typed.count]
    }
    let best = candidates.map { (name: $0, edits: distance(to: $0)) }.min { $0.edits < $1.edits }
    return best.flatMap { $0.edits <= Swift.max(2, typed.count / 4) ? $0.name : nil }
  }

  /// " Did you mean …?" for the closest candidate, or nothing.
  package func suggestion(from candidates: [String]) -> String {
    closest(in: candidates).map { " Did you mean '\($0)'?" } ?? ""
  }
}

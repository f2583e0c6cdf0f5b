extension Double {
  /// The number with at most `places` decimals and no trailing zeros.
  package func formatted(places: Int) -> String {
    let unit = (0..<places).reduce(1) { power, _ in power * 10 }
    guard let scaled = Int(exactly: (abs(self) * Double(unit)).rounded()) else { return "\(self)" }
    var fraction = String(String(scaled % unit + unit).dropFirst())
    while fraction.hasSuffix("0") { fraction.removeLast() }
    let sign = self < 0 && scaled > 0 ? "-" : ""
    return "\(sign)\(scaled / unit)\(fraction.isEmpty ? "" : ".")\(fraction)"
  }

  /// The number as a time, such as "0.25 s".
  package var inSeconds: String { "\(formatted(places: 4)) s" }

  /// The nearest value in `low...high`; `low` if this is not a number.
  @inlinable package func clamped(_ low: Double, _ high: Double) -> Double {
    self > low ? (self < high ? self : high) : low
  }
}

extension Int {
  /// The number with its noun, such as "1 frame" or "3 frames".
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension String {
  /// The candidate that this is most likely a slip for, if any is close.
  package func closest(in candidates: [String]) -> String? {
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

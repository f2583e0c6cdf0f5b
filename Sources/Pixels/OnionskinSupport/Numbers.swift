extension Double {
  /// The number with at most `places` decimals and no trailing zeros.
  package func formatted(places: Int) -> String {
    let unit = (0..<places).reduce(1) { power, _ in power * 10 }
    guard let scaled = Int(exactly: (abs(self) * Double(unit)).rounded()) else { return "\(self)" }
    // Adding the unit and dropping its 1 keeps the leading zeros.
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

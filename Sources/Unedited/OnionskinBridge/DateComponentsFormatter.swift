/// Writes a length of time, in American English. Foundation has none on Linux.
open class DateComponentsFormatter: NSObject {
  /// How the units are written.
  public enum UnitsStyle: Int, Sendable {
    /// "1:05", "1m 5s", "1 min, 5 sec", "1 minute, 5 seconds", "one minute, five seconds", "1min 5sec".
    case positional, abbreviated, short, full, spellOut, brief
  }

  /// What becomes of units that are zero.
  public struct ZeroFormattingBehavior: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt
    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// Drops leading zero units in the positional style, and all zero units in the others.
    public static let `default`: Self = Self(rawValue: 1)
    /// Drops the zero units at the start, in the middle or at the end.
    public static let dropLeading: Self = Self(rawValue: 2), dropMiddle: Self = Self(rawValue: 4),
      dropTrailing: Self = Self(rawValue: 8), dropAll: Self = Self(rawValue: 14)
    /// The positional style has two digits for its first unit too.
    public static let pad: Self = Self(rawValue: 1 << 16)
  }

  private struct Unit {
    let flag: NSCalendar.Unit
    let seconds: Int
    let letter: String, short: String, full: String
  }

  private typealias Part = (count: Int, unit: Unit)

  private static let units = [
    Unit(flag: .weekOfMonth, seconds: 604_800, letter: "w", short: "wk", full: "week"),
    Unit(flag: .day, seconds: 86_400, letter: "d", short: "day", full: "day"),
    Unit(flag: .hour, seconds: 3600, letter: "h", short: "hr", full: "hour"),
    Unit(flag: .minute, seconds: 60, letter: "m", short: "min", full: "minute"),
    Unit(flag: .second, seconds: 1, letter: "s", short: "sec", full: "second"),
  ]

  /// How the units are written.
  open var unitsStyle: UnitsStyle = .positional
  /// The units to use, from weeks to seconds; none for all. Any other is a finding.
  open var allowedUnits: NSCalendar.Unit = []
  /// What becomes of units that are zero.
  open var zeroFormattingBehavior: ZeroFormattingBehavior = .default

  /// The text for a number of seconds, rounded down to the smallest unit; nil if it is not finite.
  open func string(from ti: TimeInterval) -> String? {
    guard var left = Int(exactly: abs(ti).rounded(.down)) else { return nil }
    let units = Self.units.filter { allowedUnits.isEmpty || allowedUnits.contains($0.flag) }
    if !allowedUnits.isSubset(of: NSCalendar.Unit(Self.units.map(\.flag))) {
      reportMistake(
        .unsupported, property: "allowedUnits",
        "Only weeks, days, hours, minutes and seconds are written. Take the other units out of allowedUnits."
      )
    }
    let parts = units.map { unit -> Part in
      defer { left %= unit.seconds }
      return (left / unit.seconds, unit)
    }
    let texts = kept(of: parts).enumerated().map { text(of: $1, isFirst: $0 == 0) }
    let separator = [.short, .full, .spellOut].contains(unitsStyle) ? ", " : " "
    return (ti <= -1 ? "-" : "")
      + texts.joined(separator: unitsStyle == .positional ? "" : separator)
  }

  private func kept(of parts: [Part]) -> [Part] {
    var dropped = zeroFormattingBehavior
    if dropped.contains(.default) {
      dropped.formUnion(unitsStyle == .positional ? .dropLeading : .dropAll)
    }
    let first = parts.firstIndex { $0.count > 0 } ?? parts.count - 1
    let last = parts.lastIndex { $0.count > 0 } ?? parts.count - 1
    return parts.indices.filter { index in
      let place: ZeroFormattingBehavior =
        index < first ? .dropLeading : (index > last ? .dropTrailing : .dropMiddle)
      return index == first || parts[index].count > 0 || !dropped.contains(place)
    }.map { parts[$0] }
  }

  private func text(of part: Part, isFirst: Bool) -> String {
    let (count, unit) = part
    let plural = count == 1 ? "" : "s"
    let short = unit.short + (unit.seconds >= 86_400 ? plural : "")
    switch unitsStyle {
    case .abbreviated: return "\(count)\(unit.letter)"
    case .brief: return "\(count)\(short)"
    case .short: return "\(count) \(short)"
    case .full: return "\(count) \(unit.full)\(plural)"
    case .spellOut:
      let speller = NumberFormatter()
      speller.locale = Locale(identifier: "en_US")
      speller.numberStyle = .spellOut
      return "\(speller.string(from: NSNumber(value: count)) ?? "") \(unit.full)\(plural)"
    case .positional:
      guard unit.seconds < 86_400 else { return "\(count)\(unit.letter) " }
      let followsClock = !isFirst && unit.flag != .hour
      let isPadded = count < 10 && (followsClock || zeroFormattingBehavior.contains(.pad))
      return (followsClock ? ":" : "") + (isPadded ? "0" : "") + "\(count)"
    }
  }
}

extension NSMutableString {
  /// Adds formatted text.
  public func appendFormat(_ format: String, _ args: any CVarArg...) {
    append(String(format: format, arguments: args))
  }
}

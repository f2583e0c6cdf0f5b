/// A value that becomes text once its environment is known.
protocol WrittenValue {
  func text(in environment: EnvironmentValues, flaws: inout [Flaw]) -> Text
}

/// A value with a format style.
struct StyledValue<Style: FormatStyle>: WrittenValue, CustomLikeness
where Style.FormatInput: Equatable {
  let input: Style.FormatInput
  let style: Style
  let makeText: (Style.FormatOutput) -> Text

  func text(in environment: EnvironmentValues, flaws: inout [Flaw]) -> Text {
    var style = style.locale(environment.locale)
    // The machine's own zone and calendar must not reach a golden.
    if var dates = style as? Date.FormatStyle {
      if dates.timeZone == .autoupdatingCurrent { dates.timeZone = environment.timeZone }
      if dates.calendar == .autoupdatingCurrent { dates.calendar = environment.calendar }
      style = dates as? Style ?? style
    }
    return makeText(style.format(input))
  }

  func isLike(_ other: Self) -> Bool { input == other.input && style == other.style }
}

/// A value with one of Foundation's formatters, to which SwiftUI gives its own locale.
struct FormattedObject: WrittenValue {
  let subject: Any
  let formatter: Formatter?

  func text(in environment: EnvironmentValues, flaws: inout [Flaw]) -> Text {
    guard let formatter else { return Text(verbatim: String(describing: subject)) }
    (formatter as? NumberFormatter)?.locale = environment.locale
    (formatter as? DateFormatter)?.locale = environment.locale
    return Text(verbatim: formatter.string(for: subject) ?? "")
  }
}

extension Text {
  /// A way to write a date.
  public struct DateStyle: Equatable, Sendable {
    fileprivate enum Kind { case time, date, relative, offset, timer }

    fileprivate let kind: Kind

    /// The hour and the minute, in the environment's zone.
    public static let time: DateStyle = DateStyle(kind: .time)
    /// The day, the month's name and the year, in the environment's zone.
    public static let date: DateStyle = DateStyle(kind: .date)
    /// A style that counts from the present. It is not drawn, and is a finding.
    public static let relative: DateStyle = DateStyle(kind: .relative),
      offset: DateStyle = DateStyle(kind: .offset), timer: DateStyle = DateStyle(kind: .timer)
  }

  /// Creates a text that writes a date in a style.
  public init(_ date: Date, style: DateStyle) {
    switch style.kind {
    case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
    case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
    case .relative, .offset, .timer: self.init(writing: RunningTime())
    }
  }

  /// Creates a text that counts through an interval. It is not drawn, and is a finding.
  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true,
    showsHours: Bool = true
  ) {
    self.init(writing: RunningTime())
  }
}

/// Stands for text that follows the clock by itself.
private struct RunningTime: WrittenValue {
  func text(in environment: EnvironmentValues, flaws: inout [Flaw]) -> Text {
    flaws.append(
      Flaw(
        unsupported: "dateStyle",
        "Text that counts by itself is not drawn. Format the time yourself, in a TimelineView."))
    return Text(verbatim: "0:00")
  }
}

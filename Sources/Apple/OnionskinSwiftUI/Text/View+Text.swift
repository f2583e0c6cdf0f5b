nonisolated extension View {
  /// Sets the font of the text and symbols inside. Nil is that of the body.
  public func font(_ font: Font?) -> some View { environment(\.font, font) }

  /// Sets the weight of the text and symbols inside. Nil is their font's own.
  public func fontWeight(_ weight: Font.Weight?) -> some View {
    environment(\.textAttributes.weight, .some(weight))
  }

  /// Sets the width of the text inside. Nil is its font's own.
  public func fontWidth(_ width: Font.Width?) -> some View {
    environment(\.textAttributes.width, .some(width))
  }

  /// Sets the design of the text inside. Nil is its font's own.
  public func fontDesign(_ design: Font.Design?) -> some View {
    environment(\.textAttributes.design, .some(design))
  }

  /// Sets whether the text and symbols inside are made bold.
  public func bold(_ isActive: Bool = true) -> some View {
    environment(\.textAttributes.isBold, isActive)
  }

  /// Sets whether the text inside is put in italics.
  public func italic(_ isActive: Bool = true) -> some View {
    environment(\.textAttributes.isItalic, isActive)
  }

  /// Sets whether all characters inside have one width.
  public func monospaced(_ isActive: Bool = true) -> some View {
    environment(\.textAttributes.isMonospaced, isActive)
  }

  /// Gives all digits inside one width.
  public func monospacedDigit() -> some View {
    environment(\.textAttributes.hasMonospacedDigits, true)
  }

  /// Sets whether a line runs under the text inside.
  public func underline(
    _ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil
  ) -> some View {
    let line = isActive ? Text.LineStyle(pattern: pattern, color: color) : nil
    return environment(\.textAttributes.underline, .some(line))
  }

  /// Sets whether a line runs through the text inside.
  public func strikethrough(
    _ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil
  ) -> some View {
    let line = isActive ? Text.LineStyle(pattern: pattern, color: color) : nil
    return environment(\.textAttributes.strikethrough, .some(line))
  }

  /// Adds points after each character inside, unless there is tracking.
  public func kerning(_ kerning: CGFloat) -> some View {
    environment(\.textAttributes.kerning, kerning)
  }

  /// Adds points after each character inside.
  public func tracking(_ tracking: CGFloat) -> some View {
    environment(\.textAttributes.tracking, tracking)
  }

  /// Raises the text inside above its baseline.
  public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
    environment(\.textAttributes.baselineOffset, baselineOffset)
  }

  /// Sets the size of the text inside relative to its font.
  public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> some View {
    transformEnvironment(\.textAttributes.scale) { if isEnabled { $0 = scale } }
  }

  /// Puts the letters inside in one case. Nil leaves them.
  public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textCase, textCase) }

  /// Sets the most lines that each text inside takes. Nil is any number.
  public func lineLimit(_ number: Int?) -> some View { lines(least: nil, most: number) }

  /// Keeps room for some lines in each text inside.
  public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View {
    lines(least: limit.lowerBound, most: nil)
  }

  /// Sets the most lines that each text inside takes.
  public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View {
    lines(least: nil, most: limit.upperBound)
  }

  /// Sets the lines that each text inside keeps room for, and the most that it takes.
  public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
    lines(least: limit.lowerBound, most: limit.upperBound)
  }

  /// Sets the most lines that each text inside takes, and whether it keeps room for them all.
  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    lines(least: reservesSpace ? limit : nil, most: limit)
  }

  private func lines(least: Int?, most: Int?) -> some View {
    environment(\.textFlow.leastLines, least).environment(\.lineLimit, most)
  }

  /// Sets the points between the lines of each text inside.
  public func lineSpacing(_ lineSpacing: CGFloat) -> some View {
    environment(\.lineSpacing, lineSpacing)
  }

  /// Sets how the lines of each text inside are lined up with one another.
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment(\.multilineTextAlignment, alignment)
  }

  /// Sets where the last line is cut short, if a text inside does not fit.
  public func truncationMode(_ mode: Text.TruncationMode) -> some View {
    environment(\.truncationMode, mode)
  }

  /// Lets each text inside shrink to a fraction of its size in order to fit.
  public func minimumScaleFactor(_ factor: CGFloat) -> some View {
    environment(\.minimumScaleFactor, factor)
  }

  /// Sets whether letters inside move a little closer, if that makes their line fit.
  public func allowsTightening(_ flag: Bool) -> some View { environment(\.allowsTightening, flag) }
}

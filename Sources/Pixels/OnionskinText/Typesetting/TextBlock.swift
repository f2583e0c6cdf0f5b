import OnionskinSupport

/// Text that has been broken into lines and placed in a box. Its lengths are in points, from the
/// box's top left corner.
package struct TextBlock {
  struct Line {
    /// From left to right.
    var clusters: [Cluster]
    /// The room that the line must leave at its left and right.
    var margins = (left: 0.0, right: 0.0)
    /// How much of the room that is left over lies to its left.
    var shareBefore = 0.0
    /// Its width with its indents, before it was justified.
    var naturalWidth = 0.0
    var top = 0.0, baseline = 0.0, bottom = 0.0
    var leading = 0.0
  }

  /// Far more than a screen can show.
  private static let mostCharacters = 200_000
  /// No text is made smaller than this share of its size.
  private static let leastScale = 0.01
  private static let shrinkingSteps = 12

  private(set) var lines: [Line] = []
  let styles: [TextStyle]
  let box: TextBox
  /// What a picture of the text would not show truly.
  package private(set) var faults: [TextFault]
  /// Whether some of the text is left out, or lies outside the box.
  package private(set) var overflows = false
  /// The share of their sizes that the fonts were given.
  package private(set) var scale = 1.0
  /// The spacing of the paragraph that ended last.
  private var spacingBelow = 0.0

  /// The width of the widest line, with its indents.
  package var width: Double { lines.map(\.naturalWidth).max() ?? 0 }
  /// The same, but for what is clipped off.
  package var fittedWidth: Double { min(width, box.width) }
  package var height: Double { lines.last?.bottom ?? 0 }
  package var lineCount: Int { lines.count }
  package var firstBaseline: Double { lines.first?.baseline ?? 0 }
  package var lastBaseline: Double { lines.last?.baseline ?? 0 }

  package init(_ text: StyledText, in box: TextBox) {
    self.box = box
    faults = text.faults
    var runs = text.runs
    for index in runs.indices {
      let font = runs[index].style.font
      faults += font.allFaults
      guard !(0...Font.largestLength).contains(font.size) else { continue }
      let detail = "A font has the size \(font.size). Look for a division by zero."
      faults.append(TextFault(.invalidValue, "font", detail))
      runs[index].style.font.size = 0
    }
    styles = runs.map(\.style)
    guard runs.reduce(0, { $0 + $1.text.count }) <= Self.mostCharacters else {
      let detail = "A text has more than \(Self.mostCharacters) characters. Show a part of it."
      faults.append(TextFault(.limit, "text", detail))
      return
    }
    let paragraphs = Paragraph.paragraphs(of: runs)
    if paragraphs.contains(where: \.hasUnfollowedControls) {
      let detail = "Unicode's embeddings, overrides and isolates are not followed. Leave them out."
      faults.append(TextFault(.unsupported, "writingDirection", detail))
    }
    for index in paragraphs.indices {
      guard addLines(of: paragraphs[index...]) else { break }
    }
    if box.mostLines != 1, height > box.height + Paragraph.slack { overflows = true }
  }

  /// Sets a text as large as fits, but at no less than a share of its size.
  package static func fitting(_ text: StyledText, in box: TextBox, shrinkingTo least: Double)
    -> TextBlock
  {
    func block(at scale: Double) -> TextBlock {
      var block = TextBlock(text.restyled { $0.font.size *= scale }, in: box)
      block.scale = scale
      return block
    }
    let whole = block(at: 1)
    guard whole.overflows, least < 1 else { return whole }
    var best = block(at: least.clamped(leastScale, 1))
    guard !best.overflows else { return best }
    var tooLarge = 1.0
    for _ in 0..<shrinkingSteps {
      let trial = block(at: (best.scale + tooLarge) / 2)
      if trial.overflows { tooLarge = trial.scale } else { best = trial }
    }
    return best
  }

  // MARK: Breaking

  /// Adds the lines of the first of some paragraphs.
  /// - Returns: Whether there is room for the next.
  private mutating func addLines(of paragraphs: ArraySlice<Paragraph>) -> Bool {
    let paragraph = paragraphs[paragraphs.startIndex]
    let following = paragraphs.dropFirst()
    let style = paragraph.style
    var breaking = box.breaking ?? style.breaking
    let wraps = box.wraps ?? breaking.wraps
    let breaksWords = breaking == .characters
    if breaking.wraps && box.truncatesLastLine { breaking = .tail }
    var start = 0
    repeat {
      let indent = start == 0 ? style.firstIndent : style.indent
      let room = self.room(in: style, indent: indent)
      func take(upTo room: Double) -> [Cluster] {
        paragraph.line(from: start, indent: indent, room: room, breaksWords: breaksWords)
      }
      var clusters = take(upTo: wraps ? room : .infinity)
      let end = start + clusters.count
      let goesOn = end < paragraph.clusters.count
      let line = stacked(clusters, in: paragraph, isFirst: start == 0)
      let next = goesOn ? (paragraph, end) : following.first.map { ($0, 0) }
      let isCutOff = next.map { !hasRoom(after: line, in: paragraph, for: $0.0, at: $0.1) } ?? false
      if isCutOff && !breaking.wraps {
        clusters = take(upTo: .infinity)
        if breaking == .head || breaking == .middle {
          clusters += following.flatMap(\.foldedClusters)
        }
      }
      // Spaces at the end of a line hang outside it, unless they end the text and fit.
      if goesOn || clusters.width > room + Paragraph.slack {
        while clusters.last?.isSpace == true { clusters.removeLast() }
      }
      let hidesParagraphs = isCutOff && breaking == .tail && !following.isEmpty
      clusters = fitted(clusters, in: paragraph, room: room, breaking, isForced: hidesParagraphs)
      add(line, showing: clusters, of: paragraph, indent: indent, isFull: goesOn && !isCutOff)
      if isCutOff {
        overflows = true
        return false
      }
      start = end
    } while start < paragraph.clusters.count
    spacingBelow = style.spacingAfter
    return true
  }

  private func room(in style: ParagraphStyle, indent: Double) -> Double {
    let end = style.tailIndent > 0 ? min(box.width, style.tailIndent) : box.width + style.tailIndent
    return end - indent
  }

  /// - Parameter isForced: Whether the line ends in an ellipsis even if it fits.
  private mutating func fitted(
    _ clusters: [Cluster], in paragraph: Paragraph, room: Double,
    _ breaking: ParagraphStyle.Breaking, isForced: Bool
  ) -> [Cluster] {
    guard isForced || clusters.width > room + Paragraph.slack else { return clusters }
    let truncates = !breaking.wraps && breaking != .clip
    if truncates, !isForced, let closer = paragraph.tightened(clusters, toFit: room) {
      return closer
    }
    overflows = true
    return truncates ? paragraph.truncated(clusters, at: breaking, toFit: room) : clusters
  }

  private func hasRoom(
    after line: Line, in paragraph: Paragraph, for next: Paragraph, at start: Int
  ) -> Bool {
    if box.mostLines > 0, lines.count + 1 >= box.mostLines { return false }
    guard box.height < .infinity else { return true }
    var top = line.bottom + line.leading
    if start == 0 { top += paragraph.style.spacingAfter + next.style.spacingBefore }
    if box.keepsPartLines { return top < box.height }
    let indent = start == 0 ? next.style.firstIndent : next.style.indent
    let clusters = next.line(
      from: start, indent: indent, room: room(in: next.style, indent: indent), breaksWords: false)
    return top + measured(clusters, in: next).bottom <= box.height + Paragraph.slack
  }

  // MARK: Placing

  /// A line with its heights, whose top is at 0.
  private func measured(_ clusters: [Cluster], in paragraph: Paragraph) -> Line {
    var (ascent, descent) = (0.0, 0.0)
    var leading = -Double.infinity
    for index in clusters.isEmpty ? [paragraph.firstStyle] : Set(clusters.map(\.style)) {
      let style = styles[index]
      let picture = style.attachment?.bounds ?? Rect(width: 0, height: 0)
      ascent = max(ascent, max(style.font.ascent, -picture.y) + max(0, style.baselineOffset))
      let depth = max(style.font.descent, picture.y + picture.height)
      descent = max(descent, depth + max(0, -style.baselineOffset))
      leading = max(leading, box.usesLeading ? style.font.leading : 0)
    }
    let style = paragraph.style
    var height = ascent + descent
    if style.heightMultiple > 0 { height *= style.heightMultiple }
    height = max(height, style.leastHeight)
    if style.greatestHeight > 0 { height = min(height, style.greatestHeight) }
    var line = Line(clusters: clusters)
    line.bottom = height
    // What a paragraph style adds or takes away is above the baseline.
    line.baseline = height - descent
    line.leading =
      style.lineSpacing > 0 ? max(leading, style.lineSpacing) : leading + style.lineSpacing
    return line
  }

  /// A line below those that are there.
  private func stacked(_ clusters: [Cluster], in paragraph: Paragraph, isFirst: Bool) -> Line {
    var line = measured(clusters, in: paragraph)
    guard let last = lines.last else { return line }
    line.top = last.bottom + last.leading
    if isFirst { line.top += spacingBelow + paragraph.style.spacingBefore }
    line.baseline += line.top
    line.bottom += line.top
    return line
  }

  /// - Parameter isFull: Whether the paragraph goes on in the next line.
  private mutating func add(
    _ stacked: Line, showing clusters: [Cluster], of paragraph: Paragraph, indent: Double,
    isFull: Bool
  ) {
    let style = paragraph.style
    let room = room(in: style, indent: indent)
    var line = stacked
    line.clusters = clusters.inVisualOrder
    // A box of the text's own width must leave room for an indent from the trailing edge too.
    line.naturalWidth = indent + clusters.width + max(0, -style.tailIndent)
    let tail = box.width < .infinity ? box.width - indent - room : max(0, -style.tailIndent)
    line.margins = paragraph.isRightToLeft ? (tail, indent) : (indent, tail)
    switch style.alignment {
    case .left: line.shareBefore = 0
    case .center: line.shareBefore = 0.5
    case .right: line.shareBefore = 1
    case .natural, .justified:
      let startsAtRight = style.isRightToLeft ?? box.isRightToLeft ?? paragraph.isRightToLeft
      line.shareBefore = startsAtRight ? 1 : 0
    }
    if style.alignment == .justified && isFull { Self.justify(&line.clusters, toFill: room) }
    lines.append(line)
  }

  /// Widens the spaces, or if there are none the gaps between characters.
  private static func justify(_ clusters: inout [Cluster], toFill room: Double) {
    let spaces = clusters.indices.filter { clusters[$0].isSpace }
    let gaps = spaces.isEmpty ? Array(clusters.indices.dropLast()) : spaces
    let extra = max(0, room - clusters.width)
    for index in gaps { clusters[index].advance += extra / Double(gaps.count) }
  }
}

/// The shaped text between two line feeds, and the ways to cut lines from it.
struct Paragraph {
  /// Text that was measured must fit a box of just that size, whatever the rounding.
  static let slack = 1e-4
  /// The most that tightening takes from each advance, in ems.
  private static let greatestTightening = 0.05

  private(set) var clusters: [Cluster] = []
  /// The style of its start, which also gives an empty line its height.
  let firstStyle: Int
  let isRightToLeft: Bool
  let hasUnfollowedControls: Bool
  private let styles: [TextStyle]

  var style: ParagraphStyle { styles[firstStyle].paragraph }

  /// Splits a text at its line feeds, and shapes each part.
  static func paragraphs(of runs: [StyledText.Run]) -> [Paragraph] {
    let styles = runs.map(\.style)
    var paragraphs: [Paragraph] = []
    var pending: [Cluster] = []
    for (index, run) in runs.enumerated() {
      for character in run.text {
        if character.isNewline {
          paragraphs.append(Paragraph(pending, orEmptyIn: index, styles: styles))
          pending = []
        } else {
          pending.append(Cluster(character: character, style: index))
        }
      }
    }
    return paragraphs + [Paragraph(pending, orEmptyIn: runs.count - 1, styles: styles)]
  }

  private init(_ characters: [Cluster], orEmptyIn style: Int, styles: [TextStyle]) {
    self.styles = styles
    firstStyle = characters.first?.style ?? style
    hasUnfollowedControls = characters.hasUnfollowedControls
    var characters = characters
    isRightToLeft = characters.resolveLevels(
      isRightToLeft: styles[firstStyle].paragraph.isRightToLeft)
    var rest = characters[...]
    while let first = rest.first {
      let piece = rest.prefix { $0.style == first.style && $0.level == first.level }
      clusters += styles[first.style].shape(piece)
      rest = rest.dropFirst(piece.count)
    }
  }

  // MARK: Wrapping

  /// Takes as many clusters as fit a line, and always one.
  /// - Parameters:
  ///   - start: The index of the line's first cluster.
  ///   - indent: Where the line starts, which tab stops depend on.
  ///   - room: Its greatest width.
  ///   - breaksWords: Whether it may end after any cluster.
  /// - Returns: The clusters, with the spaces that follow them.
  func line(from start: Int, indent: Double, room: Double, breaksWords: Bool) -> [Cluster] {
    var line: [Cluster] = []
    var width = 0.0
    var lastBreak: Int?
    for index in start..<clusters.count {
      var cluster = clusters[index]
      if cluster.character == "\t" { cluster.advance = tabAdvance(at: index, x: indent + width) }
      if index > start, breaksWords || mayBreak(before: index) { lastBreak = line.count }
      width += cluster.advance
      if width > room + Self.slack, index > start, !cluster.isSpace {
        return Array(line.prefix(lastBreak ?? line.count))
      }
      line.append(cluster)
    }
    return line
  }

  private func mayBreak(before index: Int) -> Bool {
    let (previous, next) = (clusters[index - 1], clusters[index])
    if next.isSpace { return false }
    if previous.isSpace || previous.character == "\u{200B}" { return true }
    if "-–—/".contains(previous.character) { return next.character.isLetter }
    if "、。，．！？：；）」』ー.,!?)".contains(next.character) { return false }
    if "（「『(".contains(previous.character) { return false }
    return [previous.character, next.character].contains { $0.isFullWidth || $0.isEmoji }
  }

  private func tabAdvance(at index: Int, x: Double) -> Double {
    guard let tab = style.tabs.first(where: { $0.location > x + Self.slack }) else {
      let interval = style.tabInterval > 0 ? style.tabInterval : ParagraphStyle.usualTabInterval
      return interval - (x + Self.slack).truncatingRemainder(dividingBy: interval) + Self.slack
    }
    let column = clusters[(index + 1)...].prefix { $0.character != "\t" }
    return max(0, tab.location - x - column.width * tab.shareBefore)
  }

  // MARK: Cutting short

  /// A line with its letters moved closer, if that is allowed and makes it fit.
  func tightened(_ line: [Cluster], toFit room: Double) -> [Cluster]? {
    let share = (line.width - room) / Double(line.count)
    guard style.tightens, share <= Self.greatestTightening * styles[firstStyle].font.size else {
      return nil
    }
    return line.map { cluster in
      var closer = cluster
      closer.advance -= share
      return closer
    }
  }

  /// As much of a line as fits, with an ellipsis in place of the rest.
  func truncated(_ line: [Cluster], at place: ParagraphStyle.Breaking, toFit room: Double)
    -> [Cluster]
  {
    func fitting(_ clusters: some Sequence<Cluster>, in room: Double) -> [Cluster] {
      var width = 0.0
      return clusters.prefix { cluster in
        width += cluster.advance
        return width <= room + Self.slack
      }
    }
    // The ellipsis has the style of the text at the cut, which its own width moves a little.
    let shareOfHead: Double = place == .head ? 0 : place == .middle ? 0.5 : 1
    let nearCut =
      place == .head
      ? fitting(line.reversed(), in: room).last : fitting(line, in: room * shareOfHead).last
    let dots = ellipsis(style: nearCut?.style ?? firstStyle)
    let rest = room - dots.width
    // With no room even for that, every text would look the same, so it is clipped instead.
    guard rest >= 0 else { return line }
    var head = place == .head ? [] : fitting(line, in: rest * shareOfHead)
    let tail = place == .tail ? [] : fitting(line[head.count...].reversed(), in: rest - head.width)
    while place == .tail, head.last?.isSpace == true { head.removeLast() }
    return head + dots + tail.reversed()
  }

  private func ellipsis(style: Int) -> [Cluster] {
    styles[style].shape([Cluster(character: "…", style: style, level: isRightToLeft ? 1 : 0)])
  }

  /// A space, to stand for the line feed before the paragraph when it is folded into another.
  var foldedClusters: [Cluster] {
    styles[firstStyle].shape([Cluster(character: " ", style: firstStyle)]) + clusters
  }
}

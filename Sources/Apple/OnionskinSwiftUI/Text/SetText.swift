import OnionskinText

/// A text that has been broken into lines for some room.
struct SetText {
  let text: PreparedText
  let proposal: ProposedViewSize
  /// The size that it takes, in whole pixels unless that is more than it was offered.
  let size: CGSize
  fileprivate let block: TextBlock
  /// Where the left side of the typesetter's box lies, from that of the text.
  fileprivate let boxOffset: Double

  init(_ text: PreparedText, in proposal: ProposedViewSize) {
    func room(_ length: CGFloat?) -> Double {
      guard let length, length < OnionskinText.Font.largestLength else { return .infinity }
      return max(0, length)
    }
    func wholePixels(_ length: Double) -> Double {
      // A length that is whole but for rounding must not take one more. Adding 0 turns -0 into 0.
      (length * text.pixelsPerPoint - 1e-6).rounded(.up) / text.pixelsPerPoint + 0
    }
    var box = TextBox()
    box.width = room(proposal.width)
    box.height = room(proposal.height)
    box.mostLines = text.flow.mostLines.map { max(1, $0) } ?? 0
    box.wraps = true
    box.breaking = text.flow.truncation.breaking
    self.text = text
    self.proposal = proposal
    block = TextBlock.fitting(text.styled, in: box, shrinkingTo: text.flow.leastScale)
    let width = min(wholePixels(block.width), box.width)
    size = CGSize(width: width, height: wholePixels(max(block.height, Self.keptHeight(of: text))))
    boxOffset = (width - (box.width < .infinity ? box.width : block.width)) * text.shareBefore
  }

  /// The height of the lines that room is kept for.
  private static func keptHeight(of text: PreparedText) -> Double {
    guard let count = text.flow.leastLines, count > 1 else { return 0 }
    let two = TextBlock(StyledText("\n", style: text.styled.runs[0].style), in: TextBox())
    return two.height + (Double(count) - 2) * (two.lastBaseline - two.firstBaseline)
  }

  var firstBaseline: CGFloat { onPixel(block.firstBaseline) }
  var lastBaseline: CGFloat { onPixel(block.lastBaseline) }

  var flaws: [Flaw] { block.flaws }

  private func onPixel(_ length: Double) -> Double {
    (length * text.pixelsPerPoint).rounded() / text.pixelsPerPoint
  }
}

/// The shapes of a set text, about its centre.
final class TextFigure: Figure {
  /// The share of a line's height that is left free above and below the bar of redacted text.
  private static let barMargin = 0.15
  private static let barRadius = 2.0

  private let set: SetText
  private lazy var marks = makeMarks()

  init(_ set: SetText) { self.set = set }

  var hasSymbol: Bool { self.set.text.hasSymbol }

  /// Lines are filled in order, so two settings of one size and scale break in the same places.
  static func == (a: TextFigure, b: TextFigure) -> Bool {
    a.set.size == b.set.size && a.set.block.scale == b.set.block.scale && a.set.text == b.set.text
  }

  func drawing(in size: CGSize, inks: ArraySlice<any InkSupply>, flaws: inout [Flaw]) -> Drawing {
    let frame = Rect(centredWithSize: set.size)
    var drawing = Drawing()
    for (shape, paint) in marks {
      switch paint {
      case .ink(let index):
        drawing.draw(inks[index].drawing { $0.drawing(of: shape, in: frame) })
      case .bar(let index):
        guard let line = shape.path.bounds else { continue }
        let margin = line.height * Self.barMargin
        let bar = Rect(
          x: line.x, y: line.y + margin, width: line.width, height: line.height - 2 * margin)
        drawing.draw(inks[index].placeholder(.init(roundedRect: bar, cornerRadius: Self.barRadius)))
      case .image(let image, let firstInk):
        guard let box = shape.path.bounds else { continue }
        let picture = image.drawing(in: image.size, inks: inks[firstInk...], flaws: &flaws)
        drawing.draw(picture.applying(.translation(box.center)))
      }
    }
    return drawing
  }

  private func makeMarks() -> [(shape: Drawing.Shape, paint: PreparedText.Paint)] {
    func marks(in drawing: Drawing, moved move: Transform) -> [(Drawing.Shape, PreparedText.Paint)]
    {
      drawing.items.flatMap { item -> [(Drawing.Shape, PreparedText.Paint)] in
        switch item {
        case .shape(.fill(let path, let rule), .color(let label), _) where !path.elements.isEmpty:
          [(.fill(path.applying(move), rule), set.text.paints[Int(label.red)])]
        case .shape(.stroke(let path, let style), .color(let label), _):
          [(.stroke(path.applying(move), style), set.text.paints[Int(label.red)])]
        case .group(let group): marks(in: group.content, moved: group.transform.then(move))
        default: []
        }
      }
    }
    let labelled = set.block.drawing(
      at: Point(x: set.boxOffset, y: 0), pixelsPerPoint: set.text.pixelsPerPoint)
    return marks(in: labelled, moved: .translation(Rect(centredWithSize: set.size).origin))
  }
}

extension Text.TruncationMode {
  fileprivate var breaking: ParagraphStyle.Breaking {
    switch self {
    case .head: .head
    case .tail: .tail
    case .middle: .middle
    }
  }
}

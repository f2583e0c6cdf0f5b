import OnionskinLayers
import TestSupport
import Testing

@MainActor @Suite struct StackViewTests {
  private let root = UIView(frame: rect(0, 0, 320, 300))
  private let tiles = [Tile(20, 10), Tile(40, 30), Tile(60, 20)]
  private let stack: UIStackView

  init() {
    stack = root.place(UIStackView(arrangedSubviews: tiles), "H:|[v]", "V:|[v]")
    stack.spacing = 10
  }

  private var starts: [CGFloat] { tiles.map(\.solved.minX) }
  private var widths: [CGFloat] { tiles.map(\.solved.width) }

  /// The starts and the lengths in 280 points, and the length that the stack takes by itself.
  nonisolated static let distributions:
    [(UIStackView.Distribution, [CGFloat], [CGFloat], CGFloat)] = [
      (.fill, [0, 170, 220], [160, 40, 60], 140),
      (.fillEqually, [0, 96.5, 193.5], [86.5, 87, 86.5], 200),
      (.fillProportionally, [0, 50, 140], [40, 80, 140], 140),
      (.equalSpacing, [0, 100, 220], [20, 40, 60], 140),
      (.equalCentering, [0, 110, 220], [20, 40, 60], 160),
    ]

  @Test(arguments: distributions)
  func eachDistributionSharesTheLength(
    distribution: UIStackView.Distribution, starts: [CGFloat], lengths: [CGFloat], natural: CGFloat
  ) {
    stack.distribution = distribution
    #expect(stack.solved.size == CGSize(width: natural, height: 30))
    let width = stack.widthAnchor.constraint(equalToConstant: 280).on()
    #expect(self.starts == starts && widths == lengths)
    stack.semanticContentAttribute = .forceRightToLeft
    #expect(tiles.map { 280 - $0.solved.maxX } == starts)
    width.isActive = false
    stack.axis = .vertical
    for tile in tiles { tile.size = CGSize(width: tile.size.height, height: tile.size.width) }
    stack.heightAnchor.constraint(equalToConstant: 280).on()
    #expect(tiles.map(\.solved.minY) == starts && tiles.map(\.frame.height) == lengths)
  }

  nonisolated static let alignments: [(UIStackView.Alignment, [CGFloat])] = [
    (.fill, [0, 0, 0]), (.top, [0, 0, 0]), (.center, [20, 10, 15]), (.bottom, [40, 20, 30]),
    (.firstBaseline, [0, 0, 0]), (.lastBaseline, [40, 20, 30]),
  ]

  @Test(arguments: alignments)
  func eachAlignmentPlacesTheViewsAcross(alignment: UIStackView.Alignment, tops: [CGFloat]) {
    stack.alignment = alignment
    #expect(stack.solved.height == 30)
    stack.heightAnchor.constraint(equalToConstant: 50).on()
    #expect(tiles.map(\.solved.minY) == tops)
    #expect(tiles.map(\.frame.height) == (alignment == .fill ? [50, 50, 50] : [10, 30, 20]))
    stack.constraints[0].constant = 15
    #expect(tiles[1].solved.height == 15)
  }

  @Test func spacingsAndMarginsMoveTheViews() {
    stack.setCustomSpacing(3, after: tiles[0])
    stack.spacing = UIStackView.spacingUseSystem
    #expect(starts == [0, 23, 71] && stack.customSpacing(after: tiles[0]) == 3)
    stack.layoutMargins = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
    #expect(starts[0] == 0 && stack.customSpacing(after: tiles[1]) == UIStackView.spacingUseDefault)
    stack.isLayoutMarginsRelativeArrangement = true
    #expect(starts == [2, 25, 73] && stack.frame == rect(0, 0, 137, 34))
  }

  @Test func theOrderCanBeChanged() {
    stack.insertArrangedSubview(tiles[2], at: 0)
    stack.widthAnchor.constraint(equalToConstant: 200).on()
    #expect(starts == [130, 160, 0] && stack.arrangedSubviews == [tiles[2], tiles[0], tiles[1]])
    stack.removeArrangedSubview(tiles[2])
    tiles[0].removeFromSuperview()
    #expect(tiles[1].solved.width == 200 && stack.arrangedSubviews == [tiles[1]])
    #expect(stack.subviews == [tiles[1], tiles[2]])
  }

  @Test func aHiddenViewLeavesItsPlaceWhateverItsOwnLength() throws {
    let findings = try layoutFindings { window in
      window.addSubview(root)
      tiles[1].widthAnchor.constraint(equalToConstant: 40).on()
      tiles[1].isHidden = true
      #expect(starts == [0, 25, 30] && widths == [20, 0, 60] && stack.frame.height == 20)
      tiles[2].isHidden = true
      #expect(starts == [0, 20, 20] && stack.frame.width == 20)
      tiles[0].isHidden = true
      #expect(stack.solved == .zero)
      for tile in tiles { tile.isHidden = false }
      #expect(starts == [0, 30, 80] && widths == [20, 40, 60])
    }
    #expect(findings.isEmpty)
  }

  @Test func hidingInABlockAnimatesTheCollapse() throws {
    tiles[1].backgroundColor = .red
    let rehearsal = try Rehearsal(width: 200) { $0.view.addSubview(root) }
    func animate(hidden: Bool) {
      UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
        tiles[1].isHidden = hidden
      }
    }
    try rehearsal.at(1) { animate(hidden: true) }
    #expect(tiles[1].isHidden)
    #expect(try rehearsal.bitmap(at: 1.2).ink == rect(29, 0, 32, 28))
    #expect(try rehearsal.bitmap(at: 2).ink.isNull)
    try rehearsal.at(3) { animate(hidden: false) }
    #expect(try rehearsal.bitmap(at: 3.2).ink == rect(26, 0, 8, 22))
    #expect(try rehearsal.findings(at: 4).isEmpty)
  }

  @Test func nestedStacksSizeThemselvesAndShareInProportion() {
    let column = UIStackView(arrangedSubviews: [Tile(30, 5), Tile(80, 5)])
    column.axis = .vertical
    stack.addArrangedSubview(column)
    #expect(stack.systemLayoutSizeFitting(.zero) == CGSize(width: 230, height: 30))
    stack.distribution = .fillProportionally
    stack.spacing = 0
    stack.widthAnchor.constraint(equalToConstant: 300).on()
    #expect(widths == [30, 60, 90] && column.frame.width == 120)
    #expect(stack.forFirstBaselineLayout === tiles[1])
    #expect(column.forLastBaselineLayout === column.arrangedSubviews[1])
  }

  @Test func aColumnAlignedOnABaselineIsAFinding() throws {
    stack.axis = .vertical
    stack.alignment = .firstBaseline
    #expect(try Rehearsal { $0.view.addSubview(root) }.findings().map(\.property) == ["alignment"])
  }
}

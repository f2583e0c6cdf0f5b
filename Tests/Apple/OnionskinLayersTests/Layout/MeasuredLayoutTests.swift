import OnionskinLayers
import TestSupport
import Testing

/// Layouts that the swiftui-web and openuikit projects measured on Apple's engine, at 2x in a root of 320 by 300.
@MainActor @Suite struct MeasuredLayoutTests {
  /// A label of a measured width, whose words were not recorded. Its height and baselines are real.
  private final class Measured: UILabel {
    var width: CGFloat = 0
    override var intrinsicContentSize: CGSize {
      CGSize(width: width, height: super.intrinsicContentSize.height)
    }
  }

  private static let fox = "The quick brown fox jumps over the lazy dog"

  private let root = UIView(frame: rect(0, 0, 320, 300))

  private func label(width: CGFloat = 30, size: CGFloat = 17) -> UILabel {
    let label = Measured()
    label.text = "Hg"
    label.width = width
    label.font = .systemFont(ofSize: size)
    return label
  }

  private func centre(_ view: UIView, in parent: UIView) {
    view.centerXAnchor.constraint(equalTo: parent.centerXAnchor).on()
    view.centerYAnchor.constraint(equalTo: parent.centerYAnchor).on()
  }

  private func row(_ widths: [CGFloat], _ format: String = "H:|-16-[v]-16-|") -> UIStackView {
    let stack = UIStackView(arrangedSubviews: widths.map { label(width: $0) })
    stack.spacing = 8
    return root.place(stack, format, "V:|[v]")
  }

  @Test func pinsCentresAndRatios() {
    #expect(
      root.place(UIView(), "H:|-16-[v]-16-|", "V:|-16-[v(40)]").solved == rect(16, 16, 288, 40))
    let centred = root.place(UIView(), "H:[v(101)]", "V:[v(51)]")
    centre(centred, in: root)
    #expect(centred.solved == rect(109.5, 124.5, 101, 51))
    let parent = root.place(UIView(), "H:|[v(99)]", "V:|[v(51)]")
    let small = parent.place(UIView(), "H:[v(34.5)]", "V:[v(20.5)]")
    centre(small, in: parent)
    #expect(small.solved == rect(32.5, 15.5, 34.5, 20.5))
    let wide = root.place(UIView(), "H:|-16-[v]", "V:|-72-[v(30)]")
    wide.widthAnchor.constraint(equalTo: wide.heightAnchor, multiplier: 2).on()
    #expect(wide.solved == rect(16, 72, 60, 30))
  }

  nonisolated static let contests: [(String, CGFloat)] = [
    ("H:|-16-[v(500@999)]-(>=16)-|", 288), ("[v(200@250,100@750)]", 100),
    ("[v(>=100@750,50@999)]", 50), ("[v(>=100@999,50@750)]", 100),
  ]

  @Test(arguments: contests) func priorities(format: String, width: CGFloat) {
    #expect(root.place(UIView(), format).solved.width == width)
  }

  @Test func theLabelThatHugsMoreKeepsItsWidth() {
    let (first, second) = (root.place(label(width: 218)), root.place(label()))
    first.setContentHuggingPriority(UILayoutPriority(252), for: .horizontal)
    root.constrain("H:|-16-[a]-8-[b]-16-|", ["a": first, "b": second])
    #expect(first.solved.width == 218 && second.frame == rect(242, 0, 62, 20.5))
  }

  @Test func marginsOfAPlainViewAndOfAControllers() throws {
    let plain = UIView(frame: rect(0, 0, 200, 100))
    #expect(plain.place(UIView(), "H:|-[v]-|", "V:|-[v]-|").solved == rect(8, 8, 184, 84))
    let view = UIView()
    _ = try Rehearsal(width: 320, height: 300, scale: 2) { stage in
      stage.window.rootViewController = UIViewController()
      stage.window.rootViewController?.view.place(view, "H:|-[v]-|", "V:|-[v]-|")
    }
    #expect(view.frame == rect(16, 0, 288, 300))
  }

  @Test func aCardFitsItsLabels() {
    let card = UIView()
    let title = card.place(UILabel(), "H:|-8-[v]-(>=8)-|")
    title.text = "Title"
    let detail = card.place(label(width: 91.5), "H:|-8-[v]-(>=8)-|")
    card.constrain("V:|-8-[a]-4-[b]-8-|", ["a": title, "b": detail])
    let size = card.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
    #expect(size == CGSize(width: 107.5, height: 61))
  }

  @Test func labelsShareAFirstBaseline() {
    let reference = root.place(label(), "V:|-60-[v]")
    let labels = [11, 13, 20, 28, 34].map { root.place(label(size: $0)) }
    for label in labels {
      label.firstBaselineAnchor.constraint(equalTo: reference.firstBaselineAnchor).on()
    }
    #expect(labels.map(\.solved.minY) == [65.5, 63.5, 57, 49.5, 43.5])
  }

  @Test func aRowFillsProportionally() {
    let stack = row([11.5, 61.5, 123])
    stack.distribution = .fillProportionally
    #expect(stack.arrangedSubviews.map(\.solved.width) == [15.5, 83.5, 173])
  }

  @Test func theFirstOfEqualsShrinksInARow() {
    let labels = row([126, 151, 39.5]).arrangedSubviews
    #expect(labels.map(\.solved.width) == [81.5, 151, 39.5])
    labels[1].setContentCompressionResistancePriority(UILayoutPriority(749), for: .horizontal)
    #expect(labels.map(\.solved.width) == [126, 106.5, 39.5])
  }

  @Test func aHiddenLabelSitsInTheGap() {
    let stack = row([30, 50, 37.5], "H:|[v(200)]")
    let labels = stack.arrangedSubviews
    labels[1].isHidden = true
    stack.setCustomSpacing(24, after: labels[0])
    #expect(labels.map(\.solved.minX) == [0, 150.5, 162.5])
    #expect(labels.map(\.frame.width) == [138.5, 0, 37.5])
  }

  @Test func aRowAlignsOnItsFirstBaseline() {
    let labels = [28, 13, 17].map { label(size: $0) }
    let stack = root.place(UIStackView(arrangedSubviews: labels), "H:|[v]", "V:|[v]")
    stack.alignment = .firstBaseline
    #expect(stack.solved.height == 33.5 && labels.map(\.frame.minY) == [0, 14, 10.5])
  }

  @Test func autoresizingSharesTheGrowth() {
    let parent = UIView(frame: rect(0, 0, 200, 100))
    let (bar, dot) = (UIView(frame: rect(10, 0, 180, 9)), UIView(frame: rect(80, 40, 40, 20)))
    bar.autoresizingMask = .flexibleWidth
    dot.autoresizingMask = [
      .flexibleLeftMargin, .flexibleRightMargin, .flexibleTopMargin, .flexibleBottomMargin,
    ]
    for view in [bar, dot] { parent.addSubview(view) }
    let follower = parent.place(Tile(1, 1))
    follower.leftAnchor.constraint(equalTo: dot.leftAnchor).on()
    follower.topAnchor.constraint(equalTo: dot.topAnchor).on()
    parent.layoutIfNeeded()
    parent.frame.size = CGSize(width: 288, height: 160)
    #expect(bar.frame.width == 268 && dot.frame == rect(124, 70, 40, 20))
    #expect(follower.solved.origin == dot.frame.origin)
  }

  /// The sentence was measured as 181 by 41 when wrapped to 200.
  @Test func aWrappingLabelIsSolvedTwice() {
    root.frame.size.width = 200
    let label = root.place(UILabel(), "H:|[v]-(>=0)-|", "V:|[v]")
    label.text = Self.fox
    #expect(label.solved == rect(0, 0, 200, 20.5))
    label.numberOfLines = 0
    #expect(label.solved.height == 41 && abs(label.frame.width - 181) <= 0.05 * 181)
    root.frame.size.width = 400
    #expect(label.solved.height == 20.5 && label.frame.width > 300)
    let card = UIView()
    card.place(label, "H:|[v]|", "V:|[v]|")
    let size = card.systemLayoutSizeFitting(
      CGSize(width: 200, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    #expect(size == CGSize(width: 200, height: 41))
  }

  @Test func aColumnSpacesItsBaselinesAndLendsThem() {
    let labels = [label(size: 28), label(size: 13)]
    let column = root.place(UIStackView(arrangedSubviews: labels), "H:|[v]", "V:|[v]")
    column.axis = .vertical
    column.isBaselineRelativeArrangement = true
    column.spacing = 40
    let beside = root.place(label(size: 13))
    beside.lastBaselineAnchor.constraint(equalTo: column.lastBaselineAnchor).on()
    // The two sizes' baselines were measured as 14 apart.
    #expect(labels[1].solved.minY == 54 && beside.frame.minY == 54)
    column.spacing = UIStackView.spacingUseSystem
    #expect(labels[1].solved.minY == labels[0].frame.maxY)
  }
}

import OnionskinLayers
import TestSupport
import Testing

@MainActor @Suite struct ScrollViewTests {
  private final class Listener: NSObject, UIScrollViewDelegate {
    var offsets: [CGFloat] = []
    var arrivalCount = 0
    func scrollViewDidScroll(_ view: UIScrollView) { offsets.append(view.contentOffset.y) }
    func scrollViewDidEndScrollingAnimation(_ view: UIScrollView) { arrivalCount += 1 }
  }

  private let scrollView = UIScrollView(frame: rect(0, 0, 50, 50))
  private let listener = Listener()

  init() { scrollView.delegate = listener }

  /// A red square, 40 down the content, of which the top half is in view.
  private func show() throws -> Rehearsal {
    scrollView.contentSize = CGSize(width: 50, height: 200)
    return try Rehearsal { stage in
      stage.view.addSubview(scrollView)
      scrollView.addSubview(addView(rect(0, 40, 20, 20), to: stage))
    }
  }

  @Test func theOffsetMovesClippedContent() throws {
    let rehearsal = try show()
    #expect(try rehearsal.bitmap().ink == rect(0, 40, 20, 10))
    try rehearsal.at(1) {
      UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
        scrollView.contentOffset.y = 40
      }
    }
    #expect(try rehearsal.bitmap(at: 1.5).ink == rect(0, 20, 20, 20) && listener.offsets == [40])
  }

  @Test func animatedScrollingTellsOfEachStepUntilItIsInterrupted() throws {
    let rehearsal = try show()
    try rehearsal.at(1) { scrollView.setContentOffset(CGPoint(x: 0, y: 40), animated: true) }
    #expect(try rehearsal.bitmap(at: 1.1).ink == rect(0, 30, 20, 20))
    try rehearsal.at(2) { scrollView.setContentOffset(.zero, animated: true) }
    #expect(listener.offsets.count == 18 && listener.offsets.last == 40)
    try rehearsal.at(2.1) { scrollView.setContentOffset(CGPoint(x: 0, y: 35), animated: false) }
    #expect(try rehearsal.bitmap(at: 3).ink.minY == 5 && listener.arrivalCount == 1)
  }

  @Test func theOffsetFollowsInsetsAndKeepsToTheContent() {
    scrollView.contentSize = CGSize(width: 50, height: 200)
    scrollView.contentInset = UIEdgeInsets(top: 10, left: 0, bottom: 5, right: 0)
    scrollView.scrollRectToVisible(rect(0, 100, 10, 10), animated: false)
    scrollView.scrollRectToVisible(rect(0, 20, 10, 10), animated: false)
    scrollView.scrollRectToVisible(rect(0, 900, 10, 10), animated: false)
    scrollView.contentSize.height = 100
    #expect(listener.offsets == [-10, 65, 10, 155, 55])
  }

  @Test func theSafeAreaIsAddedAsTheBehaviourSays() throws {
    let controller = UIViewController()
    controller.additionalSafeAreaInsets = UIEdgeInsets(top: 7, left: 3, bottom: 0, right: 0)
    _ = try Rehearsal { stage in
      stage.window.rootViewController = controller
      controller.view.addSubview(scrollView)
      stage.view.layoutIfNeeded()
      #expect(scrollView.contentOffset == CGPoint(x: 0, y: -7))
      scrollView.contentInsetAdjustmentBehavior = .always
      #expect(scrollView.contentOffset == CGPoint(x: -3, y: -7))
      scrollView.contentInsetAdjustmentBehavior = .scrollableAxes
      #expect(scrollView.adjustedContentInset == .zero)
      scrollView.alwaysBounceHorizontal = true
      #expect(scrollView.adjustedContentInset.left == 3)
      scrollView.contentInsetAdjustmentBehavior = .never
      #expect(scrollView.adjustedContentInset == .zero)
    }
  }

  @Test func constraintsToItsEdgesSizeTheContentAndOthersFloat() {
    let root = UIView(frame: rect(0, 0, 90, 90))
    root.addSubview(scrollView)
    let content = scrollView.place(Tile(10, 300), "H:|[v]|", "V:|-5-[v]-5-|")
    content.widthAnchor.constraint(equalTo: scrollView.widthAnchor).on()
    let badges = (0..<3).map { _ in scrollView.place(Tile(4, 4)) }
    badges[0].topAnchor.constraint(equalTo: scrollView.frameLayoutGuide.topAnchor).on()
    badges[1].topAnchor.constraint(equalTo: root.topAnchor, constant: 2).on()
    badges[2].bottomAnchor.constraint(equalTo: scrollView.contentLayoutGuide.bottomAnchor).on()
    #expect(content.solved == rect(0, 5, 50, 300))
    #expect(scrollView.contentSize == CGSize(width: 50, height: 310))
    scrollView.contentOffset.y = 100
    #expect(badges.map(\.solved.minY) == [100, 102, 306] && content.frame.minY == 5)
  }

  @Test func whatIsNotDrawnIsAFinding() throws {
    let rows: [(String?, (Stage) -> Void)] = [
      ("UIScrollView.isDragging", drag),
      ("flashScrollIndicators", { _ in scrollView.flashScrollIndicators() }),
      (nil, { _ in scrollView.setZoomScale(2, animated: false) }),
      (
        "zoomScale",
        { _ in
          scrollView.maximumZoomScale = 3
          scrollView.zoom(to: rect(0, 0, 9, 9), animated: false)
        }
      ),
      (
        nil,
        {
          scrollView.isScrollEnabled = false
          drag(on: $0)
        }
      ),
    ]
    let rehearsal = try show()
    var expected: [String] = []
    for (index, (property, act)) in rows.enumerated() {
      try rehearsal.at(Double(index)) { act(rehearsal.stage) }
      expected += property.map { [$0] } ?? []
      #expect(try rehearsal.findings(at: Double(index) + 0.9).map(\.property) == expected)
    }
  }

  private func drag(on stage: Stage) {
    stage.drag(from: CGPoint(x: 30, y: 45), to: CGPoint(x: 30, y: 5), duration: 0.2)
  }
}

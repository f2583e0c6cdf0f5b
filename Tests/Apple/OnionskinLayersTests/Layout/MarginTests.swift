import OnionskinLayers
import TestSupport
import Testing

/// Guides, margins and the safe area.
@MainActor @Suite struct MarginTests {
  private final class Listener: UIView {
    var heard: [String] = []
    override func layoutMarginsDidChange() { heard.append("margins") }
    override func safeAreaInsetsDidChange() { heard.append("safe area") }
  }

  private final class Controller: UIViewController {
    var heard: [String] = []
    override func updateViewConstraints() { heard.append("constraints") }
    override func viewSafeAreaInsetsDidChange() { heard.append("safe area") }
    override func viewLayoutMarginsDidChange() { heard.append("margins") }
  }

  private let root = Listener(frame: rect(0, 0, 200, 100))

  @Test func aGuideSpacesViewsAndTakesItsConstraintsAway() {
    let (before, after) = (UILayoutGuide(), UILayoutGuide())
    root.addLayoutGuide(before)
    after.owningView = root
    let views = ["a": before, "v": root.place(Tile(50, 10)), "b": after]
    root.constrain("H:|[a][v][b(==a)]|", views)
    root.layoutIfNeeded()
    #expect(root.subviews[0].frame.minX == 75 && after.layoutFrame == rect(125, 0, 75, 0))
    #expect(root.layoutGuides == [before, after] && after.hasAmbiguousLayout)
    #expect(after.constraintsAffectingLayout(for: .horizontal).count == 3)
    root.removeLayoutGuide(after)
    #expect(after.owningView == nil && root.constraints.count == 2)
  }

  @Test func marginsMoveTheirGuideAndAreAnnounced() {
    let view = root.place(UIView(), "H:|-[v]-|", "V:|-[v]-|")
    #expect(view.solved == rect(8, 8, 184, 84) && root.heard.isEmpty)
    root.directionalLayoutMargins = .init(top: 1, leading: 2, bottom: 3, trailing: 4)
    #expect(view.solved == rect(2, 1, 194, 96) && root.heard == ["margins"])
    root.semanticContentAttribute = .forceRightToLeft
    #expect(view.solved == rect(4, 1, 194, 96) && root.layoutMarginsGuide.layoutFrame == view.frame)
    #expect(root.layoutMargins.left == 4 && root.directionalLayoutMargins.leading == 2)
  }

  @Test func aViewCanPreserveItsSuperviewsMargins() {
    root.layoutMargins = UIEdgeInsets(top: 30, left: 30, bottom: 30, right: 30)
    let child = root.place(Listener(), "H:|-10-[v]-50-|", "V:|[v]|")
    let inner = child.place(UIView(), "H:|-[v]-|", "V:|-[v]-|")
    child.preservesSuperviewLayoutMargins = true
    #expect(inner.solved == rect(20, 30, 112, 40) && child.heard.contains("margins"))
  }

  @Test func theReadableGuideStopsGrowing() {
    let view = root.place(UIView())
    view.leftAnchor.constraint(equalTo: root.readableContentGuide.leftAnchor).on()
    view.widthAnchor.constraint(equalTo: root.readableContentGuide.widthAnchor).on()
    #expect(view.solved == rect(8, 0, 184, 0))
    root.frame.size.width = 1000
    #expect(view.solved == rect(164, 0, 672, 0))
  }

  @Test func theSafeAreaReachesAsFarIntoEachViewAsItOverlaps() throws {
    let controller = Controller()
    let (child, inner, bar) = (Listener(), UIView(), Tile(5, 5))
    let rehearsal = try Rehearsal(width: 420, height: 300) { stage in
      controller.additionalSafeAreaInsets = UIEdgeInsets(top: 50, left: 0, bottom: 30, right: 0)
      #expect(controller.view.safeAreaInsets == .zero)
      stage.window.rootViewController = controller
      controller.view.place(child, "H:|[v]|", "V:|-20-[v]-40-|")
      child.place(inner, "H:|-[v]-|")
      inner.topAnchor.constraint(equalTo: child.safeAreaLayoutGuide.topAnchor).on()
      inner.bottomAnchor.constraint(equalTo: child.layoutMarginsGuide.bottomAnchor).on()
      controller.view.place(bar)
      bar.bottomAnchor.constraint(equalTo: controller.view.keyboardLayoutGuide.topAnchor).on()
      bar.topAnchor.constraint(equalTo: controller.topLayoutGuide.bottomAnchor).on()
    }
    #expect(inner.frame == rect(8, 30, 404, 202) && bar.frame == rect(0, 50, 5, 220))
    #expect(controller.topLayoutGuide.length == 50 && controller.bottomLayoutGuide.length == 30)
    #expect(child.layoutMargins.top == 38 && child.heard.suffix(2) == ["safe area", "margins"])
    #expect(controller.heard == ["constraints", "safe area", "margins"])
    #expect(controller.view.layoutMargins == UIEdgeInsets(top: 50, left: 20, bottom: 30, right: 20))
    try rehearsal.at(1) {
      controller.additionalSafeAreaInsets.top = 25
      child.insetsLayoutMarginsFromSafeArea = false
      controller.viewRespectsSystemMinimumLayoutMargins = false
    }
    #expect(inner.frame.minY == 5 && child.layoutMargins.top == 8)
    #expect(try controller.view.layoutMargins.left == 0 && rehearsal.findings(at: 1).isEmpty)
  }
}

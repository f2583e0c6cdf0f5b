import OnionskinTesting
import SwiftUI
import TestSupport
import Testing

private struct Level: View {
  @ObservedObject var download: Download

  var body: some View { Circle().offset(y: 20 * download.progress) }
}

private final class Meter: CALayer {
  @NSManaged var level: CGFloat
  var riseTime = 0.0

  override class func needsDisplay(forKey key: String) -> Bool { key == "level" }

  override func action(forKey key: String) -> CAAction? {
    guard key == "level" else { return nil }
    let rise = CABasicAnimation(keyPath: key)
    rise.fromValue = 0
    rise.duration = riseTime
    return rise
  }

  override func draw(in context: CGContext) {
    context.fill(CGRect(x: 0, y: 0, width: level, height: 40))
  }
}

/// Each setting of each SwiftUI component is changed a little. The right answers are the layers of
/// the views and modifiers that the component's code gives the setting to.
@MainActor @Suite struct ComponentCauseTests {
  typealias Row<Component> = (name: String, answers: [String], change: (inout Component) -> Void)

  private func regression<Component: View>(
    _ make: () -> Component, start: (Component, Stage) -> Void = { _, _ in },
    change: (inout Component) -> Void
  ) throws -> Regression {
    try Regression(size: CGSize(width: 130, height: 60), duration: 1.1) { stage, isNew in
      var component = make()
      if isNew { change(&component) }
      stage.host(component)
      start(component, stage)
    }
  }

  private func add<Component: View>(
    to tally: inout CauseTally, _ make: () -> Component, start: (Component, Stage) -> Void,
    _ rows: Row<Component>...
  ) throws {
    for row in rows {
      let regression = try regression(make, start: start, change: row.change)
      tally.add("\(Component.self).\(row.name)", regression, answers: row.answers)
    }
  }

  @Test func aChangedSettingNamesItsLayerAndProperty() throws {
    var tally = CauseTally()
    try addIndicators(to: &tally)
    try addControls(to: &tally)
    print(tally.summary)
    #expect(tally.isGood)
  }

  private func addIndicators(to tally: inout CauseTally) throws {
    let hop = ["BouncingDots.offset: transform.translation.y", "BouncingDots.shape: color"]
    try add(
      to: &tally, { BouncingDots() }, start: { _, _ in },
      ("spacing", ["BouncingDots.shape: position.x"], { $0.spacing = 6 }),
      ("lift", [hop[0]], { $0.lift = 9 }),
      ("duration", hop, { $0.duration = 0.44 }),
      ("stagger", hop, { $0.stagger = 0.15 }))
    try add(
      to: &tally, { ProgressDial(download: Download()) },
      start: { dial, stage in stage.at(0.1) { dial.download.progress = 0.9 } },
      ("lineWidth", ["ProgressDial.shape: content"], { $0.lineWidth = 6.6 }),
      ("startAngle", ["ProgressDial.rotationEffect: transform"], { $0.startAngle = -80 }),
      (
        "animation", ["ProgressDial.shape: content", "Percentage.Text: content"],
        { $0.animation = .smooth(duration: 0.55) }
      ))
    try add(
      to: &tally, { Toast(outbox: Outbox()) },
      start: { toast, stage in stage.at(0.05) { toast.outbox.message = "Saved" } },
      ("shadowRadius", ["Toast.shadow: shadowRadius"], { $0.shadowRadius = 3.3 }),
      ("margin", ["Toast.: position", "Toast.: transform.translation"], { $0.margin = 11 }),
      ("duration", ["Toast.: transform.translation", "Toast.: opacity"], { $0.duration = 0.33 }))
  }

  private func addControls(to tally: inout CauseTally) throws {
    let middle = CGPoint(x: 65, y: 30)
    try add(
      to: &tally, { LikeButton() },
      start: { _, stage in stage.at(0.05) { stage.press(at: middle, duration: 0.2) } },
      ("likedColor", ["LikeButton.Image: co"], { $0.likedColor = .red }),
      ("peakScale", ["LikeButton.scaleEffect: transform"], { $0.peakScale = 1.6 }),
      ("tilt", ["LikeButton.rotationEffect: transform"], { $0.tilt = 22 }),
      (
        "sunkScale", ["SinkingStyle.scaleEffect: transform.scale"],
        { $0.sunkScale = 0.77 }
      ))
    try add(
      to: &tally, { Segments(titles: ["Day", "Month", "All"]) },
      start: { _, stage in stage.at(0.05) { stage.tap(at: middle) } },
      ("patchColor", ["Segments.shape: color"], { $0.patchColor = .orange }),
      ("duration", ["Segments.shape: p"], { $0.duration = 0.44 }))
    try add(
      to: &tally, { SwipeCard() },
      start: { _, stage in
        stage.at(0.05) { stage.drag(from: middle, to: CGPoint(x: 100, y: 25), duration: 0.4) }
      },
      ("cornerRadius", ["SwipeCard.clipShape: clip"], { $0.cornerRadius = 9 }),
      ("waveOpacity", ["SwipeCard.Canvas: content"], { $0.waveOpacity = 0.55 }),
      ("degreesToPoint", ["SwipeCard.rotationEffect: transform"], { $0.degreesToPoint = 0.55 }),
      (
        "duration", ["SwipeCard.offset: transform", "SwipeCard.rotationEffect: transform"],
        { $0.duration = 0.44 }
      ))
  }

  @Test func anAnimationIsToldAsCodeWithItsLine() throws {
    let line = #line + 7
    struct Fade: View {
      var duration = 0.4
      @State private var isFaded = false

      var body: some View {
        Circle().opacity(isFaded ? 0.2 : 1)
          .onAppear { withAnimation(.linear(duration: duration)) { isFaded = true } }
      }
    }
    let causes = try regression({ Fade() }, change: { $0.duration = 0.6 }).causes
    let change = "opacity, animation linear(duration: 0.4) -> linear(duration: 0.6)"
    #expect(
      causes.map(\.description) == ["Fade.opacity: \(change) (ComponentCauseTests.swift:\(line))"])
  }

  @Test func anAnimationIsNamedThoughAnotherFollowsAtOnce() throws {
    let change = try Regression(duration: 0.5) { stage, isNew in
      let download = Download()
      stage.host(Level(download: download))
      let first: Animation = isNew ? .easeIn(duration: 0.3) : .easeOut(duration: 0.3)
      stage.at(0.01) { withAnimation(first) { download.progress = 1 } }
      stage.at(0.02) { withAnimation(.linear) { download.progress = 0 } }
    }
    #expect(
      change.lines.first?.hasSuffix("easeOut(duration: 0.3) -> easeIn(duration: 0.3)") == true)
  }

  @Test func aGradientNamesItsColours() throws {
    let change = try Regression { stage, isNew in
      stage.host(
        LinearGradient(
          colors: [.black, isNew ? .black : .white], startPoint: .top, endPoint: .bottom))
    }
    #expect(change.causes.map(\.change) == ["content, gradient's last colour #ffffff -> #000000"])
  }

  @Test func aManagedPropertyGivesTheLineThatSetIt() throws {
    let line = #line + 6
    let change = try Regression(duration: 0.5) { stage, isNew in
      let meter = Meter()
      meter.riseTime = isNew ? 0.4 : 0.3
      meter.frame = stage.root.bounds
      stage.root.addSublayer(meter)
      stage.at(0.1) { meter.level = 40 }
    }
    #expect(change.lines == ["Meter: level, duration 0.3 -> 0.4"])
    #expect(change.causes.first?.source == "ComponentCauseTests.swift:\(line)")
  }

  @Test func printingTheTreeShowsThePresentAndChangesNoFrame() throws {
    var text = ""
    let regression = try Regression(duration: 0.4) { stage, isNew in
      stage.host(BouncingDots())
      if isNew { stage.at(0.2) { text = stage.treeDescription } }
    }
    #expect(regression.verdict.passed)
    // Halfway up, the first dot has no offset.
    let offsets = text.split(separator: "\n").filter { $0.contains("BouncingDots.offset") }
    #expect(offsets.map { $0.contains("translation.y") } == [false, true, true])
  }
}

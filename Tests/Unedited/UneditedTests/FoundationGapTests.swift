import TestSupport
import Testing
import UIKit

@_silgen_name("UIAnimationDragCoefficient") func simulatorDrag() -> Float

/// What iOS has, and Linux's Foundation has not or has elsewhere.
@MainActor @Suite struct FoundationGapTests {
  // The texts are those of Apple's reference page, for 9 hours, 41 minutes and 30 seconds.
  @Test(arguments: [
    (DateComponentsFormatter.UnitsStyle.positional, "9:41:30"), (.abbreviated, "9h 41m 30s"),
    (.brief, "9hr 41min 30sec"),
    (.short, "9 hr, 41 min, 30 sec"), (.full, "9 hours, 41 minutes, 30 seconds"),
    (.spellOut, "nine hours, forty-one minutes, thirty seconds"),
  ])
  func aLengthOfTime(style: DateComponentsFormatter.UnitsStyle, text: String) {
    let formatter = DateComponentsFormatter()
    formatter.unitsStyle = style
    #expect(formatter.string(from: 34_890.9) == text)
    #expect(formatter.string(from: .nan) == nil)
  }

  @Test func unitsThatAreZero() {
    let formatter = DateComponentsFormatter()
    formatter.allowedUnits = [.minute, .second]
    #expect([0, 5, 3605].map(formatter.string(from:)) == ["0", "5", "60:05"])
    formatter.zeroFormattingBehavior = .pad
    #expect(formatter.string(from: 5) == "00:05")
    formatter.unitsStyle = .full
    formatter.zeroFormattingBehavior = .dropTrailing
    #expect([1, 60].map(formatter.string(from:)) == ["0 minutes, 1 second", "1 minute"])
  }

  @Test func theSimulatorIsNotSlowed() { #expect(simulatorDrag() == 1) }

  @Test func aWindowsSubclassIsMadeWithAScene() throws {
    final class Overlay: UIWindow {
      public override init(windowScene: UIWindowScene) {
        super.init(windowScene: windowScene)
        windowLevel += 1
      }
      required init?(coder: NSCoder) { nil }
    }
    try Trace { stage, _ in
      let overlay = Overlay(windowScene: try #require(stage.window.windowScene))
      #expect(overlay.frame == stage.view.frame && overlay.windowLevel > .normal)
    }
  }

  @Test func formattedTextIsAppended() {
    let text = NSMutableString(string: "a")
    text.appendFormat("%02x", 10)
    #expect(text.description == "a0a")
  }

  @Test func anOptionalMethodOfApplesIsCalled() {
    final class Listener: NSObject, CAAnimationDelegate {
      var hasHeard = false
      func animationDidStart(_ anim: CAAnimation) { hasHeard = true }
    }
    let listener = Listener()
    let delegate: CAAnimationDelegate? = listener
    delegate?.animationDidStart?(CAAnimation())
    delegate?.animationDidStop?(CAAnimation(), finished: true)
    #expect(listener.hasHeard)
  }
}

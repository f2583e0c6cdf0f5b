/// What lies between `UIView.beginAnimations` and `commitAnimations`.
private final class OpenBlock: BlockAnimation {
  static let usualDuration = 0.2

  var delegate: Any?
  var willStart: Selector?
  var didStop: Selector?
  var name: String?
  var context: UnsafeMutableRawPointer?
}

// The calls from before there were blocks. Those that set the timing also work inside a block.
extension UIView {
  /// A transition between two appearances of a view. The curls are not drawn, and are findings.
  public enum AnimationTransition: Int, Sendable {
    /// The ways.
    case none, flipFromLeft, flipFromRight, curlUp, curlDown
  }

  /// Animates the changes to views from now until `commitAnimations`.
  public class func beginAnimations(_ animationID: String?, context: UnsafeMutableRawPointer?) {
    let timing = BlockTiming(duration: OpenBlock.usualDuration, delay: 0, options: [])
    let block = OpenBlock(timing)
    block.name = animationID
    block.context = context
    block.begin { [block] finished in
      guard let delegate = block.delegate.take() else { return }
      block.didStop?.send(to: delegate, with: [animationID, NSNumber(value: finished), context])
    }
  }

  /// Ends what `beginAnimations` began.
  public class func commitAnimations() {
    guard let block = openBlock else { return }
    if let delegate = block.delegate, let willStart = block.willStart, let stage = Stage.current {
      stage.schedule(after: .init(seconds: block.timing.delay), rank: .action) {
        willStart.send(to: delegate, with: [block.name, block.context])
      }
    }
    block.end()
  }

  /// Sets how long the changes that follow take.
  public class func setAnimationDuration(_ duration: TimeInterval) {
    ViewBlock.current?.timing.duration = duration
  }

  /// Sets how long they wait.
  public class func setAnimationDelay(_ delay: TimeInterval) {
    ViewBlock.current?.timing.delay = delay
  }

  /// Sets their easing curve.
  public class func setAnimationCurve(_ curve: AnimationCurve) {
    ViewBlock.current?.timing.setCurve(curve)
  }

  /// Sets how often they play.
  public class func setAnimationRepeatCount(_ repeatCount: Float) {
    ViewBlock.current?.timing.repeatCount = repeatCount
  }

  /// Sets whether they play backwards after each play.
  public class func setAnimationRepeatAutoreverses(_ repeatAutoreverses: Bool) {
    ViewBlock.current?.timing.set(.autoreverse, to: repeatAutoreverses)
  }

  /// Sets whether they start from what is shown.
  public class func setAnimationBeginsFromCurrentState(_ fromCurrentState: Bool) {
    ViewBlock.current?.timing.set(.beginFromCurrentState, to: fromCurrentState)
  }

  /// Adds a transition of a view, with the timing that has been set so far.
  public class func setAnimationTransition(
    _ transition: AnimationTransition, for view: UIView, cache: Bool
  ) {
    ViewBlock.current?.addTransition(.transition(transition.rawValue), to: view)
  }

  /// Sets the object that is sent the two selectors.
  public class func setAnimationDelegate(_ delegate: Any?) { openBlock?.delegate = delegate }

  /// Sets the selector that is sent when the animation starts.
  public class func setAnimationWillStart(_ selector: Selector?) { openBlock?.willStart = selector }

  /// Sets the selector that is sent when it stops.
  public class func setAnimationDidStop(_ selector: Selector?) { openBlock?.didStop = selector }

  private static var openBlock: OpenBlock? { ViewBlock.current as? OpenBlock }
}

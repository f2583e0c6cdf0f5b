/// How a presented controller covers the one that presents it.
public enum UIModalPresentationStyle: Int, Sendable {
  /// The styles.
  case automatic = -2, none, fullScreen, pageSheet, formSheet, currentContext, custom,
    overFullScreen, overCurrentContext, popover
}

/// How a presented controller comes and goes.
public enum UIModalTransitionStyle: Int, Sendable {
  /// The styles.
  case coverVertical, flipHorizontal, crossDissolve, partialCurl
}

/// One of the two controllers of a transition.
public enum UITransitionContextViewControllerKey: Hashable, Sendable {
  /// The controller that the transition leaves, and the one that it goes to.
  case from, to
}

/// The view of one of them.
public typealias UITransitionContextViewKey = UITransitionContextViewControllerKey

/// What an object that animates a transition is told of it.
@preconcurrency @MainActor public protocol UIViewControllerContextTransitioning: NSObjectProtocol {
  /// The view that the transition takes place in.
  var containerView: UIView { get }
  /// Whether it is to be animated.
  var isAnimated: Bool { get }
  /// Whether a gesture drives it.
  var isInteractive: Bool { get }
  /// Whether it has been called off.
  var transitionWasCancelled: Bool { get }
  /// How the presented controller covers the other.
  var presentationStyle: UIModalPresentationStyle { get }
  /// One of the controllers.
  func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController?
  /// Its view; nil if that stays where it is.
  func view(forKey key: UITransitionContextViewKey) -> UIView?
  /// Where a controller's view starts.
  func initialFrame(for vc: UIViewController) -> CGRect
  /// Where it is to end.
  func finalFrame(for vc: UIViewController) -> CGRect
  /// Says that the animation is over.
  func completeTransition(_ didComplete: Bool)
}

/// Animates a transition between controllers.
@preconcurrency @MainActor public protocol UIViewControllerAnimatedTransitioning: NSObjectProtocol {
  /// How long it takes.
  func transitionDuration(using transitionContext: (any UIViewControllerContextTransitioning)?)
    -> TimeInterval
  /// Starts it.
  func animateTransition(using transitionContext: any UIViewControllerContextTransitioning)
  /// Called when it is over.
  func animationEnded(_ transitionCompleted: Bool)
}

extension UIViewControllerAnimatedTransitioning {
  /// Does nothing, unless a subclass has the method.
  public func animationEnded(_ transitionCompleted: Bool) {
    sendIfPresent("animationEnded:", to: self, with: [transitionCompleted])
  }
}

/// Gives the objects that animate a presented controller.
@preconcurrency @MainActor public protocol UIViewControllerTransitioningDelegate: NSObjectProtocol {
  /// The animator for the presentation; nil for the standard transition.
  func animationController(
    forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)?
  /// The animator for the dismissal; nil for the standard transition.
  func animationController(forDismissed dismissed: UIViewController) -> (
    any UIViewControllerAnimatedTransitioning
  )?
}

extension UIViewControllerTransitioningDelegate {
  /// Always nil.
  public func animationController(
    forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)? { nil }

  /// Always nil.
  public func animationController(forDismissed dismissed: UIViewController) -> (
    any UIViewControllerAnimatedTransitioning
  )? { nil }
}

/// The context of a rotation of the screen. A stage never rotates.
@preconcurrency @MainActor public protocol UIViewControllerTransitionCoordinatorContext {}

/// Animates changes alongside a rotation of the screen. A stage never rotates.
@preconcurrency @MainActor public protocol UIViewControllerTransitionCoordinator {
  /// Adds changes, and what to do after them.
  @discardableResult func animate(
    alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
    completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
  ) -> Bool
}

extension UIViewControllerTransitionCoordinator {
  /// Adds changes.
  @discardableResult public func animate(
    alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
  ) -> Bool { animate(alongsideTransition: animation, completion: nil) }
}

/// A way from one controller to another. Only a test makes one, as there are no storyboards.
open class UIStoryboardSegue: _MainActorObject {
  /// Its name.
  public let identifier: String?
  /// Its ends.
  public let source: UIViewController, destination: UIViewController

  /// Creates a segue.
  public init(identifier: String?, source: UIViewController, destination: UIViewController) {
    self.identifier = identifier
    self.source = source
    self.destination = destination
  }

  /// A subclass makes the transition here.
  open func perform() {}
}

extension UIView.AnimationOptions {
  /// The transitions between two appearances of a view. The curls are not drawn, and are findings.
  public static let transitionFlipFromLeft: Self = transition(1),
    transitionFlipFromRight: Self = transition(2), transitionCurlUp: Self = transition(3),
    transitionCurlDown: Self = transition(4), transitionCrossDissolve: Self = transition(5),
    transitionFlipFromTop: Self = transition(6), transitionFlipFromBottom: Self = transition(7)
  /// Lets the new content keep animating during a transition, as it always does here.
  public static let allowAnimatedContent: Self = Self(rawValue: 1 << 7)
  /// A transition between two views hides one and shows the other, and leaves the tree as it is.
  public static let showHideTransitionViews: Self = Self(rawValue: 1 << 8)

  /// The option for a transition, whose number lies in the bits from 20 up.
  static func transition(_ number: Int) -> Self { Self(rawValue: UInt(number) << 20) }

  fileprivate func makeTransition() -> CATransition? {
    let transition = CATransition()
    transition.type = .flip
    switch intersection(.transition(7)) {
    case []: return nil
    case .transitionCrossDissolve: transition.type = .fade
    case .transitionFlipFromLeft: transition.subtype = .fromLeft
    case .transitionFlipFromRight: transition.subtype = .fromRight
    // Core Animation's top is the bottom of the screen.
    case .transitionFlipFromTop: transition.subtype = .fromBottom
    case .transitionFlipFromBottom: transition.subtype = .fromTop
    default: transition.type = CATransitionType(rawValue: "pageCurl")
    }
    return transition
  }
}

extension UIView {
  /// Makes a block's changes, with a transition from the view's appearance on screen to its new
  /// one.
  public class func transition(
    with view: UIView, duration: TimeInterval, options: AnimationOptions = [],
    animations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
  ) {
    let block = BlockAnimation(BlockTiming(duration: duration, delay: 0, options: options))
    block.perform(
      {
        block.addTransition(options, to: view)
        animations?()
      }, completion: completion)
  }

  /// Puts one view in the place of another, with a transition of their superview.
  public class func transition(
    from fromView: UIView, to toView: UIView, duration: TimeInterval,
    options: AnimationOptions = [], completion: ((Bool) -> Void)? = nil
  ) {
    let superview = fromView.superview
    transition(
      with: superview ?? fromView, duration: duration, options: options,
      animations: {
        guard !options.contains(.showHideTransitionViews) else {
          fromView.isHidden = true
          toView.isHidden = false
          return
        }
        fromView.removeFromSuperview()
        superview?.addSubview(toView)
      }, completion: completion)
  }

  /// A view that shows this one as it is on screen, and does not change with it.
  public func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? {
    let snapshot = UIView(frame: CGRect(origin: .zero, size: bounds.size))
    let image = UIGraphicsImageRenderer(size: bounds.size).image { _ in
      drawHierarchy(in: snapshot.bounds, afterScreenUpdates: afterUpdates)
    }
    snapshot.layer.contents = image.cgImage
    return snapshot
  }

  /// Stretches the view, as it is on screen, over a rectangle of the current context.
  /// - Returns: Whether there was anything to draw.
  @discardableResult public func drawHierarchy(
    in rect: CGRect, afterScreenUpdates afterUpdates: Bool
  ) -> Bool {
    guard let context = UIGraphicsGetCurrentContext(), !bounds.isEmpty else { return false }
    if afterUpdates {
      layoutIfNeeded()
      Stage.current?.flush()
    }
    // The view may not be committed yet: a commit is put off during layout, and never reaches a
    // view that is in no window. Its model values are drawn then.
    let readsModel = afterUpdates && (window == nil || layer.awaitsCommit)
    context.withSavedState {
      context.translateBy(x: rect.minX, y: rect.minY)
      context.scaleBy(x: rect.width / bounds.width, y: rect.height / bounds.height)
      guard readsModel else { return layer.drawStill(in: context) }
      context.translateBy(x: -bounds.minX, y: -bounds.minY)
      layer.render(in: context)
    }
    return readsModel || layer.committed != nil
  }
}

extension ViewBlock {
  @MainActor func addTransition(_ options: UIView.AnimationOptions, to view: UIView) {
    guard timing.takesTime, UIView.areAnimationsEnabled, let transition = options.makeTransition()
    else { return }
    guard animatorBlock == nil else {
      return reportMistake(
        .unsupported, property: kCATransition,
        "A transition inside an animator is not drawn. Start it outside the animator.")
    }
    timing.apply(to: transition, on: view.layer)
    TransactionStack.current.with(completion: completion) {
      view.layer.add(transition, forKey: nil)
    }
  }
}

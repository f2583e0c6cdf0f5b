import OnionskinSupport

/// Records where in a view's tree `updateConstraints()` is still to be called.
struct ConstraintUpdates {
  struct Subview { weak var view: UIView? }

  /// Whether it is pending for the view itself.
  var isNeeded = true
  /// The subviews at or below which it is pending for some view.
  var subviews: [Subview] = []
  /// Whether the view is in that list of its superview's.
  var isListed = false
}

extension UIView {
  /// Targets for `systemLayoutSizeFitting`: as small as can be, and as large.
  nonisolated public static let layoutFittingCompressedSize: CGSize = .zero,
    layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

  /// How often layout may ask for more before `layoutIfNeeded()` leaves the rest to the stage.
  private static let mostPasses = 100

  /// What Auto Layout keeps with the view.
  final var layout: ViewItem {
    if let layoutIfPresent { return layoutIfPresent }
    let item = ViewItem(for: self)
    layoutIfPresent = item
    return item
  }

  /// The engine of the view's tree; nil if the tree uses no constraint.
  final var engine: LayoutEngine? { topView.layoutIfPresent?.engine }

  final var topView: UIView {
    var view = self
    while let superview = view.superview { view = superview }
    return view
  }

  /// `isDescendant(of:)`, without running an override of it.
  final func isInside(_ ancestor: UIView) -> Bool {
    self === ancestor || superview?.isInside(ancestor) == true
  }

  /// How far the view's text reaches above its first baseline, and below its last.
  final var textExtent: (ascent: CGFloat, descent: CGFloat)? {
    baselines.map { ($0.first, $0.last) }
  }

  // MARK: Changes

  /// Called when something that belongs to the view has other rules than it had.
  final func rulesDidChange(in source: any RuleSource) {
    startEngine().note(source)
    layer.setNeedsLayout()
  }

  /// Called when the view's frame, content, priorities or direction have changed.
  final func ownRulesDidChange() {
    guard let item = layoutIfPresent ?? (translatesAutoresizingMaskIntoConstraints ? nil : layout),
      let engine, !item.isMeasuring
    else { return }
    engine.existingBox(for: item)?.forgetIntrinsicSize()
    if item.isPlacedByConstraints { engine.note(item) } else { engine.noteIfUsed(item) }
    (superview as? UIStackView)?.contentDidChange()
    // Its superview lays out only if the view turns out to move.
    if item.isPlacedByConstraints || engine.existingBox(for: item) != nil { layer.setNeedsLayout() }
  }

  /// Called when the view has been moved or resized.
  final func frameDidChange() {
    guard let item = layoutIfPresent, !item.isPlacedByConstraints || superview == nil,
      let engine, engine.existingBox(for: item) != nil
    else { return }
    engine.note(item)
    layer.setNeedsLayout()
  }

  /// Called when the view's traits or direction have changed.
  final func environmentDidChange() {
    if layoutIfPresent != nil { engine?.note(allOf: self) }
  }

  /// Called while the view still has the superview that it is leaving.
  final func constraintsWillLeaveSuperview() {
    (superview as? UIStackView)?.stopArranging(self)
    constraintUpdates.isListed = false
    guard let engine else { return }
    forEachInTree { view in
      engine.note(allOf: view)
      guard let own = view.layoutIfPresent else { return }
      for item in [own] as [LayoutItem] + own.guides.all.map(\.item) {
        item.solvedFrame = nil
        for constraint in item.outerConstraints.all.reversed()
        where constraint.container?.isInside(self) != true {
          constraint.install(in: nil)
        }
      }
    }
    if let own = engineIfNeeded() { layout.engine = own }
  }

  /// Called once the view has its new superview.
  final func constraintsDidJoinSuperview() {
    if constraintUpdates.isNeeded || !constraintUpdates.subviews.isEmpty { listForUpdate() }
    let own = layoutIfPresent?.engine.take()
    own?.retire()
    guard let engine = own == nil ? engine : startEngine() else { return }
    forEachInTree(engine.note(allOf:))
  }

  /// A new engine for the views from this one down, if any of them uses a constraint.
  private func engineIfNeeded() -> LayoutEngine? {
    var isNeeded = false
    forEachInTree { view in
      if view is UIStackView || view.layoutIfPresent?.constraints.count ?? 0 > 0 { isNeeded = true }
    }
    return isNeeded ? LayoutEngine(root: self) : nil
  }

  @discardableResult private func startEngine() -> LayoutEngine {
    let top = topView
    let engine = top.layout.engine ?? LayoutEngine(root: top)
    top.layout.engine = engine
    return engine
  }

  // MARK: The pass that updates constraints

  final func requestConstraintUpdate() {
    constraintUpdates.isNeeded = true
    listForUpdate()
    layer.setNeedsLayout()
  }

  private func listForUpdate() {
    guard let superview, !exchange(&constraintUpdates.isListed, with: true) else { return }
    superview.constraintUpdates.subviews.append(.init(view: self))
    superview.listForUpdate()
  }

  /// Calls `updateConstraints()` where it has been asked for, from the leaves up.
  final func updateConstraintsInTree() {
    for subview in exchange(&constraintUpdates.subviews, with: []) {
      guard let view = subview.view, view.superview === self else { continue }
      view.constraintUpdates.isListed = false
      view.updateConstraintsInTree()
    }
    guard exchange(&constraintUpdates.isNeeded, with: false) else { return }
    if Self.requiresConstraintBasedLayout { startEngine() }
    observed.constraints.call {
      traits.performAsCurrent {
        controller?.updateViewConstraints()
        updateConstraints()
      }
    } onChange: { [weak self] in
      self?.setNeedsUpdateConstraints()
    }
    // An override that asks again would otherwise never finish.
    constraintUpdates.isNeeded = false
  }

  // MARK: The pass that lays out

  /// Brings the constraints of the whole tree up to date, and solves them.
  final func solveConstraints() {
    let top = topView
    var passCount = 0
    while top.constraintUpdates.isNeeded || !top.constraintUpdates.subviews.isEmpty,
      passCount < Self.mostPasses
    {
      top.updateConstraintsInTree()
      passCount += 1
    }
    guard let engine = top.layoutIfPresent?.engine else {
      // The tree that the view was in, and its engine, have gone.
      if layoutIfPresent?.constraints.count ?? 0 > 0 { startEngine().solveAndPublish() }
      return
    }
    if engine.book.isWorn {
      engine.retire()
      top.layout.engine = LayoutEngine(root: top)
    }
    top.layout.engine?.solveAndPublish()
  }

  /// Does pending layout, and any more that solving asks for along the way.
  ///
  /// As since iOS 10, constraints then never move the view itself or its siblings: that waits for
  /// the layout of the superview. The view does take its size.
  final func layOutNow() {
    for _ in 0..<Self.mostPasses {
      solveConstraints()
      guard engine != nil else { return layer.layoutIfNeeded() }
      if superview != nil, let item = layoutIfPresent, item.isPlacedByConstraints,
        let size = item.solvedFrame?.size, size != bounds.size
      {
        bounds.size = size
      }
      layer.layOutTree()
      guard layer.awaitsLayoutPass else { return }
    }
  }

  /// One view's turn in a pass.
  final func layOut() {
    (self as? UIScrollView)?.followInsets()
    announceInsets()
    layoutIfPresent?.hasPlacedSubviews = false
    controller?.viewWillLayoutSubviews()
    layoutSubviews()
    // As on iOS, constraints apply even if an override does not call `super`.
    placeSubviews(onlyIfMoved: layoutIfPresent?.hasPlacedSubviews == true)
    announceInsetsOfSubviews()
    guard let controller else { return }
    controller.viewDidLayoutSubviews()
    placeSubviews(onlyIfMoved: true)
  }

  /// Gives the subviews the frames that constraints ask for.
  final func placeSubviews(onlyIfMoved: Bool = false) {
    guard engine != nil else { return }
    solveConstraints()
    layout.hasPlacedSubviews = true
    for view in subviews {
      guard let item = view.layoutIfPresent, let frame = item.solvedFrame,
        exchange(&item.awaitsPlacing, with: false) || !onlyIfMoved, item.isPlacedByConstraints
      else { continue }
      let center = CGPoint(x: frame.midX, y: frame.midY)
      if view.center != center { view.center = center }
      if view.bounds.size != frame.size { view.bounds.size = frame.size }
    }
    (self as? UIScrollView)?.takeSolvedContentSize()
  }

  // MARK: Questions

  final func fittedSize(
    to target: CGSize, across: UILayoutPriority, down: UILayoutPriority
  ) -> CGSize {
    updateConstraintsInTree()
    let rect = alignmentRect(forFrame: CGRect(origin: .zero, size: target))
    let rules = [
      Rule(layout[.width], plus: rect.width, at: across.validated(), from: .fitting),
      Rule(layout[.height], plus: rect.height, at: down.validated(), from: .fitting),
    ]
    if let size = LayoutEngine(root: self, fittingRules: rules).fittedSize() { return size }
    // An override of `sizeThatFits` may ask for the fitting size in turn.
    guard !exchange(&layout.isAskingSize, with: true) else { return bounds.size }
    defer { layout.isAskingSize = false }
    return sizeThatFits(target)
  }

  /// Whether the constraints of this view's tree allow an item more than one frame.
  final func isAmbiguous(_ item: LayoutItem) -> Bool {
    solveConstraints()
    guard item.isPlacedByConstraints, let engine, let box = engine.existingBox(for: item)
    else { return false }
    let slots: [Box.Slot] = item.parent == nil ? [.width, .height] : [.x, .y, .width, .height]
    return slots.contains { engine.book.solver.isAmbiguous(box[$0]) }
  }
}

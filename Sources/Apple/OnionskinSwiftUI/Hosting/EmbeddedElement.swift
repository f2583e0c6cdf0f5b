import OnionskinGeometry

/// The node of a view or a controller of UIKit's.
final class EmbeddedNode: Node {
  private lazy var store = PropertyStore(node: self)
  private lazy var element: EmbeddedElement? = EmbeddedElement(node: self)

  static func accepts(_ view: any View) -> Bool {
    view is any UIViewRepresentable || view is any UIViewControllerRepresentable
  }

  override var ownName: String? { plainName(of: type(of: view)) }

  /// The context lets the representable read any value of the environment.
  override func needsRefresh(for new: any View, isEnvironmentNew: Bool) -> Bool {
    isEnvironmentNew || !areAlike(view, new)
  }

  override func refresh() {
    tracking {
      let representable = prepared(view)
      if !host.hasStopped { asMainActor((element, representable)) { $0?.show($1) } }
    }
  }

  private func prepared<Representable: View>(_ view: Representable) -> any View {
    var view = view
    store.install(in: &view)
    return view
  }

  override func makeElements() -> [Element] { element.map { [$0] } ?? [] }

  override func cleanUp() {
    element.take()?.takeDown()
    store.cleanUp()
  }
}

/// Shows a view of UIKit's. Its holder is a subview of the hosting view, so that it has a window,
/// traits and touches, while the holder's layer lies among the tree's own.
final class EmbeddedElement: Element {
  private var embedded: Embedded?
  private var representable: any View = EmptyView()
  private(set) var holder: Holder?
  private let frameMotion = FrameMotion()
  private lazy var ownLayer = makeLayer(node.viewName)

  final class Holder: UIView, SubviewMeasurer {
    var onResize: () -> Void = {}

    func intrinsicSizeOfSubviewDidChange() { onResize() }
  }

  override var layer: SampledLayer? { ownLayer }
  override var sublayers: [CALayer] { asMainActor(holder) { $0.map { [$0.layer] } ?? [] } }

  @MainActor func show(_ new: any View) {
    representable = new
    let holder = holder ?? Holder()
    self.holder = holder
    takeEnvironment(into: holder)
    if embedded == nil { embed(in: holder) }
    embedded?.update(new)
    revalidateSizes()
  }

  @MainActor private func takeEnvironment(into holder: Holder) {
    let traits = node.environment.traits
    holder.traitOverrides.userInterfaceStyle = traits.userInterfaceStyle
    holder.traitOverrides.layoutDirection = traits.layoutDirection
    holder.traitOverrides.preferredContentSizeCategory = traits.preferredContentSizeCategory
    holder.isUserInteractionEnabled = node.environment.isEnabled
    holder.tintColor = node.environment.accent.map { UIColor($0) }
  }

  @MainActor private func embed(in holder: Holder) {
    embedded =
      (representable as? any UIViewRepresentable)?.embed(in: node)
      ?? (representable as? any UIViewControllerRepresentable)?.embed(in: node)
    guard let embedded, let hostingView = node.host.view else { return }
    let parent = sequence(first: hostingView as UIResponder, next: \.next).lazy
      .compactMap { $0 as? UIViewController }.first
    if let controller = embedded.controller { parent?.addChild(controller) }
    holder.addSubview(embedded.view)
    hostingView.addSubview(holder)
    ownLayer.addSublayer(holder.layer)
    embedded.controller?.didMove(toParent: parent)
    holder.onResize = { [weak self] in
      self?.invalidateLayout()
      if self?.node.host.isUpdating == false { self?.node.host.requestUpdate() }
    }
    touch()
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    asMainActor(self) { element in
      guard let embedded = element.embedded else { return .zero }
      return embedded.size(element.representable, proposal) ?? embedded.view.size(for: proposal)
    }
  }

  override func retarget() { frameMotion.follow(self) }

  override func show() {
    let frame = frameMotion.shown
    ownLayer.move(to: Point(frame.origin))
    asMainActor(self) { element in
      let bounds = CGRect(origin: .zero, size: frame.size)
      guard let view = element.embedded?.view,
        element.holder?.frame != bounds || view.bounds.size != frame.size
      else { return }
      UIView.performWithoutAnimation {
        element.holder?.frame = bounds
        view.bounds.size = frame.size
        view.center = CGPoint(x: bounds.midX, y: bounds.midY)
      }
    }
  }

  override func isHit(at point: Point) -> Bool {
    CGRect(origin: .zero, size: frameMotion.shown.size).contains(point.cgPoint)
  }

  override func cleanUp() {
    frameMotion.cancel()
    asMainActor(self) { element in
      guard let embedded = element.embedded.take() else { return }
      // A tree is not dismantled when its stage ends, just as on iOS it is not when its app ends.
      guard element.node.host.view != nil else { return }
      embedded.dismantle()
      embedded.controller?.willMove(toParent: nil)
      element.holder?.removeFromSuperview()
      embedded.controller?.removeFromParent()
    }
  }
}

extension UIView {
  /// The view takes what it is offered, unless a high priority holds it to its intrinsic size.
  fileprivate func size(for proposal: ProposedViewSize) -> CGSize {
    let intrinsic = intrinsicContentSize
    func length(along axis: NSLayoutConstraint.Axis, own: CGFloat, offered: CGFloat?) -> CGFloat {
      guard own != UIView.noIntrinsicMetric else { return offered ?? 0 }
      guard let offered else { return own }
      let priority =
        offered < own
        ? contentCompressionResistancePriority(for: axis) : contentHuggingPriority(for: axis)
      return priority >= .defaultHigh ? own : offered
    }
    return CGSize(
      width: length(along: .horizontal, own: intrinsic.width, offered: proposal.width),
      height: length(along: .vertical, own: intrinsic.height, offered: proposal.height))
  }
}

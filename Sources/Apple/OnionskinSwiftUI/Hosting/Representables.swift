/// A SwiftUI view that shows one of UIKit's.
@preconcurrency @MainActor public protocol UIViewRepresentable: View where Body == Never {
  /// The class of the view.
  associatedtype UIViewType: UIView
  /// The type of the object that passes the view's events on to SwiftUI.
  associatedtype Coordinator = Void
  /// What the methods are told.
  typealias Context = UIViewRepresentableContext<Self>

  /// Makes the coordinator, once, before the view.
  func makeCoordinator() -> Coordinator
  /// Makes the view, once.
  func makeUIView(context: Context) -> UIViewType
  /// Brings the view up to date: after it is made, and after each change.
  func updateUIView(_ uiView: UIViewType, context: Context)
  /// The size that the view takes; nil to go by its intrinsic size and its priorities.
  func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize?
  /// Tidies up, when the view has gone.
  static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
}

extension UIViewRepresentable {
  /// Never called: the engine does not ask such a view for its body.
  public var body: Never { preconditionFailure("\(Self.self) has no body.") }

  /// Always nil.
  public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context)
    -> CGSize?
  { nil }

  /// Does nothing.
  public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) {}
}

extension UIViewRepresentable where Coordinator == Void {
  /// Nothing.
  public func makeCoordinator() {}
}

/// What a representable view is told of its surroundings.
public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
  /// The coordinator.
  public let coordinator: Representable.Coordinator
  /// The transaction of the update.
  public let transaction: Transaction
  /// The environment.
  public let environment: EnvironmentValues
}

/// A SwiftUI view that shows the view of one of UIKit's controllers.
@preconcurrency @MainActor public protocol UIViewControllerRepresentable: View where Body == Never {
  /// The class of the controller.
  associatedtype UIViewControllerType: UIViewController
  /// The type of the object that passes the controller's events on to SwiftUI.
  associatedtype Coordinator = Void
  /// What the methods are told.
  typealias Context = UIViewControllerRepresentableContext<Self>

  /// Makes the coordinator, once, before the controller.
  func makeCoordinator() -> Coordinator
  /// Makes the controller, once.
  func makeUIViewController(context: Context) -> UIViewControllerType
  /// Brings the controller up to date: after it is made, and after each change.
  func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
  /// The size that the controller's view takes; nil to go by its intrinsic size and its priorities.
  func sizeThatFits(
    _ proposal: ProposedViewSize, uiViewController: UIViewControllerType, context: Context
  ) -> CGSize?
  /// Tidies up, when the controller has gone.
  static func dismantleUIViewController(
    _ uiViewController: UIViewControllerType, coordinator: Coordinator)
}

extension UIViewControllerRepresentable {
  /// Never called: the engine does not ask such a view for its body.
  public var body: Never { preconditionFailure("\(Self.self) has no body.") }

  /// Always nil.
  public func sizeThatFits(
    _ proposal: ProposedViewSize, uiViewController: UIViewControllerType, context: Context
  ) -> CGSize? { nil }

  /// Does nothing.
  public static func dismantleUIViewController(
    _ uiViewController: UIViewControllerType, coordinator: Coordinator
  ) {}
}

extension UIViewControllerRepresentable where Coordinator == Void {
  /// Nothing.
  public func makeCoordinator() {}
}

/// What a representable controller is told of its surroundings.
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
  /// The coordinator.
  public let coordinator: Representable.Coordinator
  /// The transaction of the update.
  public let transaction: Transaction
  /// The environment.
  public let environment: EnvironmentValues
}

/// What either kind of representable has made, whatever its types.
@MainActor struct Embedded {
  let view: UIView
  let controller: UIViewController?
  /// Each of these is given the latest representable.
  let update: (any View) -> Void
  let size: (any View, ProposedViewSize) -> CGSize?
  let dismantle: () -> Void
}

extension UIViewRepresentable {
  func embed(in node: Node) -> Embedded {
    let coordinator = makeCoordinator()
    let context = {
      Context(
        coordinator: coordinator, transaction: node.transaction, environment: node.environment)
    }
    let view = makeUIView(context: context())
    return Embedded(
      view: view, controller: nil,
      update: { ($0 as? Self)?.updateUIView(view, context: context()) },
      size: { ($0 as? Self)?.sizeThatFits($1, uiView: view, context: context()) },
      dismantle: { Self.dismantleUIView(view, coordinator: coordinator) })
  }
}

extension UIViewControllerRepresentable {
  func embed(in node: Node) -> Embedded {
    let coordinator = makeCoordinator()
    let context = {
      Context(
        coordinator: coordinator, transaction: node.transaction, environment: node.environment)
    }
    let controller = makeUIViewController(context: context())
    return Embedded(
      view: controller.view, controller: controller,
      update: { ($0 as? Self)?.updateUIViewController(controller, context: context()) },
      size: { ($0 as? Self)?.sizeThatFits($1, uiViewController: controller, context: context()) },
      dismantle: { Self.dismantleUIViewController(controller, coordinator: coordinator) })
  }
}

/// Dismisses the view's hosting controller, if UIKit has presented it.
public struct DismissAction {
  weak var hostingView: UIView?

  /// The controller that shows the view, if it has been presented.
  @MainActor fileprivate var presented: UIViewController? {
    guard let hostingView else { return nil }
    let responders = sequence(first: hostingView as UIResponder, next: \.next)
    let controller = responders.lazy.compactMap { $0 as? UIViewController }.first
    return controller?.presentingViewController == nil ? nil : controller
  }

  /// Dismisses the controller. As on iOS, it does nothing in a view that has not been presented.
  @preconcurrency @MainActor public func callAsFunction() { presented?.dismiss(animated: true) }
}

/// The older way to dismiss a view.
public struct PresentationMode {
  fileprivate let action: DismissAction

  /// Whether UIKit has presented the view's hosting controller.
  public var isPresented: Bool { asMainActor(action) { $0.presented != nil } }

  /// Dismisses that controller.
  public mutating func dismiss() { asMainActor(action) { $0() } }
}

/// Opens a URL. Leaving that to the system, which would show another app, is a finding.
public struct OpenURLAction {
  /// What a handler has done with an address.
  public struct Result: Sendable {
    fileprivate enum Kind { case handled, discarded, system }

    fileprivate let kind: Kind

    /// It has opened the address, refused it, or left it to the system.
    public static let handled: Self = Self(kind: .handled),
      discarded: Self = Self(kind: .discarded),
      systemAction: Self = Self(kind: .system)

    /// It leaves another address to the system.
    public static func systemAction(_ url: URL) -> Self { systemAction }
  }

  private let handler: (URL) -> Result

  /// Creates an action that asks a handler first.
  public init(handler: @escaping (URL) -> Result) { self.handler = handler }

  /// Opens an address.
  public func callAsFunction(_ url: URL) { self(url) { _ in } }

  /// Opens an address, and says whether it was accepted.
  public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void) {
    let kind = handler(url).kind
    if kind == .system {
      Stage.current?.record(
        .unsupported,
        "Onionskin opens no address. Set the environment's openURL to an action that handles it.",
        property: "openURL")
    }
    completion(kind == .handled)
  }
}

extension EnvironmentValues {
  private enum DismissKey: EnvironmentKey {
    static var defaultValue: DismissAction { DismissAction() }
  }
  private enum OpenURLKey: EnvironmentKey {
    static var defaultValue: OpenURLAction { OpenURLAction { _ in .systemAction } }
  }

  /// Dismisses the view.
  public internal(set) var dismiss: DismissAction {
    get { self[DismissKey.self] }
    set { self[DismissKey.self] = newValue }
  }

  /// The older way to dismiss the view.
  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(action: dismiss))
  }

  /// Opens an address.
  public var openURL: OpenURLAction {
    get { self[OpenURLKey.self] }
    set { self[OpenURLKey.self] = newValue }
  }
}

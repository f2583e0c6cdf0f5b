/// What a hosting controller tells UIKit of its content's ideal size.
public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Each change of the ideal size makes Auto Layout ask again.
  public static let intrinsicContentSize: Self = Self(rawValue: 2)
}

/// A view controller that shows a SwiftUI view. As on iOS, it has the system's background colour.
open class UIHostingController<Content: View>: UIViewController {
  private let hostingView: HostingView

  /// The view that it shows.
  public var rootView: Content { didSet { hostingView.rootView = rootView } }

  /// What it tells UIKit of the content's ideal size.
  public var sizingOptions: UIHostingControllerSizingOptions = [] {
    didSet { hostingView.announcesIdealSize = sizingOptions.contains(.intrinsicContentSize) }
  }

  /// The unsafe regions that the content keeps out of.
  public var safeAreaRegions: SafeAreaRegions = .all {
    didSet { hostingView.respectsSafeArea = safeAreaRegions.contains(.container) }
  }

  /// Creates a controller.
  public init(rootView: Content) {
    self.rootView = rootView
    hostingView = HostingView(rootView: rootView)
    super.init(nibName: nil, bundle: nil)
  }

  /// Fails, as there are no archives to read.
  public init?(coder: NSCoder, rootView: Content) { return nil }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// Makes the view that shows the content.
  open override func loadView() {
    hostingView.backgroundColor = .systemBackground
    view = hostingView
  }

  /// The size that the content takes when it is offered one.
  public func sizeThatFits(in size: CGSize) -> CGSize {
    hostingView.size(for: ProposedViewSize(size))
  }
}

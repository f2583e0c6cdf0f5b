/// A closure for a control to call.
@preconcurrency @MainActor
open class UIAction: NSObject {
  /// Identifies an action. A control keeps only one action with each identifier.
  public struct Identifier: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a name.
    public init(rawValue: String) { self.rawValue = rawValue }
    /// Creates a name.
    public init(_ rawValue: String) { self.rawValue = rawValue }

    static let unnamed = Self("")
  }

  /// The title of a button that is made with the action.
  open var title: String
  /// The image of a button that is made with the action.
  open var image: UIImage?
  /// The name.
  public let identifier: Identifier
  private let handler: (UIAction) -> Void
  /// The control, while it is calling the closure.
  open private(set) var sender: Any?

  /// Creates an action.
  public init(
    title: String = "", image: UIImage? = nil, identifier: Identifier? = nil,
    handler: @escaping (UIAction) -> Void
  ) {
    self.title = title
    self.image = image
    self.identifier = identifier ?? .unnamed
    self.handler = handler
  }

  func run(from control: UIControl) {
    sender = control
    handler(self)
    sender = nil
  }
}

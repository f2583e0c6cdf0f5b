import OnionskinDrawing

/// Why content is to be hidden.
public struct RedactionReasons: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: Int

  /// Creates reasons from their bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Text and images are drawn as pale bars and boxes.
  public static let placeholder: RedactionReasons = RedactionReasons(rawValue: 1)
  /// Views that are marked as `privacySensitive` are drawn as placeholders.
  public static let privacy: RedactionReasons = RedactionReasons(rawValue: 2)
  /// The content is out of date. Outside a widget, that changes nothing.
  public static let invalidated: RedactionReasons = RedactionReasons(rawValue: 4)
}

extension EnvironmentValues {
  private enum ReasonsKey: EnvironmentKey { static let defaultValue: RedactionReasons = [] }
  private enum SensitiveKey: EnvironmentKey { static let defaultValue = false }

  /// Why content is to be hidden.
  public var redactionReasons: RedactionReasons {
    get { self[ReasonsKey.self] }
    set { self[ReasonsKey.self] = newValue }
  }

  fileprivate var isPrivacySensitive: Bool {
    get { self[SensitiveKey.self] }
    set { self[SensitiveKey.self] = newValue }
  }

  /// Whether text and images are drawn as bars and boxes.
  var showsPlaceholders: Bool {
    redactionReasons.contains(.placeholder)
      || (isPrivacySensitive && redactionReasons.contains(.privacy))
  }
}

nonisolated extension View {
  /// Adds a reason to hide the content inside.
  public func redacted(reason: RedactionReasons) -> some View {
    transformEnvironment(\.redactionReasons) { $0.formUnion(reason) }
  }

  /// Takes away every reason to hide the content inside.
  public func unredacted() -> some View { environment(\.redactionReasons, []) }

  /// Sets whether the content inside is hidden for the reason `privacy`.
  public func privacySensitive(_ sensitive: Bool = true) -> some View {
    environment(\.isPrivacySensitive, sensitive)
  }
}

/// The share of its ink's opacity that a placeholder has.
private let placeholderOpacity = 0.16

extension InkSupply {
  /// A path in the pale ink of a placeholder.
  func placeholder(_ path: OnionskinGeometry.Path) -> Drawing {
    guard let bounds = path.bounds else { return Drawing() }
    return drawing { ink in
      var pale = ink
      pale.fade(by: placeholderOpacity)
      return pale.drawing(of: .fill(path, .nonZero), in: bounds)
    }
  }
}

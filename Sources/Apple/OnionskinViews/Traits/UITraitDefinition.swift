/// One fact about a view's surroundings. You may define your own.
public protocol UITraitDefinition {
  /// The type of the fact.
  associatedtype Value
  /// The value where nothing has set one.
  static var defaultValue: Value { get }
  /// Whether dynamic colours depend on it.
  static var affectsColorAppearance: Bool { get }
}

extension UITraitDefinition {
  /// False.
  public static var affectsColorAppearance: Bool { false }
}

/// A trait, as the type that defines it.
public typealias UITrait = any UITraitDefinition.Type

/// Light or dark.
public struct UITraitUserInterfaceStyle: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIUserInterfaceStyle = .unspecified
  /// True.
  public static let affectsColorAppearance: Bool = true
}

/// The kind of device.
public struct UITraitUserInterfaceIdiom: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIUserInterfaceIdiom = .unspecified
  /// True.
  public static let affectsColorAppearance: Bool = true
}

/// Whether the content lies over other content.
public struct UITraitUserInterfaceLevel: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIUserInterfaceLevel = .unspecified
  /// True.
  public static let affectsColorAppearance: Bool = true
}

/// Whether the user has asked for more contrast.
public struct UITraitAccessibilityContrast: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIAccessibilityContrast = .unspecified
  /// True.
  public static let affectsColorAppearance: Bool = true
}

/// The colours that the display can show.
public struct UITraitDisplayGamut: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIDisplayGamut = .unspecified
  /// True.
  public static let affectsColorAppearance: Bool = true
}

/// Pixels to a point.
public struct UITraitDisplayScale: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: CGFloat = 0
}

/// The direction of reading.
public struct UITraitLayoutDirection: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UITraitEnvironmentLayoutDirection = .unspecified
}

/// How much room there is across.
public struct UITraitHorizontalSizeClass: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIUserInterfaceSizeClass = .unspecified
}

/// How much room there is down.
public struct UITraitVerticalSizeClass: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIUserInterfaceSizeClass = .unspecified
}

/// The size of text that the user has chosen.
public struct UITraitPreferredContentSizeCategory: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIContentSizeCategory = .unspecified
}

/// Whether the display feels how hard it is pressed.
public struct UITraitForceTouchCapability: UITraitDefinition {
  /// Unspecified.
  public static let defaultValue: UIForceTouchCapability = .unknown
}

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
  /// Always false.
  public static var affectsColorAppearance: Bool { false }
}

/// A trait, as the type that defines it.
public typealias UITrait = any UITraitDefinition.Type

/// Light or dark.
public struct UITraitUserInterfaceStyle: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIUserInterfaceStyle = .unspecified
  /// Always true.
  public static let affectsColorAppearance: Bool = true
}

/// The kind of device.
public struct UITraitUserInterfaceIdiom: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIUserInterfaceIdiom = .unspecified
  /// Always true.
  public static let affectsColorAppearance: Bool = true
}

/// Whether the content lies over other content.
public struct UITraitUserInterfaceLevel: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIUserInterfaceLevel = .unspecified
  /// Always true.
  public static let affectsColorAppearance: Bool = true
}

/// Whether the user has asked for more contrast.
public struct UITraitAccessibilityContrast: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIAccessibilityContrast = .unspecified
  /// Always true.
  public static let affectsColorAppearance: Bool = true
}

/// The colours that the display can show.
public struct UITraitDisplayGamut: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIDisplayGamut = .unspecified
  /// Always true.
  public static let affectsColorAppearance: Bool = true
}

/// Pixels per point.
public struct UITraitDisplayScale: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: CGFloat = 0
}

/// The direction of reading.
public struct UITraitLayoutDirection: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UITraitEnvironmentLayoutDirection = .unspecified
}

/// Whether the width is compact or regular.
public struct UITraitHorizontalSizeClass: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIUserInterfaceSizeClass = .unspecified
}

/// Whether the height is compact or regular.
public struct UITraitVerticalSizeClass: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIUserInterfaceSizeClass = .unspecified
}

/// The size of text that the user has chosen.
public struct UITraitPreferredContentSizeCategory: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIContentSizeCategory = .unspecified
}

/// Whether the display feels how hard it is pressed.
public struct UITraitForceTouchCapability: UITraitDefinition {
  /// The value that means that the trait is unspecified.
  public static let defaultValue: UIForceTouchCapability = .unknown
}

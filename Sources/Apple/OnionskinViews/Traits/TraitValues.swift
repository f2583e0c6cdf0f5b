/// Light or dark.
public enum UIUserInterfaceStyle: Int, Sendable {
  /// The styles.
  case unspecified, light, dark
}

/// The kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
  /// The kinds.
  case unspecified = -1, phone, pad, tv, carPlay, mac = 5, vision
}

/// How much room there is along an axis.
public enum UIUserInterfaceSizeClass: Int, Sendable {
  /// The classes.
  case unspecified, compact, regular
}

/// The direction of reading, as a trait.
public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
  /// The directions.
  case unspecified = -1, leftToRight, rightToLeft
}

/// The direction of reading.
public enum UIUserInterfaceLayoutDirection: Int, Sendable {
  /// The directions.
  case leftToRight, rightToLeft
}

/// Whether a view is mirrored for a language that is read from the right.
public enum UISemanticContentAttribute: Int, Sendable {
  /// It follows the language.
  case unspecified
  /// It is never mirrored.
  case playback, spatial, forceLeftToRight
  /// It is always mirrored.
  case forceRightToLeft
}

/// Whether the user has asked for more contrast.
public enum UIAccessibilityContrast: Int, Sendable {
  /// The levels.
  case unspecified = -1, normal, high
}

/// Whether content lies over other content, as a sheet's does.
public enum UIUserInterfaceLevel: Int, Sendable {
  /// The levels.
  case unspecified = -1, base, elevated
}

/// The colours that a display can show.
public enum UIDisplayGamut: Int, Sendable {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// The gamuts.
  case unspecified = -1, SRGB, P3
}

/// Whether a display feels how hard it is pressed.
public enum UIForceTouchCapability: Int, Sendable {
  /// The answers.
  case unknown, unavailable, available
}

/// The size of text that the user has chosen.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Comparable, Sendable {
  /// The name.
  public let rawValue: String
  /// Creates a category from its name.
  public init(rawValue: String) { self.rawValue = rawValue }

  private init(_ suffix: String) { rawValue = "UICTContentSizeCategory" + suffix }

  /// No choice.
  public static let unspecified: Self = Self(rawValue: "_UICTContentSizeCategoryUnspecified")
  /// The usual sizes. The default is `large`.
  public static let extraSmall: Self = Self("XS"), small: Self = Self("S"),
    medium: Self = Self("M"), large: Self = Self("L"), extraLarge: Self = Self("XL"),
    extraExtraLarge: Self = Self("XXL"), extraExtraExtraLarge: Self = Self("XXXL")
  /// The larger accessibility sizes.
  public static let accessibilityMedium: Self = Self("AccessibilityM"),
    accessibilityLarge: Self = Self("AccessibilityL"),
    accessibilityExtraLarge: Self = Self("AccessibilityXL"),
    accessibilityExtraExtraLarge: Self = Self("AccessibilityXXL"),
    accessibilityExtraExtraExtraLarge: Self = Self("AccessibilityXXXL")

  /// Posted when the stage's category changes.
  public static let didChangeNotification: Notification.Name = Notification.Name(
    "UIContentSizeCategoryDidChangeNotification")
  /// The key of the new category in that notification's `userInfo`.
  public static let newValueUserInfoKey: String = "UIContentSizeCategoryNewValueKey"

  /// The twelve sizes, from the smallest.
  static let all: [Self] = [
    .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge,
    .accessibilityMedium, .accessibilityLarge, .accessibilityExtraLarge,
    .accessibilityExtraExtraLarge, .accessibilityExtraExtraExtraLarge,
  ]

  /// Its place in `all`; nil if it is none of them.
  var rank: Int? { Self.all.firstIndex(of: self) }

  /// Whether it is one of the larger accessibility sizes.
  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

  /// Whether the first is smaller.
  public static func < (a: Self, b: Self) -> Bool { a.rank ?? -1 < b.rank ?? -1 }
}

/// The size of text that the user has chosen.
public enum DynamicTypeSize: CaseIterable, Comparable, Hashable, Sendable {
  /// The sizes, from the smallest.
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge, accessibility1, accessibility2,
    accessibility3, accessibility4, accessibility5

  private static let categories: [UIContentSizeCategory] = [
    .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge,
    .accessibilityMedium, .accessibilityLarge, .accessibilityExtraLarge,
    .accessibilityExtraExtraLarge, .accessibilityExtraExtraExtraLarge,
  ]

  /// Converts UIKit's size, unless that is unspecified.
  public init?(_ uiSizeCategory: UIContentSizeCategory) {
    guard let index = Self.categories.firstIndex(of: uiSizeCategory) else { return nil }
    self = Self.allCases[index]
  }

  /// Whether it is one of the five largest.
  public var isAccessibilitySize: Bool { self >= .accessibility1 }

  var index: Int { Self.allCases.firstIndex(of: self) ?? 0 }
  var category: UIContentSizeCategory { Self.categories[index] }
}

/// The older name for the size of text.
public enum ContentSizeCategory: CaseIterable, Comparable, Hashable, Sendable {
  /// The sizes, from the smallest.
  case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge,
    accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge,
    accessibilityExtraExtraExtraLarge

  /// Whether it is one of the five largest.
  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
}

/// How much room there is along one axis.
public enum UserInterfaceSizeClass: Sendable {
  /// The classes.
  case compact, regular

  fileprivate init?(_ sizeClass: UIUserInterfaceSizeClass) {
    guard sizeClass != .unspecified else { return nil }
    self = sizeClass == .compact ? .compact : .regular
  }
}

/// Whether the user has asked for more contrast.
public enum ColorSchemeContrast: CaseIterable, Sendable {
  /// The settings.
  case standard, increased
}

/// Whether the app is in front.
public enum ScenePhase: Comparable, Hashable, Sendable {
  /// The phases.
  case background, inactive, active
}

extension EnvironmentValues {
  private enum TypeSizeKey: EnvironmentKey { static let defaultValue = DynamicTypeSize.large }
  private enum HorizontalKey: EnvironmentKey {
    static let defaultValue: UserInterfaceSizeClass? = nil
  }
  private enum VerticalKey: EnvironmentKey {
    static let defaultValue: UserInterfaceSizeClass? = nil
  }
  private enum ReduceMotionKey: EnvironmentKey { static let defaultValue = false }
  private enum PhaseKey: EnvironmentKey { static let defaultValue = ScenePhase.active }
  private enum EnabledKey: EnvironmentKey { static let defaultValue = true }
  private enum LocaleKey: EnvironmentKey { static let defaultValue = Locale(identifier: "en_US") }
  private enum TimeZoneKey: EnvironmentKey { static let defaultValue = TimeZone.gmt }
  private enum CalendarKey: EnvironmentKey { static let defaultValue: Calendar? = nil }

  /// The size of text.
  public var dynamicTypeSize: DynamicTypeSize {
    get { self[TypeSizeKey.self] }
    set { self[TypeSizeKey.self] = newValue }
  }

  /// The size of text, by its older name.
  public var sizeCategory: ContentSizeCategory {
    get { ContentSizeCategory.allCases[dynamicTypeSize.index] }
    set {
      dynamicTypeSize =
        DynamicTypeSize.allCases[ContentSizeCategory.allCases.count { $0 < newValue }]
    }
  }

  /// Whether the width is compact or regular.
  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[HorizontalKey.self] }
    set { self[HorizontalKey.self] = newValue }
  }

  /// Whether the height is compact or regular.
  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { self[VerticalKey.self] }
    set { self[VerticalKey.self] = newValue }
  }

  /// Whether the user has asked for less motion: the stage's `isReduceMotionEnabled`.
  public var accessibilityReduceMotion: Bool { self[ReduceMotionKey.self] }

  /// Whether the user has asked for less transparency, as UIKit says.
  public var accessibilityReduceTransparency: Bool {
    asMainActor { UIAccessibility.isReduceTransparencyEnabled }
  }

  /// Whether VoiceOver is running, as UIKit says.
  public var accessibilityVoiceOverEnabled: Bool {
    asMainActor { UIAccessibility.isVoiceOverRunning }
  }

  /// Whether the user has asked for more contrast.
  public var colorSchemeContrast: ColorSchemeContrast {
    hostTraits.accessibilityContrast == .high ? .increased : .standard
  }

  /// Whether the app is in front: it follows `stage.enterBackground()`.
  public var scenePhase: ScenePhase {
    get { self[PhaseKey.self] }
    set { self[PhaseKey.self] = newValue }
  }

  /// Whether controls and gestures act.
  public var isEnabled: Bool {
    get { self[EnabledKey.self] }
    set { self[EnabledKey.self] = newValue }
  }

  /// The language and region in which numbers are written. It is American English on every machine.
  public var locale: Locale {
    get { self[LocaleKey.self] }
    set { self[LocaleKey.self] = newValue }
  }

  /// The zone in which dates are written. It is Greenwich Mean Time on every machine.
  public var timeZone: TimeZone {
    get { self[TimeZoneKey.self] }
    set { self[TimeZoneKey.self] = newValue }
  }

  /// The calendar in which dates are written. Unless it is set, it is the locale's, in `timeZone`.
  public var calendar: Calendar {
    get {
      if let chosen = self[CalendarKey.self] { return chosen }
      var usual = locale.calendar
      usual.timeZone = timeZone
      return usual
    }
    set { self[CalendarKey.self] = newValue }
  }

  /// The side of a pixel, in points.
  public var pixelLength: CGFloat { 1 / displayScale }

  /// Takes the traits of the view that hosts the tree.
  @MainActor mutating func adopt(traitsOf view: UIView) {
    let traits = view.traitCollection
    hostTraits = traits
    colorScheme = traits.userInterfaceStyle == .dark ? .dark : .light
    let isMirrored = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
    layoutDirection = isMirrored ? .rightToLeft : .leftToRight
    displayScale = Stage.currentScale
    dynamicTypeSize = DynamicTypeSize(traits.preferredContentSizeCategory) ?? .large
    horizontalSizeClass = UserInterfaceSizeClass(traits.horizontalSizeClass)
    verticalSizeClass = UserInterfaceSizeClass(traits.verticalSizeClass)
    self[ReduceMotionKey.self] = UIAccessibility.isReduceMotionEnabled
  }
}

nonisolated extension View {
  /// Sets the appearance of the views inside.
  public func colorScheme(_ colorScheme: ColorScheme) -> some View {
    environment(\.colorScheme, colorScheme)
  }

  /// Sets the appearance of the whole tree, unless it is nil.
  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    preference(key: PreferredColorSchemeKey.self, value: colorScheme)
  }

  /// Sets the size of text for the views inside.
  public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View {
    environment(\.dynamicTypeSize, size)
  }

  /// Keeps the size of text within a range, for the views inside.
  public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
    let allowed = DynamicTypeSize.allCases.filter(range.contains)
    return transformEnvironment(\.dynamicTypeSize) { size in
      size = allowed.last { $0 <= size } ?? allowed.first ?? size
    }
  }

  /// Stops the controls and gestures inside from acting, if `disabled` is true.
  public func disabled(_ disabled: Bool) -> some View {
    transformEnvironment(\.isEnabled) { $0 = $0 && !disabled }
  }
}

/// The appearance that views ask of their whole tree.
public struct PreferredColorSchemeKey: PreferenceKey {
  /// The first that is not nil wins.
  public static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) {
    value = value ?? nextValue()
  }
}

/// Light or dark.
public enum ColorScheme: CaseIterable, Sendable {
  /// The schemes.
  case light, dark
}

/// Which way text and layout run.
public enum LayoutDirection: CaseIterable, Sendable {
  /// The directions.
  case leftToRight, rightToLeft
}

extension EnvironmentValues {
  private enum ColorSchemeKey: EnvironmentKey { static let defaultValue = ColorScheme.light }
  private enum DirectionKey: EnvironmentKey {
    static let defaultValue = LayoutDirection.leftToRight
  }
  private enum ScaleKey: EnvironmentKey { static let defaultValue: CGFloat = 1 }
  private enum TraitsKey: EnvironmentKey { static let defaultValue = UITraitCollection() }

  /// Whether the interface is light or dark.
  public var colorScheme: ColorScheme {
    get { self[ColorSchemeKey.self] }
    set { self[ColorSchemeKey.self] = newValue }
  }

  /// Which way layout runs.
  public var layoutDirection: LayoutDirection {
    get { self[DirectionKey.self] }
    set { self[DirectionKey.self] = newValue }
  }

  /// Pixels per point.
  public var displayScale: CGFloat {
    get { self[ScaleKey.self] }
    set { self[ScaleKey.self] = newValue }
  }

  /// The traits of the view that hosts the tree.
  var hostTraits: UITraitCollection {
    get { self[TraitsKey.self] }
    set { self[TraitsKey.self] = newValue }
  }

  /// The environment as UIKit's colours, fonts and images read it.
  var traits: UITraitCollection {
    hostTraits.modifyingTraits {
      $0.userInterfaceStyle = colorScheme == .dark ? .dark : .light
      $0.layoutDirection = layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
      $0.displayScale = displayScale
      $0.preferredContentSizeCategory = dynamicTypeSize.category
    }
  }
}

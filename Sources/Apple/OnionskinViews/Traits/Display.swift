/// What a stage knows of the screen that it stands for, and of the user's settings.
final class Display: @unchecked Sendable {
  /// What is seen off a stage. It is never changed.
  private static let unstaged = Display()

  static var current: Display { Stage.current?.display ?? unstaged }

  var traits: UITraitCollection
  /// The margins that the screen's bars and corners cover.
  var safeAreaInsets = UIEdgeInsets.zero
  var isReduceMotionEnabled = false

  init(scale: CGFloat = Stage.usualScale) {
    traits = UITraitCollection {
      $0.userInterfaceStyle = .light
      $0.userInterfaceIdiom = .phone
      $0.userInterfaceLevel = .base
      $0.accessibilityContrast = .normal
      $0.displayGamut = .SRGB
      $0.displayScale = scale
      $0.layoutDirection = .leftToRight
      $0.horizontalSizeClass = .compact
      $0.verticalSizeClass = .regular
      $0.preferredContentSizeCategory = .large
      $0.forceTouchCapability = .unavailable
    }
  }
}

extension Stage {
  var display: Display { attachment { Display(scale: scale) } }
}

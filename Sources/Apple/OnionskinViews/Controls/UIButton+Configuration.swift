/// What lies behind the content of a button that has a configuration.
public struct UIBackgroundConfiguration: Hashable {
  /// The fill, in place of the style's.
  public var backgroundColor: UIColor?
  /// The radius of the corners, for the fixed and dynamic corner styles.
  public var cornerRadius: CGFloat = 0
  /// The colour of the border.
  public var strokeColor: UIColor?
  /// The thickness of the border.
  public var strokeWidth: CGFloat = 0

  /// No background.
  public static func clear() -> UIBackgroundConfiguration {
    UIBackgroundConfiguration(backgroundColor: .clear)
  }
}

extension UIButton {
  /// The look and the content of a button.
  public struct Configuration: Hashable {
    /// How round the corners are.
    public enum CornerStyle: Hashable, Sendable {
      /// `fixed` and `dynamic` use the background's corner radius. The rest use a fraction of the
      /// height.
      case fixed, dynamic, small, medium, large, capsule
    }

    private enum Style { case plain, tinted, gray, filled }

    /// How much of its colours shows while the button is pressed.
    private static let pressedShare: CGFloat = 0.75

    private let style: Style
    /// The title, in place of the button's.
    public var title: String?
    /// Not drawn: it is a finding.
    public var subtitle: String?
    /// The image, in place of the button's.
    public var image: UIImage?
    /// The size and weight of an image that is a symbol.
    public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
    /// The side of the title that the image lies on.
    public var imagePlacement: NSDirectionalRectEdge = .leading
    /// The room between the two.
    public var imagePadding: CGFloat = 0
    /// Whether a turning wheel takes the place of the image.
    public var showsActivityIndicator: Bool = false
    /// The margins around the content.
    public var contentInsets: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets(
      top: 7, leading: 12, bottom: 7, trailing: 12)
    /// The colours that the style works from; nil for the tint.
    public var baseForegroundColor: UIColor?, baseBackgroundColor: UIColor?
    /// How round the corners are.
    public var cornerStyle: CornerStyle = .dynamic
    /// What lies behind the content.
    public var background: UIBackgroundConfiguration = UIBackgroundConfiguration(cornerRadius: 5.95)

    private init(_ style: Style) { self.style = style }

    /// Tinted content with no fill.
    public static func plain() -> Configuration { Configuration(.plain) }
    /// Tinted content on a faint tint.
    public static func tinted() -> Configuration { Configuration(.tinted) }
    /// Tinted content on grey.
    public static func gray() -> Configuration { Configuration(.gray) }
    /// White content on the tint.
    public static func filled() -> Configuration { Configuration(.filled) }
    /// The same as `plain()`.
    public static func borderless() -> Configuration { plain() }
    /// The same as `gray()`.
    public static func bordered() -> Configuration { gray() }
    /// The same as `tinted()`.
    public static func borderedTinted() -> Configuration { tinted() }
    /// The same as `filled()`.
    public static func borderedProminent() -> Configuration { filled() }

    @MainActor func foreground(of button: UIButton) -> UIColor {
      guard button.isEnabled else { return .tertiaryLabel }
      return pressed(
        baseForegroundColor ?? (style == .filled ? .white : button.tintColor), in: button)
    }

    @MainActor func fill(of button: UIButton) -> UIColor? {
      if let color = background.backgroundColor { return color }
      guard button.isEnabled || style == .plain else { return .tertiarySystemFill }
      let base: UIColor = baseBackgroundColor ?? button.tintColor
      let faint: CGFloat = button.traits.userInterfaceStyle == .dark ? 0.25 : 0.18
      switch button.isSelected && style != .filled ? .tinted : style {
      case .plain: return nil
      case .tinted: return pressed(base.withAlphaComponent(faint), in: button)
      case .gray: return pressed(baseBackgroundColor ?? .secondarySystemFill, in: button)
      case .filled: return pressed(base, in: button)
      }
    }

    func cornerRadius(height: CGFloat) -> CGFloat {
      switch cornerStyle {
      case .fixed, .dynamic: min(background.cornerRadius, height / 2)
      case .small: 0.125 * height
      case .medium: 0.175 * height
      case .large: 0.25 * height
      case .capsule: 0.5 * height
      }
    }

    @MainActor private func pressed(_ color: UIColor, in button: UIButton) -> UIColor {
      guard button.isHighlighted else { return color }
      return color.withAlphaComponent(button.resolve(color).alpha * Self.pressedShare)
    }
  }
}

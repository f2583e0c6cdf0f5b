import OnionskinDrawing

/// What an effect view does.
open class UIVisualEffect: _MainActorObject {}

/// A blur of what lies beneath. Each style is a Gaussian blur under a flat tint, fitted to resemble
/// Apple's.
open class UIBlurEffect: UIVisualEffect {
  /// A kind of glass.
  public enum Style: Int, Sendable {
    /// The plain styles. The last two follow the appearance.
    case extraLight, light, dark, regular = 4, prominent
    /// The materials, which follow the appearance.
    case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial,
      systemChromeMaterial
    /// The light materials.
    case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight,
      systemThickMaterialLight, systemChromeMaterialLight
    /// The dark materials.
    case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark,
      systemThickMaterialDark, systemChromeMaterialDark
  }

  package struct Glass: Sendable {
    package let backdrop: Backdrop
    package let tint: CGColor

    init(_ sigma: Double, _ hex: String, _ alpha: Double, saturation: Double = 1) {
      backdrop = Backdrop(sigma: sigma, saturation: saturation)
      tint = CGColor((Color(hex: hex) ?? .clear).faded(by: alpha))
    }
  }

  /// From ultra-thin to chrome.
  package nonisolated static let materials: [(light: Glass, dark: Glass)] = [
    (Glass(20, "dedee2", 0.44), Glass(20, "484d4e", 0.46)),
    (Glass(32, "f5fafc", 0.56), Glass(32, "282930", 0.57)),
    (Glass(28, "f5f9f9", 0.78), Glass(28, "242528", 0.72)),
    (Glass(32, "f6f8f9", 0.93), Glass(32, "1f1e22", 0.92)),
    (Glass(32, "ffffff", 0.73), Glass(32, "1c1d1e", 0.61, saturation: 1.3)),
  ]
  private static let extraLight = Glass(20, "f7f7f7", 0.82, saturation: 1.8)
  private static let light = Glass(24, "efefff", 0.33, saturation: 1.6)
  private static let dark = Glass(16, "191a1d", 0.73)

  nonisolated(unsafe) private var style = Style.extraLight

  /// Creates an effect.
  public convenience init(style: Style) {
    self.init()
    self.style = style
  }

  /// Whether the styles are equal.
  open override func isEqual(_ object: Any?) -> Bool { (object as? UIBlurEffect)?.style == style }

  /// A hash of the style.
  open override var hash: Int { style.rawValue }

  func glass(isDark: Bool) -> Glass {
    switch style {
    case .extraLight: return Self.extraLight
    case .light: return Self.light
    case .dark: return Self.dark
    case .regular: return isDark ? Self.dark : Self.light
    case .prominent: return isDark ? Self.dark : Self.extraLight
    default:
      let place = style.rawValue - Style.systemUltraThinMaterial.rawValue
      let (family, index) = place.quotientAndRemainder(dividingBy: Self.materials.count)
      return [isDark, false, true][family]
        ? Self.materials[index].dark : Self.materials[index].light
    }
  }
}

/// How much content stands out from the glass beneath it.
public enum UIVibrancyEffectStyle: Int, Sendable {
  /// The styles.
  case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill, tertiaryFill,
    separator
}

/// Lets the glass beneath show through content. It is a stand-in, which only fades the content.
open class UIVibrancyEffect: UIVisualEffect {
  /// By the styles' raw values.
  private static let opacities: [CGFloat] = [0.9, 0.6, 0.4, 0.25, 0.5, 0.35, 0.2, 0.3]

  private(set) var opacity: CGFloat = 1

  /// Creates an effect.
  public convenience init(blurEffect: UIBlurEffect, style: UIVibrancyEffectStyle = .label) {
    self.init()
    opacity = Self.opacities[style.rawValue]
  }
}

/// A view of frosted glass. Add your views to its `contentView`.
open class UIVisualEffectView: UIView {
  private let glassView = GlassView()
  private let content = UIView()

  /// The view that lies over the glass.
  open var contentView: UIView { content }

  /// What the view does. A change animates in a block.
  open var effect: UIVisualEffect? { didSet { showEffect() } }

  override class var startsOpaque: Bool { false }

  /// Creates a view of no size.
  public init(effect: UIVisualEffect?) {
    self.effect = effect
    super.init(frame: .zero)
    Self.performWithoutAnimation {
      fill(with: glassView)
      fill(with: content)
      showEffect()
    }
  }

  /// Creates a view with no effect.
  public override convenience init(frame: CGRect) {
    self.init(effect: nil)
    Self.performWithoutAnimation { self.frame = frame }
  }

  /// Creates a view of no size, with no effect.
  public convenience init() { self.init(effect: nil) }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// Reports a finding for a subview that is added directly. Add yours to `contentView`.
  open override func didAddSubview(_ subview: UIView) {
    guard subview !== glassView, subview !== content else { return }
    reportMistake(
      .invalidValue,
      "Adding a \(type(of: subview)) to a UIVisualEffectView is an exception on iOS. Add it to the contentView."
    )
  }

  private func showEffect() {
    glassView.effect = effect as? UIBlurEffect
    if effect is UIVibrancyEffect || isVibrant {
      content.alpha = (effect as? UIVibrancyEffect)?.opacity ?? 1
    }
    isVibrant = effect is UIVibrancyEffect
  }

  private var isVibrant = false
}

/// The glass itself.
final class GlassView: UIView {
  override class var layerClass: AnyClass { BackdropLayer.self }

  var effect: UIBlurEffect? { didSet { frost() } }

  override var takesTouches: Bool { false }

  override func traitsChanged(from old: UITraitCollection) { frost() }

  private func frost() {
    let glass = effect?.glass(isDark: traits.userInterfaceStyle == .dark)
    (layer as? BackdropLayer)?.frost(
      by: glass?.backdrop ?? Backdrop(sigma: 0, saturation: 1), tint: glass?.tint)
  }
}

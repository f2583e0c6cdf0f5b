import OnionskinDrawing
import OnionskinSupport

/// A colour, which may depend on the environment. As a view, it fills the space on offer.
public struct Color: Hashable, Sendable, CustomStringConvertible {
  /// What the red, green and blue of a colour mean.
  public enum RGBColorSpace: Hashable, Sendable {
    /// They are the levels of sRGB.
    case sRGB
    /// They are amounts of light in sRGB's primaries.
    case sRGBLinear
    /// They are the levels of Display P3. The nearest colour in sRGB is drawn.
    case displayP3
  }

  enum Source: Hashable, Sendable {
    case fixed(OnionskinDrawing.Color)
    case coreGraphics(CGColor)
    case uiKit(UIColor)
    /// One of SwiftUI's named hues.
    case system(String, UIColor)
    /// The colour of text at a level of the hierarchy.
    case label(level: Int)
    case asset(String, Bundle?)
    case accent
    indirect case faded(Color, by: Double)
    /// Some of the way to a white of the same opacity.
    indirect case lightened(Color, by: Double)
    indirect case mixed(Color, with: Color, by: Double, in: Gradient.ColorSpace)
  }

  /// How far towards white the top of a colour's own gradient is. Apple's figure is not known.
  private static let gradientLift = 0.2

  let source: Source

  init(source: Source) { self.source = source }

  /// Creates a colour from channels that run from 0 to 1.
  public init(
    _ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
    opacity: Double = 1
  ) {
    source = .fixed(colorSpace.shade(of: SIMD4(red, green, blue, opacity)))
  }

  /// Creates a grey, from 0 for black to 1 for white.
  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
  }

  /// Creates a colour from hue, saturation and brightness, each from 0 to 1.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    let color = UIColor(hue: hue, saturation: saturation, brightness: brightness, alpha: opacity)
    source = .fixed(color.cgColor.color)
  }

  /// Creates a colour from an asset catalogue. Showing one that is missing is a finding.
  public init(_ name: String, bundle: Bundle? = nil) { source = .asset(name, bundle) }

  /// Creates a colour from one of UIKit's, which goes on following the colour scheme.
  public init(uiColor: UIColor) { source = .uiKit(uiColor) }

  /// Creates a colour from one of UIKit's, which goes on following the colour scheme.
  @_disfavoredOverload public init(_ color: UIColor) { self.init(uiColor: color) }

  /// Creates a colour from one of Core Graphics.
  @_disfavoredOverload public init(cgColor: CGColor) { source = .coreGraphics(cgColor) }

  /// Creates a colour from one of Core Graphics.
  public init(_ cgColor: CGColor) { self.init(cgColor: cgColor) }

  /// Creates a colour that is the same in every environment.
  public init(_ resolved: Resolved) { source = .fixed(resolved.shade) }

  /// The colour with its opacity multiplied.
  public func opacity(_ opacity: Double) -> Color { Color(source: .faded(self, by: opacity)) }

  /// The colour a fraction of the way to another.
  public func mix(
    with rhs: Color, by fraction: Double, in colorSpace: Gradient.ColorSpace = .perceptual
  ) -> Color {
    Color(source: .mixed(self, with: rhs, by: fraction, in: colorSpace))
  }

  /// A gentle gradient that ends in the colour, and starts a little lighter.
  public var gradient: AnyGradient {
    let top = Color(source: .lightened(self, by: Self.gradientLift))
    return AnyGradient(Gradient(colors: [top, self]))
  }

  /// The colour for Core Graphics, or nil if it depends on the environment.
  public var cgColor: CGColor? {
    if case .coreGraphics(let color) = source { return color }
    var flaws: [Flaw] = []
    return isFixed ? CGColor(shade(in: EnvironmentValues(), flaws: &flaws)) : nil
  }

  /// The colour's name, or its channels as `#RRGGBBAA`.
  public var description: String {
    switch source {
    case .fixed(let shade):
      [.white: "white", .black: "black", .clear: "clear"][shade] ?? Resolved(shade).description
    case .coreGraphics(let color): Resolved(color.color).description
    case .uiKit(let color): Resolved(color.cgColor.color).description
    case .system(let name, _), .asset(let name, _): name
    case .label(let level): level == 0 ? "primary" : "secondary"
    case .accent: "accentColor"
    case .faded(let base, let opacity): "\((opacity * 100).formatted(places: 0))% \(base)"
    case .lightened(let base, _): "light \(base)"
    case .mixed(let first, let second, _, _): "\(first) mixed with \(second)"
    }
  }
}

extension Color: View {
  /// A rectangle filled with the colour.
  public var body: _ShapeView<Rectangle, Color> { Rectangle().fill(self) }
}

extension Color.RGBColorSpace {
  /// The colour in sRGB that has these channels and alpha in this space.
  func shade(of channels: SIMD4<Double>) -> OnionskinDrawing.Color {
    switch self {
    case .sRGB: .init(channels)
    case .displayP3: CGColor(channels, in: .wideColors).color
    case .sRGBLinear:
      .init(
        red: Oklab.level(ofLight: channels.x), green: Oklab.level(ofLight: channels.y),
        blue: Oklab.level(ofLight: channels.z), alpha: channels.w)
    }
  }
}

import OnionskinDrawing

extension UIColor {
  /// Creates a colour in Display P3. It is drawn as the nearest one in sRGB.
  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat)
  {
    self.init(
      cgColor: CGColor(
        Color(red: red, green: green, blue: blue, alpha: alpha).channels, in: .wideColors))
  }

  /// Creates a colour that is not drawn: using it is a finding.
  public convenience init(patternImage image: UIImage) {
    self.init { _ in
      reportMistake(
        .unsupported, property: "patternImage",
        "A colour made from a pattern image is not drawn. Tile the image with drawAsPattern(in:) or resizableImage(withCapInsets:)."
      )
      return .clear
    }
  }

  /// Hue, saturation and brightness, each from 0 to 1.
  var hueSaturationBrightness: [CGFloat] {
    let color = cgColor.color
    let high = max(color.red, color.green, color.blue)
    let spread = high - min(color.red, color.green, color.blue)
    guard spread > 0 else { return [0, 0, high] }
    let sixths =
      switch high {
      case color.red: (color.green - color.blue) / spread
      case color.green: 2 + (color.blue - color.red) / spread
      default: 4 + (color.red - color.green) / spread
      }
    return [(sixths < 0 ? sixths + 6 : sixths) / 6, spread / high, high]
  }

  /// The colour as a dimmed view's tint: grey, and a little faded.
  var dimmed: UIColor {
    UIColor(white: whiteLevel, alpha: 0.8 * cgColor.alpha)
  }

  /// The grey of the same luminance.
  var whiteLevel: CGFloat {
    cgColor.converted(to: .extendedGrays, intent: .defaultIntent, options: nil)?.components?.first
      ?? 0
  }
}

/// The type of a `#colorLiteral`.
public typealias _ColorLiteralType = UIColor

// A class could only have this initialiser by requiring it of every subclass.
extension UIColor: _ExpressibleByColorLiteral {}

extension _ExpressibleByColorLiteral where Self: UIColor {
  /// Creates the colour of a `#colorLiteral`.
  public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    let color = UIColor(
      red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    self = unsafeDowncast(color, to: Self.self)
  }
}

extension UIColor: ManagedObject {
  package static var unset: AnyObject { clear }
}

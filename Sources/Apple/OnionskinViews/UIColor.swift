import OnionskinDrawing
import OnionskinSupport

/// A colour in sRGB. System colours have their values in the light appearance.
open class UIColor: NSObject, @unchecked Sendable {
  /// The same colour for layers and contexts.
  public let cgColor: CGColor

  /// Creates a colour from one for layers.
  public init(cgColor: CGColor) { self.cgColor = cgColor }

  /// Creates a colour from channels that run from 0 to 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(cgColor: CGColor(red: red, green: green, blue: blue, alpha: alpha))
  }

  /// Creates a grey.
  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(cgColor: CGColor(gray: white, alpha: alpha))
  }

  /// Creates a colour from hue, saturation and brightness, each from 0 to 1.
  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    func channel(peakingAt peak: Double) -> CGFloat {
      let offset = hue.native - peak
      return brightness
        * (1 - saturation * CGFloat((6 * abs(offset - offset.rounded()) - 1).clamped(0, 1)))
    }
    self.init(
      red: channel(peakingAt: 0), green: channel(peakingAt: 1.0 / 3),
      blue: channel(peakingAt: 2.0 / 3), alpha: alpha)
  }

  /// The same colour at another opacity.
  open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    UIColor(cgColor: cgColor.copy(alpha: alpha) ?? cgColor)
  }

  /// Writes the channels.
  @discardableResult open func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
    blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    for (target, value) in zip([red, green, blue, alpha], cgColor.components ?? []) {
      target?.pointee = value
    }
    return true
  }

  /// Makes this the fill colour of the current context.
  open func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }

  /// Makes this the stroke colour of the current context.
  open func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

  /// Makes this both colours of the current context.
  open func set() {
    setFill()
    setStroke()
  }

  /// Whether all channels are equal.
  open override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.cgColor == cgColor }

  /// A hash of the channels.
  open override var hash: Int { cgColor.hashValue }

  private static func hex(_ digits: String) -> UIColor {
    UIColor(cgColor: CGColor(Color(hex: digits) ?? .clear))
  }

  /// The greys.
  public static let black: UIColor = hex("000000"), darkGray: UIColor = hex("555555"),
    gray: UIColor = UIColor(white: 0.5, alpha: 1), lightGray: UIColor = hex("aaaaaa"),
    white: UIColor = hex("ffffff")
  /// Transparent black.
  public static let clear: UIColor = hex("00000000")
  /// The primaries and secondaries.
  public static let red: UIColor = hex("ff0000"), green: UIColor = hex("00ff00"),
    blue: UIColor = hex("0000ff"),
    cyan: UIColor = hex("00ffff"), magenta: UIColor = hex("ff00ff"), yellow: UIColor = hex("ffff00")
  /// The other fixed colours.
  public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1),
    purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1),
    brown: UIColor = hex("996633")
  /// The system's colours.
  public static let systemRed: UIColor = hex("ff3b30"), systemOrange: UIColor = hex("ff9500"),
    systemYellow: UIColor = hex("ffcc00"),
    systemGreen: UIColor = hex("34c759"), systemTeal: UIColor = hex("30b0c7"),
    systemBlue: UIColor = hex("007aff"),
    systemIndigo: UIColor = hex("5856d6"), systemPurple: UIColor = hex("af52de"),
    systemPink: UIColor = hex("ff2d55"),
    systemGray: UIColor = hex("8e8e93"), label: UIColor = black, systemBackground: UIColor = white
}

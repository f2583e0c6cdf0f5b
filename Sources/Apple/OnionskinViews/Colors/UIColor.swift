import OnionskinDrawing
import OnionskinSupport

/// A colour in sRGB, which may depend on traits. System colours have the values of iOS 18.
open class UIColor: NSObject, @unchecked Sendable {
  private enum Source {
    case fixed(CGColor)
    case dynamic((UITraitCollection) -> UIColor)
  }

  private let tag = AttributeTag()
  private var source: Source
  /// What `withAlphaComponent` made a dynamic colour from.
  private var faded: (base: UIColor, alpha: CGFloat)?

  /// The same colour for layers and contexts. A dynamic one is frozen under the current traits.
  open var cgColor: CGColor {
    switch source {
    case .fixed(let color): color
    case .dynamic: resolvedColor(with: .current).cgColor
    }
  }

  var isDynamic: Bool { if case .dynamic = source { true } else { false } }

  /// Creates a colour from one for layers.
  public init(cgColor: CGColor) { source = .fixed(cgColor) }

  /// Creates a colour that a closure chooses by the traits of the view that shows it.
  public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    self.init(cgColor: .clear)
    // A second designated initialiser would stop subclasses inheriting the convenient ones.
    source = .dynamic(dynamicProvider)
  }

  /// Creates a clear colour.
  public override convenience init() { self.init(white: 0, alpha: 0) }

  /// The fixed colour that this is under some traits.
  open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
    guard case .dynamic(let provider) = source else { return self }
    var color = self
    traitCollection.performAsCurrent {
      color = provider(traitCollection).resolvedColor(with: traitCollection)
    }
    return color
  }

  /// Creates a colour from channels that run from 0 to 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(cgColor: CGColor(Color(red: red, green: green, blue: blue, alpha: alpha)))
  }

  /// Creates a grey, whose `cgColor` has two components.
  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(cgColor: CGColor(white: white, alpha: alpha, in: .extendedGrays))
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
    guard isDynamic else { return UIColor(cgColor: cgColor.copy(alpha: alpha) ?? cgColor) }
    let base = faded?.base ?? self
    let color = UIColor { base.resolvedColor(with: $0).withAlphaComponent(alpha) }
    color.faded = (base, alpha)
    return color
  }

  /// Writes the channels.
  @discardableResult open func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
    blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let color = cgColor.color
    return write([color.red, color.green, color.blue, color.alpha], to: [red, green, blue, alpha])
  }

  /// Writes the hue, saturation, brightness and alpha.
  @discardableResult open func getHue(
    _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
    brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    write(hueSaturationBrightness + [cgColor.alpha], to: [hue, saturation, brightness, alpha])
  }

  /// Writes the grey of the same luminance, and the alpha.
  @discardableResult open func getWhite(
    _ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    write([whiteLevel, cgColor.alpha], to: [white, alpha])
  }

  private func write(_ values: [CGFloat], to targets: [UnsafeMutablePointer<CGFloat>?]) -> Bool {
    for (target, value) in zip(targets, values) { target?.pointee = value }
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

  /// Whether the components are equal. As on iOS, a grey never equals a colour in RGB, and a dynamic
  /// colour equals only itself, or itself at the same opacity.
  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIColor else { return false }
    if let faded, let others = other.faded { return faded == others }
    return isDynamic || other.isDynamic ? other === self : other.cgColor == cgColor
  }

  /// A hash of the channels.
  open override var hash: Int {
    isDynamic ? ObjectIdentifier(faded?.base ?? self).hashValue : cgColor.hashValue
  }
}

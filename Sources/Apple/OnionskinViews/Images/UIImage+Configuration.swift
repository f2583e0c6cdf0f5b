import OnionskinText

extension UIImage {
  /// The traits for which a variant of an image is chosen.
  open class Configuration: NSObject, @unchecked Sendable {
    /// The traits; nil for those of wherever the image is shown.
    public let traitCollection: UITraitCollection?
    let style: SymbolStyle

    init(_ style: SymbolStyle, traits: UITraitCollection? = nil) {
      self.style = style
      traitCollection = traits
    }

    /// Creates a configuration for some traits.
    public convenience init(traitCollection: UITraitCollection?) {
      self.init(SymbolStyle(), traits: traitCollection)
    }

    /// A copy of the configuration with other traits.
    open func withTraitCollection(_ traitCollection: UITraitCollection?) -> Self {
      like(style, traits: traitCollection)
    }

    /// A copy of the configuration with all that another configuration specifies.
    open func applying(_ otherConfiguration: Configuration?) -> Self {
      guard let other = otherConfiguration else { return self }
      let traits = [traitCollection, other.traitCollection].compactMap { $0 }
      return like(
        style.applying(other.style),
        traits: traits.isEmpty ? nil : UITraitCollection(traitsFrom: traits))
    }

    /// No initialiser is open to a subclass outside this module, so the cast cannot fail.
    func like(_ style: SymbolStyle, traits: UITraitCollection?) -> Self {
      let isForSymbol = self is SymbolConfiguration || style != SymbolStyle()
      let new =
        isForSymbol
        ? SymbolConfiguration(style, traits: traits) : Configuration(style, traits: traits)
      return new as? Self ?? self
    }

    /// Whether both specify the same.
    open override func isEqual(_ object: Any?) -> Bool {
      guard let other = object as? Configuration else { return false }
      return other.style == style && other.traitCollection == traitCollection
    }

    /// A hash that equal configurations share.
    open override var hash: Int { style.weight.rawValue }
  }

  /// How large a symbol is beside text of its point size.
  public enum SymbolScale: Int, Sendable {
    /// The scales. The first two are as `medium`.
    case `default` = -1, unspecified, small, medium, large
  }

  /// How thick a symbol's lines are.
  public enum SymbolWeight: Int, Sendable {
    /// The weights.
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

    /// The font's weight of the same name.
    public func fontWeight() -> UIFont.Weight {
      UIFont.Weight(Typeface.Weight(rawValue: rawValue) ?? .regular)
    }
  }

  /// The size, weight and colours of a symbol.
  open class SymbolConfiguration: Configuration, @unchecked Sendable {
    /// A configuration that specifies nothing.
    open class var unspecified: SymbolConfiguration { SymbolConfiguration(SymbolStyle()) }

    /// Creates a configuration with a scale.
    public convenience init(scale: SymbolScale) { self.init(SymbolStyle(scale: scale)) }

    /// Creates a configuration with a weight.
    public convenience init(weight: SymbolWeight) { self.init(SymbolStyle(weight: weight)) }

    /// Creates a configuration with a point size.
    public convenience init(pointSize: CGFloat) { self.init(SymbolStyle(size: .points(pointSize))) }

    /// Creates a configuration with a point size and a weight.
    public convenience init(pointSize: CGFloat, weight: SymbolWeight) {
      self.init(pointSize: pointSize, weight: weight, scale: .unspecified)
    }

    /// Creates a configuration with a point size, a weight and a scale.
    public convenience init(pointSize: CGFloat, weight: SymbolWeight, scale: SymbolScale) {
      self.init(SymbolStyle(size: .points(pointSize), weight: weight, scale: scale))
    }

    /// Creates a configuration whose size follows a text style.
    public convenience init(textStyle: UIFont.TextStyle) {
      self.init(textStyle: textStyle, scale: .unspecified)
    }

    /// Creates a configuration whose size follows a text style, with a scale.
    public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale) {
      self.init(SymbolStyle(size: .text(textStyle), scale: scale))
    }

    /// Creates a configuration with a font's size and weight.
    public convenience init(font: UIFont) { self.init(font: font, scale: .unspecified) }

    /// Creates a configuration with a font's size and weight, and a scale.
    public convenience init(font: UIFont, scale: SymbolScale) {
      self.init(pointSize: font.pointSize, weight: font.symbolWeight, scale: scale)
    }

    /// Creates a configuration with one colour, which is paler in a symbol's enclosure.
    public convenience init(hierarchicalColor: UIColor) {
      self.init(SymbolStyle(colors: .hierarchy(hierarchicalColor)))
    }

    /// Creates a configuration with a colour for a symbol, and another for its enclosure.
    public convenience init(paletteColors: [UIColor]) {
      self.init(SymbolStyle(colors: .palette(paletteColors)))
    }

    /// A configuration for a symbol's own colours, which in the stand-ins are orange and blue.
    open class func preferringMulticolor() -> Self {
      make(SymbolStyle(colors: .palette([.systemOrange, .systemBlue])))
    }

    /// A configuration for the one colour of the tint.
    open class func preferringMonochrome() -> Self { make(SymbolStyle(colors: .tint)) }

    private static func make(_ style: SymbolStyle) -> Self {
      unsafeDowncast(SymbolConfiguration(style), to: Self.self)
    }

    /// A copy of the configuration without a text style.
    open func withoutTextStyle() -> Self {
      guard case .text = style.size else { return self }
      return changing { $0.size = nil }
    }

    /// A copy of the configuration without a scale.
    open func withoutScale() -> Self { changing { $0.scale = .unspecified } }

    /// A copy of the configuration without a weight.
    open func withoutWeight() -> Self { changing { $0.weight = .unspecified } }

    /// A copy of the configuration without a point size or a weight.
    open func withoutPointSizeAndWeight() -> Self {
      guard case .points = style.size else { return withoutWeight() }
      return withoutWeight().changing { $0.size = nil }
    }

    /// Whether both specify the same.
    open func isEqual(to otherConfiguration: SymbolConfiguration?) -> Bool {
      isEqual(otherConfiguration)
    }

    private func changing(_ change: (inout SymbolStyle) -> Void) -> Self {
      var new = style
      change(&new)
      return like(new, traits: traitCollection)
    }
  }
}

extension UITraitCollection {
  /// A configuration that asks for the variant of an image for these traits.
  public var imageConfiguration: UIImage.Configuration {
    UIImage.Configuration(traitCollection: self)
  }
}

extension UIFont.Weight {
  /// The nearest weight of a symbol.
  public func symbolWeight() -> UIImage.SymbolWeight {
    UIImage.SymbolWeight(rawValue: nearest.rawValue) ?? .regular
  }
}

extension UIFont {
  fileprivate var symbolWeight: UIImage.SymbolWeight {
    Weight(font.face.traits.weight).symbolWeight()
  }
}

/// What a configuration specifies of a symbol.
struct SymbolStyle: Equatable, Sendable {
  enum Size: Equatable {
    case points(CGFloat)
    case text(UIFont.TextStyle)
  }

  enum Colors: Equatable {
    case tint
    case hierarchy(UIColor)
    case palette([UIColor])
  }

  var size: Size?
  var weight = UIImage.SymbolWeight.unspecified
  var scale = UIImage.SymbolScale.unspecified
  var colors: Colors?

  var hasColors: Bool { ![nil, .tint, .palette([])].contains(colors) }

  func applying(_ other: SymbolStyle) -> SymbolStyle {
    SymbolStyle(
      size: other.size ?? size, weight: other.weight == .unspecified ? weight : other.weight,
      scale: other.scale == .unspecified ? scale : other.scale, colors: other.colors ?? colors)
  }

  /// The size and weight of the text that the symbol goes with. Unless it is given a point size, it
  /// follows Dynamic Type.
  func font(for traits: UITraitCollection) -> (size: CGFloat, weight: UIImage.SymbolWeight) {
    var textStyle = UIFont.TextStyle.body
    switch size {
    case .points(let points) where points > 0 || points.isNaN:
      return (points, weight == .unspecified ? .regular : weight)
    case .text(let style): textStyle = style
    case .points, nil: break
    }
    let font = UIFont.preferredFont(forTextStyle: textStyle, compatibleWith: traits)
    return (font.pointSize, weight == .unspecified ? font.symbolWeight : weight)
  }
}

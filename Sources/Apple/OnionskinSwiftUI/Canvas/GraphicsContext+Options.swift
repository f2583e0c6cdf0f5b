import OnionskinDrawing

extension GraphicsContext {
  /// How a mark combines with what has been drawn. These are the modes of Core Graphics.
  public struct BlendMode: RawRepresentable, Equatable, Sendable {
    /// The number that Core Graphics has for the mode.
    public let rawValue: Int32

    /// Creates a mode from its number. An unknown one is drawn as `normal`, and is a finding.
    public init(rawValue: Int32) { self.rawValue = rawValue }

    private init(_ mode: CGBlendMode) { rawValue = mode.rawValue }

    /// The mark covers what is beneath.
    public static let normal: Self = Self(.normal)
    /// A mode that mixes each colour channel on its own. `softLight` is a finding.
    public static let multiply: Self = Self(.multiply), screen: Self = Self(.screen),
      overlay: Self = Self(.overlay), darken: Self = Self(.darken), lighten: Self = Self(.lighten),
      colorDodge: Self = Self(.colorDodge), colorBurn: Self = Self(.colorBurn),
      softLight: Self = Self(.softLight), hardLight: Self = Self(.hardLight),
      difference: Self = Self(.difference), exclusion: Self = Self(.exclusion)
    /// A mode that takes some of hue, saturation and luminosity from the mark.
    public static let hue: Self = Self(.hue), saturation: Self = Self(.saturation),
      color: Self = Self(.color), luminosity: Self = Self(.luminosity)
    /// A mode that keeps or drops each of the two by the alpha of the other.
    public static let clear: Self = Self(.clear), copy: Self = Self(.copy),
      sourceIn: Self = Self(.sourceIn), sourceOut: Self = Self(.sourceOut),
      sourceAtop: Self = Self(.sourceAtop), destinationOver: Self = Self(.destinationOver),
      destinationIn: Self = Self(.destinationIn), destinationOut: Self = Self(.destinationOut),
      destinationAtop: Self = Self(.destinationAtop), xor: Self = Self(.xor)
    /// A mode that adds the darkness, or the light, of the two.
    public static let plusDarker: Self = Self(.plusDarker), plusLighter: Self = Self(.plusLighter)

    var mode: OnionskinDrawing.BlendMode { .init(rawValue: Int(rawValue)) ?? .normal }

    var flaws: [Flaw] {
      if self == .softLight { return OnionskinSwiftUI.BlendMode.softLight.flaws }
      guard CGBlendMode(rawValue: rawValue) == nil else { return [] }
      return [
        Flaw(
          unsupported: "blendMode", "There is no mode with the number \(rawValue). Use a named one."
        )
      ]
    }

    /// A mark as one group in this mode. A mode that erases does so in the box round the mark.
    func blending(_ mark: Drawing) -> Drawing {
      guard mode != .normal else { return mark }
      let group = Drawing { $0.draw(mark, blendMode: mode) }
      guard mode.erasesUnderTransparency else { return group }
      switch mark.extent {
      case .nothing: return Drawing()
      case .unbounded: return group
      case .within(let box):
        return Drawing { $0.draw(group, clippedTo: .fill(.init(rect: box), .nonZero)) }
      }
    }
  }

  /// Options for a clip.
  public struct ClipOptions: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt32

    /// Creates options from their bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Marks show outside the clip, and not inside it.
    public static let inverse: Self = Self(rawValue: 1)
  }

  /// Options for a shadow.
  public struct ShadowOptions: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt32

    /// Creates options from their bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The shadow lies over its mark.
    public static let shadowAbove: Self = Self(rawValue: 1)
    /// The mark itself is left out.
    public static let shadowOnly: Self = Self(rawValue: 2)
    /// The shadow is cast by what the mark does not cover.
    public static let invertsAlpha: Self = Self(rawValue: 4)
    /// The shadow's blend mode acts on what has been drawn, and not only on its mark.
    public static let disablesGroup: Self = Self(rawValue: 8)
  }

  /// Options for a blur.
  public struct BlurOptions: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt32

    /// Creates options from their bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The mark's edges stay hard.
    public static let opaque: Self = Self(rawValue: 1)
    /// A device adds noise of less than one level, which is left out here.
    public static let dithersResult: Self = Self(rawValue: 2)
  }

  /// Options for a filter.
  public struct FilterOptions: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt32

    /// Creates options from their bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The filter works in linear light. That is not drawn, and is a finding.
    public static let linearColor: Self = Self(rawValue: 1)
  }

  /// Options for a gradient. None is drawn, and each is a finding.
  public struct GradientOptions: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt32

    /// Creates options from their bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The gradient starts again beyond its ends.
    public static let `repeat`: Self = Self(rawValue: 1)
    /// Every other repetition runs backwards.
    public static let mirror: Self = Self(rawValue: 2)
    /// Colours blend in linear light.
    public static let linearColor: Self = Self(rawValue: 4)
  }
}

// swift-format-ignore-file: AlwaysUseLowerCamelCase

import OnionskinText

extension UIFontDescriptor {
  /// What a face is like, in broad terms.
  public struct SymbolicTraits: OptionSet, Hashable, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt32
    /// Creates traits from their bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// A trait that chooses a face.
    public static let traitItalic: Self = Self(rawValue: 1 << 0),
      traitBold: Self = Self(rawValue: 1 << 1), traitExpanded: Self = Self(rawValue: 1 << 5),
      traitCondensed: Self = Self(rawValue: 1 << 6), traitMonoSpace: Self = Self(rawValue: 1 << 10)
    /// A trait that only describes a face.
    public static let traitVertical: Self = Self(rawValue: 1 << 11),
      traitUIOptimized: Self = Self(rawValue: 1 << 12)
    /// A text style's lines are two points closer, or further apart.
    public static let traitTightLeading: Self = Self(rawValue: 1 << 15),
      traitLooseLeading: Self = Self(rawValue: 1 << 16)
  }

  /// A design of the system font.
  public struct SystemDesign: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a design from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// One of the four designs.
    public static let `default`: Self = Self(rawValue: "NSCTFontUIFontDesignDefault"),
      rounded: Self = Self(rawValue: "NSCTFontUIFontDesignRounded"),
      serif: Self = Self(rawValue: "NSCTFontUIFontDesignSerif"),
      monospaced: Self = Self(rawValue: "NSCTFontUIFontDesignMonospaced")

    var design: Typeface.Design? {
      switch self {
      case .default: .plain
      case .rounded: .rounded
      case .serif: .serif
      case .monospaced: .monospaced
      default: nil
      }
    }
  }

  /// The key of one of a descriptor's attributes.
  public struct AttributeName: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a key from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    private init(_ part: String) { rawValue = "NS\(part)Attribute" }

    /// A string.
    public static let family: Self = Self("FontFamily"), name: Self = Self("FontName"),
      face: Self = Self("FontFace"), visibleName: Self = Self("FontVisibleName")
    /// A number of points.
    public static let size: Self = Self("FontSize")
    /// A dictionary with keys of `TraitKey`.
    public static let traits: Self = Self("CTFontTraits")
    /// A `UIFont.TextStyle`.
    public static let textStyle: Self = Self("CTFontUIUsage")
    /// Dictionaries with keys of `FeatureKey`. Any but the spacing of numbers is a finding.
    public static let featureSettings: Self = Self("CTFontFeatureSettings")
    /// Not drawn: it is a finding.
    public static let matrix: Self = Self("CTFontMatrix"),
      characterSet: Self = Self("CTFontCharacterSet"),
      cascadeList: Self = Self("CTFontCascadeList"),
      fixedAdvance: Self = Self("CTFontFixedAdvance")
  }

  /// A key in the dictionary of traits.
  public struct TraitKey: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a key from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The raw value of `SymbolicTraits`.
    public static let symbolic: Self = Self(rawValue: "NSCTFontSymbolicTrait")
    /// A number from -1 to 1.
    public static let weight: Self = Self(rawValue: "NSCTFontWeightTrait"),
      width: Self = Self(rawValue: "NSCTFontProportionTrait"),
      slant: Self = Self(rawValue: "NSCTFontSlantTrait")
  }

  /// A key in the dictionary of a feature.
  public struct FeatureKey: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a key from its name.
    public init(rawValue: String) { self.rawValue = rawValue }
    /// Creates a key from its name.
    public init(_ rawValue: String) { self.rawValue = rawValue }

    /// Which feature it is, and how it is set.
    public static let type: Self = Self("CTFeatureTypeIdentifier"),
      selector: Self = Self("CTFeatureSelectorIdentifier")
    /// The old names of `type` and `selector`.
    public static let featureIdentifier: Self = .type, typeIdentifier: Self = .selector
  }
}

/// The feature of the widths of digits, and its settings.
public let kNumberSpacingType: Int = 6, kMonospacedNumbersSelector: Int = 0,
  kProportionalNumbersSelector: Int = 1

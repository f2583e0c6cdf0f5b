import OnionskinSupport

/// The built-in font at one size: how much room each character takes, in ems.
///
/// It stands in for every font that is not a file, so that none installed on a machine can change
/// a golden.
struct StandIn: Hashable {
  private static let emojiAdvance = 1.2
  /// How much wider San Francisco's italic is than its roman, at display sizes.
  private static let italicWidening = 0.02
  /// How much narrower than "0" a bold monospaced digit is.
  private static let boldDigitNarrowing = 0.02

  let name: String
  let traits: Typeface.Traits
  let design: Typeface.Design
  let source: Typeface.Source
  /// The ascent is the one that lines have, which accents must keep within.
  let heights: Typeface.Heights
  let hasMonospacedDigits: Bool
  let isSystem: Bool
  /// From 0 at the sizes of text to 1 at those of display.
  let display: Double
  var tracking: Double

  init(_ font: Font) {
    let face = font.face
    name = face.name
    traits = face.traits
    design = face.design
    hasMonospacedDigits = font.hasMonospacedDigits
    // What a file lacks is drawn as iOS draws it, in the system font.
    source = face.file == nil ? face.source : .system
    isSystem = face.isSystem || face.file != nil
    var heights = face.file == nil ? face.heights : Typeface.system().heights
    if font.isPadded { heights.ascent += face.padding }
    self.heights = heights
    display = source == .system ? Advances.display(atSize: font.size) : 0
    tracking = source == .system ? Advances.tracking(atSize: font.size) : 0
  }

  /// 0 up to regular, 1 for bold and 2 for black.
  var boldness: Double {
    switch traits.weight {
    case .ultraLight, .thin, .light, .regular: 0
    case .medium: 11.0 / 30
    case .semibold: 19.0 / 30
    case .bold: 1
    case .heavy: 23.0 / 15
    case .black: 2
    }
  }

  var xHeight: Double {
    guard isSystem else { return heights.xHeight }
    return mix(mix(1078, 1101, by: boldness), mix(1040, 1072, by: boldness), by: display) / 2048
  }

  func advance(of character: Character) -> Double {
    switch CharacterForm(character).room {
    case .none: 0
    case .ems(let ems): ems
    case .emoji: Self.emojiAdvance
    case .like(let code, let count): (untrackedAdvance(of: code) + tracking * narrowing) * count
    }
  }

  func kerning(_ first: Character, _ second: Character) -> Double {
    source == .system ? Advances.kerning(first, second, display: display) : 0
  }

  private func untrackedAdvance(of code: UInt8) -> Double {
    switch source {
    case .fixedPitch(let advance):
      return advance
    case .helvetica(let widening):
      return Advances.helvetica(code, boldness: min(boldness, 1)) * widening * widthFactor
    case .system, .file:
      let isTabular = hasMonospacedDigits && Character(Unicode.Scalar(code)).isNumber
      let model = isTabular ? UInt8(ascii: "0") : code
      var advance = Advances.system(model, boldness: boldness, display: display)
      if isTabular { advance *= 1 - Self.boldDigitNarrowing * boldness * (1 - display) }
      if traits.isItalic { advance *= 1 + Self.italicWidening * display }
      return advance * narrowing * widthFactor
    }
  }

  /// San Francisco's light weights against its regular one.
  private var narrowing: Double {
    switch traits.weight {
    case .ultraLight: mix(0.957, 0.938, by: display)
    case .thin: mix(0.967, 0.951, by: display)
    case .light: mix(0.986, 0.979, by: display)
    default: 1
    }
  }

  var widthFactor: Double {
    switch traits.width {
    case .compressed: 0.7
    case .condensed: 0.84
    case .standard: 1
    case .expanded: 1.18
    }
  }
}

import OnionskinDrawing

/// How a view combines with what lies beneath it.
public enum BlendMode: Hashable, Sendable {
  /// The view covers what is beneath.
  case normal
  /// These modes mix each colour channel on its own. `softLight` is a finding.
  case multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  case difference, exclusion
  /// These take some of hue, saturation and luminosity from the view, and the rest from beneath.
  case hue, saturation, color, luminosity
  /// These keep or drop each of the two by the alpha of the other.
  case sourceAtop, destinationOver, destinationOut
  /// These add the darkness, or the light, of the two.
  case plusDarker, plusLighter

  var mode: OnionskinDrawing.BlendMode {
    switch self {
    case .normal: .normal
    case .multiply: .multiply
    case .screen: .screen
    case .overlay: .overlay
    case .darken: .darken
    case .lighten: .lighten
    case .colorDodge: .colorDodge
    case .colorBurn: .colorBurn
    case .softLight: .softLight
    case .hardLight: .hardLight
    case .difference: .difference
    case .exclusion: .exclusion
    case .hue: .hue
    case .saturation: .saturation
    case .color: .color
    case .luminosity: .luminosity
    case .sourceAtop: .sourceAtop
    case .destinationOver: .destinationOver
    case .destinationOut: .destinationOut
    case .plusDarker: .plusDarker
    case .plusLighter: .plusLighter
    }
  }

  /// What is wrong with drawing this mode. SwiftUI's soft light is (1 − 2s) b² + 2 s b, and the
  /// rasteriser's is the W3C's, which is up to 27 levels lighter where the source is light.
  var flaws: [Flaw] {
    guard self == .softLight else { return [] }
    return [
      Flaw(
        unsupported: "softLight",
        "Light colours lighten more than they do in SwiftUI. Use another blend mode under test.")
    ]
  }
}

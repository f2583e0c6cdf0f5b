/// How what is drawn, the source, combines with what lies beneath it, the backdrop.
///
/// These are the modes of Core Graphics, in its order. docs/rasteriser.md gives their formulas.
package enum BlendMode: Int, CaseIterable, Hashable, Sendable, BitwiseCopyable {
  /// The source over the backdrop.
  case normal
  /// Modes that mix each colour channel on its own.
  case multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  case difference, exclusion
  /// Modes that take some of hue, saturation and luminosity from the source, and the rest from the
  /// backdrop.
  case hue, saturation, color, luminosity
  /// Porter and Duff's operators, which keep or drop each of the two by the alpha of the other.
  case clear, copy, sourceIn, sourceOut, sourceAtop
  case destinationOver, destinationIn, destinationOut, destinationAtop, xor
  /// Adds the darkness of the two.
  case plusDarker
  /// Adds the light of the two.
  case plusLighter

  /// Whether it erases the backdrop where the source is transparent. The others leave it as it is.
  package var erasesUnderTransparency: Bool {
    switch self {
    case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop: true
    default: false
    }
  }
}

import OnionskinDrawing

/// Which points a path encloses.
public enum CGPathFillRule: Int, Sendable {
  /// The non-zero winding rule, and the even-odd rule.
  case winding, evenOdd
}

/// What `drawPath(using:)` paints.
public enum CGPathDrawingMode: Int32, Sendable {
  /// A fill by either rule, a stroke, or both.
  case fill, eoFill, stroke, fillStroke, eoFillStroke

  /// Nil if it does not fill.
  var fillRule: CGPathFillRule? {
    switch self {
    case .fill, .fillStroke: .winding
    case .eoFill, .eoFillStroke: .evenOdd
    case .stroke: nil
    }
  }

  var strokes: Bool { self != .fill && self != .eoFill }
}

/// The shape of a stroke's open ends.
public enum CGLineCap: Int32, Sendable {
  /// Flat at the end point, a half circle, or flat half the width past the end point.
  case butt, round, square
}

/// The shape of a stroke's corners.
public enum CGLineJoin: Int32, Sendable {
  /// Sharp, rounded, or cut off straight.
  case miter, round, bevel
}

/// How an image is sampled when it is not drawn pixel for pixel.
public enum CGInterpolationQuality: Int32, Sendable {
  /// `none` takes the nearest pixel, and `default` follows the image's `shouldInterpolate`. The
  /// rest all interpolate in the same way.
  case `default`, none, low, high, medium
}

/// How what is drawn combines with what is there already.
public enum CGBlendMode: Int32, Sendable {
  /// The source over the backdrop.
  case normal
  /// Modes that mix each channel on its own, by the formulas of the W3C's Compositing and Blending.
  case multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  /// Modes that subtract.
  case difference, exclusion
  /// Modes that take some of hue, saturation and luminosity from the source.
  case hue, saturation, color, luminosity
  /// Porter and Duff's operators that keep the source, or nothing.
  case clear, copy, sourceIn, sourceOut, sourceAtop
  /// Porter and Duff's operators that keep the backdrop, and `xor`, which clears where the two
  /// overlap.
  case destinationOver, destinationIn, destinationOut, destinationAtop, xor
  /// Modes that add darkness or light.
  case plusDarker, plusLighter

  var mode: BlendMode { BlendMode.allCases[Int(rawValue)] }
}

extension CGPathFillRule {
  var rule: FillRule { self == .evenOdd ? .evenOdd : .nonZero }
}

extension CGLineCap {
  var cap: StrokeStyle.Cap { [.butt, .round, .square][Int(rawValue)] }
}

extension CGLineJoin {
  var join: StrokeStyle.Join { [.miter, .round, .bevel][Int(rawValue)] }
}

import OnionskinSupport

/// A colour as the cube roots of three cone responses, and straight alpha.
///
/// Oklab's own axes are linear in those roots, so a blend of them is a blend in Oklab. The matrices
/// are from Björn Ottosson's "A perceptual color space for image processing".
package struct Oklab: Equatable, Sendable {
  /// The roots for the long, medium and short cones, and then alpha.
  package var channels: SIMD4<Double>

  package init(channels: SIMD4<Double>) { self.channels = channels }

  package init(_ color: Color) {
    let red = Self.light(ofLevel: color.red)
    let green = Self.light(ofLevel: color.green)
    let blue = Self.light(ofLevel: color.blue)
    let long = 0.412_221_470_8 * red + 0.536_332_536_3 * green + 0.051_445_992_9 * blue
    let medium = 0.211_903_498_2 * red + 0.680_699_545_1 * green + 0.107_396_956_6 * blue
    let short = 0.088_302_461_9 * red + 0.281_718_837_6 * green + 0.629_978_700_5 * blue
    channels = SIMD4(
      Self.raise(long, to: 1 / 3), Self.raise(medium, to: 1 / 3), Self.raise(short, to: 1 / 3),
      color.alpha)
  }

  /// The colour in sRGB, whose channels may lie outside 0 to 1.
  package var color: Color {
    let cones = channels * channels * channels
    let red = 4.076_741_662_1 * cones.x - 3.307_711_591_3 * cones.y + 0.230_969_929_2 * cones.z
    let green = -1.268_438_004_6 * cones.x + 2.609_757_401_1 * cones.y - 0.341_319_396_5 * cones.z
    let blue = -0.004_196_086_3 * cones.x - 0.703_418_614_7 * cones.y + 1.707_614_701_0 * cones.z
    return Color(
      red: Self.encoded(red), green: Self.encoded(green), blue: Self.encoded(blue),
      alpha: channels.w)
  }

  /// The amount of light for a level of sRGB, by IEC 61966-2-1, mirrored for negative levels.
  package static func light(ofLevel level: Double) -> Double {
    if abs(level) <= 0.04045 { return level / 12.92 }
    return raise((level + (level < 0 ? -0.055 : 0.055)) / 1.055, to: 2.4)
  }

  /// The level of sRGB for an amount of light.
  package static func level(ofLight light: Double) -> Double {
    if abs(light) <= 0.003_130_8 { return light * 12.92 }
    return 1.055 * raise(light, to: 1 / 2.4) - (light < 0 ? -0.055 : 0.055)
  }

  /// A level without the error of the matrices, which would tip one half to either 127 or 128.
  private static func encoded(_ light: Double) -> Double {
    let steps = 255.0 * 1024
    return (level(ofLight: light) * steps).rounded() / steps
  }

  /// A power of a number's size, with the number's sign.
  private static func raise(_ base: Double, to power: Double) -> Double {
    Double(signOf: base, magnitudeOf: Math.exp(power * Math.log(abs(base))))
  }
}

extension Oklab {
  /// The colour a share of the way to another, with each weighted by its alpha.
  package func blended(to other: Oklab, by share: Double) -> Oklab {
    let (own, others) = (channels.w.clamped(0, 1), other.channels.w.clamped(0, 1))
    let alpha = own + (others - own) * share
    // Where the blend is clear, it has the colour that it tends to there.
    let weight = alpha > 0 ? others * share / alpha : (others > own ? 1 : 0)
    var result = channels + (other.channels - channels) * weight
    result.w = alpha
    return Oklab(channels: result)
  }
}

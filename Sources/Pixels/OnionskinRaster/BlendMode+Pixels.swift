import OnionskinDrawing
import OnionskinSupport

/// Red, green and blue, from 0 to 1.
private typealias RGB = SIMD3<Double>

// The formulas and their names are those of the W3C's Compositing and Blending Level 1.
extension BlendMode {
  /// Blends `count` premultiplied pixels of `source`, faded by `opacity`, into `backdrop`.
  func blend(
    _ source: UnsafePointer<UInt32>, opacity: UInt32, into backdrop: UnsafeMutablePointer<UInt32>,
    count: Int
  ) {
    let gain = Double(opacity) / (255 * 255)
    let skipsTransparency = !erasesUnderTransparency
    // Most pixels are like the one before. Every mode leaves transparency on transparency as it is.
    var last: (source: UInt32, backdrop: UInt32, result: UInt32) = (0, 0, 0)
    for index in 0..<count {
      if source[index] == 0 && skipsTransparency { continue }
      if source[index] != last.source || backdrop[index] != last.backdrop {
        var result = blend(source[index].levels * gain, with: backdrop[index].levels / 255)
        // The kernels rely on no colour exceeding its alpha, which rounding error could break.
        for channel in 0..<3 { result[channel] = min(result[channel], result.w) }
        last = (source[index], backdrop[index], UInt32(packing: result))
      }
      backdrop[index] = last.result
    }
  }

  /// All three colours are premultiplied.
  private func blend(_ source: SIMD4<Double>, with backdrop: SIMD4<Double>) -> SIMD4<Double> {
    if let shares = porterDuffShares(source: source.w, backdrop: backdrop.w) {
      return source * shares.source + backdrop * shares.backdrop
    }
    if self == .plusDarker {
      let sum = source + backdrop
      // A channel's darkness is alpha less the channel, so the part of alpha that is lost is light.
      return sum - max(0, sum.w - 1)
    }
    let sourceAlone = source * (1 - backdrop.w)
    let backdropAlone = backdrop * (1 - source.w)
    let overlap = source.w * backdrop.w
    guard overlap > 0 else { return sourceAlone + backdropAlone }
    let mixed = SIMD4(mix(straight(source), with: straight(backdrop)), 1)
    return sourceAlone + backdropAlone + mixed * overlap
  }

  /// How much of each side the result holds, given their alphas; nil if the mode mixes colours.
  private func porterDuffShares(source: Double, backdrop: Double) -> (
    source: Double, backdrop: Double
  )? {
    switch self {
    case .normal: return (1, 1 - source)
    case .clear: return (0, 0)
    case .copy: return (1, 0)
    case .sourceIn: return (backdrop, 0)
    case .sourceOut: return (1 - backdrop, 0)
    case .sourceAtop: return (backdrop, 1 - source)
    case .destinationOver: return (1 - backdrop, 1)
    case .destinationIn: return (0, source)
    case .destinationOut: return (0, 1 - source)
    case .destinationAtop: return (1 - backdrop, source)
    case .xor: return (1 - backdrop, 1 - source)
    case .plusLighter: return (1, 1)
    default: return nil
    }
  }

  /// The colour where both are opaque.
  private func mix(_ source: RGB, with backdrop: RGB) -> RGB {
    switch self {
    case .hue: source.with(saturation: backdrop.saturation).with(luminosity: backdrop.luminosity)
    case .saturation:
      backdrop.with(saturation: source.saturation).with(luminosity: backdrop.luminosity)
    case .color: source.with(luminosity: backdrop.luminosity)
    case .luminosity: backdrop.with(luminosity: source.luminosity)
    default:
      RGB(
        mix(source.x, with: backdrop.x), mix(source.y, with: backdrop.y),
        mix(source.z, with: backdrop.z))
    }
  }

  private func mix(_ source: Double, with backdrop: Double) -> Double {
    switch self {
    case .multiply: return source * backdrop
    case .screen: return screened(source, backdrop)
    case .overlay: return hardLit(source, by: backdrop)
    case .darken: return min(source, backdrop)
    case .lighten: return max(source, backdrop)
    case .colorDodge: return dodged(backdrop, by: source)
    case .colorBurn: return 1 - dodged(1 - backdrop, by: 1 - source)
    case .softLight: return softLit(backdrop, by: source)
    case .hardLight: return hardLit(backdrop, by: source)
    case .difference: return abs(source - backdrop)
    case .exclusion: return screened(source, backdrop) - source * backdrop
    default: return source
    }
  }
}

private func straight(_ color: SIMD4<Double>) -> RGB { RGB(color.x, color.y, color.z) / color.w }

private func screened(_ a: Double, _ b: Double) -> Double { a + b - a * b }

private func dodged(_ base: Double, by light: Double) -> Double {
  guard base > 0 else { return 0 }
  return light < 1 ? min(1, base / (1 - light)) : 1
}

private func hardLit(_ base: Double, by light: Double) -> Double {
  light <= 0.5 ? base * 2 * light : screened(base, 2 * light - 1)
}

private func softLit(_ base: Double, by light: Double) -> Double {
  let strength: Double = 2 * light - 1
  guard strength > 0 else { return base + strength * base * (1 - base) }
  let cubic: Double = (16 * base - 12) * base + 4
  let lightest = base <= 0.25 ? cubic * base : base.squareRoot()
  return base + strength * (lightest - base)
}

extension RGB {
  private var least: Double { Swift.min(x, y, z) }
  private var greatest: Double { Swift.max(x, y, z) }
  fileprivate var saturation: Double { greatest - least }
  fileprivate var luminosity: Double { dot(RGB(0.3, 0.59, 0.11)) }

  fileprivate func with(saturation target: Double) -> RGB {
    saturation > 0 ? (self - least) * (target / saturation) : .zero
  }

  /// Shifts the colour, and then draws it towards grey as far as it takes to be in range.
  fileprivate func with(luminosity target: Double) -> RGB {
    let chroma = self - luminosity
    var scale = 1.0
    if chroma.least < 0 { scale = Swift.min(scale, target / -chroma.least) }
    if chroma.greatest > 0 { scale = Swift.min(scale, (1 - target) / chroma.greatest) }
    return chroma * scale.clamped(0, 1) + target
  }
}

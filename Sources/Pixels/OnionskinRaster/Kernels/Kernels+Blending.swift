import OnionskinLevels

// The formulas and their names are those of the W3C's Compositing and Blending Level 1. S and D are
// the premultiplied source and backdrop, and s and d their alphas, all from 0 to 1. `gain` takes the
// source's levels to that range, and fades it.
extension Kernels {
  /// F S + G D, where F is the first two `shares` as a + b d, and G the other two as a + b s.
  @inline(never) package static func blendPorterDuff(
    _ source: UnsafePointer<UInt32>, gain: Double, into backdrop: UnsafeMutablePointer<UInt32>,
    count: Int, shares: SIMD4<Double>
  ) {
    blend(source, gain: gain, into: backdrop, count: count) { source, s, backdrop, d, _ in
      source * (shares[0] + shares[1] * d) + backdrop * (shares[2] + shares[3] * s)
    }
  }

  /// S + D − max(0, s + d − 1). It adds the two darknesses, s − S and d − D, and takes their sum
  /// from the new alpha, which is min(1, s + d).
  @inline(never) package static func blendPlusDarker(
    _ source: UnsafePointer<UInt32>, gain: Double, into backdrop: UnsafeMutablePointer<UInt32>,
    count: Int
  ) {
    blend(source, gain: gain, into: backdrop, count: count) { source, s, backdrop, d, _ in
      source + backdrop - greater(s + d - 1, 0)
    }
  }

  /// Divides `count` pixels by their alpha, and gives all the reds, then the greens, then the blues.
  /// - Parameter isSource: Whether to multiply the levels by `gain`, rather than divide them by 255.
  @inline(never) package static func straighten(
    _ pixels: UnsafePointer<UInt32>, gain: Double, isSource: Bool, count: Int,
    into planes: UnsafeMutablePointer<Double>
  ) {
    forEach(below: count) { index in
      @inline(__always) func value(_ channel: UInt32) -> Double {
        isSource ? pixels[index].level(channel) * gain : pixels[index].level(channel) / 255
      }
      let alpha = value(3)
      planes[index] = value(0) / alpha
      planes[count &+ index] = value(1) / alpha
      planes[2 &* count &+ index] = value(2) / alpha
    }
  }

  /// Replaces `count` straight channels of a source with their mix with a backdrop's.
  /// - Parameter mode: The place of a mode in `BlendMode`, from `multiply` to `exclusion`.
  @inline(never) package static func mixChannels(
    _ source: UnsafeMutablePointer<Double>, with backdrop: UnsafePointer<Double>, count: Int,
    mode: Int
  ) {
    @inline(__always) func mix(_ formula: (_ source: Double, _ backdrop: Double) -> Double) {
      forEach(below: count) { source[$0] = formula(source[$0], backdrop[$0]) }
    }
    switch mode {
    case 1: mix { $0 * $1 }  // multiply
    case 2: mix { screened($0, $1) }  // screen
    case 3: mix { hardLit($0, by: $1) }  // overlay
    case 4: mix { lesser($0, $1) }  // darken
    case 5: mix { greater($0, $1) }  // lighten
    case 6: mix { dodged($1, by: $0) }  // colorDodge
    case 7: mix { 1 - dodged(1 - $1, by: 1 - $0) }  // colorBurn
    case 8: mix { softLit($1, by: $0) }  // softLight
    case 9: mix { hardLit($1, by: $0) }  // hardLight
    case 10: mix { abs($0 - $1) }  // difference
    default: mix { screened($0, $1) - $0 * $1 }  // exclusion
    }
  }

  /// Gives `count` straight colours the hue of one set, and the saturation and luminosity of others.
  /// All are planes, as `straighten` makes them.
  /// - Parameter saturation: Nil to keep that of `hue`.
  @inline(never) package static func mixColors(
    hue: UnsafePointer<Double>, saturation: UnsafePointer<Double>?,
    luminosity: UnsafePointer<Double>, count: Int, into output: UnsafeMutablePointer<Double>
  ) {
    var colors = hue
    if let saturation {
      forEach(below: count) {
        let target = RGB(saturation, at: $0, of: count).saturation
        RGB(hue, at: $0, of: count).with(saturation: target).store(in: output, at: $0, of: count)
      }
      colors = UnsafePointer(output)
    }
    forEach(below: count) {
      let target = RGB(luminosity, at: $0, of: count).luminosity
      RGB(colors, at: $0, of: count).with(luminosity: target).store(in: output, at: $0, of: count)
    }
  }

  /// (1 − d) S + (1 − s) D + s d B, where B is in the planes `mixed`.
  @inline(never) package static func blendMixed(
    _ source: UnsafePointer<UInt32>, gain: Double, into backdrop: UnsafeMutablePointer<UInt32>,
    count: Int, mixed: UnsafePointer<Double>
  ) {
    blend(source, gain: gain, into: backdrop, count: count) { source, s, backdrop, d, place in
      let alone = source * (1 - d) + backdrop * (1 - s)
      let mix = place.channel == 3 ? 1 : mixed[place.channel &* count &+ place.index]
      // Where either is transparent, the mix is not a number.
      return s * d > 0 ? alone + mix * (s * d) : alone
    }
  }
}

/// - Parameter formula: Gives one channel of the result from S, s, D and d.
@inline(__always) private func blend(
  _ source: UnsafePointer<UInt32>, gain: Double, into backdrop: UnsafeMutablePointer<UInt32>,
  count: Int, _ formula: (Double, Double, Double, Double, (index: Int, channel: Int)) -> Double
) {
  forEach(below: count) { index in
    let (top, bottom) = (source[index], backdrop[index])
    @inline(__always) func result(_ channel: UInt32) -> Double {
      formula(
        top.level(channel) * gain, top.level(3) * gain, bottom.level(channel) / 255,
        bottom.level(3) / 255, (index, Int(channel)))
    }
    // The other kernels rely on no colour exceeding its alpha, which rounding error could break.
    let alpha = result(3).saturated
    backdrop[index] = UInt32(
      red: lesser(alpha, result(0).saturated), green: lesser(alpha, result(1).saturated),
      blue: lesser(alpha, result(2).saturated), alpha: alpha)
  }
}

@inline(__always) private func screened(_ a: Double, _ b: Double) -> Double { a + b - a * b }

@inline(__always) private func dodged(_ base: Double, by light: Double) -> Double {
  let lit = light < 1 ? lesser(base / (1 - light), 1) : 1
  return base > 0 ? lit : 0
}

@inline(__always) private func hardLit(_ base: Double, by light: Double) -> Double {
  light <= 0.5 ? base * 2 * light : screened(base, 2 * light - 1)
}

@inline(__always) private func softLit(_ base: Double, by light: Double) -> Double {
  let strength: Double = 2 * light - 1
  let cubic: Double = (16 * base - 12) * base + 4
  let lightest = base <= 0.25 ? cubic * base : base.squareRoot()
  return strength > 0 ? base + strength * (lightest - base) : base + strength * base * (1 - base)
}

private struct RGB {
  let red, green, blue: Double

  @inline(__always) init(_ planes: UnsafePointer<Double>, at index: Int, of count: Int) {
    self.init(planes[index], planes[count &+ index], planes[2 &* count &+ index])
  }

  @inline(__always) private init(_ red: Double, _ green: Double, _ blue: Double) {
    self.red = red
    self.green = green
    self.blue = blue
  }

  @inline(__always) func store(
    in planes: UnsafeMutablePointer<Double>, at index: Int, of count: Int
  ) {
    planes[index] = red
    planes[count &+ index] = green
    planes[2 &* count &+ index] = blue
  }

  @inline(__always) var saturation: Double { greatest - least }
  @inline(__always) var luminosity: Double { red * 0.3 + green * 0.59 + blue * 0.11 }

  @inline(__always) func with(saturation target: Double) -> RGB {
    let scale = saturation > 0 ? target / saturation : 0
    return map { ($0 - least) * scale }
  }

  /// Shifts the colour, and then draws it towards grey as far as it takes to be in range.
  @inline(__always) func with(luminosity target: Double) -> RGB {
    let chroma = map { $0 - luminosity }
    let aboveBlack = chroma.least < 0 ? target / -chroma.least : 1
    let belowWhite = chroma.greatest > 0 ? (1 - target) / chroma.greatest : 1
    let scale = greater(lesser(lesser(aboveBlack, belowWhite), 1), 0)
    return chroma.map { $0 * scale + target }
  }

  @inline(__always) private var least: Double { lesser(red, lesser(green, blue)) }
  @inline(__always) private var greatest: Double { greater(red, greater(green, blue)) }

  @inline(__always) private func map(_ transform: (Double) -> Double) -> RGB {
    RGB(transform(red), transform(green), transform(blue))
  }
}

@inline(__always) private func lesser(_ a: Double, _ b: Double) -> Double { a < b ? a : b }

@inline(__always) private func greater(_ a: Double, _ b: Double) -> Double { a > b ? a : b }

@inline(__always) private func forEach(below count: Int, _ body: (Int) -> Void) {
  var index = 0
  while index < count {
    body(index)
    index &+= 1
  }
}

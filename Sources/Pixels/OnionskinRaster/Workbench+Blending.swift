import Glibc
import OnionskinDrawing
import OnionskinImage

extension Workbench {
  /// Pixels that are blended, or passed over, together.
  private static var batch: Int { 64 }

  /// Blends premultiplied pixels, faded by `opacity`, into a canvas that covers them.
  func blend(_ source: Canvas, into canvas: Canvas, mode: BlendMode, opacity: UInt32) {
    let box = source.box
    prepareRows(length: Self.batch)
    for y in box.rows {
      let line = source.address(x: box.left, y: y)
      let backdrop = canvas.address(x: box.left, y: y)
      guard mode != .normal && mode != .plusLighter else {
        kernels.composite(
          line, on: backdrop, count: box.width, opacity: opacity, adds: mode == .plusLighter)
        continue
      }
      for start in stride(from: 0, to: box.width, by: Self.batch) {
        let count = min(Self.batch, box.width - start)
        blendBatch(line + start, into: backdrop + start, count: count, mode: mode, opacity: opacity)
      }
    }
  }

  /// Most batches are of one colour on each side, and take the work of one pixel.
  private func blendBatch(
    _ source: UnsafePointer<UInt32>, into backdrop: UnsafeMutablePointer<UInt32>, count: Int,
    mode: BlendMode, opacity: UInt32
  ) {
    func isUniform(_ pixels: UnsafePointer<UInt32>) -> Bool {
      memcmp(pixels, pixels + 1, 4 * (count - 1)) == 0
    }
    let isFlatSource = isUniform(source)
    if isFlatSource && source[0] == 0 && !mode.erasesUnderTransparency { return }
    let isFlat = isFlatSource && isUniform(backdrop)
    let gain = Double(opacity) / (255 * 255)
    blendEach(source, gain: gain, into: backdrop, count: isFlat ? 1 : count, mode: mode)
    if isFlat { kernels.flood(backdrop, count: count, color: backdrop[0], replaces: true) }
  }

  private func blendEach(
    _ source: UnsafePointer<UInt32>, gain: Double, into backdrop: UnsafeMutablePointer<UInt32>,
    count: Int, mode: BlendMode
  ) {
    if let shares = mode.porterDuffShares {
      return kernels.blendPorterDuff(
        source, gain: gain, into: backdrop, count: count, shares: shares)
    }
    if mode == .plusDarker {
      return kernels.blendPlusDarker(source, gain: gain, into: backdrop, count: count)
    }
    let top = row(0, of: Double.self)
    let bottom = row(1, of: Double.self)
    var mixed = row(2, of: Double.self)
    kernels.straighten(source, gain: gain, isSource: true, count: count, into: top)
    kernels.straighten(backdrop, gain: gain, isSource: false, count: count, into: bottom)
    switch mode {
    case .hue:
      kernels.mixColors(hue: top, saturation: bottom, luminosity: bottom, count: count, into: mixed)
    case .saturation:
      kernels.mixColors(hue: bottom, saturation: top, luminosity: bottom, count: count, into: mixed)
    case .color:
      kernels.mixColors(hue: top, saturation: nil, luminosity: bottom, count: count, into: mixed)
    case .luminosity:
      kernels.mixColors(hue: bottom, saturation: nil, luminosity: top, count: count, into: mixed)
    default:
      kernels.mixChannels(top, with: bottom, count: 3 * count, mode: mode.rawValue)
      mixed = top
    }
    kernels.blendMixed(source, gain: gain, into: backdrop, count: count, mixed: mixed)
  }
}

extension BlendMode {
  /// How much of the source and of the backdrop the result holds; nil if the mode mixes colours.
  /// Each share is a + b times the other side's alpha.
  fileprivate var porterDuffShares: SIMD4<Double>? {
    let none = SIMD2<Double>(0, 0)
    let all = SIMD2<Double>(1, 0)
    let inside = SIMD2<Double>(0, 1)
    let outside = SIMD2<Double>(1, -1)
    func shares(source: SIMD2<Double>, backdrop: SIMD2<Double>) -> SIMD4<Double> {
      SIMD4(lowHalf: source, highHalf: backdrop)
    }
    return switch self {
    case .clear: shares(source: none, backdrop: none)
    case .copy: shares(source: all, backdrop: none)
    case .sourceIn: shares(source: inside, backdrop: none)
    case .sourceOut: shares(source: outside, backdrop: none)
    case .sourceAtop: shares(source: inside, backdrop: outside)
    case .destinationOver: shares(source: outside, backdrop: all)
    case .destinationIn: shares(source: none, backdrop: inside)
    case .destinationOut: shares(source: none, backdrop: outside)
    case .destinationAtop: shares(source: outside, backdrop: inside)
    case .xor: shares(source: outside, backdrop: outside)
    default: nil
    }
  }
}

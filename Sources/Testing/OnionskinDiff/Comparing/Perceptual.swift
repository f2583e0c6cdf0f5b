/// The colour distance and anti-aliasing test of pixelmatch 7, to which users' thresholds are tuned.
/// The distance is Kotsarenko and Ramos's in YIQ, and the test is after Vyšniauskas.
struct Perceptual {
  typealias Image = (_ x: Int, _ y: Int) -> UInt32
  let width: Int
  let height: Int

  func exceeds(_ threshold: Double, _ a: UInt32, _ b: UInt32, x: Int, y: Int) -> Bool {
    let (red, green, blue) = difference(a, b, x: x, y: y)
    let luma = Self.luma(red, green, blue)
    let i = red * 0.59597799 - green * 0.27417610 - blue * 0.32180189
    let q = red * 0.21147017 - green * 0.52261711 + blue * 0.31114694
    return 0.5053 * luma * luma + 0.299 * i * i + 0.1957 * q * q > 35215 * threshold * threshold
  }

  /// Whether the pixel of `image` lies on a slope between areas that are flat in both images.
  func isAntialiased(x: Int, y: Int, in image: Image, other: Image) -> Bool {
    var equals = isOnBorder(x, y) ? 1 : 0
    var (darkest, brightest) = ((luma: 0.0, x: 0, y: 0), (luma: 0.0, x: 0, y: 0))
    forEachNeighbor(x, y) { nx, ny in
      let (red, green, blue) = difference(image(x, y), image(nx, ny), x: x, y: y)
      let luma = Self.luma(red, green, blue)
      if luma == 0 { equals += 1 }
      if luma < darkest.luma { darkest = (luma, nx, ny) }
      if luma > brightest.luma { brightest = (luma, nx, ny) }
    }
    guard equals < 3, darkest.luma < 0, brightest.luma > 0 else { return false }
    return [darkest, brightest].contains {
      isFlat($0.x, $0.y, in: image) && isFlat($0.x, $0.y, in: other)
    }
  }

  private func isFlat(_ x: Int, _ y: Int, in image: Image) -> Bool {
    var equals = isOnBorder(x, y) ? 1 : 0
    forEachNeighbor(x, y) { if image($0, $1) == image(x, y) { equals += 1 } }
    return equals >= 3
  }

  private func isOnBorder(_ x: Int, _ y: Int) -> Bool {
    x == 0 || y == 0 || x == width - 1 || y == height - 1
  }

  /// By columns: the order decides ties.
  private func forEachNeighbor(_ x: Int, _ y: Int, _ visit: (Int, Int) -> Void) {
    for nx in max(0, x - 1)...min(width - 1, x + 1) {
      for ny in max(0, y - 1)...min(height - 1, y + 1) where nx != x || ny != y { visit(nx, ny) }
    }
  }

  /// The difference of two pixels over a backdrop that varies with position.
  private func difference(_ a: UInt32, _ b: UInt32, x: Int, y: Int) -> (Double, Double, Double) {
    let p = Double(a >> 24)
    let q = Double(b >> 24)
    let offset = Double(4 * (y * width + x))
    func channel(_ shift: UInt32, period: Double) -> Double {
      let (first, second) = (Double((a >> shift) & 255), Double((b >> shift) & 255))
      if p == 255 && q == 255 { return first - second }
      let backdrop: Double = Int(offset / period) & 1 == 1 ? 207 : 48
      return (first * p - second * q - backdrop * (p - q)) / 255
    }
    return (
      channel(0, period: 1), channel(8, period: 1.618033988749895),
      channel(16, period: 2.618033988749895)
    )
  }

  private static func luma(_ red: Double, _ green: Double, _ blue: Double) -> Double {
    red * 0.29889531 + green * 0.58662247 + blue * 0.11448223
  }
}

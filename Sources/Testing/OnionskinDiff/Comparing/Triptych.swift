import OnionskinFiles
import OnionskinSupport

/// A small animation of a failure, for a pull request: expected, actual and diff side by side.
package struct Triptych {
  /// A side is scaled down by a whole factor until it fits in this many pixels.
  private static let largestPanel = (width: 160, height: 240)
  private static let gap = 4
  private static let mostFrames = 36
  /// Frames are dropped until the file is this small. One frame of pure noise is a little smaller.
  package static let mostBytes = 500_000
  /// Browsers slow down frames that are shorter, and a longer one looks like the end.
  private static let delays = 0.02...0.5
  private static let untimedDelay = 1.0 / 30
  /// The gaps, and whatever a side does not reach.
  private static let emptyColor: UInt32 = 0xFF60_6060

  /// The frames that were kept, each with its place in the film.
  private var frames: [(index: Int, bitmap: Bitmap)] = []
  /// The frame in which the most pixels differ, which is never dropped.
  private let worstFrame: Int
  private let secondsPerFrame: Double
  private let factor: Int
  private let panel: (width: Int, height: Int)

  /// Nil if there is neither side. They may differ in size and in length.
  package init?(expected: Footage?, actual: Footage?, as comparison: ImageComparison?) throws {
    let layouts = [expected, actual].compactMap { $0?.layout }
    guard let width = layouts.map(\.frameWidth).max(),
      let height = layouts.map(\.frameHeight).max(), let count = layouts.map(\.count).max()
    else { return nil }
    factor = max(
      width.dividedRoundingUp(by: Self.largestPanel.width),
      height.dividedRoundingUp(by: Self.largestPanel.height))
    panel = (width.dividedRoundingUp(by: factor), height.dividedRoundingUp(by: factor))
    worstFrame = min(comparison?.worstFrame ?? 0, count - 1)
    let times = actual?.times ?? expected?.times ?? []
    secondsPerFrame = times.count > 1 ? times[1] - times[0] : Self.untimedDelay

    let step = count.dividedRoundingUp(by: Self.mostFrames)
    let players = try [expected, actual].map { (count: $0?.count ?? 0, next: try $0?.play()) }
    for index in 0..<count {
      let sides = try players.map { index < $0.count ? try $0.next?() : nil }
      guard index % step == 0 || index == worstFrame || index == count - 1 else { continue }
      let bitmaps = try sides.map { try $0?.bitmap() }
      let lines = bitmaps.map { $0.map { BitmapScanlines($0) } }
      let diff = DiffPicture(
        expected: lines[0], actual: lines[1], width: width, height: height,
        tolerance: comparison?.tolerance ?? .exact)
      frames.append((index, try compose(sides: bitmaps, diff: diff.bitmap())))
    }
  }

  /// Writes an animated PNG.
  package func write(_ name: String, in folder: Folder) throws {
    var kept = frames
    while true {
      let (width, height) = (kept[0].bitmap.width, kept[0].bitmap.height)
      let writer = try APNGWriter(
        to: folder.makeFile(name), width: width, height: height, times: times(of: kept.map(\.index))
      )
      for frame in kept { try writer.append(BitmapScanlines(frame.bitmap)) }
      let size = File.stamp(folder.path(of: name))?.size ?? 0
      guard size > Self.mostBytes, kept.count > 1 else { return }
      let worst = kept.firstIndex { $0.index == worstFrame } ?? 0
      kept = stride(from: worst % 2, to: kept.count, by: 2).map { kept[$0] }
    }
  }

  private func times(of indices: [Int]) -> [Double] {
    var times = [0.0]
    for (index, next) in zip(indices, indices.dropFirst()) {
      let delay = Double(next - index) * secondsPerFrame
      times.append(
        times[times.count - 1] + delay.clamped(Self.delays.lowerBound, Self.delays.upperBound))
    }
    return times
  }

  private func compose(sides: [Bitmap?], diff: Bitmap) -> Bitmap {
    let pitch = panel.width + Self.gap
    let width = 3 * pitch - Self.gap
    var pixels = [UInt32](repeating: Self.emptyColor, count: width * panel.height)
    for (column, source) in (sides + [diff]).enumerated() {
      guard let source else { continue }
      let isDiff = column == sides.count
      for y in 0..<source.height.dividedRoundingUp(by: factor) {
        for x in 0..<source.width.dividedRoundingUp(by: factor) {
          let cell = PixelBox(
            left: x * factor, top: y * factor, right: min(source.width, (x + 1) * factor),
            bottom: min(source.height, (y + 1) * factor))
          let mark = isDiff ? source.strongestMark(in: cell) : nil
          pixels[y * width + column * pitch + x] =
            mark ?? source.average(of: cell, overGrey: Self.backdrop(x: x, y: y))
        }
      }
    }
    return Bitmap(width: width, height: panel.height, pixels: pixels)
  }

  /// Grey checks, against which both black and white show, on a light page or a dark one.
  private static func backdrop(x: Int, y: Int) -> Int {
    Int(UInt8(truncatingIfNeeded: SheetLayout.filler(x: x, y: y)))
  }
}

extension Bitmap {
  /// The opaque colour of a box of pixels, as seen from afar.
  fileprivate func average(of box: PixelBox, overGrey grey: Int) -> UInt32 {
    var sum = SIMD4<Int>.zero
    for y in box.top..<box.bottom {
      for x in box.left..<box.right {
        let pixel = SIMD4<Int>(truncatingIfNeeded: self[x, y])
        sum &+= pixel &* pixel.w &+ grey * (255 - pixel.w)
      }
    }
    let weight = 255 * box.width * box.height
    var color = SIMD4<UInt8>(truncatingIfNeeded: (sum &+ weight / 2) / weight)
    color.w = 255
    return unsafeBitCast(color, to: UInt32.self)
  }

  /// In a diff, the colour of the gravest change in a box; nil if it is all grey. Averaging would
  /// wash out a change of one pixel.
  fileprivate func strongestMark(in box: PixelBox) -> UInt32? {
    var strongest: SIMD4<UInt8>?
    for y in box.top..<box.bottom {
      for x in box.left..<box.right {
        let pixel = self[x, y]
        let isGrey = pixel.x == pixel.z
        // Of the diff's colours, red has the least green.
        if !isGrey && pixel.y <= strongest?.y ?? 255 { strongest = pixel }
      }
    }
    return strongest.map { unsafeBitCast($0, to: UInt32.self) }
  }
}

extension Int {
  fileprivate func dividedRoundingUp(by divisor: Int) -> Int { (self + divisor - 1) / divisor }
}

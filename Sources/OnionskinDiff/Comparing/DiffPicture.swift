import OnionskinSupport

/// An opaque picture of where two frames differ: changes in red over a pale copy of the rest, and
/// in blue what only one side reaches.
final class DiffPicture: Scanlines {
  let width: Int
  let height: Int
  private let sides: (expected: any Scanlines, actual: any Scanlines)
  private let overlap: PixelBox
  private var row = 0
  private var lines = Buffer<UInt32>()

  init(expected: (any Scanlines)?, actual: (any Scanlines)?, width: Int, height: Int) {
    (self.width, self.height) = (width, height)
    overlap = PixelBox(
      width: min(expected?.width ?? 0, actual?.width ?? 0),
      height: min(expected?.height ?? 0, actual?.height ?? 0))
    sides = (
      PaddedScanlines.pad(expected, width: width, height: height),
      PaddedScanlines.pad(actual, width: width, height: height)
    )
    lines.reserve(2 * width)
  }

  func read(rows: Int, depth: SampleDepth, into output: UnsafeMutableRawPointer) throws {
    for line in 0..<rows {
      try sides.expected.read(rows: 1, depth: .rounded, into: lines.base)
      try sides.actual.read(rows: 1, depth: .rounded, into: lines.base + width)
      for x in 0..<width {
        let (a, b) = (lines[x], lines[width + x])
        let isShared = x < overlap.right && row < overlap.bottom
        let color =
          !isShared ? 0xFFF0_A050 : (a == b || (a | b) >> 24 == 0 ? Self.pale(a) : 0xFF40_10F0)
        output.storeBytes(of: color, toByteOffset: (line * width + x) * 4, as: UInt32.self)
      }
      row += 1
    }
  }

  /// Even white stays a little darker than transparency, so that its shape shows.
  private static func pale(_ pixel: UInt32) -> UInt32 {
    let light = ((pixel & 255) + 2 * (pixel >> 8 & 255) + (pixel >> 16 & 255)) / 4
    return 0xFF00_0000 | 0x010101 * (255 - (80 - light / 4) * (pixel >> 24) / 255)
  }
}

extension Comparison {
  /// The layout that holds every frame of either side.
  package func diffLayout() throws -> SheetLayout {
    try SheetLayout(
      frameWidth: max(expected.width, actual.width),
      frameHeight: max(expected.height, actual.height),
      count: max(expected.frames, actual.frames))
  }

  /// Writes a sheet that shows where the compared footage differs.
  package func writeDiff(expected: Footage, actual: Footage, to file: AtomicFile) throws {
    let layout = try diffLayout()
    let writer = try SheetWriter(to: file, label: SheetLabel(layout: layout, ticks: nil))
    let players = try (expected.play(), actual.play())
    for index in 0..<layout.count {
      try writer.append(
        DiffPicture(
          expected: index < expected.count ? players.0() : nil,
          actual: index < actual.count ? players.1() : nil,
          width: layout.frameWidth, height: layout.frameHeight))
    }
  }
}

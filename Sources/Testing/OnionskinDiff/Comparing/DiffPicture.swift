import OnionskinFiles
import OnionskinSupport

/// An opaque picture of where two frames differ, over a pale copy of the rest: red for a change,
/// amber for one that is too small or in an ignored rectangle, blue for what only one side reaches.
final class DiffPicture: Scanlines {
  let width: Int
  let height: Int
  private let sides: (expected: any Scanlines, actual: any Scanlines)
  private let overlap: PixelBox
  private let tolerance: Tolerance
  private var row = 0
  private var lines = Buffer<UInt64>()

  init(
    expected: (any Scanlines)?, actual: (any Scanlines)?, width: Int, height: Int,
    tolerance: Tolerance
  ) {
    self.width = width
    self.height = height
    self.tolerance = tolerance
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
      let target = (output + line * width * 4).assumingMemoryBound(to: UInt32.self)
      if sides.expected.isDeep && sides.actual.isDeep {
        try paintRow(target, depth: .deep, as: UInt64.self)
      } else {
        try paintRow(target, depth: .rounded, as: UInt32.self)
      }
      row += 1
    }
  }

  private func paintRow<Pixel: PixelWord>(
    _ output: UnsafeMutablePointer<UInt32>, depth: SampleDepth, as: Pixel.Type
  ) throws {
    let old = UnsafeMutableRawPointer(lines.base).bindMemory(to: Pixel.self, capacity: 2 * width)
    try sides.expected.read(rows: 1, depth: depth, into: old)
    try sides.actual.read(rows: 1, depth: depth, into: old + width)
    let shared = row < overlap.bottom ? overlap.right : 0
    for x in 0..<shared {
      let delta = old[x] == old[width + x] ? 0 : old[x].delta(to: old[width + x])
      let isForgiven =
        delta <= tolerance.maxDelta || tolerance.ignored.contains { $0.contains(x: x, y: row) }
      output[x] = delta == 0 ? Self.pale(old[x].narrowed) : (isForgiven ? 0xFF20_B8F8 : 0xFF40_10F0)
    }
    (output + shared).update(repeating: 0xFFF0_A050, count: width - shared)
  }

  /// Even white stays a little darker than transparency, so that its shape shows.
  private static func pale(_ pixel: UInt32) -> UInt32 {
    let light = ((pixel & 255) + 2 * (pixel >> 8 & 255) + (pixel >> 16 & 255)) / 4
    return 0xFF00_0000 | 0x010101 * (255 - (80 - light / 4) * (pixel >> 24) / 255)
  }
}

extension Pairing {
  /// Writes a sheet that shows where the sides differ, with room for every frame of either. For a
  /// film too large for a sheet it writes only the worst frame, as the report works out the rest.
  package func writeDiff(to file: AtomicFile) throws -> SheetLayout {
    let (old, new) = (comparison.expected, comparison.actual)
    let (width, height) = (max(old.width, new.width), max(old.height, new.height))
    func picture(_ expected: (any Scanlines)?, _ actual: (any Scanlines)?) -> DiffPicture {
      DiffPicture(
        expected: expected, actual: actual, width: width, height: height,
        tolerance: comparison.tolerance)
    }
    let film = try SheetLayout(
      frameWidth: width, frameHeight: height, count: max(old.frames, new.frames))
    let layout =
      film.form == .sheet ? film : try SheetLayout(frameWidth: width, frameHeight: height, count: 1)
    let writer = try FilmWriter(to: file, label: SheetLabel(layout: layout, ticks: nil))
    guard layout == film else {
      let worst = comparison.worstFrame ?? 0
      try writer.append(picture(expected.frame(at: worst), actual.frame(at: worst)))
      return layout
    }
    let players = try (expected.play(), actual.play())
    for index in 0..<layout.count {
      try writer.append(
        picture(
          index < expected.count ? players.0() : nil, index < actual.count ? players.1() : nil))
    }
    return layout
  }
}

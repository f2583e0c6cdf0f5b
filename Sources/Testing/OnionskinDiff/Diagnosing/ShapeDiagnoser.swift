import OnionskinSupport

/// Tests explanations of how each frame changed. One stands only if it holds in every frame.
struct ShapeDiagnoser {
  /// Whether the changes reach the frame's side, where things can move out of sight.
  private let touchesBorder: Bool
  private var frames = 0
  private var shift: (x: Int, y: Int)?
  private var recoloring: (from: UInt32, to: UInt32)?
  private var isRecolored = true
  private var isEdgesOnly = true

  init(touchesBorder: Bool) { self.touchesBorder = touchesBorder }

  var diagnosis: Diagnosis? {
    func hex(_ pixel: UInt32) -> String {
      "#" + String(UInt64(pixel.byteSwapped) >> 8 | 1 << 24, radix: 16).dropFirst()
    }
    if let shift {
      return Diagnosis("moved", "The same picture, moved by (\(shift.x), \(shift.y)) pixels.")
    }
    if isRecolored, let (from, to) = recoloring {
      return Diagnosis(
        "recoloured", "The same shape in another colour: \(hex(from)) became \(hex(to)).")
    }
    return isEdgesOnly && frames > 0
      ? Diagnosis("edges", "Edges only: no outline is out by more than a pixel.") : nil
  }

  mutating func add(expected: Bitmap, actual: Bitmap) {
    let candidates = frames == 0 ? Self.likelyShifts(expected, actual) : [shift].compactMap { $0 }
    shift = candidates.first { isMoved(expected, actual, by: $0) }
    let pair = isRecolored ? Self.recoloring(expected, actual) : nil
    isRecolored = pair != nil
    recoloring = pair
    isEdgesOnly =
      isEdgesOnly && Self.staysWithinNeighbors(expected, of: actual)
      && Self.staysWithinNeighbors(actual, of: expected)
    frames += 1
  }

  /// The shifts that best line up the amount of detail in each column and each row.
  private static func likelyShifts(_ expected: Bitmap, _ actual: Bitmap) -> [(x: Int, y: Int)] {
    func profiles(_ image: Bitmap) -> [[Int]] {
      var (columns, rows) = (
        [Int](repeating: 0, count: image.width), [Int](repeating: 0, count: image.height)
      )
      for y in 1..<max(1, image.height) {
        for x in 1..<max(1, image.width) {
          let index = y * image.width + x
          columns[x] += image.pixels[index].delta(to: image.pixels[index - 1])
          rows[y] += image.pixels[index].delta(to: image.pixels[index - image.width])
        }
      }
      return [columns, rows]
    }
    let best = zip(profiles(expected), profiles(actual)).map { old, new in
      let reach = min(512, old.count - 1)
      let scores = (-reach...reach).map { shift in
        (
          shift: shift,
          score: (max(0, -shift)..<min(old.count, old.count - shift)).reduce(0) {
            $0 + min(old[$1], new[$1 + shift])
          }
        )
      }
      return scores.ordered { ($0.score, -abs($0.shift)) > ($1.score, -abs($1.shift)) }.prefix(3)
        .map(\.shift) + [0]
    }
    return best[0].flatMap { x in best[1].map { (x, $0) } }.filter { $0 != (0, 0) }
  }

  /// Every pixel that has a partner must equal it, and the rest must be background.
  private func isMoved(_ expected: Bitmap, _ actual: Bitmap, by shift: (x: Int, y: Int)) -> Bool {
    let width = expected.width
    let overlap = PixelBox(width: width, height: expected.height)
      .intersection(
        PixelBox(
          left: -shift.x, top: -shift.y, right: width - shift.x, bottom: expected.height - shift.y))
    let background = expected.pixels[0]
    var carried = 0
    for y in overlap.rows {
      for x in overlap.columns {
        let pixel = expected.pixels[y * width + x]
        guard pixel == actual.pixels[(y + shift.y) * width + x + shift.x] else { return false }
        if pixel != background { carried += 1 }
      }
    }
    let ink = [expected, actual].map { $0.pixels.count { $0 != background } }.max() ?? 0
    // A speck that vanishes here and appears there is no evidence of a move.
    return carried >= 4 && (touchesBorder ? 2 * carried > ink : carried == ink)
  }

  /// The colour that was replaced throughout, if every other change is an edge of that shape.
  private static func recoloring(_ expected: Bitmap, _ actual: Bitmap) -> (
    from: UInt32, to: UInt32
  )? {
    func channels(_ pixel: UInt32) -> SIMD3<Double> {
      SIMD3(Double(pixel & 255), Double(pixel >> 8 & 255), Double(pixel >> 16 & 255))
    }
    var votes: [UInt64: Int] = [:]
    var changed = 0
    for (a, b) in zip(expected.pixels, actual.pixels) where a != b {
      guard a >> 24 == b >> 24 else { return nil }
      changed += 1
      if votes.count < 4096 || votes[UInt64(a) << 32 | UInt64(b)] != nil {
        votes[UInt64(a) << 32 | UInt64(b), default: 0] += 1
      }
    }
    guard let (key, count) = votes.max(by: { ($0.value, $0.key) < ($1.value, $1.key) }),
      count >= max(4, changed / 10)
    else { return nil }
    let (from, to) = (UInt32(key >> 32), UInt32(truncatingIfNeeded: key))
    // Pixels along a moved edge also change alike, but never fill a square.
    let width = expected.width
    let isReplaced = { expected.pixels[$0] == from && actual.pixels[$0] == to }
    let isSolid = (0..<max(0, expected.pixels.count - width - 1)).contains {
      isReplaced($0) && isReplaced($0 + 1) && isReplaced($0 + width) && isReplaced($0 + width + 1)
    }
    guard isSolid else { return nil }
    let change = channels(to) - channels(from)
    var untouched = 0
    for (a, b) in zip(expected.pixels, actual.pixels) {
      if a == b {
        if a == from || a == to { untouched += 1 }
        continue
      }
      // Storing straight colour magnifies rounding where alpha is low.
      let own = channels(b) - channels(a)
      let slack = 3 * 255 / Double(max(1, a >> 24))
      let share = min(1, max(0, own.dot(change) / change.dot(change)))
      guard (own - change * share).length <= slack else { return nil }
    }
    return untouched * 20 <= count ? (from, to) : nil
  }

  /// Whether each changed pixel of `image` lies between the values round it in `other`.
  private static func staysWithinNeighbors(_ image: Bitmap, of other: Bitmap) -> Bool {
    image.pixels.indices.allSatisfy { index in
      guard image.pixels[index] != other.pixels[index] else { return true }
      let (y, x) = index.quotientAndRemainder(dividingBy: image.width)
      return (0..<4).allSatisfy { channel in
        // Beyond the frame is taken to be background, as its corner is.
        let range = other.range(of: channel, aroundX: x, y: y, outside: other.pixels[0])
        // The tip of a shape may pass its neighbours a little, in proportion to their contrast.
        let value = image.pixels[index].premultiplied(channel)
        let slack = (range.count - 1) / 4
        return value >= range.lowerBound - slack && value <= range.upperBound + slack
      }
    }
  }
}

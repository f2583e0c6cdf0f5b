/// Grid units in a pixel: a copy from `PixelGrid`, whose module kernels do not import.
private var pixel: Double { 0x1p14 }

/// Adding this to a `Double` rounds it to a whole number, and leaves that number in the low bits.
private var rounder: Double { 0x1.8p52 }

private typealias Doubles = SIMD8<Double>
private typealias Words = SIMD8<UInt64>

extension Kernels {
  /// Cuts a polyline at every pixel boundary, keeping what lies in the rows `top..<top + height`.
  ///
  /// Each cut depends only on its segment's ends, so bands agree where they meet. Segments are
  /// measured eight at a time, so seven vertices past the last must be readable. Then each
  /// segment's cuts are written eight at a time, and those past its end are overwritten.
  /// All lengths are in grid units.
  /// - Returns: How many points it wrote, measured from (`left`, `top`); -1 if `room` is too little.
  @inline(never) package static func cutIntoPieces(
    _ vertices: UnsafePointer<SIMD2<Int32>>, segments: Int, left: Int, top: Int, height: Int,
    into output: UnsafeMutablePointer<SIMD2<Int32>>, room: Int
  ) -> Int {
    // Room for the last eight cuts, and for the other kernels' last eight lanes.
    let slack = 24
    let corner = SIMD2(Int32(truncatingIfNeeded: left), Int32(truncatingIfNeeded: top))
    var count = 0
    var index = 0
    while index < segments {
      let batch = Segments(vertices + index, corner: corner, height: Double(height))
      let lanes = min(8, segments &- index)
      index &+= 8
      let fits = withUnsafePointer(to: batch) { batch in
        for lane in 0..<lanes {
          let segment = Segment(batch: batch, lane: lane)
          guard segment.entry < segment.exit else { continue }
          guard count &+ segment.cutCount &+ slack < room else { return false }
          if count == 0 {
            output[0] = segment.entryPoint
            count = 1
          }
          segment.writeCuts(to: output + count)
          count &+= segment.cutCount
          output[count] = segment.exitPoint
          count &+= 1
        }
        return true
      }
      guard fits else { return -1 }
    }
    return count
  }
}

/// Eight segments, one in each lane. Along a segment, t runs from 0 to 1.
private struct Segments {
  /// How they run along x or along y.
  struct Axis {
    /// The way from start to end, in grid units.
    let delta: Doubles
    /// How much of t a pixel takes. It is vast if the segment keeps to one line.
    let pace: Doubles
    /// The way to the first pixel boundary ahead, in pixels.
    let lead: Doubles

    @inline(__always) init(from start: SIMD8<Int32>, to end: SIMD8<Int32>) {
      let step = end &- start
      let isBackwards: SIMD8<Int32> = step &>> 31
      // `isBackwards` is all ones or zero, so this negates the start of a segment that runs backwards.
      let forwardStart: SIMD8<Int32> = (start ^ isBackwards) &- isBackwards
      let pastBoundary: SIMD8<Int32> = forwardStart & (Int32(pixel) - 1)
      delta = widened(step)
      pace = pixel / greater(magnitude(delta), Doubles(repeating: 1e-30))
      lead = 1 - widened(pastBoundary) * (1 / pixel)
    }

    /// How many boundaries lie before `t`.
    @inline(__always) func boundaries(before t: Doubles) -> Doubles {
      let rate: Doubles = magnitude(delta) * (1 / pixel)
      return nearestWhole(rate * t + (0.5 - lead))
    }
  }

  let x: Axis
  let y: Axis
  /// The part in the band runs from one to the other.
  let entry: Doubles
  let exit: Doubles
  /// In its low bits, how many cuts lie in the band.
  let cutCount: Doubles
  /// Number the cuts in the band from j = 1. Those before cut j at upright boundaries, counted from
  /// the segment's start, are the whole number nearest to `share` j + `offset`.
  let share: Doubles
  let offset: Doubles
  /// If none of them were, the next level boundary would be j + `level` pixels from the start.
  let level: Doubles
  /// Points, as `SIMD2<Int32>` has them in memory.
  let start: Words
  let exitPoint: Words

  @inline(__always) init(
    _ vertices: UnsafePointer<SIMD2<Int32>>, corner: SIMD2<Int32>, height: Double
  ) {
    let corners = Words(repeating: unsafeBitCast(corner, to: UInt64.self))
    let origins = unsafeBitCast(corners, to: SIMD16<Int32>.self)
    let starts = UnsafeRawPointer(vertices).loadUnaligned(as: SIMD16<Int32>.self) &- origins
    let ends = UnsafeRawPointer(vertices + 1).loadUnaligned(as: SIMD16<Int32>.self) &- origins
    x = Axis(from: evens(starts), to: evens(ends))
    y = Axis(from: odds(starts), to: odds(ends))
    start = unsafeBitCast(starts, to: Words.self)

    let (zero, one) = (Doubles.zero, Doubles.one)
    let startY = widened(odds(starts))
    let endY = startY + y.delta
    let leavesBand = greater(-lesser(startY, endY), greater(startY, endY) - height) .> zero
    let toBand = (startY - height).replacing(with: -startY, where: y.delta .> zero)
    let unitPace: Doubles = y.pace * (1 / pixel)
    entry = zero.replacing(with: greater(toBand * unitPace, zero), where: leavesBand)
    exit = one.replacing(with: lesser((toBand + height) * unitPace, one), where: leavesBand)
    exitPoint = pointsAlong(exit, from: start, x: x.delta, y: y.delta)

    let passed = x.boundaries(before: entry) + y.boundaries(before: entry)
    cutCount = (x.boundaries(before: exit) + y.boundaries(before: exit) - passed) + rounder
    share = magnitude(x.delta) / greater(magnitude(x.delta) + magnitude(y.delta), one)
    level = (passed - 1) + y.lead
    offset = share * (level + x.lead - 1) + (0.5 - x.lead)
  }
}

/// One lane of `Segments`. It reads them from memory, where a lane costs nothing to pick.
private struct Segment {
  private typealias Layout = MemoryLayout<Segments>

  /// `Segments` moved along by the lane, so that lane 0 of each field is the one wanted.
  private let address: UnsafeRawPointer

  @inline(__always) init(batch: UnsafePointer<Segments>, lane: Int) {
    address = UnsafeRawPointer(batch) + 8 &* lane
  }

  @inline(__always) var entry: Double { value(Layout.offset(of: \.entry)) }
  @inline(__always) var exit: Double { value(Layout.offset(of: \.exit)) }
  @inline(__always) var exitPoint: SIMD2<Int32> { value(Layout.offset(of: \.exitPoint)) }
  @inline(__always) var cutCount: Int { Int(value(Layout.offset(of: \.cutCount)) as Int32) }

  @inline(__always) var entryPoint: SIMD2<Int32> {
    unsafeBitCast(points(at: Doubles(repeating: entry))[0], to: SIMD2<Int32>.self)
  }

  /// Writes the cuts in order, and up to eight points more.
  ///
  /// The cuts at upright boundaries are evenly spaced in t, as a(i), and so are the others, b(k).
  /// A cut with n of the first kind and m of the second before it is the lesser of
  /// max(a(n − 1), b(m)) and max(a(n), b(m − 1)), even where n is misjudged at a tie. So no cut waits
  /// for another.
  @inline(__always) func writeCuts(to output: UnsafeMutableRawPointer) {
    let share: Double = value(Layout.offset(of: \.share))
    let offset: Double = value(Layout.offset(of: \.offset))
    let lead: Double = value(Layout.offset(of: \.x.lead))
    let level: Double = value(Layout.offset(of: \.level))
    let paceX: Double = value(Layout.offset(of: \.x.pace))
    let paceY: Double = value(Layout.offset(of: \.y.pace))
    let count = cutCount
    var numbers = Doubles(1, 2, 3, 4, 5, 6, 7, 8)
    var written = 0
    repeat {
      let upright = nearestWhole(numbers * share + offset)
      let x: Doubles = upright + lead
      let y: Doubles = (numbers + level) - upright
      let t = lesser(greater((x - 1) * paceX, y * paceY), greater(x * paceX, (y - 1) * paceY))
      output.storeBytes(of: points(at: t), toByteOffset: 8 &* written, as: Words.self)
      numbers += 8
      written &+= 8
    } while written < count
  }

  @inline(__always) private func points(at t: Doubles) -> Words {
    pointsAlong(
      t, from: Words(repeating: value(Layout.offset(of: \.start))),
      x: Doubles(repeating: value(Layout.offset(of: \.x.delta))),
      y: Doubles(repeating: value(Layout.offset(of: \.y.delta))))
  }

  @inline(__always) private func value<Value: BitwiseCopyable>(_ offset: Int?) -> Value {
    address.loadUnaligned(fromByteOffset: offset ?? 0, as: Value.self)
  }
}

/// The points that lie at `t` along segments, rounded to the grid.
@inline(__always) private func pointsAlong(_ t: Doubles, from start: Words, x: Doubles, y: Doubles)
  -> Words
{
  let across = unsafeBitCast(t * x + rounder, to: Words.self)
  let down = unsafeBitCast(t * y + rounder, to: Words.self)
  // Each x goes in the low half of a word and its y in the high, as a point lies in memory.
  let offsets: Words = (across & 0xFFFF_FFFF) | (down &<< 32)
  let sums =
    unsafeBitCast(offsets, to: SIMD16<Int32>.self) &+ unsafeBitCast(start, to: SIMD16<Int32>.self)
  return unsafeBitCast(sums, to: Words.self)
}

@inline(__always) private func nearestWhole(_ values: Doubles) -> Doubles {
  (values + rounder) - rounder
}

/// Clears each sign bit.
@inline(__always) private func magnitude(_ values: Doubles) -> Doubles {
  unsafeBitCast(unsafeBitCast(values, to: Words.self) & (.max >> 1), to: Doubles.self)
}

@inline(__always) private func lesser(_ a: Doubles, _ b: Doubles) -> Doubles {
  b.replacing(with: a, where: a .< b)
}

@inline(__always) private func greater(_ a: Doubles, _ b: Doubles) -> Doubles {
  b.replacing(with: a, where: a .> b)
}

@inline(__always) private func widened(_ v: SIMD8<Int32>) -> Doubles {
  Doubles(
    Double(v[0]), Double(v[1]), Double(v[2]), Double(v[3]), Double(v[4]), Double(v[5]),
    Double(v[6]), Double(v[7]))
}

@inline(__always) private func evens(_ v: SIMD16<Int32>) -> SIMD8<Int32> {
  SIMD8(v[0], v[2], v[4], v[6], v[8], v[10], v[12], v[14])
}

@inline(__always) private func odds(_ v: SIMD16<Int32>) -> SIMD8<Int32> {
  SIMD8(v[1], v[3], v[5], v[7], v[9], v[11], v[13], v[15])
}

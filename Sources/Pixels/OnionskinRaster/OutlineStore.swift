import OnionskinGeometry
import OnionskinImage
import OnionskinSupport

/// A flattened path in an `OutlineStore`.
struct Outline: BitwiseCopyable {
  /// Added to the number of a band, gives its place in `OutlineStore.bands`.
  var bandOffset: Int
  /// Whether it is just the border of the canvas.
  var coversCanvas: Bool
  /// Whether it is known to wind at most once round any point, and always the same way.
  var isSimple: Bool
}

/// The flattened paths of a scene, with their segments sorted into bands.
struct OutlineStore: ~Copyable {
  /// Consecutive segments that all touch one band.
  struct Run: BitwiseCopyable {
    /// The first and last vertex.
    var first, last: Int32
    /// Another run of the same outline and band, or -1.
    var next: Int32
  }

  private(set) var flattener = Flattener()
  private(set) var runs = Buffer<Run>()
  /// The first run of each band of each outline, or -1.
  private(set) var bands = Buffer<Int32>()

  mutating func reset(width: Int, height: Int) {
    flattener.reset(width: width, height: height)
    runs.count = 0
    bands.count = 0
  }

  /// Leaves room after the last vertex, as the kernels read eight at a time.
  mutating func finish() { flattener.vertices.reserve(flattener.vertices.count + 8) }

  /// How much the store holds at some moment.
  struct Mark {
    let vertices, runs, bands: Int
  }

  var mark: Mark { Mark(vertices: flattener.vertices.count, runs: runs.count, bands: bands.count) }

  /// Adds the outlines that lie between two marks of another store.
  mutating func copy(from start: Mark, to end: Mark, of other: borrowing OutlineStore) throws {
    let vertexShift = Int32(flattener.vertices.count - start.vertices)
    let runShift = Int32(runs.count - start.runs)
    func shifted(run: Int32) -> Int32 { run < 0 ? run : run + runShift }
    let count = end.vertices - start.vertices
    flattener.vertices.reserve(flattener.vertices.count + count)
    (flattener.vertices.base + flattener.vertices.count)
      .update(from: other.flattener.vertices.base + start.vertices, count: count)
    flattener.vertices.count += count
    for index in start.runs..<end.runs {
      let run = other.runs[index]
      runs.append(
        Run(
          first: run.first + vertexShift, last: run.last + vertexShift, next: shifted(run: run.next)
        ))
    }
    for index in start.bands..<end.bands { bands.append(shifted(run: other.bands[index])) }
    guard max(flattener.vertices.count, runs.count) <= Limits.vertices else {
      throw Flattener.tooIntricate
    }
  }

  /// Stores a path and gives the pixels that it can cover; nil if there are none.
  mutating func add(_ path: Path, transform: Transform) throws -> (Outline, PixelBox)? {
    let start = flattener.vertices.count
    try flattener.add(path, transform: transform)
    let vertices = flattener.vertices.base
    var (left, top) = (Int32.max, Int32.max)
    var (right, bottom) = (Int32.min, Int32.min)
    for index in start..<flattener.vertices.count {
      left = min(left, vertices[index].x)
      right = max(right, vertices[index].x)
      top = min(top, vertices[index].y)
      bottom = max(bottom, vertices[index].y)
    }
    guard left < right, top < bottom else {
      flattener.vertices.count = start
      return nil
    }
    let firstBand = Int(top) >> PixelGrid.bandShift
    let lastBand = Int(bottom) >> PixelGrid.bandShift
    let outline = Outline(
      bandOffset: bands.count - firstBand, coversCanvas: flattener.isBorder(from: start),
      isSimple: flattener.contourEnds.count == 1
        && Self.isStarShaped(vertices + start, count: flattener.vertices.count - start))
    for _ in firstBand...lastBand { bands.append(-1) }
    var first = start
    for contour in 0..<flattener.contourEnds.count {
      addRuns(first..<flattener.contourEnds[contour], of: outline)
      first = flattener.contourEnds[contour]
      guard runs.count <= Limits.vertices else { throw Flattener.tooIntricate }
    }
    let box = PixelBox(
      left: Int(left) >> PixelGrid.shift, top: Int(top) >> PixelGrid.shift,
      right: (Int(right) + PixelGrid.one - 1) >> PixelGrid.shift,
      bottom: (Int(bottom) + PixelGrid.one - 1) >> PixelGrid.shift)
    return (outline, box)
  }

  /// Whether a closed polygon goes round the mean of its vertices once, never turning back.
  private static func isStarShaped(_ vertices: UnsafePointer<SIMD2<Int32>>, count: Int) -> Bool {
    var (sumX, sumY) = (0, 0)
    for index in 0..<count {
      sumX &+= Int(vertices[index].x)
      sumY &+= Int(vertices[index].y)
    }
    // Coordinates are doubled and the centre's made odd, so that no vertex is level with it.
    let centerX = (2 * sumX / count) | 1
    let centerY = (2 * sumY / count) | 1
    func fromCenter(_ index: Int) -> (x: Int, y: Int) {
      (2 &* Int(vertices[index].x) &- centerX, 2 &* Int(vertices[index].y) &- centerY)
    }
    // These two gather sign bits: each is negative once any side has turned its way.
    var (clockwise, anticlockwise) = (0, 0)
    // How often the polygon passes the centre's level, which is twice in each round.
    var crossings = 0
    var point = fromCenter(0)
    for index in 1..<count {
      let next = fromCenter(index)
      let turn = (point.x &* next.y) &- (point.y &* next.x)
      clockwise |= 0 &- turn
      anticlockwise |= turn
      // The exclusive or of two numbers is negative if their signs differ.
      crossings &+= (point.y ^ next.y) < 0 ? 1 : 0
      point = next
      if crossings > 2 { return false }
    }
    return crossings == 2 && (clockwise >= 0 || anticlockwise >= 0)
  }

  /// Splits a contour where it changes band. A segment that crosses a border is in a run on each side.
  private mutating func addRuns(_ contour: Range<Int>, of outline: Outline) {
    let vertices = flattener.vertices.base
    var first = contour.lowerBound
    var band = Int(vertices[first].y) >> PixelGrid.bandShift
    for index in contour {
      let reached = Int(vertices[index].y) >> PixelGrid.bandShift
      while band != reached, runs.count <= Limits.vertices {
        addRun(first, index, to: outline.bandOffset + band)
        first = index - 1
        band += reached > band ? 1 : -1
      }
    }
    addRun(first, contour.upperBound - 1, to: outline.bandOffset + band)
  }

  @inline(__always) private mutating func addRun(_ first: Int, _ last: Int, to slot: Int) {
    runs.append(Run(first: Int32(first), last: Int32(last), next: bands[slot]))
    bands[slot] = Int32(runs.count - 1)
  }
}

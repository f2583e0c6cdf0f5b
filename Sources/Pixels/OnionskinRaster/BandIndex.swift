import OnionskinImage
import OnionskinSupport

/// The outermost steps of a scene, listed by band, so that a band costs nothing for those that miss it.
struct BandIndex: ~Copyable {
  /// The steps of band b are `entries[starts[b]..<starts[b + 1]]`.
  private var entries = Buffer<Int32>()
  private var starts = Buffer<Int>()

  /// The indices of the steps that touch a band, back to front.
  func steps(inBand band: Int) -> UnsafeBufferPointer<Int32> {
    UnsafeBufferPointer(start: entries.base + starts[band], count: starts[band + 1] - starts[band])
  }

  /// Lists the steps by a counting sort.
  mutating func rebuild(from steps: borrowing Buffer<Step>, frame: PixelBox) {
    func forEachTouch(_ visit: (_ step: Int, _ band: Int) -> Void) {
      var index = 0
      while index < steps.count {
        for band in steps[index].box.bands { visit(index, band) }
        index += steps[index].length
      }
    }
    // Band b is counted at b + 2, so the running sums leave its start at b + 1. Filling the band
    // then moves that on to its end, which is the start of the next.
    let count = frame.bands.count + 2
    starts.count = 0
    starts.reserveZeroed(count)
    let cursors = starts.base
    forEachTouch { _, band in cursors[band + 2] += 1 }
    for band in 2..<count { cursors[band] += cursors[band - 1] }
    entries.reserve(cursors[count - 1])
    let sorted = entries.base
    forEachTouch { step, band in
      sorted[cursors[band + 1]] = Int32(step)
      cursors[band + 1] += 1
    }
  }
}

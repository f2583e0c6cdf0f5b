import OnionskinDiff
import OnionskinLayers
import OnionskinSupport

/// The size of a film and the times of its frames, known to be within the limits.
package struct Shot: Sendable {
  package let size: CGSize
  package let scale: Double
  /// Rising, and never empty.
  package let times: [Time]
  package let label: SheetLabel

  /// Frames at each `start + i / fps` up to `duration`, and at `duration` itself.
  package init(size: CGSize, scale: Double, from start: Double = 0, duration: Double, fps: Double)
    throws
  {
    try self.init(size: size, scale: scale, times: Self.times(from: start, to: duration, fps: fps))
  }

  /// Frames at the given seconds.
  package init(size: CGSize, scale: Double, seconds: [Double]) throws {
    if let wrong = seconds.first(where: { !(0...Limits.duration).contains($0) }) {
      throw Problem("A frame's time must be from 0 to \(Limits.duration.inSeconds), not \(wrong).")
    }
    if let (early, late) = zip(seconds, seconds.dropFirst()).first(where: >) {
      throw Problem("The times must rise, and \(late) comes after \(early). Sort them.")
    }
    try self.init(size: size, scale: scale, times: seconds.map(Time.init(seconds:)))
  }

  private init(size: CGSize, scale: Double, times: [Time]) throws {
    guard scale > 0, scale.isFinite else {
      throw Problem("The scale must be a positive number, not \(scale).")
    }
    let sides = [size.width, size.height].map { (Double($0) * scale - 1e-6).rounded(.up) }
    guard sides.allSatisfy({ $0 >= 1 && $0 <= Double(Limits.frameSide) }) else {
      throw Problem(
        "A size of \(size.width) x \(size.height) points at scale \(scale) is out of range: each side must come to 1 to \(Limits.frameSide) pixels."
      )
    }
    try Bitmap.checkSize(width: Int(sides[0]), height: Int(sides[1]))
    self.size = size
    self.scale = scale
    self.times = times
    let layout = try SheetLayout(
      frameWidth: Int(sides[0]), frameHeight: Int(sides[1]), count: times.count)
    label = SheetLabel(layout: layout, ticks: times.map { Int($0.ticks) })
  }

  package var duration: Time { times[times.count - 1] }

  static func times(from start: Double = 0, to end: Double, fps: Double) throws -> [Time] {
    guard end >= 0, end <= Limits.duration else {
      throw Problem("The duration must be from 0 to \(Limits.duration.inSeconds), not \(end).")
    }
    guard start >= 0, start <= end else {
      throw Problem("The start must be from 0 to the end at \(end.inSeconds), not \(start).")
    }
    guard fps > 0, fps <= Double(Limits.frames) else {
      throw Problem(
        "The frame rate must be above 0 and at most \(Limits.frames) a second, not \(fps).")
    }
    guard (end - start) * fps < Double(Limits.frames) else {
      throw Problem(
        "\((end - start).inSeconds) at \(fps) frames a second passes the limit of \(Limits.frames) frames. Lower either."
      )
    }
    let (first, last) = (Time(seconds: start), Time(seconds: end))
    return (0...).lazy.map { first + Time(seconds: Double($0) / fps) }.prefix { $0 < last } + [last]
  }
}

import OnionskinDiff
import OnionskinSupport

extension Film {
  /// A function from seconds to a bitmap.
  package init(duration: Double, fps: Double, bitmap: @escaping (Double) throws -> Bitmap) throws {
    let times = try Shot.times(to: duration, fps: fps)
    try self.init(count: times.count, ticks: times.map { Int($0.ticks) }) {
      try bitmap(times[$0].seconds)
    }
  }

  /// The PNG files in a folder, which have no times.
  package init(framesIn folder: String) throws {
    let footage = try Footage(framesIn: folder)
    let next = try footage.play()
    try self.init(count: footage.count, ticks: nil) { _ in try next().bitmap() }
  }

  /// The first frame is taken at once, as it sets the size.
  private init(count: Int, ticks: [Int]?, bitmap: @escaping (Int) throws -> Bitmap) throws {
    let first = try bitmap(0)
    let layout = try SheetLayout(frameWidth: first.width, frameHeight: first.height, count: count)
    self.init(label: SheetLabel(layout: layout, ticks: ticks)) { index in
      let frame = index == 0 ? first : try bitmap(index)
      guard frame.width == first.width, frame.height == first.height else {
        throw Problem(
          "Frame \(index) is \(frame.width) x \(frame.height), and frame 0 is \(first.width) x \(first.height). A film needs one size."
        )
      }
      return .bitmap(frame)
    }
  }
}

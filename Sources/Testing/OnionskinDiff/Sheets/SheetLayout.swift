import OnionskinSupport

/// The size and number of a film's frames, and where they would lie in a contact sheet: in reading
/// order, ten to a row, with no gaps.
package struct SheetLayout: Hashable, Sendable, Codable {
  static var mostColumns: Int { 10 }

  package let frameWidth: Int
  package let frameHeight: Int
  package let count: Int

  package init(frameWidth: Int, frameHeight: Int, count: Int) throws {
    self.frameWidth = frameWidth
    self.frameHeight = frameHeight
    self.count = count
    guard (1...Limits.frames).contains(count) else {
      throw Problem(
        "A film of \(count) frames is out of range: it must have 1 to \(Limits.frames).")
    }
    guard min(frameWidth, frameHeight) >= 1, max(frameWidth, frameHeight) <= Limits.imageSide else {
      throw tooLargeForSheet
    }
  }

  /// A results folder may have come from anywhere, so what it holds is checked too.
  package init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    try self.init(
      frameWidth: fields.decode(Int.self, forKey: .frameWidth),
      frameHeight: fields.decode(Int.self, forKey: .frameHeight),
      count: fields.decode(Int.self, forKey: .count))
  }

  package var columns: Int { min(count, Self.mostColumns) }
  package var width: Int { columns * frameWidth }
  package var height: Int { ((count - 1) / Self.mostColumns + 1) * frameHeight }

  /// How a golden holds these frames. A still is always a plain image.
  package var form: FilmWriter.Form {
    count > 1 && width * height > Limits.goldenSheetPixels ? .animation : .sheet
  }

  /// Refuses frames that no sheet can hold.
  func checkSheetSize() throws {
    guard max(width, height) <= Limits.imageSide, width * height <= Limits.imagePixels,
      count == 1 || width * frameHeight <= Limits.sheetRowPixels
    else { throw tooLargeForSheet }
  }

  private var tooLargeForSheet: Problem {
    Problem(
      "\(count.counting("frame")) of \(frameWidth) x \(frameHeight) pixels would pass the limit for one sheet. Lower the frame rate, duration or scale."
    )
  }

  /// The pixel at (x, y) of an unused cell: opaque grey checks, which no blank frame resembles.
  static func filler(x: Int, y: Int) -> UInt32 { (x ^ y) & 8 == 0 ? 0xFFC8_C8C8 : 0xFFE0_E0E0 }
}

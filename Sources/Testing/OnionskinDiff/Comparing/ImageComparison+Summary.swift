import OnionskinSupport

extension ImageComparison {
  /// What differs, when, where and by how much, a sentence to a line.
  public var summary: String { summary(scale: 1) }

  /// The summary, with places in points too unless those are pixels.
  /// - Parameter scale: Pixels to a point.
  package func summary(scale: Double) -> String {
    let failing = failingFrames
    var lines = [mismatch].compactMap { $0 } + diagnoses.map(\.description)
    if let first = failing.first, let worst = worstFrame {
      if expected.frames > 1 || actual.frames > 1 {
        lines.append(
          "\(failing.count) of \(framePixels.count) frames differ: \(Self.ranges(failing)).")
        lines.append(
          "First is \(name(of: first)); worst is \(name(of: worst)), with \(framePixels[worst].counting("pixel"))."
        )
      }
      let share = 100 * Double(pixels) / Double(max(1, drawnPixels))
      lines.append(
        "\(pixels.counting("pixel")) changed (\(share < 0.01 ? "under 0.01" : share.formatted(places: 2))% of those drawn), by up to \(largestDelta)/255."
      )
      lines.append("Where: " + regions.map(\.description).joined(separator: "; ") + ".")
      if scale != 1 {
        let places = regions.map { $0.inPoints(scale: scale) }
        lines.append("In points: " + places.joined(separator: "; ") + ".")
      }
    }
    if strayPixels > 0 {
      lines.append("\(strayPixels.counting("pixel")) changed in the sheet's unused cells.")
    }
    if let colorSpaces {
      lines.append(
        "The colour spaces differ: \(colorSpaces.joined(separator: " expected, ")) actual. Stored values are compared, never converted"
          + (isSame ? ", so the pictures may look different though they pass." : ".")
      )
    }
    if forgivenPixels > 0 || (tolerance != .exact && !isSame) {
      lines.append("The tolerance \(tolerance) forgave \(forgivenPixels.counting("pixel")).")
    }
    if let note = Listing.note(onUncompared: uncomparedFiles) { lines.append(note) }
    return lines.joined(separator: "\n")
  }

  private func name(of frame: Int) -> String {
    "frame \(frame)" + (times?.dropFirst(frame).first.map { " at \($0.inSeconds)" } ?? "")
  }

  /// Rising numbers with their runs joined, such as "1-4, 7".
  private static func ranges(_ numbers: [Int]) -> String {
    var runs: [ClosedRange<Int>] = []
    for number in numbers {
      if let last = runs.last, last.upperBound + 1 == number {
        runs[runs.count - 1] = last.lowerBound...number
      } else {
        runs.append(number...number)
      }
    }
    let shown = runs.prefix(8).map {
      $0.count == 1 ? "\($0.lowerBound)" : "\($0.lowerBound)-\($0.upperBound)"
    }
    return (shown + (runs.count > 8 ? ["..."] : [])).joined(separator: ", ")
  }
}

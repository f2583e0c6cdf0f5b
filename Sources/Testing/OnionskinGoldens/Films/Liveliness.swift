import OnionskinDiff
import OnionskinLayers

/// Watches the frames of a film for the two ways in which it can show nothing.
struct Liveliness {
  /// The first frame, until one differs from it.
  private var first: Bitmap?
  private var frames = 0
  private var hasChanged = false
  private var hasInk = false

  mutating func see(_ frame: Frame) {
    frames += 1
    hasInk = hasInk || frame.bitmap.hasInk(in: frame.changedRows)
    if frames == 1 { first = frame.bitmap }
    guard frames > 1, let first else { return }
    hasChanged =
      (try? frame.scanlines.matches(BitmapScanlines(first), in: frame.changedRows)) != true
    if hasChanged { self.first = nil }
  }

  /// The findings of a film whose frames it has seen, with its own.
  func findings(of film: Film, allowing allowed: Set<Finding.Kind>) -> [Finding] {
    (film.findings() + findings(wasAnimated: film.wasAnimated())).filter {
      !$0.isAllowed(by: allowed)
    }
  }

  private func findings(wasAnimated: Bool) -> [Finding] {
    guard hasInk else {
      return [
        Finding(
          .blank, time: 0,
          message:
            "Every frame is transparent. Add the layer to the stage and give it a frame, or allow .blank."
        )
      ]
    }
    guard wasAnimated, frames > 1, !hasChanged else { return [] }
    return [
      Finding(
        .still, time: 0,
        message:
          "Something was animated, and no frame changed. Check that its layer is in view and its values differ, or allow .still."
      )
    ]
  }
}

extension Film {
  /// Draws every frame, to complete the findings.
  func playForFindings(allowing allowed: Set<Finding.Kind>) throws -> [Finding] {
    var liveliness = Liveliness()
    try forEachFrame { liveliness.see($0) }
    return liveliness.findings(of: self, allowing: allowed)
  }
}

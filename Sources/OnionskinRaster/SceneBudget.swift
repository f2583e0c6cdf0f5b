import OnionskinSupport

/// The work left for one frame. A drawing that reuses its parts, or shadows within shadows, can
/// be small and yet take exponential time.
final class SceneBudget {
  private var depth = 0
  private var items = 0
  private var shadowPixels = 0

  func enter(items count: Int) throws {
    (depth, items) = (depth + 1, items + count)
    guard depth <= Limits.groupDepth else {
      throw Problem("The drawing nests groups more than \(Limits.groupDepth) deep. Flatten it.")
    }
    guard items <= Limits.shapes else {
      throw Problem(
        "The frame draws more than \(Limits.shapes) shapes and groups. Draw fewer, or nest fewer shadows."
      )
    }
  }

  func leave() { depth -= 1 }

  func spend(shadowPixels count: Int) throws {
    shadowPixels += count
    guard shadowPixels <= Limits.shadowPixels else {
      throw Problem(
        "The frame's shadows cover more than \(Limits.shadowPixels) pixels. Draw fewer, or lower the scale."
      )
    }
  }
}

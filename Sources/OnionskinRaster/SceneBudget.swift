import OnionskinDrawing
import OnionskinSupport

/// The work left for one frame. A drawing that reuses its parts, or shadows within shadows, can
/// be small and yet take exponential time.
final class SceneBudget {
  private var items = 0
  private var shadowPixels = 0

  func spend(on drawing: Drawing) throws {
    items += drawing.items.count
    guard drawing.depth <= Limits.groupDepth else {
      throw Problem("The drawing nests groups more than \(Limits.groupDepth) deep. Flatten it.")
    }
    guard items <= Limits.shapes else {
      throw Problem(
        "The frame draws more than \(Limits.shapes) shapes and groups. Draw fewer, or nest fewer shadows."
      )
    }
  }

  func spend(shadowPixels count: Int) throws {
    shadowPixels += count
    guard shadowPixels <= Limits.shadowPixels else {
      throw Problem(
        "The frame's shadows cover more than \(Limits.shadowPixels) pixels. Draw fewer, or lower the scale."
      )
    }
  }
}

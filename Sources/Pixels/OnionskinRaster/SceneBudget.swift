import OnionskinDrawing
import OnionskinSupport
import Synchronization

/// The work left for one frame. A drawing that reuses its parts, or shadows within shadows, can
/// be small and yet take exponential time.
final class SceneBudget {
  private var items = 0
  private var shadowPixels = 0
  private var strokeVertices = 0
  /// Bands spend this from any thread. The sum, and so the outcome, does not depend on their order.
  private let edgeVisits = Atomic(0)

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

  func spend(strokeVertices count: Int) throws {
    strokeVertices += count
    guard strokeVertices <= Limits.vertices else { throw Flattener.tooIntricate }
  }

  func spend(edgeVisits count: Int) throws {
    guard edgeVisits.add(count, ordering: .relaxed).newValue <= Limits.edgeVisits else {
      throw Problem(
        "The frame has so many edges in the same pixels that measuring them passes the limit of \(Limits.edgeVisits) steps. Simplify its paths, or narrow its strokes."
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

import OnionskinDrawing
import OnionskinImage
import OnionskinSupport
import Synchronization

/// How much work a frame's shadows may take. Tests lower it, as the real limits take seconds to reach.
package struct ShadowAllowance: Sendable {
  package var casterCells: Int
  package var blurredCells: Int

  package init(casterCells: Int = Limits.casterCells, blurredCells: Int = Limits.blurredCells) {
    self.casterCells = casterCells
    self.blurredCells = blurredCells
  }
}

/// The work left for one frame. A drawing that reuses its parts, or shadows within shadows, can
/// be small and yet take exponential time.
final class SceneBudget {
  /// The work of compiling some items.
  struct Cost {
    var strokeVertices = 0
    var casterCells = 0
    var blurredCells = 0

    func since(_ earlier: Cost) -> Cost {
      Cost(
        strokeVertices: strokeVertices - earlier.strokeVertices,
        casterCells: casterCells - earlier.casterCells,
        blurredCells: blurredCells - earlier.blurredCells)
    }
  }

  private let shadows: ShadowAllowance
  private(set) var spent = Cost()
  /// Bands spend this from any thread. The sum, and so the outcome, does not depend on their order.
  private let edgeVisits = Atomic(0)

  init(shadows: ShadowAllowance = ShadowAllowance()) { self.shadows = shadows }

  /// Refuses a drawing that is too large to walk, before any work is done on it.
  static func checkSize(of drawing: Drawing) throws {
    guard drawing.depth <= Limits.groupDepth else {
      throw Problem("The drawing nests groups more than \(Limits.groupDepth) deep. Flatten it.")
    }
    guard drawing.totalItemCount <= Limits.shapes else {
      throw Problem(
        "The frame draws more than \(Limits.shapes) shapes and groups. Draw fewer, or nest fewer shadows."
      )
    }
  }

  func spend(_ cost: Cost) throws {
    try spend(strokeVertices: cost.strokeVertices)
    try spend(casterCells: cost.casterCells)
    try spend(blurredCells: cost.blurredCells)
  }

  func spend(strokeVertices count: Int) throws {
    spent.strokeVertices += count
    guard spent.strokeVertices <= Limits.vertices else { throw Flattener.tooIntricate }
  }

  func spend(edgeVisits count: Int) throws {
    guard edgeVisits.add(count, ordering: .relaxed).newValue <= Limits.edgeVisits else {
      throw Problem(
        "The frame has so many edges in the same pixels that measuring them passes the limit of \(Limits.edgeVisits) steps. Simplify its paths, or narrow its strokes."
      )
    }
  }

  /// A narrow blur doubles its grid, and a narrow blur inside its caster doubles that again.
  func check(shadowGrid grid: PixelBox) throws {
    guard max(grid.width, grid.height) <= Limits.shadowSide else {
      throw Self.tooFine(limit: "\(Limits.shadowSide) cells a side")
    }
  }

  func spend(onCaster box: PixelBox) throws {
    let cells = box.width * box.height
    guard cells <= Limits.cellsOfOneCaster else {
      throw Self.tooFine(limit: "\(Limits.cellsOfOneCaster) cells")
    }
    try spend(casterCells: cells)
  }

  private func spend(casterCells count: Int) throws {
    spent.casterCells += count
    guard spent.casterCells <= shadows.casterCells else {
      throw Problem(
        "The frame's shadows cover more than \(shadows.casterCells) pixels, counting each four times under a narrow blur. Draw fewer, or lower the scale."
      )
    }
  }

  func spend(blurredCells count: Int) throws {
    spent.blurredCells += count
    guard spent.blurredCells <= shadows.blurredCells else {
      throw Problem(
        "The soft edges of the frame's shadows cover more than \(shadows.blurredCells) pixels, counting each four times under a narrow blur. Draw fewer, or lower the scale."
      )
    }
  }

  private static func tooFine(limit: String) -> Problem {
    Problem(
      "Narrow shadows inside one another need a grid of more than \(limit). Nest fewer shadows, or give them a radius of 0."
    )
  }
}

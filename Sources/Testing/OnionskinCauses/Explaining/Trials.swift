import OnionskinAnimation
import OnionskinDiff
import OnionskinSupport

/// Finds which differences account for changed pixels, by drawing frames again without them.
///
/// A difference that can be taken back counts if that brings the frame nearer to the golden's. One
/// that cannot, such as a new path, counts if it acts on pixels that are still wrong after that.
struct Trials {
  /// Rounded values leave an edge wrong by up to this many levels.
  private static let roundingLevels = 8

  /// The differences that count, by index, each with how much of the error it stands for.
  private(set) var weights: [Int: Int] = [:]
  private let pair: DescriptionPair
  private let differences: [Difference]
  private let tolerance: Tolerance
  private let draw: ([RenderNode]) throws -> Bitmap
  private let oldBoxes: [PixelBox]
  private let newBoxes: [PixelBox]
  /// How many more frames may be drawn.
  private var budget: Int

  init(
    _ differences: [Difference], of pair: DescriptionPair, tolerance: Tolerance, budget: Int,
    draw: @escaping ([RenderNode]) throws -> Bitmap
  ) {
    self.differences = differences
    self.pair = pair
    self.tolerance = tolerance
    self.budget = budget
    self.draw = draw
    oldBoxes = pair.expected.treeBoxes
    newBoxes = pair.actual.treeBoxes
  }

  /// - Parameters:
  ///   - frame: One that fails.
  ///   - tree: The new film's at that frame.
  ///   - golden: The golden's pixels at that frame.
  mutating func run(at frame: Int, tree: [RenderNode], golden: Bitmap) throws {
    guard budget > 0 else { return }
    let present = differences.indices.filter { differences[$0].mayShow(at: frame) }
    guard present.contains(where: { weights[$0] == nil }) else { return }
    let undos = present.compactMap { index in
      pair.undoing(differences[index], at: frame).map { (index: index, retouch: $0) }
    }
    let mender = Mender(tree, undos: undos.map(\.retouch))
    let kept = takeBack(undos, with: mender, golden: golden)
    let mended = mender.tree(with: kept.map(\.retouch))
    let picture = try draw(mended)
    var wrong = Misfit(picture, golden, tolerance: tolerance)
    if !kept.isEmpty { wrong.excuse(upTo: Self.roundingLevels) }
    let undone = Set(undos.map(\.index))
    blame(
      present.filter { !undone.contains($0) }, for: wrong, in: mended, drawn: picture, at: frame)

    // A number may help only together with a path of its layer, as a line's width does with an inset.
    // A new position mostly follows from the new path or text, and is not put before that.
    for undo in undos where weights[undo.index] == nil && budget > 0 {
      let partners = present.filter {
        !undone.contains($0) && differences[$0].new == differences[undo.index].new
      }
      guard let weight = partners.compactMap({ weights[$0] }).max(),
        let other = try? draw(mender.tree(with: (kept + [undo]).map(\.retouch)))
      else { continue }
      budget -= 1
      if Misfit(other, picture).overlaps(wrong) {
        weights[undo.index] = undo.retouch.isMove ? 0 : weight + 1
      }
    }
  }

  private typealias Undo = (index: Int, retouch: Retouch)

  /// - Returns: Those that bring the frame nearest to the golden's.
  private mutating func takeBack(_ undos: [Undo], with mender: Mender, golden: Bitmap) -> [Undo] {
    /// A golden's values may be past a limit.
    func error(_ undos: [Undo]) -> Int {
      budget -= 1
      let picture = try? draw(mender.tree(with: undos.map(\.retouch)))
      return picture.map { Misfit($0, golden, tolerance: tolerance).total } ?? .max
    }
    var kept = undos.filter { weights[$0.index] != nil }
    var least = error(kept)
    // One difference may hide another until it has been taken back.
    var hasGained = true
    while hasGained {
      hasGained = false
      for undo in undos where weights[undo.index] == nil && least > 0 && budget > 0 {
        let new = error(kept + [undo])
        guard new < least else { continue }
        weights[undo.index] = least - new
        kept.append(undo)
        least = new
        hasGained = true
      }
    }
    // Some help only together, as a size does with a position.
    var rest = undos.filter { weights[$0.index] == nil }
    guard least > 0, !rest.isEmpty, case let joint = error(kept + rest), joint < least / 2 else {
      return kept
    }
    for undo in rest where budget > 0 {
      let others = rest.filter { $0.index != undo.index }
      let without = error(kept + others)
      if without > joint {
        weights[undo.index] = min(without, least) - joint
      } else {
        rest = others
      }
    }
    return kept + rest
  }

  /// Counts those of the differences that cannot be taken back which lie where pixels are wrong.
  private mutating func blame(
    _ suspects: [Int], for wrong: Misfit, in tree: [RenderNode], drawn picture: Bitmap,
    at frame: Int
  ) {
    guard wrong.total > 0 else { return }
    // These may have drawn on the wrong pixels in the golden, though they do not now.
    var absent: [Int] = []
    for index in suspects where weights[index] == nil && wrong.reaches(box(of: differences[index]))
    {
      guard let retouch = pair.blanking(differences[index], at: frame) else {
        absent.append(index)
        continue
      }
      guard budget > 0, let blanked = try? draw(tree.retouched(by: [retouch])) else { continue }
      budget -= 1
      let effect = Misfit(blanked, picture)
      if effect.overlaps(wrong) {
        weights[index] = weight(of: index, in: wrong)
      } else if effect.total > 0 || !drawsAnything(differences[index]) {
        absent.append(index)
      }
    }
    var unexplained = wrong
    for index in suspects where weights[index] != nil {
      unexplained.excuse(box(of: differences[index]))
    }
    for index in absent where unexplained.reaches(box(of: differences[index])) {
      weights[index] = weight(of: index, in: unexplained)
    }
  }

  private func weight(of index: Int, in wrong: Misfit) -> Int {
    var outside = wrong
    outside.excuse(box(of: differences[index]))
    return wrong.total - outside.total
  }

  private func drawsAnything(_ difference: Difference) -> Bool {
    difference.new.map { !newBoxes[$0].isEmpty } ?? false
  }

  /// Round all the pixels that a difference may act on.
  private func box(of difference: Difference) -> PixelBox {
    if case .value(let property) = difference.kind, property === layerProperties.shadowPath {
      // A shadow falls outside its layer's box.
      return PixelBox(width: Limits.frameSide, height: Limits.frameSide)
    }
    let old = difference.old.map(pair.expected.layerActedOn)
    let new = difference.new.map(pair.actual.layerActedOn)
    let oldBox = old.map { oldBoxes[$0] } ?? .empty
    let newBox = (new ?? old.flatMap { pair.matching.actualIndices[$0] }).map { newBoxes[$0] }
    return oldBox.union(newBox ?? .empty)
  }
}

extension FilmDescription {
  /// The layer itself or, if it is a part of a mask, the layer that is masked.
  fileprivate func layerActedOn(by index: Int) -> Int {
    ([index] + ancestors(of: index)).last { layers[$0].isMask }.flatMap { layers[$0].parent }
      ?? index
  }
}

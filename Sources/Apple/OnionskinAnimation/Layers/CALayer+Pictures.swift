import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport

// Pictures of one layer that user code asks for, between frames.

extension CALayer {
  /// A still that is nested deeper than this is replaced by its pixels. Otherwise transitions that
  /// keep interrupting one another would hold all of their past.
  private static let deepestStill = 64

  /// The layer as it is on screen, without the changes that are yet to be committed.
  /// - Returns: A picture with the origin of its bounds at zero.
  func still() -> Drawing {
    guard let stage = Stage.current, status.ownership?.isCurrent == true else { return Drawing() }
    var evaluator = Evaluator(undoing: stage.committer.treeEdits)
    guard evaluator.finds(self, under: stage.root) else { return Drawing() }
    return attempt {
      guard let node = try evaluator.tree(of: self, at: stage.now), node.isShown else {
        return Drawing()
      }
      let picture = try node.picture(isFlipped: hasFlippedAxis).applying(
        .translation(node.values.bounds.origin * -1))
      return picture.depth > Self.deepestStill
        ? try picture.rasterized(scale: stage.scale) : picture
    }
  }

  /// Draws the layer as it is on screen, with the origin of its bounds at zero.
  package func drawStill(in context: CGContext) { context.draw(still()) }

  /// The model values of the layer and its sublayers as shapes, and what is wrong with them.
  package func modelPicture() -> (drawing: Drawing, flaws: [Flaw]) {
    var flaws: [Flaw] = []
    forEachInTree { if $0.values.isShown { flaws += $0.findFlaws() } }
    var evaluator = Evaluator.ofModel
    let picture = attempt {
      try evaluator.tree(of: self, at: Stage.currentTime)?.picture(isFlipped: false) ?? Drawing()
    }
    return (picture, flaws)
  }

  func drawTree(in context: CGContext) {
    let layer = model()
    var flaws: [Flaw] = []
    layer.forEachInTree { member in
      if layer === self { member.displayIfNeeded() }
      guard member.values.isShown else { return }
      flaws += member.findFlaws()
      if member.hasSublayersInDepth {
        flaws.append(
          Flaw(
            unsupported: "render",
            "Apple's render(in:) does not keep perspective or depth. Film the layer on the stage instead."
          ))
      }
    }
    var evaluator = layer === self ? Evaluator.ofModel : Evaluator()
    let picture = attempt {
      try evaluator.tree(of: layer, at: Stage.currentTime)?.picture(isFlipped: false) ?? Drawing()
    }
    context.draw(picture, flaws: flaws)
  }

  /// Whether the sublayers are in perspective, or `zPosition` changes their order.
  private var hasSublayersInDepth: Bool {
    let sublayers = children.all.map(\.values).filter(\.isShown)
    let depths = sublayers.map { $0[layerProperties.zPosition] }
    return zip(depths, depths.dropFirst()).contains(where: >)
      || sublayers.contains { !$0.placement.then(values.sublayerPlacement).flattened.isAffine }
  }

  private func attempt(_ draw: () throws -> Drawing) -> Drawing {
    do {
      return try draw()
    } catch {
      report(.limit, "\(error)")
      return Drawing()
    }
  }
}

import OnionskinDrawing

extension Ink {
  /// A region painted with the ink. Unit points are of `frame`.
  func drawing(of region: Drawing.Shape, in frame: Rect) -> Drawing {
    drawing(of: region, in: frame, blendMode: blendMode)
  }

  /// The ink, as far as the alpha of another drawing lets it show. Unit points are of `frame`.
  func drawing(maskedBy mask: Drawing, in frame: Rect) -> Drawing {
    // Such a mask must reach the rasteriser, which reports it.
    guard mask.isFinite else { return mask }
    var cover = frame
    switch mask.extent {
    case .nothing: return Drawing()
    case .within(let box): cover = box
    case .unbounded: break
    }
    // The margin keeps the soft edge of the sheet clear of the mask's own, even when both shrink.
    let margin = max(2, min(cover.width, cover.height) / 4)
    let sheet = painting(
      .fill(.init(rect: cover.inset(by: -margin)), .nonZero), in: frame, blendMode: .normal)
    return addingShadows(of: mask, to: Drawing { $0.draw(sheet, mask: mask) }, blendMode: blendMode)
  }

  /// A region painted with the ink, in a blend mode that takes the place of its own.
  func drawing(
    of region: Drawing.Shape, in frame: Rect, blendMode: OnionskinDrawing.BlendMode
  ) -> Drawing {
    guard !shadows.isEmpty else { return painting(region, in: frame, blendMode: blendMode) }
    return addingShadows(
      of: Drawing { $0.draw(region, with: .color(.black)) },
      to: painting(region, in: frame, blendMode: .normal), blendMode: blendMode)
  }

  private func addingShadows(
    of outline: Drawing, to paint: Drawing, blendMode: OnionskinDrawing.BlendMode
  ) -> Drawing {
    var whole = Drawing()
    for shadow in shadows where !shadow.isInner { whole.draw(shadow.drawing(for: outline)) }
    whole.draw(paint)
    for shadow in shadows where shadow.isInner { whole.draw(shadow.drawing(for: outline)) }
    return blendMode == .normal ? whole : Drawing { $0.draw(whole, blendMode: blendMode) }
  }

  private func painting(
    _ region: Drawing.Shape, in frame: Rect, blendMode: OnionskinDrawing.BlendMode
  ) -> Drawing {
    var drawing = Drawing()
    switch substance {
    case .color(let color):
      drawing.draw(region, with: .color(color), blendMode: blendMode)
    case .gradient(let gradient):
      var box = pinnedFrame ?? frame
      if pinnedFrame != nil { box.origin = box.origin + frame.origin }
      drawing.draw(region, with: .gradient(gradient.gradient(in: box)), blendMode: blendMode)
    case .glass(let backdrop, let tint, let opacity):
      var pane = Drawing()
      // A material replaces what it blurs. Otherwise that would show through on a transparent
      // stage.
      pane.draw(region, with: .backdrop(backdrop), blendMode: .copy)
      pane.draw(region, with: .color(tint))
      if blendMode == .normal {
        drawing.draw(pane, opacity: opacity)
      } else {
        drawing.draw(pane, opacity: opacity, blendMode: blendMode)
      }
    }
    return drawing
  }
}

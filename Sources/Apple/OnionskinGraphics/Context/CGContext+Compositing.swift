import OnionskinDrawing

// Every mark gets to the pixels the same way: it is faded, casts its shadow, is blended, and acts
// only inside the clip.

extension CGContext {
  /// Starts a group, which is faded, blended and given a shadow as one when it ends.
  public func beginTransparencyLayer(auxiliaryInfo: [AnyHashable: Any]?) {
    saveGState()
    transparencyLayers.append((Drawing(), saved.count))
    state.alpha = 1
    state.blendMode = .normal
    state.shadow = nil
    state.clips = []
  }

  /// Starts a group that holds only what is drawn inside a rectangle.
  public func beginTransparencyLayer(in rect: CGRect, auxiliaryInfo: [AnyHashable: Any]?) {
    beginTransparencyLayer(auxiliaryInfo: auxiliaryInfo)
    let edge = Path(rect, Path.init(rect:)).applying(state.transform)
    state.narrow(to: .shape(.fill(edge, .nonZero)))
  }

  /// Ends a group, and puts back the state from before it.
  public func endTransparencyLayer() {
    guard let (content, savedCount) = transparencyLayers.popLast() else { return }
    saved.removeLast(saved.count - savedCount)
    restoreGState()
    paint(group: content)
  }

  /// Draws something as one group, in the coordinates in use.
  package func draw(_ content: Drawing, flaws: [Flaw] = []) {
    for flaw in flaws { surface.note(flaw) }
    paint(group: content.applying(state.transform))
  }

  /// Paints a shape, which `transform` maps to pixels along with its paint.
  func paint(_ shape: Drawing.Shape, with paint: Paint, transform: Transform) {
    let faded = paint.multiplied(by: Color.white.faded(by: min(state.alpha, 1)))
    func mark(_ mode: BlendMode) -> Drawing {
      Drawing { $0.draw(shape, with: faded, blendMode: mode) }.applying(transform)
    }
    put(mark(state.blendMode), castBy: mark(.normal))
  }

  private func paint(group content: Drawing) {
    func mark(_ mode: BlendMode) -> Drawing {
      Drawing { $0.draw(content, opacity: state.alpha, blendMode: mode) }
    }
    put(mark(state.blendMode), castBy: mark(.normal))
  }

  private func put(_ mark: Drawing, castBy caster: @autoclosure () -> Drawing) {
    var whole = state.shadow.map { shadow(of: caster(), $0) } ?? Drawing()
    whole.draw(mark)
    let clipped = state.clipping(whole)
    if transparencyLayers.isEmpty {
      surface.paint(clipped)
    } else {
      transparencyLayers[transparencyLayers.count - 1].content.draw(clipped)
    }
  }

  private func shadow(of caster: Drawing, _ shadow: GraphicsState.Shadow) -> Drawing {
    let plain = Drawing {
      $0.drawShadow(of: caster, color: shadow.color, offset: shadow.offset, radius: shadow.sigma)
    }
    let mode = state.blendMode
    if plain.isEmpty || mode == .normal || mode == .copy { return plain }
    guard !mode.erasesUnderTransparency else {
      surface.note(
        Flaw(
          unsupported: "setShadow",
          "Apple does not say how a shadow acts in the blend mode \(mode). Turn the shadow off first."
        ))
      return Drawing()
    }
    return Drawing { $0.draw(plain, blendMode: mode) }
  }
}

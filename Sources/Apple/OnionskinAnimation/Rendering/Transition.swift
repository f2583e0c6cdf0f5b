import OnionskinDrawing
import OnionskinSupport

/// What a layer looked like when a `CATransition` was added, and how that gives way to the new look.
final class Transition: Sendable {
  /// How far the eye is from a card that turns over, in lengths of its longer side.
  private static let eyeDistance = 2.5

  /// With the origin of the layer's bounds at zero.
  private let old: Drawing
  private let type: CATransitionType
  /// Where the new look comes from, in lengths of the bounds.
  private let side: Point

  init(_ animation: CATransition, from old: Drawing) {
    self.old = old
    type = animation.type
    side =
      switch animation.subtype ?? .fromLeft {
      case .fromRight: Point(x: 1, y: 0)
      case .fromTop: Point(x: 0, y: 1)
      case .fromBottom: Point(x: 0, y: -1)
      default: Point(x: -1, y: 0)
      }
  }

  /// In the layer's own coordinates.
  func picture(at progress: Double, towards new: Drawing, bounds: Rect) -> Drawing {
    let old = old.applying(.translation(bounds.origin))
    if type == .flip { return flipped(progress < 0.5 ? old : new, at: progress, bounds: bounds) }
    guard [.moveIn, .push, .reveal].contains(type) else {
      return Drawing(fading: old, to: new, by: progress)
    }
    let travel = Point(x: side.x * bounds.width, y: side.y * bounds.height)
    // Each look is whole at the middle, and gone at its own end of the transition.
    let leaving = old.faded(to: 2 * (1 - progress))
      .applying(.translation(type == .moveIn ? .zero : travel * -progress))
    let coming = new.faded(to: 2 * progress)
      .applying(.translation(type == .reveal ? .zero : travel * (1 - progress)))
    return Drawing { drawing in
      for look in type == .reveal ? [coming, leaving] : [leaving, coming] { drawing.draw(look) }
    }
  }

  /// One face of a card that turns over, with the edge at `side` coming towards the eye.
  private func flipped(_ face: Drawing, at progress: Double, bounds: Rect) -> Drawing {
    let angle = Double.pi * (progress < 0.5 ? progress : progress - 1)
    var perspective = Transform3D()
    perspective.z.w = -1 / (Self.eyeDistance * max(bounds.width, bounds.height, 1))
    let turn = Transform3D(angle: angle, axis: SIMD3(side.y, -side.x, 0))
    return face.applying(turn.then(perspective).about(bounds.center).flattened)
  }
}

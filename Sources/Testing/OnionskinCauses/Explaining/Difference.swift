import OnionskinAnimation

/// One way in which a new film's layers are not as its golden describes them. It may or may not show.
struct Difference {
  enum Kind {
    /// The property has another value.
    case value(AnyProperty)
    /// The layer's view draws from other settings.
    case inputs
    /// The layer is there, and was not.
    case extra
    /// The layer was there, and is not.
    case missing
    /// The layer's sublayers are in another order.
    case order
    /// The layers inside it, which the golden has only a digest of, are not the same.
    case inside
  }

  let kind: Kind
  /// The layer's index in the golden's description, and in the new film's. One may be nil.
  let old: Int?
  let new: Int?
  /// The frames that have the difference, rising. There is at least one.
  let frames: [Int]
  /// The part of the property that it is about; nil for all of it.
  var part: PropertyPath?

  /// Whether it may be what changed the pixels of a frame.
  func mayShow(at frame: Int) -> Bool {
    // Particles go on showing what they were born with.
    if case .value(let property) = kind, property.traits.contains(.shapesNewParticles) {
      return frames[0] <= frame
    }
    return frames.contains(frame)
  }
}

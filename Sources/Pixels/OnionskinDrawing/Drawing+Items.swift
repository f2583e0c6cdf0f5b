extension Drawing {
  /// One entry of a drawing's list.
  package enum Item: Equatable, Sendable {
    /// A paint, blended with the backdrop as far as a shape covers each pixel.
    case shape(Shape, Paint, BlendMode)
    /// The alpha of a drawing, blurred by a Gaussian and painted in one colour.
    indirect case shadow(of: Drawing, sigma: Double, Color)
    /// A drawing that acts on the real backdrop, but only as far as a shape covers each pixel.
    indirect case clip(Drawing, to: Shape)
    indirect case group(Group)

    /// The drawings inside it.
    var parts: (content: Drawing, mask: Drawing?)? {
      switch self {
      case .shape: nil
      case .shadow(let content, _, _), .clip(let content, _): (content, nil)
      case .group(let group): (group.content, group.mask)
      }
    }

    /// Whether a blend mode in it acts on what was drawn before it.
    var blendsWithBackdrop: Bool {
      switch self {
      case .shape(_, _, let mode): mode != .normal
      case .shadow: false
      case .clip(let content, _): content.blendsWithBackdrop
      case .group(let group):
        group.isIsolated ? group.blendMode != .normal : group.content.blendsWithBackdrop
      }
    }
  }

  /// A region of the plane.
  package enum Shape: Equatable, Sendable {
    /// The inside of a path.
    case fill(Path, FillRule)
    /// What a pen covers as it follows a path.
    indirect case stroke(Path, StrokeStyle)

    package var path: Path {
      switch self {
      case .fill(let path, _), .stroke(let path, _): path
      }
    }

    var isFinite: Bool {
      switch self {
      case .fill(let path, _): path.isFinite
      case .stroke(let path, let style): path.isFinite && style.isFinite
      }
    }
  }

  /// Content that is moved, masked and faded as one.
  package struct Group: Equatable, Sendable {
    package var content: Drawing
    /// Maps the content and the mask into the enclosing drawing.
    package var transform: Transform = .identity
    package var opacity: Double = 1
    /// A drawing whose alpha says how much of the content shows.
    package var mask: Drawing?
    /// Whether the content is drawn on transparency, and the result then blended with the backdrop.
    /// Otherwise it is drawn on the backdrop itself, and the mask and opacity weaken its effect.
    package var isIsolated: Bool
    /// How an isolated group is blended.
    package var blendMode: BlendMode = .normal
  }
}

import OnionskinDrawing
import OnionskinImage

/// One instruction of a `Scene`. Colours are premultiplied, and opacities run from 0 to 255.
struct Step: BitwiseCopyable {
  enum Kind: BitwiseCopyable {
    case fill(Outline, color: UInt32, isEvenOdd: Bool)
    /// A fill of every pixel in the scene.
    case flood(color: UInt32)
    /// Pixels from the shader at this index.
    case shade(Int, BlendMode)
    /// The steps after this one are its content, and then its mask.
    case group(Group)
  }

  struct Group: BitwiseCopyable {
    var compositing: Compositing
    var opacity: UInt32
    /// How many steps its content has.
    var contentLength: Int
    /// Whether the rest of its steps hide anything.
    var isMasked: Bool
    /// The index of the `GroupCache` for its content, if it has one.
    var cache: Int32?
  }

  /// How the content of a group reaches its backdrop.
  enum Compositing: BitwiseCopyable, Equatable {
    /// It is painted on transparency, masked, faded, and blended with the backdrop.
    case isolated(BlendMode)
    /// It is painted on a copy of the backdrop, which replaces the backdrop as far as the mask and
    /// the opacity say.
    case inPlace
  }

  /// The pixels that the step can change.
  var box: PixelBox
  /// How many steps it has, counting itself and all that are part of it.
  var length = 1
  var kind: Kind
}

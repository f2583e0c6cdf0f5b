import OnionskinDrawing
import OnionskinSupport

/// A picture that was drawn into an image context. It stays vector art, sharp at any size.
public final class CGImage: Sendable {
  /// The width in pixels.
  public let width: Int
  /// The height in pixels.
  public let height: Int
  private let content: Drawing
  private let size: Point

  /// - Parameter size: The extent of `content`, in its own units.
  package init(_ content: Drawing, size: CGSize, scale: Double) {
    self.content = content.clipped(to: Path(rect: Rect(width: size.width, height: size.height)))
    self.size = Point(size)
    width = Int((size.width.native * scale).rounded(.up).clamped(0, 1e9))
    height = Int((size.height.native * scale).rounded(.up).clamped(0, 1e9))
  }

  /// The picture stretched over a rectangle.
  package func drawing(in rect: Rect) -> Drawing {
    guard size.x > 0, size.y > 0 else { return Drawing() }
    let stretch = Transform.scale(x: rect.width / size.x, y: rect.height / size.y)
    return Drawing { $0.draw(content, transform: stretch.then(.translation(rect.origin))) }
  }
}

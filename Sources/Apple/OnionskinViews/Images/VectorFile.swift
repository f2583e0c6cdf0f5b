import OnionskinDrawing
import OnionskinSupport

/// Something in a vector file that is valid, and that is not drawn.
struct UnreadFeature: Error {
  /// A phrase such as "text".
  let name: String

  init(_ name: String) { self.name = name }
}

extension Artwork {
  /// The shapes of a PDF or SVG file, or else a placeholder whose flaw says why there are none.
  convenience init(vectorFile path: String, isScalable: Bool) {
    let flaw = Flaw(unsupported: "imageFormat", "\(path) is a vector image. Export it as PNG.")
    self.init(.placeholder(for: flaw), scale: 1)
  }
}

import OnionskinDrawing
import OnionskinImage

/// A source of premultiplied colour for each pixel of the frame.
enum Shader {
  case color(UInt32)
  /// A gradient, and the map from the frame to the gradient's own space.
  indirect case gradient(Gradient, fromFrame: Transform)
  indirect case image(ImageSampler)
  indirect case shadow(Shadow)

  /// Nil if the paint is collapsed to a line or a point, and so colours nothing.
  init?(_ paint: Paint, transform: Transform) {
    switch paint {
    case .color(let color):
      self = .color(UInt32(packing: color.premultiplied))
    case .gradient(let gradient):
      guard let inverse = transform.inverse else { return nil }
      self = .gradient(gradient, fromFrame: inverse)
    case .image(let image):
      guard let sampler = ImageSampler(image, transform: transform) else { return nil }
      self = .image(sampler)
    case .backdrop:
      return nil
    }
  }

  /// Writes over the whole of `canvas`.
  func shade(_ canvas: Canvas) {
    switch self {
    case .color(let color):
      canvas.fill { _ in color }
    case .gradient(let gradient, let fromFrame):
      canvas.fill { UInt32(packing: gradient.color(at: fromFrame.apply(to: $0)).premultiplied) }
    case .image(let sampler):
      sampler.shade(canvas)
    case .shadow(let shadow):
      shadow.shade(canvas)
    }
  }
}

extension Canvas {
  /// Sets every pixel to what `pixel` gives for its centre.
  @inline(__always) fileprivate func fill(_ pixel: (Point) -> UInt32) {
    for y in box.rows {
      let line = address(x: box.left, y: y)
      for x in box.columns {
        line[x - box.left] = pixel(Point(x: Double(x) + 0.5, y: Double(y) + 0.5))
      }
    }
  }
}

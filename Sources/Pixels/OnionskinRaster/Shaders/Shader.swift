import OnionskinDrawing
import OnionskinImage

/// A source of premultiplied colour for each pixel of the frame.
enum Shader {
  case color(UInt32)
  indirect case gradient(GradientShader)
  indirect case image(ImageSampler)
  indirect case shadow(Shadow)

  /// Nil if the paint is collapsed to a line or a point, and so colours nothing.
  init?(_ paint: Paint, transform: Transform) {
    switch paint {
    case .color(let color):
      self = .color(UInt32(packing: color.premultiplied))
    case .gradient(let gradient):
      guard let shader = GradientShader(gradient, transform: transform) else { return nil }
      self = .gradient(shader)
    case .image(let image):
      guard let sampler = ImageSampler(image, transform: transform) else { return nil }
      self = .image(sampler)
    case .backdrop:
      return nil
    }
  }

  /// Writes over the whole of `canvas`.
  func shade(_ canvas: Canvas, on bench: Workbench) {
    switch self {
    case .color(let color):
      let box = canvas.box
      for y in box.rows {
        bench.kernels.flood(
          canvas.address(x: box.left, y: y), count: box.width, color: color, replaces: true)
      }
    case .gradient(let gradient): gradient.shade(canvas, on: bench)
    case .image(let sampler): sampler.shade(canvas, on: bench)
    case .shadow(let shadow): shadow.shade(canvas, on: bench)
    }
  }
}

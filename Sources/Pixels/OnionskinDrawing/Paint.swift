import OnionskinImage

/// What colours the inside of a shape.
package enum Paint: Equatable, Sendable {
  case color(Color)
  indirect case gradient(Gradient)
  indirect case image(ImagePaint)
  /// What lies beneath, blurred. It colours nothing until `resolvingBackdrops` makes it an image.
  indirect case backdrop(Backdrop)

  var isFinite: Bool {
    switch self {
    case .color(let color): color.isFinite
    case .gradient(let gradient): gradient.isFinite
    case .backdrop(let backdrop): (backdrop.sigma + backdrop.saturation).isFinite
    case .image(let image): image.transform.isFinite && image.tint.isFinite
    }
  }

  /// Whether it is a colour with no alpha. An alpha that is not a number is a mistake to report.
  var isClear: Bool {
    if case .color(let color) = self { color.alpha <= 0 } else { false }
  }

  /// The paint with every channel multiplied by that of `factor`.
  package func multiplied(by factor: Color) -> Paint {
    switch self {
    case .color(let color):
      return .color(color.multiplied(by: factor))
    case .gradient(var gradient):
      gradient.stops = gradient.stops.map {
        Gradient.Stop($0.color.multiplied(by: factor), at: $0.location)
      }
      return .gradient(gradient)
    case .image(var image):
      image.tint = image.tint.multiplied(by: factor)
      return .image(image)
    case .backdrop:
      return self
    }
  }
}

/// An image laid on the plane. Its outermost pixels continue past its sides.
package struct ImagePaint: Equatable, Sendable {
  /// How a pixel of the frame gets its colour from the pixels of the image.
  package enum Sampling: Hashable, Sendable {
    /// By interpolating where the image is enlarged, and by averaging where it is reduced.
    case smooth
    /// From the one pixel under its centre.
    case nearest
  }

  package var texture: Texture
  /// Maps the image, in which each pixel is a unit square, into the drawing.
  package var transform: Transform
  package var sampling: Sampling
  /// What takes the place of `sampling` where the image is reduced, if that differs.
  package var reducedSampling: Sampling?
  /// Multiplies every channel of every pixel.
  package var tint: Color = .white

  package init(_ texture: Texture, transform: Transform = .identity, sampling: Sampling = .smooth) {
    self.texture = texture
    self.transform = transform
    self.sampling = sampling
  }

  /// Creates a paint that stretches an image over a rectangle.
  package init(_ texture: Texture, in rect: Rect, sampling: Sampling = .smooth) {
    let stretch = Transform.scale(
      x: rect.width / Double(texture.width), y: rect.height / Double(texture.height))
    let transform = stretch.then(.translation(Point(x: rect.x, y: rect.y)))
    self.init(texture, transform: transform, sampling: sampling)
  }
}

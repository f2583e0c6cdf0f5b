import OnionskinSupport

/// How frosted glass changes what lies beneath it.
package struct Backdrop: Equatable, Sendable {
  /// The standard deviation of a Gaussian blur.
  package let sigma: Double
  /// 0 is grey, and 1 leaves colours as they are.
  package let saturation: Double

  package init(sigma: Double, saturation: Double) {
    self.sigma = sigma
    self.saturation = saturation
  }
}

extension Drawing {
  /// Makes an image of a picture, within a rectangle, as it looks through glass.
  package typealias BackdropPainter = (Backdrop, Drawing, Rect) throws -> ImagePaint

  /// The drawing with an image in place of each backdrop, which sees all that was drawn before it.
  /// - Parameters:
  ///   - frame: The part of the plane that is on screen. Glass sees nothing outside it.
  ///   - paint: Makes those images.
  package func resolvingBackdrops(in frame: Rect, by paint: BackdropPainter) throws -> Drawing {
    // Such a drawing will be refused, and walking it could take exponential time.
    guard totalItemCount <= Limits.shapes, isFinite else { return self }
    return try resolvingBackdrops(in: .within(frame), over: Drawing(), by: paint)
  }

  /// - Parameters:
  ///   - frame: What is on screen, in this drawing's coordinates.
  ///   - beneath: What this drawing is drawn on, in its coordinates.
  ///   - paint: Makes the images.
  private func resolvingBackdrops(
    in frame: Extent, over beneath: Drawing, by paint: BackdropPainter
  )
    throws -> Drawing
  {
    guard hasBackdrop else { return self }
    var done = Drawing()
    var seen: Drawing { Drawing { for part in [beneath, done] { $0.append(contentsOf: part) } } }
    for var item in items {
      switch item {
      case .shape(let shape, .backdrop(let backdrop), let mode):
        guard case .within(let box) = shape.extent.intersection(frame), box.width * box.height > 0
        else { continue }
        item = .shape(shape, .image(try paint(backdrop, seen, box)), mode)
      case .clip(let content, let shape) where content.hasBackdrop:
        item = .clip(try content.resolvingBackdrops(in: frame, over: seen, by: paint), to: shape)
      case .group(var group) where group.content.hasBackdrop:
        guard let inverse = group.transform.inverse else { continue }
        group.content = try group.content.resolvingBackdrops(
          in: frame.applying(inverse), over: seen.applying(inverse), by: paint)
        item = .group(group)
      default: break
      }
      done.append(item, isFinite: true)
    }
    return done
  }
}

import OnionskinDrawing
import OnionskinSupport

let backdropProperties = BackdropProperties()

struct BackdropProperties {
  let sigma = Property("blurRadius", .number, initially: 0, .animatesInViewBlock)
  let saturation = Property("saturation", .number, initially: 1, .animatesInViewBlock)
  let tint = Property("tintColor", .color, initially: nil, .animatesInViewBlock)
}

/// Frosted glass: it blurs what lies beneath it, and tints that.
package final class BackdropLayer: CALayer {
  package func frost(by backdrop: Backdrop, tint: CGColor?) {
    self[backdropProperties.sigma] = backdrop.sigma
    self[backdropProperties.saturation] = backdrop.saturation
    self[backdropProperties.tint] = tint?.color
  }

  private static let table = PropertyTable(
    of: "BackdropLayer", backdropProperties, inheriting: CALayer.propertyTable)

  override class var propertyTable: PropertyTable { table }

  override func content(at time: Time) -> RenderNode.Content { .backdrop }
}

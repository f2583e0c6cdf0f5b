extension UIView {
  /// How a view's content is scaled and aligned when the size of its bounds changes.
  public enum ContentMode: Int, Sendable {
    /// The content is stretched to fill the bounds.
    case scaleToFill
    /// The content is scaled to fit inside the bounds, or to fill them, keeping its aspect ratio.
    case scaleAspectFit, scaleAspectFill
    /// The content is redrawn at the new size.
    case redraw
    /// The content keeps its size, and is aligned to that side or corner.
    case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight

    /// A gravity's top is the greatest y, which on iOS is the bottom.
    var gravity: CALayerContentsGravity {
      switch self {
      case .scaleToFill, .redraw: .resize
      case .scaleAspectFit: .resizeAspect
      case .scaleAspectFill: .resizeAspectFill
      case .center: .center
      case .top: .bottom
      case .bottom: .top
      case .left: .left
      case .right: .right
      case .topLeft: .bottomLeft
      case .topRight: .bottomRight
      case .bottomLeft: .topLeft
      case .bottomRight: .topRight
      }
    }
  }
}

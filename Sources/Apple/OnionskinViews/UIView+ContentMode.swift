extension UIView {
  /// What happens to a view's drawing when its size changes.
  public enum ContentMode: Int, Sendable {
    /// It is stretched.
    case scaleToFill
    /// It is drawn again. That stands in for each of the other modes.
    case scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right, topLeft,
      topRight, bottomLeft, bottomRight
  }
}

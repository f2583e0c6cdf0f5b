extension UIView {
  /// Which margins and sides of a view stretch with its superview.
  public struct AutoresizingMask: OptionSet, Sendable {
    /// The raw bits of the set.
    public let rawValue: UInt
    /// Creates a mask from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// The horizontal parts.
    public static let flexibleLeftMargin: Self = Self(rawValue: 1),
      flexibleWidth: Self = Self(rawValue: 2),
      flexibleRightMargin: Self = Self(rawValue: 4)
    /// The vertical parts.
    public static let flexibleTopMargin: Self = Self(rawValue: 8),
      flexibleHeight: Self = Self(rawValue: 16),
      flexibleBottomMargin: Self = Self(rawValue: 32)
  }

  /// Shares a change of size among the flexible parts of each subview that is placed by its frame.
  func resizeSubviews(from old: CGSize, to new: CGSize) {
    let growth = CGSize(width: new.width - old.width, height: new.height - old.height)
    for view in subviews
    where !view.autoresizingMask.isEmpty && view.layoutIfPresent?.solvedFrame == nil {
      let frame = view.frame
      let across = view.autoresizingMask.shares(along: .horizontal, of: frame, in: old)
      let down = view.autoresizingMask.shares(along: .vertical, of: frame, in: old)
      view.frame = CGRect(
        x: frame.minX + across.start * growth.width, y: frame.minY + down.start * growth.height,
        width: frame.width + across.length * growth.width,
        height: frame.height + down.length * growth.height)
    }
  }
}

extension UIView.AutoresizingMask {
  /// The fractions of a superview's growth by which a frame moves, and grows. The flexible parts
  /// share it in proportion to their lengths.
  func shares(along axis: NSLayoutConstraint.Axis, of frame: CGRect, in room: CGSize)
    -> (start: CGFloat, length: CGFloat)
  {
    /// The floor makes flexible parts that all have no length share the change equally.
    func weight(of length: CGFloat, if part: Self) -> CGFloat {
      contains(part) ? Swift.max(length, 1e-9) : 0
    }
    let isAcross = axis == .horizontal
    let start = isAcross ? frame.minX : frame.minY
    let length = isAcross ? frame.width : frame.height
    let before = weight(of: start, if: isAcross ? .flexibleLeftMargin : .flexibleTopMargin)
    let own = weight(of: length, if: isAcross ? .flexibleWidth : .flexibleHeight)
    let after = weight(
      of: axis.length(of: room) - start - length,
      if: isAcross ? .flexibleRightMargin : .flexibleBottomMargin)
    let total = before + own + after
    return total > 0 && total.isFinite ? (before / total, own / total) : (0, 0)
  }
}

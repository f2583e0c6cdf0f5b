/// The delegate that is told when a scroll view moves. No finger drags or zooms one, so most of it
/// is never called.
@preconcurrency @MainActor public protocol UIScrollViewDelegate: NSObjectProtocol {
  /// Called after the offset changes.
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  /// Called when `setContentOffset(_:animated:)` has arrived.
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
  /// Called after `adjustedContentInset` changes.
  func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
  /// Never called.
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  /// Never called.
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>)
  /// Never called.
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  /// Never called.
  func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
  /// Never called.
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  /// Never called.
  func scrollViewDidScrollToTop(_ scrollView: UIScrollView)
  /// Never called.
  func scrollViewDidZoom(_ scrollView: UIScrollView)
  /// Never called.
  func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?)
  /// Never called.
  func scrollViewDidEndZooming(
    _ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)
  /// Never called.
  func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool
  /// Never called.
  func viewForZooming(in scrollView: UIScrollView) -> UIView?
}

// What a delegate that lacks a method does, unless a subclass has it.
extension UIScrollViewDelegate {
  /// Does nothing.
  public func scrollViewDidScroll(_ scrollView: UIScrollView) {
    sendIfPresent("scrollViewDidScroll:", to: self, with: [scrollView])
  }
  /// Does nothing.
  public func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {
    sendIfPresent("scrollViewDidEndScrollingAnimation:", to: self, with: [scrollView])
  }
  /// Does nothing.
  public func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {
    sendIfPresent("scrollViewDidChangeAdjustedContentInset:", to: self, with: [scrollView])
  }
  /// Does nothing.
  public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  /// Does nothing.
  public func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {}
  /// Does nothing.
  public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  {}
  /// Does nothing.
  public func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {}
  /// Does nothing.
  public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
  /// Does nothing.
  public func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {}
  /// Does nothing.
  public func scrollViewDidZoom(_ scrollView: UIScrollView) {}
  /// Does nothing.
  public func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?) {}
  /// Does nothing.
  public func scrollViewDidEndZooming(
    _ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat
  ) {}
  /// Returns true.
  public func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { true }
  /// Returns nil.
  public func viewForZooming(in scrollView: UIScrollView) -> UIView? { nil }
}

extension UIScrollView {
  /// When the safe area is added to the content's insets.
  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    /// `automatic` adjusts vertically, and also horizontally if the view scrolls that way.
    /// `scrollableAxes` adjusts only the axes that scroll.
    case automatic, scrollableAxes, never, always
  }

  /// The colour of the indicators.
  public enum IndicatorStyle: Int, Sendable {
    /// The styles.
    case `default`, black, white
  }

  /// When a drag puts the keyboard away.
  public enum KeyboardDismissMode: Int, Sendable {
    /// The modes.
    case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
  }

  /// How much of its speed the content keeps each millisecond, once the finger has lifted.
  public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
    /// The fraction.
    public let rawValue: CGFloat
    /// Creates a rate.
    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    /// The rates.
    public static let normal: Self = Self(rawValue: 0.998), fast: Self = Self(rawValue: 0.99)
  }
}

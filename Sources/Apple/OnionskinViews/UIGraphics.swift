// swift-format-ignore-file: AlwaysUseLowerCamelCase

import OnionskinSupport

/// The stack of contexts that UIKit's drawing calls use, one for each thread.
final class ContextStack {
  private static let stacks = ThreadLocal<ContextStack>()
  /// Only an image context has a scale.
  var entries: [(context: CGContext, scale: CGFloat?)] = []

  static var current: ContextStack { stacks.value(orMake: ContextStack.init) }

  /// Makes a new image context the current one. A scale of 0 means the stage's.
  @discardableResult func beginImage(size: CGSize, scale: CGFloat, isOpaque: Bool) -> (
    context: CGContext, scale: CGFloat
  ) {
    let scale = scale > 0 ? scale : Stage.currentScale
    let context = CGContext(size: size, scale: scale, isOpaque: isOpaque)
    entries.append((context, scale))
    return (context, scale)
  }
}

/// The context that `draw(_:)` or an image renderer is drawing into.
public func UIGraphicsGetCurrentContext() -> CGContext? {
  ContextStack.current.entries.last?.context
}

/// Makes a context the current one.
public func UIGraphicsPushContext(_ context: CGContext) {
  ContextStack.current.entries.append((context, nil))
}

/// Restores the context that was current before.
public func UIGraphicsPopContext() { _ = ContextStack.current.entries.popLast() }

/// Starts an image. A scale of 0 means the stage's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat)
{
  let hasArea = size.width > 0 && size.height > 0
  if !hasArea {
    reportMistake(
      .invalidValue,
      "An image context of \(size.width) x \(size.height) points is an exception on iOS 17 and later. Check the size first, or use UIGraphicsImageRenderer."
    )
  }
  ContextStack.current.beginImage(size: size, scale: scale, isOpaque: opaque)
}

/// Starts a transparent image at scale 1.
public func UIGraphicsBeginImageContext(_ size: CGSize) {
  UIGraphicsBeginImageContextWithOptions(size, false, 1)
}

/// What has been drawn into the current image.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  guard let (context, scale) = ContextStack.current.entries.last, let scale else { return nil }
  return UIImage(drawnIn: context, scale: scale)
}

/// Ends the current image. It does nothing if the current context is of another kind.
public func UIGraphicsEndImageContext() {
  if ContextStack.current.entries.last?.scale != nil { UIGraphicsPopContext() }
}

/// Replaces the pixels of a rectangle with the fill colour, so that a clear one cuts a hole.
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }

/// Fills a rectangle in a blend mode.
public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
  UIGraphicsGetCurrentContext().map(UIGraphicsImageRendererContext.init)?.fill(
    rect, blendMode: blendMode)
}

/// Replaces the pixels of a line one point wide, just inside a rectangle, with the stroke colour.
public func UIRectFrame(_ rect: CGRect) { UIRectFrameUsingBlendMode(rect, .copy) }

/// Draws that line in a blend mode.
public func UIRectFrameUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
  UIGraphicsGetCurrentContext().map(UIGraphicsImageRendererContext.init)?.stroke(
    rect, blendMode: blendMode)
}

/// Narrows the current context's clip to a rectangle.
public func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }

extension CGContext {
  /// Draws in a blend mode and, unless it is nil, at an opacity.
  func with(_ blendMode: CGBlendMode, alpha: CGFloat? = nil, _ draw: () -> Void) {
    withSavedState {
      setBlendMode(blendMode)
      if let alpha { setAlpha(alpha) }
      draw()
    }
  }
}

// swift-format-ignore-file: AlwaysUseLowerCamelCase

import OnionskinSupport

/// The stack of contexts that UIKit's drawing calls use, one for each thread.
final class ContextStack {
  private static let stacks = ThreadLocal<ContextStack>()
  var entries: [(context: CGContext, size: CGSize, scale: CGFloat)] = []

  static var current: ContextStack { stacks.value(orMake: ContextStack.init) }
}

/// The context that `draw(_:)` or an image renderer is drawing into.
public func UIGraphicsGetCurrentContext() -> CGContext? {
  ContextStack.current.entries.last?.context
}

/// Makes a context the current one.
public func UIGraphicsPushContext(_ context: CGContext) {
  ContextStack.current.entries.append((context, .zero, 1))
}

/// Restores the context that was current before.
public func UIGraphicsPopContext() { _ = ContextStack.current.entries.popLast() }

/// Starts an image. A scale of 0 means the stage's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat)
{
  let context = CGContext()
  if opaque { context.fill(CGRect(origin: .zero, size: size)) }
  ContextStack.current.entries.append((context, size, scale > 0 ? scale : Stage.currentScale))
}

/// Starts a transparent image at scale 1.
public func UIGraphicsBeginImageContext(_ size: CGSize) {
  UIGraphicsBeginImageContextWithOptions(size, false, 1)
}

/// What has been drawn into the current image.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  ContextStack.current.entries.last.map { UIImage($0.context, size: $0.size, scale: $0.scale) }
}

/// Ends the current image.
public func UIGraphicsEndImageContext() { UIGraphicsPopContext() }

/// Fills a rectangle in the current context.
public func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }

/// A picture that was drawn in code. Images cannot be loaded from files.
public final class UIImage: NSObject, Sendable {
  /// The size in points.
  public let size: CGSize
  /// Pixels to a point.
  public let scale: CGFloat
  /// The picture, for a layer's or an emitter cell's `contents`.
  public let cgImage: CGImage?

  init(_ context: CGContext, size: CGSize, scale: CGFloat) {
    self.size = size
    self.scale = scale
    cgImage = CGImage(context.drawing, size: size, scale: scale)
  }
}

/// Draws images at the stage's scale.
public final class UIGraphicsImageRenderer: NSObject {
  private let size: CGSize

  /// Creates a renderer for images of a size in points.
  public init(size: CGSize) { self.size = size }

  /// The image that `actions` draws.
  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let context = CGContext()
    UIGraphicsPushContext(context)
    defer { UIGraphicsPopContext() }
    actions(UIGraphicsImageRendererContext(cgContext: context))
    return UIImage(context, size: size, scale: Stage.currentScale)
  }
}

/// What an image renderer draws into.
public struct UIGraphicsImageRendererContext {
  /// The context.
  public let cgContext: CGContext

  /// Fills a rectangle.
  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
}

import OnionskinText

/// How a string is measured and drawn.
public struct NSStringDrawingOptions: OptionSet, Hashable, Sendable {
  /// The raw bits of the set.
  public let rawValue: Int
  /// Creates options from their bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// The rectangle holds wrapped lines. Without this there is one line, whose baseline starts at
  /// the rectangle's origin.
  public static let usesLineFragmentOrigin: Self = Self(rawValue: 1 << 0)
  /// The fonts' leading is put between lines.
  public static let usesFontLeading: Self = Self(rawValue: 1 << 1)
  /// What is measured is the box around the ink.
  public static let usesDeviceMetrics: Self = Self(rawValue: 1 << 3)
  /// The last line that fits ends in an ellipsis, if the text goes on.
  public static let truncatesLastVisibleLine: Self = Self(rawValue: 1 << 5)
}

/// Lets a string shrink to fit, and reports the scale and the bounds with which it was drawn.
open class NSStringDrawingContext: NSObject {
  /// The least fraction of its size that text may shrink to; 0 for no shrinking.
  open var minimumScaleFactor: CGFloat = 0
  /// The fraction of its size that the last text had.
  public fileprivate(set) var actualScaleFactor: CGFloat = 0
  /// The room that the last text took.
  public fileprivate(set) var totalBounds: CGRect = .zero
}

extension StyledText {
  fileprivate func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions, context: NSStringDrawingContext?
  ) -> CGRect {
    let block = block(in: size, options: options, context: context, keepsPartLines: false)
    return block.bounds(options: options)
  }

  fileprivate func draw(
    with rect: CGRect, options: NSStringDrawingOptions, context: NSStringDrawingContext?
  ) {
    guard let canvas = UIGraphicsGetCurrentContext(), !rect.isNull else { return }
    let keepsPartLines = !options.contains(.truncatesLastVisibleLine)
    let block = block(
      in: rect.size, options: options, context: context, keepsPartLines: keepsPartLines)
    var origin = rect.origin
    guard options.contains(.usesLineFragmentOrigin) else {
      origin.y -= block.firstBaseline
      return canvas.draw(block, at: origin)
    }
    canvas.withSavedState {
      // Text that fits is not clipped, so the overhang of an italic or a shadow shows.
      let isTooTall = block.height > rect.height + 1 / Stage.currentScale
      if !rect.isEmpty && (block.overflows || isTooTall) { canvas.clip(to: rect) }
      canvas.draw(block, at: origin)
    }
  }

  private func block(
    in size: CGSize, options: NSStringDrawingOptions, context: NSStringDrawingContext?,
    keepsPartLines: Bool
  ) -> TextBlock {
    let least = context?.minimumScaleFactor.native ?? 0
    var box = TextBox()
    box.width = size.width.asTextLimit
    box.usesLeading = options.contains(.usesFontLeading)
    box.isRightToLeft = UITraitCollection.current.direction == .rightToLeft
    if options.contains(.usesLineFragmentOrigin) {
      box.height = size.height.asTextLimit
      box.keepsPartLines = keepsPartLines && least <= 0
      box.truncatesLastLine = options.contains(.truncatesLastVisibleLine)
    } else {
      box.mostLines = 1
      box.wraps = false
    }
    let block = TextBlock.fitting(onStage, in: box, shrinkingTo: least > 0 ? least : 1)
    context?.actualScaleFactor = block.scale
    context?.totalBounds = block.bounds(options: options)
    return block
  }
}

extension TextBlock {
  fileprivate func bounds(options: NSStringDrawingOptions) -> CGRect {
    guard options.contains(.usesDeviceMetrics) else {
      return CGRect(x: 0, y: 0, width: fittedWidth, height: height)
    }
    let top = options.contains(.usesLineFragmentOrigin) ? 0 : firstBaseline
    return inkBounds?.cgRect.offsetBy(dx: 0, dy: -top) ?? .zero
  }
}

extension CGFloat {
  /// The side of a box for text. UIKit takes 0 for no limit, and code often gives a vast number.
  var asTextLimit: Double { native > 0 && native < Font.largestLength ? native : .infinity }
}

extension NSAttributedString {
  private var styled: StyledText { StyledText(self, over: .unattributed) }

  /// The room that the text takes when nothing limits it.
  public func size() -> CGSize {
    boundingRect(with: .zero, options: .usesLineFragmentOrigin, context: nil).size
  }

  /// The room that the text takes within a size. A side of 0 sets no limit.
  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
  ) -> CGRect {
    styled.boundingRect(with: size, options: options, context: context)
  }

  /// Draws the text in the current context, from its top left corner.
  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: .zero)) }

  /// Draws the text in the current context, wrapped in a rectangle.
  public func draw(in rect: CGRect) {
    draw(with: rect, options: .usesLineFragmentOrigin, context: nil)
  }

  /// Draws the text in the current context.
  public func draw(
    with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
  ) {
    styled.draw(with: rect, options: options, context: context)
  }
}

extension StringProtocol {
  private func styled(_ attributes: [NSAttributedString.Key: Any]?) -> StyledText {
    StyledText(String(self), attributes: attributes ?? [:], over: .unattributed)
  }

  /// The room that the string takes when nothing limits it.
  public func size(withAttributes attrs: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    boundingRect(with: .zero, options: .usesLineFragmentOrigin, attributes: attrs, context: nil)
      .size
  }

  /// The room that the string takes within a size. A side of 0 sets no limit.
  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [],
    attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
  ) -> CGRect {
    styled(attributes).boundingRect(with: size, options: options, context: context)
  }

  /// Draws the string in the current context, from its top left corner.
  public func draw(at point: CGPoint, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
    draw(in: CGRect(origin: point, size: .zero), withAttributes: attrs)
  }

  /// Draws the string in the current context, wrapped in a rectangle.
  public func draw(in rect: CGRect, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
    draw(with: rect, options: .usesLineFragmentOrigin, attributes: attrs, context: nil)
  }

  /// Draws the string in the current context.
  public func draw(
    with rect: CGRect, options: NSStringDrawingOptions = [],
    attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
  ) {
    styled(attributes).draw(with: rect, options: options, context: context)
  }
}

extension NSString {
  /// The room that the string takes when nothing limits it.
  public func size(withAttributes attrs: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    description.size(withAttributes: attrs)
  }

  /// The room that the string takes within a size. A side of 0 sets no limit.
  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [],
    attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
  ) -> CGRect {
    description.boundingRect(with: size, options: options, attributes: attributes, context: context)
  }

  /// Draws the string in the current context, from its top left corner.
  public func draw(at point: CGPoint, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
    description.draw(at: point, withAttributes: attrs)
  }

  /// Draws the string in the current context, wrapped in a rectangle.
  public func draw(in rect: CGRect, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
    description.draw(in: rect, withAttributes: attrs)
  }

  /// Draws the string in the current context.
  public func draw(
    with rect: CGRect, options: NSStringDrawingOptions = [],
    attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
  ) {
    description.draw(with: rect, options: options, attributes: attributes, context: context)
  }
}

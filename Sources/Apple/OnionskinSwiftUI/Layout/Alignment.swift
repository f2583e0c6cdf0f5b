/// Names a guide that views can be lined up by.
public protocol AlignmentID {
  /// Where the guide lies in a view that has not set it.
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// One guide along one axis.
///
/// It is unchecked since only code on a stage, which runs one piece at a time, calls on the type.
struct AlignmentKey: Hashable, @unchecked Sendable {
  let id: any AlignmentID.Type
  let axis: Axis

  static func == (a: Self, b: Self) -> Bool { a.id == b.id && a.axis == b.axis }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(id)) }

  var isBaseline: Bool { id == FirstBaseline.self || id == LastBaseline.self }

  /// Where the guide lies in a container, given where its children have set it.
  func combine(_ values: [CGFloat]) -> CGFloat? {
    if id == FirstBaseline.self { return values.min() }
    if id == LastBaseline.self { return values.max() }
    return values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
  }
}

private enum Start: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
}

private enum HorizontalMiddle: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width / 2 }
}

private enum Trailing: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width }
}

private enum VerticalMiddle: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 2 }
}

private enum Bottom: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
}

private enum FirstBaseline: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
}

private enum LastBaseline: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
}

/// A vertical line along which views are aligned, such as their leading edges.
public struct HorizontalAlignment: Equatable, Sendable {
  let key: AlignmentKey

  /// Creates a guide of your own.
  public init(_ id: any AlignmentID.Type) { key = AlignmentKey(id: id, axis: .horizontal) }

  /// The side at which text starts, the middle, and the side at which it ends.
  public static let leading: Self = Self(Start.self), center: Self = Self(HorizontalMiddle.self),
    trailing: Self = Self(Trailing.self)
}

/// A horizontal line along which views are aligned, such as their tops.
public struct VerticalAlignment: Equatable, Sendable {
  let key: AlignmentKey

  /// Creates a guide of your own.
  public init(_ id: any AlignmentID.Type) { key = AlignmentKey(id: id, axis: .vertical) }

  /// The top, the middle and the bottom.
  public static let top: Self = Self(Start.self), center: Self = Self(VerticalMiddle.self),
    bottom: Self = Self(Bottom.self)

  /// The first and last baselines of text, or the bottom of a view that has none.
  public static let firstTextBaseline: Self = Self(FirstBaseline.self),
    lastTextBaseline: Self = Self(LastBaseline.self)
}

/// A guide along each axis.
public struct Alignment: Equatable, Sendable {
  /// The guide for horizontal alignment.
  public var horizontal: HorizontalAlignment
  /// The guide for vertical alignment.
  public var vertical: VerticalAlignment

  /// Creates an alignment.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  private init(_ horizontal: HorizontalAlignment, _ vertical: VerticalAlignment) {
    self.init(horizontal: horizontal, vertical: vertical)
  }

  /// The middle, and the middles of the sides.
  public static let center: Self = Self(.center, .center), leading: Self = Self(.leading, .center),
    trailing: Self = Self(.trailing, .center), top: Self = Self(.center, .top),
    bottom: Self = Self(.center, .bottom)

  /// The corners.
  public static let topLeading: Self = Self(.leading, .top),
    topTrailing: Self = Self(.trailing, .top),
    bottomLeading: Self = Self(.leading, .bottom), bottomTrailing: Self = Self(.trailing, .bottom)

  /// Points on the baselines of text.
  public static let leadingFirstTextBaseline: Self = Self(.leading, .firstTextBaseline),
    centerFirstTextBaseline: Self = Self(.center, .firstTextBaseline),
    trailingFirstTextBaseline: Self = Self(.trailing, .firstTextBaseline),
    leadingLastTextBaseline: Self = Self(.leading, .lastTextBaseline),
    centerLastTextBaseline: Self = Self(.center, .lastTextBaseline),
    trailingLastTextBaseline: Self = Self(.trailing, .lastTextBaseline)
}

/// The size of a view, and where its guides lie.
public struct ViewDimensions {
  /// The width.
  public let width: CGFloat
  /// The height.
  public let height: CGFloat
  private let explicit: (AlignmentKey) -> CGFloat?

  init(element: Element, proposal: ProposedViewSize) {
    let size = element.size(for: proposal)
    width = size.width
    height = size.height
    explicit = { element.guide($0, proposal: proposal) }
  }

  /// Those of a box that sets no guide.
  init(size: CGSize) {
    width = size.width
    height = size.height
    explicit = { _ in nil }
  }

  var size: CGSize { CGSize(width: width, height: height) }

  /// Where a guide lies.
  public subscript(guide: HorizontalAlignment) -> CGFloat { self[guide.key] }
  /// Where a guide lies.
  public subscript(guide: VerticalAlignment) -> CGFloat { self[guide.key] }
  /// Where a guide lies, if the view has set it.
  public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicit(guide.key) }
  /// Where a guide lies, if the view has set it.
  public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicit(guide.key) }

  subscript(key: AlignmentKey) -> CGFloat { explicit(key) ?? key.id.defaultValue(in: self) }

  /// Where the two guides of an alignment cross.
  subscript(alignment: Alignment) -> CGPoint {
    CGPoint(x: self[alignment.horizontal], y: self[alignment.vertical])
  }
}

nonisolated extension View {
  /// Says where a guide lies in the view.
  public func alignmentGuide(
    _ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    modifier(GuideModifier(key: guide.key, compute: computeValue))
  }

  /// Says where a guide lies in the view.
  public func alignmentGuide(
    _ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    modifier(GuideModifier(key: guide.key, compute: computeValue))
  }
}

private nonisolated struct GuideModifier: ElementModifier {
  let key: AlignmentKey
  let compute: (ViewDimensions) -> CGFloat

  func makeElement(in node: WrapperNode) -> WrapperElement { GuideElement(node: node) }
}

private final class GuideElement: WrapperElement {
  override var setsGuides: Bool { true }

  override func update() { invalidateLayout() }

  override func findGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    guard let own = modifier(GuideModifier.self), own.key == key, let base else {
      return super.findGuide(key, proposal: proposal)
    }
    return node.tracking { own.compute(base.dimensions(for: proposal)) }
  }
}

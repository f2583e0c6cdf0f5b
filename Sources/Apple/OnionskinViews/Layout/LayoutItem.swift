import OnionskinSupport

/// A rectangle that constraints can name. It outlives its view or guide if a constraint holds it.
@MainActor class LayoutItem: RuleSource {
  /// The view or the guide.
  weak var object: AnyObject?
  /// The item, if it is a view.
  weak var ownView: UIView?
  /// The view that holds the item, if it is a guide.
  weak var guideOwner: UIView?
  /// The active constraints that name the item, and belong to another view.
  var outerConstraints = Siblings<NSLayoutConstraint>()
  /// Where the constraints last put it in its parent; nil if none places it.
  var solvedFrame: CGRect?

  /// The item of a view or a guide.
  static func of(_ object: Any?) -> LayoutItem? {
    (object as? UIView)?.layout ?? (object as? UILayoutGuide)?.item
  }

  /// The innermost view that is or holds the items of some operands.
  static func commonAncestor(of operands: [Operand]) -> UIView? {
    var ancestor = operands.first?.item.view
    for operand in operands.dropFirst() {
      guard let view = operand.item.view else { return nil }
      while let candidate = ancestor, !view.isInside(candidate) { ancestor = candidate.superview }
    }
    return ancestor
  }

  /// The view that is the item, or owns it.
  final var view: UIView? { ownView ?? guideOwner }

  /// The view in whose coordinates the item's frame is.
  final var parent: UIView? { ownView?.superview ?? guideOwner }

  /// Whether only constraints give it a frame.
  var isPlacedByConstraints: Bool { false }

  /// What findings call the item.
  var name: String { "a gap" }

  func rules(for engine: LayoutEngine) -> [Rule] { [] }

  final subscript(attribute: NSLayoutConstraint.Attribute) -> Operand {
    Operand(item: self, attribute: attribute)
  }
}

/// The item of a layout guide.
final class GuideItem: LayoutItem {
  /// What a guide that a view makes for itself stands for.
  enum Role {
    case margins, safeArea, readableContent, topBar, bottomBar, scrollFrame, scrollContent
  }

  var role: Role?

  override var isPlacedByConstraints: Bool { role == nil || role == .scrollContent }

  override var name: String {
    let identifier = (object as? UILayoutGuide)?.identifier ?? ""
    guard role == nil else { return "\(guideOwner?.layout.name ?? "a view").\(identifier)" }
    return identifier.isEmpty ? "UILayoutGuide" : "UILayoutGuide '\(identifier)'"
  }

  /// The frame of a guide that follows its owner's bounds.
  var givenFrame: CGRect? {
    guard let owner = guideOwner, let insets else { return nil }
    let frame = CGRect(origin: owner.scrollOffset, size: owner.bounds.size).inset(by: insets)
    guard role == .topBar || role == .bottomBar else { return frame }
    let top = role == .topBar ? frame.minY - insets.top : frame.maxY
    let height = role == .topBar ? insets.top : insets.bottom
    return CGRect(x: frame.minX, y: top, width: frame.width, height: height)
  }

  override func rules(for engine: LayoutEngine) -> [Rule] {
    guard let owner = guideOwner, engine.covers(owner), role != nil else { return [] }
    let parent = owner.layout
    guard let insets else {
      return [.left, .top].map { Rule(self[$0], .equal, parent[$0], from: .guide) }
    }
    let inside = insets - owner.alignmentRectInsets
    let offset = owner.scrollOffset
    var rules = [
      Rule(self[.left], .equal, parent[.left], plus: offset.x + inside.left, from: .guide),
      Rule(self[.right], .equal, parent[.right], plus: offset.x - inside.right, from: .guide),
      Rule(self[.top], .equal, parent[.top], plus: offset.y + inside.top, from: .guide),
      Rule(self[.bottom], .equal, parent[.bottom], plus: offset.y - inside.bottom, from: .guide),
    ]
    // A bar is the strip between the safe area and the edge.
    if role == .topBar {
      rules[2].constant -= insets.top
      rules[3] = Rule(self[.height], plus: insets.top, from: .guide)
    } else if role == .bottomBar {
      rules[2] = Rule(self[.height], plus: insets.bottom, from: .guide)
      rules[3].constant += insets.bottom
    }
    return rules
  }

  private var insets: UIEdgeInsets? {
    switch role {
    case .margins: guideOwner?.layoutMargins
    case .safeArea, .topBar, .bottomBar: guideOwner?.safeAreaInsets
    case .readableContent: guideOwner?.readableInsets
    case .scrollFrame: .zero
    case .scrollContent, nil: nil
    }
  }
}

/// A rectangle that takes part in layout, and is not drawn.
@preconcurrency @MainActor
open class UILayoutGuide: _MainActorObject {
  let item = GuideItem()

  /// A name for the guide, which failure messages use.
  open var identifier: String = ""

  /// Creates a guide. Add it to a view before you constrain it.
  public override init() {
    super.init()
    item.object = self
  }

  /// Fails, as there are no archives to read.
  public required init?(coder: NSCoder) { return nil }

  /// The view that holds the guide.
  open var owningView: UIView? {
    get { item.guideOwner }
    set { if let newValue { newValue.addLayoutGuide(self) } else { leaveOwner() } }
  }

  /// Where it lies in its owner, once that has been laid out.
  open var layoutFrame: CGRect { item.givenFrame ?? item.solvedFrame ?? .zero }

  /// Whether the constraints allow it more than one frame.
  open var hasAmbiguousLayout: Bool { item.guideOwner?.isAmbiguous(item) ?? false }

  /// The active constraints that name the guide on an axis.
  open func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
    item.outerConstraints.all.filter { $0.firstAttribute.axis == axis }
  }

  func join(_ owner: UIView) {
    guard item.guideOwner !== owner else { return }
    leaveOwner()
    item.guideOwner = owner
    owner.layout.guides.insert(self, at: .max)
  }

  func leaveOwner() {
    guard let owner = item.guideOwner else { return }
    for constraint in item.outerConstraints.all.reversed() { constraint.install(in: nil) }
    item.guideOwner = nil
    item.solvedFrame = nil
    owner.layout.guides.remove(self)
    owner.rulesDidChange(in: item)
  }
}

/// The room that the keyboard takes. A stage shows none.
public typealias UIKeyboardLayoutGuide = UILayoutGuide

/// The strip of a controller's view above its safe area, or below.
@preconcurrency @MainActor public protocol UILayoutSupport: NSObjectProtocol {
  /// The height.
  var length: CGFloat { get }
  /// The top edge.
  var topAnchor: NSLayoutYAxisAnchor { get }
  /// The bottom edge.
  var bottomAnchor: NSLayoutYAxisAnchor { get }
  /// The height, for constraints.
  var heightAnchor: NSLayoutDimension { get }
}

final class BarGuide: UILayoutGuide, UILayoutSupport {
  var length: CGFloat { layoutFrame.height }
}

extension UIEdgeInsets {
  static func - (lhs: Self, rhs: Self) -> Self { lhs.combined(with: rhs, by: -) }

  func combined(with other: Self, by combine: (CGFloat, CGFloat) -> CGFloat) -> Self {
    Self(
      top: combine(top, other.top), left: combine(left, other.left),
      bottom: combine(bottom, other.bottom), right: combine(right, other.right))
  }
}

/// The rule `first = multiplier * second + constant`, or <= or >=, between views or guides.
@preconcurrency @MainActor
open class NSLayoutConstraint: _MainActorObject, RuleSource {
  /// Multipliers past this would drown the solver's other numbers.
  private static let largestMultiplier: CGFloat = 1e6

  /// Each side is one attribute, or for an anchor between two others their difference.
  private var first: [Operand] = [], second: [Operand] = []
  private var comparison = Relation.equal
  private var factor: CGFloat = 1
  private var offset: CGFloat = 0
  private var rank = UILayoutPriority.required
  /// False if iOS would have raised an exception in place of making it.
  private var isValid = false
  /// The view whose `constraints` list it.
  private(set) weak var container: UIView?

  /// Creates a constraint that relates nothing.
  public override init() { super.init() }

  /// Creates an inactive constraint. One with no second item sets a width or a height.
  public convenience init(
    item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
    attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat
  ) {
    self.init()
    let other = LayoutItem.of(view2)
    guard let item = LayoutItem.of(view1), other != nil || view2.flatMap(Self.unwrap) == nil else {
      reportLayoutMistake("A constraint's items must each be a view or a layout guide.")
      return
    }
    relate(
      [item[attr1]], relation, other.map { [$0[attr2]] } ?? [], multiplier: multiplier, constant: c)
  }

  /// The view or guide on the left side.
  open var firstItem: AnyObject? { first.first?.item.object }
  /// The view or guide on the right side.
  open var secondItem: AnyObject? { second.first?.item.object }
  /// The attribute on the left side.
  open var firstAttribute: Attribute { first.first?.attribute ?? .notAnAttribute }
  /// The attribute on the right side.
  open var secondAttribute: Attribute { second.first?.attribute ?? .notAnAttribute }
  /// The left side.
  open var firstAnchor: NSLayoutAnchor<AnyObject> { NSLayoutAnchor(first) }
  /// The right side, unless that is a constant.
  open var secondAnchor: NSLayoutAnchor<AnyObject>? {
    second.isEmpty ? nil : NSLayoutAnchor(second)
  }
  /// How the sides compare.
  open var relation: Relation { comparison }
  /// What the second attribute is multiplied by.
  open var multiplier: CGFloat { factor }
  /// A name for the constraint, which failure messages use.
  open var identifier: String?
  /// Stored, but has no effect, as there are no archives.
  open var shouldBeArchived: Bool = false

  /// What is added to the right side.
  open var constant: CGFloat {
    get { offset }
    set {
      guard newValue != offset else { return }
      guard newValue.isFinite else {
        return reportLayoutMistake(
          "The constant of \(text) was given \(newValue). Look for a division by zero.")
      }
      offset = newValue
      container?.rulesDidChange(in: self)
      didChangeValue(forKey: "constant")
    }
  }

  /// How much it matters. One that is not required gets as near to holding as it can.
  open var priority: UILayoutPriority {
    get { rank }
    set {
      guard newValue != rank else { return }
      rank = newValue.validated()
      container?.rulesDidChange(in: self)
    }
  }

  /// Whether the constraint takes part in layout. Activating it adds it to the nearest common
  /// ancestor of its items.
  open var isActive: Bool {
    get { container != nil }
    set {
      guard newValue else { return container?.removeConstraint(self) ?? () }
      guard container == nil, isValid else { return }
      guard let ancestor = LayoutItem.commonAncestor(of: first + second) else {
        return reportLayoutMistake(
          "The items of \(text) have no common ancestor. Add the views before you activate it.")
      }
      ancestor.addConstraint(self)
    }
  }

  /// Activates each of some constraints.
  open class func activate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = true }
  }

  /// Deactivates each of some constraints.
  open class func deactivate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = false }
  }

  /// The inactive constraints that a format such as `"H:|-[icon(20)]-8-[title]-|"` describes.
  open class func constraints(
    withVisualFormat format: String, options opts: FormatOptions = [], metrics: [String: Any]?,
    views: [String: Any]
  ) -> [NSLayoutConstraint] {
    VisualFormat.constraints(in: format, options: opts, metrics: metrics ?? [:], views: views)
  }

  /// Never called, as there are no nibs.
  open func awakeFromNib() {}

  /// The constraint as an equation.
  open nonisolated override var description: String { asMainActor { text } }

  /// The constraint's properties, for key-value coding.
  open override func _member(named name: String) -> _Member? {
    switch name {
    case "constant": .property(\.constant, of: self)
    case "active": .property(\.isActive, of: self)
    case "identifier": .property(\.identifier, of: self)
    default: nil
    }
  }

  /// Gives a new constraint its sides.
  @discardableResult func relate(
    _ first: [Operand], _ relation: Relation, _ second: [Operand], multiplier: CGFloat = 1,
    constant: CGFloat
  ) -> Self {
    self.first = first
    self.second = second
    comparison = relation
    factor = multiplier
    offset = constant
    if let mistake {
      reportLayoutMistake("iOS raises an exception for \(text): \(mistake).")
    } else {
      isValid = true
    }
    return self
  }

  /// Moves the constraint to a view's list, or with nil out of any.
  func install(in view: UIView?) {
    guard isValid, view !== container else { return }
    let items = (first + second).map(\.item)
    if let container {
      container.layout.constraints.remove(self)
      for item in items { item.outerConstraints.remove(self) }
      container.rulesDidChange(in: self)
    }
    container = view
    guard let view else { return }
    view.layout.constraints.insert(self, at: .max)
    for item in items where item !== view.layout && item.outerConstraints.index(of: self) == nil {
      item.outerConstraints.insert(self, at: .max)
    }
    view.rulesDidChange(in: self)
  }

  func rules(for engine: LayoutEngine) -> [Rule] {
    guard let container, engine.covers(container), var rule else { return [] }
    guard rule.operands.allSatisfy({ $0.item.view?.isInside(container) ?? false }) else {
      reportLayoutMistake(
        "\(text) was added to \(container.layout.name), which does not hold its items. "
          + "Set isActive in place of calling addConstraint.")
      return []
    }
    // A hidden view leaves its stack view's axis, whatever length it is given.
    let collapsedAxis = first[0].item.ownView?.collapsedAxis
    if second.isEmpty, firstAttribute == collapsedAxis?.length { return [] }
    if let scrollView = container as? UIScrollView { scrollView.redirectEdges(in: &rule) }
    return [rule]
  }

  private var rule: Rule? {
    guard let leading = first.first else { return nil }
    var rule = Rule(leading, comparison, plus: offset, at: rank, from: .constraint)
    rule.operands = first + second.map { $0.scaled(by: -factor) }
    rule.identifier = identifier
    return rule
  }

  private var text: String { rule?.text ?? "an empty constraint" }

  /// Why iOS would refuse to make the constraint.
  private var mistake: String? {
    guard offset.isFinite, factor.isFinite else { return "its numbers must be finite" }
    guard abs(factor) <= Self.largestMultiplier else { return "its multiplier is too large" }
    guard !first.isEmpty, (first + second).allSatisfy({ $0.attribute != .notAnAttribute }) else {
      return "each item needs an attribute"
    }
    let isLength = first.count > 1 || firstAttribute.isLength
    guard !second.isEmpty, factor != 0 else {
      return isLength ? nil : "a position needs a second item, and a multiplier that is not 0"
    }
    guard isLength == (second.count > 1 || secondAttribute.isLength) else {
      return "a position cannot be related to a length"
    }
    guard !isLength else { return nil }
    guard firstAttribute.axis == secondAttribute.axis else {
      return "a horizontal position cannot be related to a vertical one"
    }
    let pair = [firstAttribute, secondAttribute]
    let isMixed = pair.contains(where: \.isDirectional) && pair.contains(where: \.isLeftOrRight)
    return isMixed ? "leading and trailing cannot be related to left and right" : nil
  }

  /// Nil for an empty optional that was passed as `Any`.
  private static func unwrap(_ value: Any) -> Any? {
    if case Optional<Any>.none = value { nil } else { value }
  }
}

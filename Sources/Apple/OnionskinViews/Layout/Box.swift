import OnionskinLayout

/// One item's variables in one engine: its alignment rectangle, inside that of its parent.
@MainActor final class Box {
  /// The variables, in order. A baseline is a distance from the top.
  enum Slot: Int { case x, y, width, height, firstBaseline, lastBaseline }

  static let slotCount = Slot.lastBaseline.rawValue + 1

  let item: LayoutItem
  /// How many boxes the engine made before this one.
  let number: Int
  /// Whether the box is in the engine's list of those whose frames may be new.
  var isTouched = false
  /// Whether the box is in the engine's list of those whose content can wrap.
  var mayWrap = false
  /// The width that a first pass gave content which is too wide for it.
  var wrappingWidth: CGFloat?

  private let firstVariable: Variable
  /// For each slot, how many terms name it in the rules of other sources than the item.
  private var namings = [Int](repeating: 0, count: Box.slotCount)
  /// Intrinsic sizes, which are kept until the view says that they have changed.
  private(set) var unwrappedSize: CGSize?
  private var wrapped: (width: CGFloat, size: CGSize)?

  init(_ item: LayoutItem, number: Int, in solver: inout Solver) {
    self.item = item
    self.number = number
    firstVariable = solver.makeVariable()
    for _ in 1..<Self.slotCount { _ = solver.makeVariable() }
  }

  subscript(slot: Slot) -> Variable { firstVariable + slot.rawValue }

  var isNamed: Bool { namings.contains { $0 > 0 } }

  var usesBaselines: Bool { isNamed(.firstBaseline) || isNamed(.lastBaseline) }

  var hasIntrinsicLength: Bool { unwrappedSize.map { $0.width >= 0 || $0.height >= 0 } ?? false }

  func isNamed(_ slot: Slot) -> Bool { namings[slot.rawValue] > 0 }

  /// Counts a term that has come or gone.
  /// - Returns: Whether it is the first or was the last to name its variable.
  func count(_ variable: Variable, by change: Int) -> Bool {
    let index = variable - firstVariable
    namings[index] += change
    return namings[index] == max(change, 0)
  }

  func intrinsicSize(of item: ViewItem) -> CGSize {
    let unwrapped = unwrappedSize ?? item.measure(at: nil)
    unwrappedSize = unwrapped
    guard let width = wrappingWidth else { return unwrapped }
    if let wrapped, wrapped.width == width { return wrapped.size }
    let size = item.measure(at: width)
    wrapped = (width, size)
    return size
  }

  func forgetIntrinsicSize() {
    unwrappedSize = nil
    wrapped = nil
  }

  func rect(in solver: Solver) -> CGRect {
    CGRect(
      x: solver.value(of: self[.x]), y: solver.value(of: self[.y]),
      width: max(solver.value(of: self[.width]), 0), height: max(solver.value(of: self[.height]), 0)
    )
  }
}

extension LayoutEngine {
  /// As on iOS, a larger constant is taken as this one, which leaves the others their precision.
  private static let largestConstant = 1e7

  /// A rule in terms of variables. Positions are measured in the innermost view that holds its items.
  func linearConstraint(for rule: Rule) -> LinearConstraint {
    let space = LayoutItem.commonAncestor(of: rule.operands)
    // Under right to left, leading and trailing are measured leftwards.
    let isMirrored =
      rule.operands.contains { $0.attribute.isDirectional }
      && space?.effectiveUserInterfaceLayoutDirection == .rightToLeft
    var terms: [Term] = []
    for var operand in rule.operands {
      if let attribute = operand.attribute.withinMargins {
        operand.attribute = attribute
        operand.item = operand.item.ownView?.layoutMarginsGuide.item ?? operand.item
      }
      appendTerms(of: operand, in: space, isMirrored: isMirrored, to: &terms)
    }
    let relation: LinearConstraint.Relation =
      rule.relation == .equal ? .equal : rule.relation == .lessThanOrEqual ? .atMost : .atLeast
    let limit = Self.largestConstant
    let constant = rule.constant.isNaN ? 0 : Double(rule.constant).clamped(-limit, limit)
    let strength =
      rule.priority == .required
      ? .required : Strength(priority: Double(rule.priority.rawValue), tieCost: rule.tieCost)
    return LinearConstraint(terms, relation, constant, strength: strength)
  }

  private func appendTerms(
    of operand: Operand, in space: UIView?, isMirrored: Bool, to terms: inout [Term]
  ) {
    let own = box(for: operand.item)
    let isAcross = operand.attribute.axis == .horizontal
    let start: Box.Slot = isAcross ? .x : .y
    let length: Box.Slot = isAcross ? .width : .height
    var factor = Double(operand.factor)
    guard !operand.attribute.isLength else { return terms.append(Term(own[length], times: factor)) }
    if isMirrored, isAcross { factor = -factor }
    var item: LayoutItem? = operand.item
    while let inner = item, inner.object !== space {
      terms.append(Term(box(for: inner)[start], times: factor))
      let parent = inner.parent
      if parent !== space, let scrollView = parent as? UIScrollView {
        terms.append(Term(box(for: scrollView.frameLayoutGuide.item)[start], times: -factor))
      }
      item = parent?.layout
    }
    switch operand.attribute {
    case .right, .bottom: terms.append(Term(own[length], times: factor))
    case .leading where isMirrored, .trailing where !isMirrored:
      terms.append(Term(own[length], times: factor))
    case .centerX, .centerY: terms.append(Term(own[length], times: factor / 2))
    case .firstBaseline: terms.append(Term(own[.firstBaseline], times: factor))
    case .lastBaseline: terms.append(Term(own[.lastBaseline], times: factor))
    default: break
    }
  }
}

import OnionskinSupport

/// The rules by which a stack view lays out its views.
@MainActor final class Arrangement: RuleSource {
  private typealias Attribute = NSLayoutConstraint.Attribute

  private enum Priority {
    /// A hidden view has no length, unless its own content requires some.
    static let hiding = UILayoutPriority(rawValue: 999.9)
    static let proportion = UILayoutPriority(rawValue: 999)
    static let equalCentering = UILayoutPriority(rawValue: 149)
    /// Views that share a baseline keep to the top, or the bottom.
    static let span = UILayoutPriority(rawValue: 51)
    /// The stack is no larger than it needs to be.
    static let fit = UILayoutPriority(rawValue: 49)
    /// A view that nothing gives a thickness has none.
    static let thinness = UILayoutPriority(rawValue: 25)
  }

  private weak var stack: UIStackView?
  /// Its length is the gap, or the distance between centres, of the equal distributions.
  private let interval = GuideItem()
  private var made: [Rule] = []

  init(of stack: UIStackView) {
    self.stack = stack
    interval.guideOwner = stack
  }

  func rules(for engine: LayoutEngine) -> [Rule] {
    guard let stack, engine.covers(stack) else { return [] }
    let canvas =
      stack.isLayoutMarginsRelativeArrangement ? stack.layoutMarginsGuide.item : stack.layout
    let shown = stack.arranged.all.filter { !$0.isHidden }
    // Measuring runs the views' own code, which may ask for these rules in another engine.
    let lengths =
      stack.distribution == .fillProportionally
      ? shown.map { $0.naturalLength(along: stack.axis) } : []
    chain(shown, on: canvas, of: stack)
    distribute(shown, lengths: lengths, on: canvas, of: stack)
    align(on: canvas, of: stack, shown: shown)
    collapseHiddenViews(on: canvas, of: stack)
    return exchange(&made, with: [])
  }

  private func add(
    _ first: Operand, _ relation: NSLayoutConstraint.Relation = .equal, _ second: Operand? = nil,
    plus constant: CGFloat = 0, at priority: UILayoutPriority = .required
  ) {
    made.append(Rule(first, relation, second, plus: constant, at: priority, from: .stack))
  }

  /// Adds an operand to the right side of the last rule.
  private func extendLastRule(by operand: Operand) {
    made[made.count - 1].operands.append(operand.scaled(by: -1))
  }

  /// What the gap between two neighbours lies between, and its length.
  private func gap(from earlier: UIView, to later: UIView, in stack: UIStackView)
    -> (start: Operand, end: Operand, length: CGFloat)
  {
    let usesBaselines = stack.isBaselineRelativeArrangement && stack.axis == .vertical
    let start = earlier.layout[usesBaselines ? .lastBaseline : stack.axis.end]
    let end = later.layout[usesBaselines ? .firstBaseline : stack.axis.start]
    var length = stack.customSpacing(after: earlier)
    if length == UIStackView.spacingUseDefault { length = stack.spacing }
    if length == UIStackView.spacingUseDefault { length = 0 }
    if length == UIStackView.spacingUseSystem { length = end.systemSpacing(after: start) }
    return (start, end, length)
  }

  /// Puts the views one after another, from one end to the other.
  private func chain(_ views: [UIView], on canvas: LayoutItem, of stack: UIStackView) {
    let axis = stack.axis
    guard let first = views.first, let last = views.last else {
      return add(canvas[axis.length], at: Priority.fit)
    }
    let hasExactGaps = stack.distribution != .equalSpacing && stack.distribution != .equalCentering
    var leastGap: CGFloat?
    add(first.layout[axis.start], .equal, canvas[axis.start])
    for (earlier, later) in zip(views, views.dropFirst()) {
      let (start, end, length) = gap(from: earlier, to: later, in: stack)
      if stack.distribution == .equalSpacing {
        add(end, .equal, start)
        extendLastRule(by: interval[axis.length])
        leastGap = max(leastGap ?? length, length)
      } else {
        add(end, hasExactGaps ? .equal : .greaterThanOrEqual, start, plus: length)
      }
    }
    if let leastGap { add(interval[axis.length], .greaterThanOrEqual, plus: leastGap) }
    add(last.layout[axis.end], .equal, canvas[axis.end])
    if !hasExactGaps { add(canvas[axis.length], at: Priority.fit) }
  }

  private func distribute(
    _ views: [UIView], lengths: [CGFloat], on canvas: LayoutItem, of stack: UIStackView
  ) {
    let axis = stack.axis
    let pairs = zip(views, views.dropFirst())
    let total = lengths.reduce(0, +)
    switch stack.distribution {
    case .fill, .equalSpacing: break
    case .fillProportionally where total > 0 && total.isFinite:
      let gaps = pairs.reduce(0) { $0 + gap(from: $1.0, to: $1.1, in: stack).length }
      // Views that overlap by more than their lengths would have no proportions.
      let whole = total + gaps > 0 ? total + gaps : total
      for (index, view) in views.enumerated() {
        let share = canvas[axis.length].scaled(by: lengths[index] / whole)
        // The last view absorbs any difference, or else the one before it, whatever their own
        // tie-breaks would choose.
        let priority = view === views.last ? Priority.proportion - 1 : Priority.proportion
        add(view.layout[axis.length], .equal, share, at: priority)
        made[made.count - 1].tieCost = Double(2 * (views.count - index))
      }
    case .fillEqually, .fillProportionally:
      for view in views.dropFirst() {
        add(view.layout[axis.length], .equal, views[0].layout[axis.length])
      }
    case .equalCentering:
      for (earlier, later) in pairs {
        add(
          later.layout[axis.middle], .equal, earlier.layout[axis.middle],
          at: Priority.equalCentering)
        let isMirrored =
          axis == .horizontal && stack.effectiveUserInterfaceLayoutDirection == .rightToLeft
        extendLastRule(by: interval[axis.length].scaled(by: isMirrored ? -1 : 1))
      }
    }
  }

  /// Places each view across the axis.
  private func align(on canvas: LayoutItem, of stack: UIStackView, shown: [UIView]) {
    let across = stack.axis.other
    let shared = sharedAttribute(of: stack)
    let isBaseline = shared == .firstBaseline || shared == .lastBaseline
    let reference = (shown.first ?? stack.arranged.all.first)?.layout
    for view in stack.arranged.all {
      let item = view.layout
      guard let shared, let reference else {
        add(item[across.start], .equal, canvas[across.start])
        add(item[across.end], .equal, canvas[across.end])
        continue
      }
      if !isBaseline {
        add(item[shared], .equal, canvas[shared])
      } else if item !== reference {
        add(item[shared], .equal, reference[shared])
      }
      add(item[across.length], at: Priority.thinness)
      guard !view.isHidden else { continue }
      if isBaseline {
        add(item[across.start], .greaterThanOrEqual, canvas[across.start])
        add(item[across.end], .lessThanOrEqual, canvas[across.end])
      } else {
        add(item[across.length], .lessThanOrEqual, canvas[across.length])
      }
    }
    if isBaseline, let reference {
      let edge = shared == .firstBaseline ? across.start : across.end
      add(reference[edge], .equal, canvas[edge], at: Priority.span)
    }
    if shared != nil || shown.isEmpty { add(canvas[across.length], at: Priority.fit) }
  }

  /// The attribute that the views have in common; nil if they fill the stack.
  private func sharedAttribute(of stack: UIStackView) -> Attribute? {
    let across = stack.axis.other
    let isRow = stack.axis == .horizontal
    let isBaseline = stack.alignment == .firstBaseline || stack.alignment == .lastBaseline
    stack.layer.refuse(
      "alignment", if: isBaseline && !isRow,
      "A column has no shared baseline. Use baseline alignment only in a horizontal stack.")
    switch stack.alignment {
    case .fill: return nil
    case .leading: return across.start
    case .center: return across.middle
    case .trailing: return across.end
    case .firstBaseline: return isRow ? .firstBaseline : across.start
    case .lastBaseline: return isRow ? .lastBaseline : across.end
    }
  }

  /// Puts each hidden view in the middle of the gap that it has left, or at the end that it is past.
  private func collapseHiddenViews(on canvas: LayoutItem, of stack: UIStackView) {
    let axis = stack.axis
    var earlier: UIView?
    var waiting: [UIView] = []
    func place(before later: UIView?) {
      for view in exchange(&waiting, with: []) {
        if let earlier, let later {
          add(view.layout[axis.start], .equal, earlier.layout[axis.end].scaled(by: 0.5))
          extendLastRule(by: later.layout[axis.start].scaled(by: 0.5))
        } else {
          let edge = earlier == nil ? axis.start : axis.end
          add(view.layout[edge], .equal, canvas[edge])
        }
        add(view.layout[axis.length], at: Priority.hiding)
      }
    }
    for view in stack.arranged.all {
      if view.isHidden {
        waiting.append(view)
      } else {
        place(before: view)
        earlier = view
      }
    }
    place(before: nil)
  }
}

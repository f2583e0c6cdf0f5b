import OnionskinSupport

/// A multiple of one attribute of a view or a guide.
struct Operand {
  var item: LayoutItem
  var attribute: NSLayoutConstraint.Attribute
  var factor: CGFloat = 1

  func scaled(by multiplier: CGFloat) -> Operand {
    Operand(item: item, attribute: attribute, factor: factor * multiplier)
  }
}

/// What the engine takes its rules from. It asks again whenever it is told of a change.
@MainActor protocol RuleSource: AnyObject {
  func rules(for engine: LayoutEngine) -> [Rule]
}

/// Says how a sum of attributes compares with a constant. It is a constraint, or something that
/// acts as one: a frame, an intrinsic size, a margin, or a part of a stack view's arrangement.
struct Rule {
  /// In a conflict, a rule of a later origin gives way to one of an earlier.
  enum Origin: Int {
    case size, guide, baseline, frame, fitting, content, stack, constraint

    /// How a finding explains the rule.
    var explanation: String? {
      switch self {
      case .size: "no size is negative"
      case .guide: "from its insets"
      case .baseline: "from its content"
      case .frame: "from its frame, as translatesAutoresizingMaskIntoConstraints is true"
      case .fitting: "the size to fit"
      case .content: "from its intrinsic size"
      case .stack: "from its stack view"
      case .constraint: nil
      }
    }
  }

  var operands: [Operand]
  var relation: NSLayoutConstraint.Relation
  var constant: CGFloat
  var priority: UILayoutPriority
  var origin: Origin
  /// What a point of error costs, among layouts that are equally good at every priority.
  var tieCost = 0.0
  var identifier: String?

  /// The rule `first relation second + constant`.
  init(
    _ first: Operand, _ relation: NSLayoutConstraint.Relation = .equal, _ second: Operand? = nil,
    plus constant: CGFloat = 0, at priority: UILayoutPriority = .required, from origin: Origin
  ) {
    operands = [first]
    if let second, second.factor != 0 { operands.append(second.scaled(by: -1)) }
    self.relation = relation
    self.constant = constant
    self.priority = priority
    self.origin = origin
  }

  /// The rule as an equation, such as `UILabel 'title'.top == Card.top + 8`.
  @MainActor var text: String {
    func number(_ value: CGFloat) -> String { Double(value).formatted(places: 3) }
    func words(_ operand: Operand) -> String {
      let multiple = operand.factor == 1 ? "" : "\(number(operand.factor)) * "
      return "\(multiple)\(operand.item.name).\(operand.attribute)"
    }
    var right = operands.dropFirst().map { words($0.scaled(by: -1)) }
    if constant != 0 || right.isEmpty { right.append(number(constant)) }
    let sum = right.joined(separator: " + ").replacingOccurrences(of: "+ -", with: "- ")
    let sign = relation == .equal ? "==" : relation == .lessThanOrEqual ? "<=" : ">="
    var text = "\(words(operands[0])) \(sign) \(sum)"
    if priority != .required { text += " @\(number(CGFloat(priority.rawValue)))" }
    if let note = identifier ?? origin.explanation { text += " (\(note))" }
    return text
  }
}

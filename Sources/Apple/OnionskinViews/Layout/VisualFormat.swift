/// Reads Apple's visual format language:
///
///     format     = [("H" | "V") ":"] ["|" connection] view {connection view} [connection "|"]
///     view       = "[" name [predicates] "]"
///     connection = "" | "-" | "-" (constant | predicates) "-"
///     predicates = "(" predicate {"," predicate} ")"
///     predicate  = ["==" | "<=" | ">="] (constant | name) ["@" constant]
@MainActor struct VisualFormat {
  private typealias Attribute = NSLayoutConstraint.Attribute

  private struct Mistake: Error { let message: String }

  private struct Predicate {
    var relation = NSLayoutConstraint.Relation.equal
    var constant: CGFloat = 0
    var item: LayoutItem?
    var priority = UILayoutPriority.required
  }

  private let options: NSLayoutConstraint.FormatOptions
  private let metrics: [String: Any]
  private let views: [String: Any]
  private var rest: Substring
  private var axis = NSLayoutConstraint.Axis.horizontal
  private var made: [NSLayoutConstraint] = []

  /// The constraints that a format describes; none, with a finding, if it cannot be read.
  static func constraints(
    in format: String, options: NSLayoutConstraint.FormatOptions, metrics: [String: Any],
    views: [String: Any]
  ) -> [NSLayoutConstraint] {
    var reader = VisualFormat(options: options, metrics: metrics, views: views, rest: format[...])
    do {
      try reader.readFormat()
      return reader.made
    } catch {
      let place = reader.rest.isEmpty ? "its end" : "\"\(reader.rest)\""
      reportLayoutMistake(
        "The visual format \"\(format)\" cannot be read at \(place): \(error.message).")
      return []
    }
  }

  private var isReversed: Bool { axis == .horizontal && options.contains(.directionRightToLeft) }

  /// The edges of a view that come first and last in the format.
  private var edges: (start: Attribute, end: Attribute) {
    guard axis == .horizontal, !options.isDisjoint(with: .directionMask) else {
      return (axis.start, axis.end)
    }
    return isReversed ? (.right, .left) : (.left, .right)
  }

  private mutating func readFormat() throws(Mistake) {
    if take("V:") { axis = .vertical } else { _ = take("H:") }
    let startsAtSuperview = take("|")
    var connection = startsAtSuperview ? try readConnection() : nil
    var item = try readView()
    if startsAtSuperview {
      let edge = try superviewEdge(edges.start, round: item, isMargin: connection == nil)
      connect(edge, to: item[edges.start], by: connection ?? [Predicate()])
    }
    while !rest.isEmpty {
      connection = try readConnection()
      if take("|") {
        let edge = try superviewEdge(edges.end, round: item, isMargin: connection == nil)
        connect(item[edges.end], to: edge, by: connection ?? [Predicate()])
        guard rest.isEmpty else { throw Mistake(message: "nothing may follow the last '|'") }
        return
      }
      let next = try readView()
      let usesBaselines = axis == .vertical && options.contains(.spacingBaselineToBaseline)
      let end = item[usesBaselines ? .lastBaseline : edges.end]
      let start = next[usesBaselines ? .firstBaseline : edges.start]
      connect(
        end, to: start, by: connection ?? [Predicate(constant: start.systemSpacing(after: end))])
      try align(item, with: next)
      item = next
    }
  }

  private func superviewEdge(_ edge: Attribute, round item: LayoutItem, isMargin: Bool)
    throws(Mistake) -> Operand
  {
    guard let superview = item.parent else {
      throw Mistake(message: "'|' stands for the superview, and \(item.name) has none")
    }
    return isMargin ? superview.layoutMarginsGuide.item[edge] : superview.layout[edge]
  }

  private mutating func connect(_ earlier: Operand, to later: Operand, by gaps: [Predicate]) {
    for gap in gaps {
      if isReversed { add(earlier, later, gap) } else { add(later, earlier, gap) }
    }
  }

  private mutating func align(_ item: LayoutItem, with next: LayoutItem) throws(Mistake) {
    for number in Attribute.left.rawValue...Attribute.firstBaseline.rawValue {
      guard let attribute = Attribute(rawValue: number),
        options.contains(.init(aligning: attribute))
      else { continue }
      guard attribute.axis != axis else {
        throw Mistake(message: "views in a \(axis) format cannot be aligned on \(attribute)")
      }
      add(item[attribute], next[attribute], Predicate())
    }
  }

  private mutating func add(_ first: Operand, _ second: Operand?, _ predicate: Predicate) {
    let constraint = NSLayoutConstraint()
    constraint.relate(
      [first], predicate.relation, second.map { [$0] } ?? [], constant: predicate.constant)
    constraint.priority = predicate.priority
    made.append(constraint)
  }

  private mutating func readView() throws(Mistake) -> LayoutItem {
    try expect("[")
    let name = readName()
    guard let item = LayoutItem.of(views[name]) else {
      throw Mistake(message: "'\(name)' is not the key of a view in `views`")
    }
    if take("(") {
      for length in try readPredicates(allowingViews: true) {
        add(item[axis.length], length.item?[axis.length], length)
      }
    }
    try expect("]")
    return item
  }

  /// - Returns: Nil for the standard gap.
  private mutating func readConnection() throws(Mistake) -> [Predicate]? {
    guard take("-") else { return [Predicate()] }
    guard !rest.hasPrefix("["), !rest.hasPrefix("|") else { return nil }
    let gaps =
      take("(")
      ? try readPredicates(allowingViews: false) : [try readPredicate(allowingViews: false)]
    try expect("-")
    return gaps
  }

  private mutating func readPredicates(allowingViews: Bool) throws(Mistake) -> [Predicate] {
    var predicates: [Predicate] = []
    repeat { predicates.append(try readPredicate(allowingViews: allowingViews)) } while take(",")
    try expect(")")
    return predicates
  }

  private mutating func readPredicate(allowingViews: Bool) throws(Mistake) -> Predicate {
    var predicate = Predicate()
    if take("<=") {
      predicate.relation = .lessThanOrEqual
    } else if take(">=") {
      predicate.relation = .greaterThanOrEqual
    } else {
      _ = take("==")
    }
    let name = String(rest.prefix(while: Self.isPartOfName))
    if allowingViews, metrics[name] == nil, let item = LayoutItem.of(views[name]) {
      predicate.item = item
      _ = readName()
    } else {
      predicate.constant = try readConstant()
    }
    if take("@") { predicate.priority = UILayoutPriority(Float(try readConstant())) }
    return predicate
  }

  private mutating func readConstant() throws(Mistake) -> CGFloat {
    rest = rest.drop { $0 == " " }
    if let first = rest.first, first.isLetter || first == "_" {
      let name = readName()
      guard let metric = Self.number(metrics[name]) else {
        throw Mistake(message: "'\(name)' is not the key of a number in `metrics`")
      }
      return metric
    }
    let sign: CGFloat = take("-") ? -1 : 1
    let digits = rest.prefix { $0.isNumber || $0 == "." }
    guard let number = Double(digits) else { throw Mistake(message: "a number is expected") }
    rest.removeFirst(digits.count)
    return sign * CGFloat(number)
  }

  private mutating func readName() -> String {
    let name = rest.prefix(while: Self.isPartOfName)
    rest.removeFirst(name.count)
    return String(name)
  }

  private mutating func take(_ text: String) -> Bool {
    rest = rest.drop { $0 == " " }
    guard rest.hasPrefix(text) else { return false }
    rest = rest.dropFirst(text.count).drop { $0 == " " }
    return true
  }

  private mutating func expect(_ text: String) throws(Mistake) {
    guard take(text) else { throw Mistake(message: "'\(text)' is expected") }
  }

  private static func isPartOfName(_ character: Character) -> Bool {
    character.isLetter || character.isNumber || character == "_"
  }

  private static func number(_ metric: Any?) -> CGFloat? {
    switch metric {
    case let number as any BinaryFloatingPoint: CGFloat(Double(number))
    case let number as any BinaryInteger: CGFloat(Double(number))
    case let number as NSNumber: CGFloat(number.doubleValue)
    case let priority as UILayoutPriority: CGFloat(priority.rawValue)
    default: nil
    }
  }
}

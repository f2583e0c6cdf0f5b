import OnionskinSupport

/// All that Auto Layout keeps with a view. It is made when it is first needed.
final class ViewItem: LayoutItem {
  /// The constraints and the guides that belong to the view.
  var constraints = Siblings<NSLayoutConstraint>(), guides = Siblings<UILayoutGuide>()
  /// The guides that the view has made for itself.
  var builtInGuides: [UILayoutGuide] = []
  /// By the axes' raw values.
  var hugging: [UILayoutPriority], compressionResistance: [UILayoutPriority]
  var margins: Margins?
  /// The insets that the view was last told of.
  var announcedInsets: (safeArea: UIEdgeInsets, margins: UIEdgeInsets)?
  /// Lays out the whole tree, if the view is at its top.
  var engine: LayoutEngine?
  /// Whether `solvedFrame` is still to be given to the view.
  var awaitsPlacing = false
  /// Whether `UIView`'s own `layoutSubviews()` has run in this pass.
  var hasPlacedSubviews = false
  /// Whether `intrinsicContentSize` is running, which may itself ask for layout.
  private(set) var isMeasuring = false
  /// Whether a fitting size is being taken from `sizeThatFits`.
  var isAskingSize = false

  init(for view: UIView) {
    let (across, down) = type(of: view).hugsTightly
    hugging = [across ? .defaultHigh : .defaultLow, down ? .defaultHigh : .defaultLow]
    compressionResistance = [.defaultHigh, .defaultHigh]
    super.init()
    object = view
    ownView = view
  }

  override var isPlacedByConstraints: Bool {
    ownView?.translatesAutoresizingMaskIntoConstraints == false
  }

  override var name: String {
    guard let view = ownView else { return "a view that has gone" }
    if let identifier = view.accessibilityIdentifier { return "\(type(of: view)) '\(identifier)'" }
    return "\(type(of: view))" + (view.indexInSuperview.map { "[\($0)]" } ?? "")
  }

  /// The intrinsic size at a width, or with nil as one line.
  func measure(at width: CGFloat?) -> CGSize {
    let none = CGSize(width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric)
    guard let view = ownView, !exchange(&isMeasuring, with: true) else { return none }
    defer { isMeasuring = false }
    let old = exchange(&view.wrappingWidth, with: width)
    defer { view.wrappingWidth = old }
    var size = none
    view.traits.performAsCurrent { size = view.intrinsicContentSize }
    guard size.width.isNaN || size.height.isNaN else { return size }
    reportLayoutMistake(
      "The intrinsic size of \(name) is not a number. Look for a division by zero.")
    return none
  }

  override func rules(for engine: LayoutEngine) -> [Rule] {
    guard let view = ownView, engine.covers(view) else { return [] }
    let box = engine.box(for: self)
    var rules = box.usesBaselines ? baselineRules(of: view, in: box) : []
    let isRoot = view === engine.root
    if isRoot, let fitting = engine.fittingRules {
      rules += contentRules(of: view, in: box) + fitting
    } else if isPlacedByConstraints {
      rules += contentRules(of: view, in: box)
      // With no superview to be constrained to, it keeps any length that nothing else decides.
      if isRoot { rules += frameRules(of: view, at: UILayoutPriority(rawValue: 0)) }
    } else if box.isNamed {
      rules += frameRules(of: view, at: .required)
    }
    return rules
  }

  /// The frame and the autoresizing mask, as constraints.
  private func frameRules(of view: UIView, at priority: UILayoutPriority) -> [Rule] {
    let size = view.bounds.size
    let corner = CGPoint(x: view.center.x - size.width / 2, y: view.center.y - size.height / 2)
    let frame = CGRect(origin: corner, size: size)
    let rect = view.alignmentRect(forFrame: frame)
    guard let superview = view.superview else {
      return [
        Rule(self[.width], plus: rect.width, at: priority, from: .frame),
        Rule(self[.height], plus: rect.height, at: priority, from: .frame),
      ]
    }
    let parent = superview.layout
    let room = CGRect(origin: .zero, size: superview.bounds.size)
    let parentRect = superview.alignmentRect(forFrame: room)
    let mask = superview.autoresizesSubviews ? view.autoresizingMask : []
    var rules: [Rule] = []
    for axis in NSLayoutConstraint.Axis.both {
      let shares = mask.shares(along: axis, of: frame, in: room.size)
      let edge: NSLayoutConstraint.Attribute = axis == .horizontal ? .left : .top
      let start = axis == .horizontal ? rect.minX - parentRect.minX : rect.minY - parentRect.minY
      let parentLength = axis.length(of: parentRect.size)
      var position = Rule(
        self[edge], .equal, parent[edge], plus: start - shares.start * parentLength, from: .frame)
      if shares.start != 0 {
        position.operands.append(parent[axis.length].scaled(by: -shares.start))
      }
      let length = Rule(
        self[axis.length], .equal, parent[axis.length].scaled(by: shares.length),
        plus: axis.length(of: rect.size) - shares.length * parentLength, from: .frame)
      rules += [position, length]
    }
    return rules
  }

  /// Even at the required priority, content gives way to a required constraint.
  private static let firmestContent = UILayoutPriority(rawValue: 999.8)

  /// Hugging and compression resistance, on each axis that has an intrinsic length.
  private func contentRules(of view: UIView, in box: Box) -> [Rule] {
    let size = box.intrinsicSize(of: self)
    var rules: [Rule] = []
    for axis in NSLayoutConstraint.Axis.both {
      let length = axis.length(of: size)
      guard length >= 0, !view.ignoresContent(along: axis) else { continue }
      var resistance = Rule(
        self[axis.length], .greaterThanOrEqual, plus: length,
        at: min(compressionResistance[axis.rawValue], Self.firmestContent), from: .content)
      var hug = Rule(
        self[axis.length], .lessThanOrEqual, plus: length,
        at: min(hugging[axis.rawValue], Self.firmestContent),
        from: .content)
      // Among equals the first stretches. In a stack view it also shrinks, and elsewhere the last.
      let place = view.placeInStack(along: axis)
      hug.tieCost = Double(place ?? box.number)
      resistance.tieCost = Double(place ?? -box.number)
      rules += [resistance, hug]
    }
    return rules
  }

  private func baselineRules(of view: UIView, in box: Box) -> [Rule] {
    func follow(_ attribute: NSLayoutConstraint.Attribute, of other: UIView) -> Rule? {
      guard other !== view else { return nil }
      guard other.isInside(view) else {
        reportLayoutMistake("The view for the \(attribute) of \(name) must be one inside it.")
        return nil
      }
      return Rule(self[attribute], .equal, other.layout[attribute], from: .baseline)
    }
    let oldWidth = exchange(&view.wrappingWidth, with: box.wrappingWidth)
    let (first, last) = view.baselines ?? (0, 0)
    view.wrappingWidth = oldWidth
    return [
      follow(.firstBaseline, of: view.forFirstBaselineLayout)
        ?? Rule(self[.firstBaseline], .equal, self[.top], plus: first, from: .baseline),
      follow(.lastBaseline, of: view.forLastBaselineLayout)
        ?? Rule(self[.lastBaseline], .equal, self[.bottom], plus: -last, from: .baseline),
    ]
  }
}

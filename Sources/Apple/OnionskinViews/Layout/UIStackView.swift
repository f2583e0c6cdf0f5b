import OnionskinSupport

/// Lays out views in a row or a column, by constraints of its own.
open class UIStackView: UIView {
  /// How the views share the length.
  public enum Distribution: Int, Sendable {
    /// `fill` lets one view take up the slack. The others give equal lengths, lengths in
    /// proportion, equal gaps, or equal distances between centres.
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  /// How the views are aligned across the axis.
  public enum Alignment: Int, Sendable {
    /// The alignments. Those on a baseline are for a row.
    case fill, leading, firstBaseline, center, trailing, lastBaseline

    /// The names of `leading` and `trailing` in a row.
    public static let top: Alignment = .leading, bottom: Alignment = .trailing
  }

  /// As a custom spacing, the same as `spacing`.
  nonisolated public static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
  /// As a spacing, the system's standard gap.
  nonisolated public static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

  /// The direction in which the views follow one another.
  open var axis: NSLayoutConstraint.Axis = .horizontal {
    didSet { if axis != oldValue { arrangementDidChange(for: arranged.all) } }
  }
  /// How the views share the length.
  open var distribution: Distribution = .fill {
    didSet { if distribution != oldValue { arrangementDidChange() } }
  }
  /// How the views are aligned across the axis.
  open var alignment: Alignment = .fill {
    didSet { if alignment != oldValue { arrangementDidChange(for: arranged.all) } }
  }
  /// The gap between views, or with the equal distributions the least gap.
  open var spacing: CGFloat = 0 {
    didSet {
      if !isUsable(spacing: spacing) { spacing = oldValue }
      if spacing != oldValue { arrangementDidChange() }
    }
  }
  /// Whether a column's gaps run from one view's last baseline to the next one's first.
  open var isBaselineRelativeArrangement: Bool = false {
    didSet { if isBaselineRelativeArrangement != oldValue { arrangementDidChange() } }
  }
  /// Whether the views lie inside the margins, and not the bounds.
  open var isLayoutMarginsRelativeArrangement: Bool = false {
    didSet { if isLayoutMarginsRelativeArrangement != oldValue { arrangementDidChange() } }
  }

  /// The views that are laid out, in order.
  open var arrangedSubviews: [UIView] { arranged.all }

  private(set) var arranged = Siblings<UIView>()
  private(set) lazy var arrangement = Arrangement(of: self)
  private var customSpacings: [ObjectIdentifier: CGFloat] = [:]

  /// Creates an empty stack.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    arrangementDidChange()
  }

  /// Creates a stack of some views.
  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    for view in views { addArrangedSubview(view) }
  }

  /// Creates an empty stack, with a finding, as there are no archives to read.
  public required init(coder: NSCoder) {
    super.init(frame: .zero)
    layer.refuse("init(coder:)", if: true, "Archives are not read. Build the view in code.")
  }

  /// Adds a view at the end, and as a subview.
  open func addArrangedSubview(_ view: UIView) { arrange(view, at: .max) }

  /// Adds a view at a place in the order, and as a subview.
  open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
    if !(0...arranged.count).contains(stackIndex) {
      reportLayoutMistake(
        "A stack view of \(arranged.count.counting("view")) has no place \(stackIndex) for another. Pass an index from 0 to \(arranged.count)."
      )
    }
    arrange(view, at: stackIndex)
  }

  /// Stops laying out a view, which stays a subview.
  open func removeArrangedSubview(_ view: UIView) { stopArranging(view) }

  /// Sets the gap after one arranged view.
  open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
    guard arranged.index(of: arrangedSubview) != nil, isUsable(spacing: spacing) else { return }
    customSpacings[ObjectIdentifier(arrangedSubview)] = spacing
    arrangementDidChange()
  }

  /// The gap that was set after a view, or else `spacingUseDefault`.
  open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
    customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
  }

  /// A column's first view, or a row's tallest.
  open override var forFirstBaselineLayout: UIView { viewForBaseline(isFirst: true) }

  /// A column's last view, or a row's tallest.
  open override var forLastBaselineLayout: UIView { viewForBaseline(isFirst: false) }

  func stopArranging(_ view: UIView) {
    guard arranged.index(of: view) != nil else { return }
    arranged.remove(view)
    customSpacings[ObjectIdentifier(view)] = nil
    arrangementDidChange(for: [view])
  }

  /// Called when a subview's intrinsic size may have changed.
  func contentDidChange() {
    if distribution == .fillProportionally { rulesDidChange(in: arrangement) }
    engine?.noteIfUsed(layout)
  }

  /// Closes or opens a view's place. In an animation block that animates, and as on iOS a view
  /// that is being hidden shows until the end.
  func visibilityDidChange(of view: UIView) {
    guard arranged.index(of: view) != nil else { return }
    arrangementDidChange(for: [view])
    let key = "hidden"
    view.layer.removeAnimation(forKey: key)
    guard let timed = view.action(for: view.layer, forKey: "opacity") as? CABasicAnimation else {
      return
    }
    if view.isHidden {
      timed.keyPath = key
      timed.fromValue = false
      timed.toValue = false
      timed.run(forKey: key, object: view.layer, arguments: nil)
    }
    // Its own place, and that of any view round it, may follow from its length.
    topView.layOutNow()
  }

  private func arrange(_ view: UIView, at index: Int) {
    if view.superview !== self { addSubview(view) }
    guard view.superview === self else { return }
    arranged.remove(view)
    arranged.insert(view, at: index)
    view.translatesAutoresizingMaskIntoConstraints = false
    // A view's index breaks ties in its rules, so those whose index changed must be read again.
    arrangementDidChange(for: Array(arranged.all[(arranged.index(of: view) ?? 0)...]))
  }

  /// - Parameter views: Those whose own rules depend on what has changed.
  private func arrangementDidChange(for views: [UIView] = []) {
    rulesDidChange(in: arrangement)
    guard let engine else { return }
    engine.noteIfUsed(layout)
    for view in views { engine.note(allOf: view) }
  }

  private func isUsable(spacing: CGFloat) -> Bool {
    if !spacing.isFinite {
      reportLayoutMistake(
        "A stack view's spacing was given \(spacing). Look for a division by zero.")
    }
    return spacing.isFinite
  }

  private func viewForBaseline(isFirst: Bool) -> UIView {
    let shown = arranged.all.filter { !$0.isHidden }
    var chosen = isFirst ? shown.first : shown.last
    if axis == .horizontal {
      let heights = shown.map { $0.naturalLength(along: .vertical) }
      chosen = heights.max().flatMap(heights.firstIndex).map { shown[$0] }
    }
    guard let chosen else { return self }
    guard chosen is UIStackView else { return chosen }
    return isFirst ? chosen.forFirstBaselineLayout : chosen.forLastBaselineLayout
  }
}

extension UIView {
  private var arranger: UIStackView? {
    guard let stack = superview as? UIStackView else { return nil }
    return stack.arranged.index(of: self) == nil ? nil : stack
  }

  /// The axis of the stack view in which the view is hidden.
  final var collapsedAxis: NSLayoutConstraint.Axis? { isHidden ? arranger?.axis : nil }

  /// Whether the view is hidden in a stack view, which alone decides its length on an axis.
  final func ignoresContent(along axis: NSLayoutConstraint.Axis) -> Bool {
    guard isHidden, let arranger else { return false }
    return arranger.axis == axis || arranger.alignment == .fill
  }

  /// The place, in the nearest stack view with an axis, of the view or of one that holds it.
  final func placeInStack(along axis: NSLayoutConstraint.Axis) -> Int? {
    guard let arranger else { return nil }
    guard arranger.axis == axis else { return arranger.placeInStack(along: axis) }
    return arranger.arranged.index(of: self)
  }

  /// The intrinsic length, or else the least that the view's own constraints allow.
  final func naturalLength(along axis: NSLayoutConstraint.Axis) -> CGFloat {
    let intrinsic = axis.length(of: layout.measure(at: nil))
    guard intrinsic < 0 else { return intrinsic }
    guard self is UIStackView || layout.constraints.count > 0 else { return 0 }
    return axis.length(
      of: fittedSize(to: .zero, across: .fittingSizeLevel, down: .fittingSizeLevel))
  }
}

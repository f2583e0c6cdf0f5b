import OnionskinLayout
import OnionskinSupport

/// Solves the constraints of one tree of views. Its work follows what has changed.
@MainActor final class LayoutEngine {
  /// How far a solved length may be out by rounding alone.
  private static let slack = 1e-6
  /// How often sources may ask again, while they are being asked, before the rest is put off.
  private static let mostRounds = 200

  /// The view at the top.
  private(set) weak var root: UIView?
  /// In an engine that only measures its root, what takes the place of that view's frame.
  let fittingRules: [Rule]?
  private(set) var book = RuleBook()

  private var boxes: [ObjectIdentifier: Box] = [:]
  /// By each of their variables.
  private var boxesByVariable: [Variable: Box] = [:]
  /// The boxes whose frames may be new.
  private var touched: [Box] = []
  /// The boxes whose content can wrap.
  private var wrapping: [Box] = []
  private var boxCount = 0
  private var changedConstraints: [any RuleSource] = [], changedItems: [any RuleSource] = []
  private var changed: Set<ObjectIdentifier> = []
  private var hasReadTree = false
  private var isSolving = false
  /// Rules against negative sizes are many and seldom matter, so they wait until one is broken.
  private var forbidsNegativeSizes = false
  private var holdsConflicts = false

  init(root: UIView, fittingRules: [Rule]? = nil) {
    self.root = root
    self.fittingRules = fittingRules
  }

  /// Whether a view is in the engine's tree.
  func covers(_ view: UIView) -> Bool { root.map(view.isInside) ?? false }

  func existingBox(for item: LayoutItem) -> Box? { boxes[ObjectIdentifier(item)] }

  func box(for item: LayoutItem) -> Box {
    if let box = existingBox(for: item) { return box }
    let box = Box(item, number: boxCount, in: &book.solver)
    boxCount += 1
    boxes[ObjectIdentifier(item)] = box
    for slot in 0..<Box.slotCount { boxesByVariable[box[.x] + slot] = box }
    return box
  }

  /// Has a source's rules read again before the next layout.
  func note(_ source: any RuleSource) {
    guard hasReadTree, changed.insert(ObjectIdentifier(source)).inserted else { return }
    if source is LayoutItem {
      changedItems.append(source)
    } else {
      changedConstraints.append(source)
    }
  }

  /// The same, for an item that has rules only while a constraint names it.
  func noteIfUsed(_ item: LayoutItem) { if existingBox(for: item) != nil { note(item) } }

  /// Has all that a view brings to the tree, or has taken from it, read again.
  func note(allOf view: UIView) {
    guard hasReadTree else { return }
    if let stack = view as? UIStackView { note(stack.arrangement) }
    if !view.translatesAutoresizingMaskIntoConstraints { note(view.layout) }
    guard let item = view.layoutIfPresent else { return }
    existingBox(for: item)?.forgetIntrinsicSize()
    noteIfUsed(item)
    for constraint in item.constraints.all + item.outerConstraints.all { note(constraint) }
    for guide in item.guides.all { noteIfUsed(guide.item) }
  }

  /// Solves, and asks for the layout of each view whose subviews are to move.
  func solveAndPublish() {
    guard solve() else { return }
    for box in exchange(&touched, with: []) {
      box.isTouched = false
      publish(box)
    }
    reportConflicts()
  }

  /// The root's frame size under `fittingRules`; nil if nothing else has a say in it.
  func fittedSize() -> CGSize? {
    guard let root else { return nil }
    _ = solve()
    for entry in book.broken { root.layer.report(entry.conflict) }
    let box = box(for: root.layout)
    guard box.isNamed || box.hasIntrinsicLength else { return nil }
    let size = root.frame(forAlignmentRect: box.rect(in: book.solver)).size
    return Self.alignedToPixels(CGRect(origin: .zero, size: size)).size
  }

  /// Called before another engine takes over.
  func retire() { if holdsConflicts { root?.layer.withdrawRefusal(of: constraintsKey) } }

  /// - Returns: Whether anything had changed.
  private func solve() -> Bool {
    guard !isSolving, !hasReadTree || !changed.isEmpty else { return false }
    isSolving = true
    defer { isSolving = false }
    if !exchange(&hasReadTree, with: true) {
      root?.forEachInTree(note(allOf:))
      if let root, fittingRules != nil { note(root.layout) }
    }
    // Content that wraps is solved twice: as one line, and then at the width that this gave it.
    guard solvePass() || touched.contains(where: \.mayWrap) else { return true }
    for box in wrapping where box.wrappingWidth.take() != nil { note(box.item) }
    _ = solvePass()
    wrapping = wrapping.filter(wrap)
    _ = solvePass()
    return true
  }

  /// - Returns: Whether any rule had changed.
  private func solvePass() -> Bool {
    readChangedSources()
    guard book.flush() else { return false }
    for variable in book.solver.updateValues() { boxesByVariable[variable].map(touch) }
    guard !forbidsNegativeSizes, touched.contains(where: hasNegativeSize) else { return true }
    forbidsNegativeSizes = true
    for box in boxes.values.sorted(by: { $0.number < $1.number }) { note(box.item) }
    _ = solvePass()
    return true
  }

  /// Constraints are read first, so that items are numbered in the order that those name them.
  private func readChangedSources() {
    for _ in 0..<Self.mostRounds where !changed.isEmpty {
      for source in exchange(&changedConstraints, with: []) { read(source) }
      for source in exchange(&changedItems, with: []) { read(source) }
    }
  }

  private func read(_ source: any RuleSource) {
    var rules = source.rules(for: self)
    changed.remove(ObjectIdentifier(source))
    let ownBox = (source as? LayoutItem).flatMap(existingBox)
    if let ownBox {
      touch(ownBox)
      if forbidsNegativeSizes, isSizedHere(ownBox.item) {
        for length in [ownBox.item[.width], ownBox.item[.height]] {
          rules.append(Rule(length, .greaterThanOrEqual, from: .size))
        }
      }
      if ownBox.item.ownView?.wrapsContent == true, !exchange(&ownBox.mayWrap, with: true) {
        wrapping.append(ownBox)
      }
    }
    let translated = rules.map { (rule: $0, linear: linearConstraint(for: $0)) }
    book.replaceRules(of: source, with: translated) { linear, change in
      for term in linear.terms {
        guard let box = boxesByVariable[term.variable], box !== ownBox else { continue }
        if box.count(term.variable, by: change) { note(box.item) }
      }
    }
  }

  /// Gives content the width to wrap at, if it is too wide for its box.
  /// - Returns: Whether it can still wrap.
  private func wrap(_ box: Box) -> Bool {
    guard let view = box.item.ownView, view.wrapsContent, covers(view) else {
      box.mayWrap = false
      return false
    }
    let width = box.rect(in: book.solver).width
    if let size = box.unwrappedSize, width > Self.slack, width < size.width - Self.slack {
      // Text is laid out in the frame, whose width will be whole pixels.
      box.wrappingWidth = Self.alignedToPixels(box.rect(in: book.solver)).width
      note(box.item)
    }
    return true
  }

  private func touch(_ box: Box) {
    if !exchange(&box.isTouched, with: true) { touched.append(box) }
  }

  /// Whether the engine decides an item's size.
  private func isSizedHere(_ item: LayoutItem) -> Bool {
    guard let view = item.view, covers(view) else { return false }
    return item.isPlacedByConstraints || (fittingRules != nil && item.object === root)
  }

  private func hasNegativeSize(_ box: Box) -> Bool {
    let least = min(book.solver.value(of: box[.width]), book.solver.value(of: box[.height]))
    return least < -Self.slack && isSizedHere(box.item)
  }

  private func publish(_ box: Box) {
    let item = box.item
    guard let view = item.view, covers(view) else { return forget(box) }
    guard item.isPlacedByConstraints, box.isNamed || box.hasIntrinsicLength else {
      return item.solvedFrame = nil
    }
    let insets = item.parent?.alignmentRectInsets ?? .zero
    var frame = box.rect(in: book.solver).offsetBy(dx: insets.left, dy: insets.top)
    if let own = item.ownView {
      own.wrappingWidth = box.wrappingWidth
      frame = Self.alignedToPixels(own.frame(forAlignmentRect: frame))
    }
    guard exchange(&item.solvedFrame, with: frame) != frame else { return }
    (item as? ViewItem)?.awaitsPlacing = true
    if let parent = item.parent {
      parent.layer.setNeedsLayout()
    } else {
      view.frame.size = frame.size
    }
  }

  private func forget(_ box: Box) {
    guard !box.isNamed, existingBox(for: box.item) === box else { return }
    boxes[ObjectIdentifier(box.item)] = nil
    for slot in 0..<Box.slotCount { boxesByVariable[box[.x] + slot] = nil }
  }

  private func reportConflicts() {
    guard let layer = root?.layer else { return }
    if book.solver.hasStalled {
      reportLayoutMistake("The constraints could not be solved. Look for extreme multipliers.")
    }
    guard exchange(&holdsConflicts, with: !book.broken.isEmpty) || holdsConflicts else { return }
    let mostReported = 10
    let lasting = book.broken.filter(\.isLastingConflict).prefix(mostReported)
    let passing = book.broken.filter { !$0.isLastingConflict }.prefix(mostReported)
    for entry in lasting { layer.report(entry.conflict) }
    layer.withdrawRefusal(of: constraintsKey)
    for entry in passing { layer.hold(entry.conflict) }
  }

  /// Moves each edge to the nearest pixel, halves up, so that views which touch still do.
  private static func alignedToPixels(_ rect: CGRect) -> CGRect {
    let scale = Stage.currentScale
    func pixels(_ value: CGFloat) -> CGFloat { (value * scale + 0.5 + slack).rounded(.down) }
    let left = pixels(rect.minX)
    let top = pixels(rect.minY)
    return CGRect(
      x: left / scale, y: top / scale, width: (pixels(rect.maxX) - left) / scale,
      height: (pixels(rect.maxY) - top) / scale)
  }
}

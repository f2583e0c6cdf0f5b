/// A position or a length of a view or a guide, from which constraints are made.
@preconcurrency @MainActor
open class NSLayoutAnchor<AnchorType: AnyObject>: _MainActorObject, Anchor {
  let operands: [Operand]

  init(_ operands: [Operand]) {
    self.operands = operands
    super.init()
  }

  /// The view or guide.
  open var item: AnyObject? { operands.first?.item.object }

  /// The name of the attribute.
  open var name: String { operands.map { "\($0.attribute)" }.joined(separator: " - ") }

  /// An inactive constraint that this equals `anchor + constant`.
  open func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat)
    -> NSLayoutConstraint
  {
    constraint(.equal, anchor.operands, plus: c)
  }

  /// An inactive constraint that this is at least `anchor + constant`.
  open func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat)
    -> NSLayoutConstraint
  {
    constraint(.greaterThanOrEqual, anchor.operands, plus: c)
  }

  /// An inactive constraint that this is at most `anchor + constant`.
  open func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat)
    -> NSLayoutConstraint
  {
    constraint(.lessThanOrEqual, anchor.operands, plus: c)
  }

  /// An inactive constraint that this equals another.
  open func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>) -> NSLayoutConstraint {
    constraint(equalTo: anchor, constant: 0)
  }

  /// An inactive constraint that this is at least another.
  open func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>)
    -> NSLayoutConstraint
  {
    constraint(greaterThanOrEqualTo: anchor, constant: 0)
  }

  /// An inactive constraint that this is at most another.
  open func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>) -> NSLayoutConstraint {
    constraint(lessThanOrEqualTo: anchor, constant: 0)
  }

  /// Whether another anchor is the same attribute of the same item.
  open nonisolated override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? any Anchor else { return false }
    return operands.elementsEqual(other.operands) {
      $0.item === $1.item && $0.attribute == $1.attribute
    }
  }

  /// The same for equal anchors.
  open nonisolated override var hash: Int { operands.first?.attribute.rawValue ?? 0 }

  fileprivate final func constraint(
    _ relation: NSLayoutConstraint.Relation, _ other: [Operand], times multiplier: CGFloat = 1,
    plus constant: CGFloat = 0
  ) -> NSLayoutConstraint {
    NSLayoutConstraint()
      .relate(operands, relation, other, multiplier: multiplier, constant: constant)
  }

  fileprivate final func constraint(
    _ relation: NSLayoutConstraint.Relation, spacedFrom other: [Operand], times multiplier: CGFloat
  ) -> NSLayoutConstraint {
    constraint(relation, other, plus: multiplier * operands[0].systemSpacing(after: other[0]))
  }

  fileprivate final func distance(to other: [Operand]) -> NSLayoutDimension {
    NSLayoutDimension(other + operands.map { $0.scaled(by: -1) })
  }
}

/// An anchor of any type.
private protocol Anchor {
  var operands: [Operand] { get }
}

/// A horizontal position of a view or a guide.
open class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {
  /// The distance from this position to another.
  open func anchorWithOffset(to otherAnchor: NSLayoutXAxisAnchor) -> NSLayoutDimension {
    distance(to: otherAnchor.operands)
  }

  /// An inactive constraint that this lies a multiple of the standard gap after another.
  open func constraint(equalToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
    -> NSLayoutConstraint
  {
    constraint(.equal, spacedFrom: anchor.operands, times: multiplier)
  }

  /// An inactive constraint that this lies at least a multiple of the standard gap after another.
  open func constraint(
    greaterThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat
  ) -> NSLayoutConstraint {
    constraint(.greaterThanOrEqual, spacedFrom: anchor.operands, times: multiplier)
  }

  /// An inactive constraint that this lies at most a multiple of the standard gap after another.
  open func constraint(
    lessThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat
  ) -> NSLayoutConstraint {
    constraint(.lessThanOrEqual, spacedFrom: anchor.operands, times: multiplier)
  }
}

/// A vertical position of a view or a guide.
open class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {
  /// The distance from this position to another.
  open func anchorWithOffset(to otherAnchor: NSLayoutYAxisAnchor) -> NSLayoutDimension {
    distance(to: otherAnchor.operands)
  }

  /// An inactive constraint that this lies a multiple of the standard gap below another.
  open func constraint(equalToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
    -> NSLayoutConstraint
  {
    constraint(.equal, spacedFrom: anchor.operands, times: multiplier)
  }

  /// An inactive constraint that this lies at least a multiple of the standard gap below another.
  open func constraint(
    greaterThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat
  ) -> NSLayoutConstraint {
    constraint(.greaterThanOrEqual, spacedFrom: anchor.operands, times: multiplier)
  }

  /// An inactive constraint that this lies at most a multiple of the standard gap below another.
  open func constraint(
    lessThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat
  ) -> NSLayoutConstraint {
    constraint(.lessThanOrEqual, spacedFrom: anchor.operands, times: multiplier)
  }
}

/// The width or the height of a view or a guide, or the distance between two anchors.
open class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
  /// An inactive constraint that this equals a constant.
  open func constraint(equalToConstant c: CGFloat) -> NSLayoutConstraint {
    constraint(.equal, [], plus: c)
  }

  /// An inactive constraint that this is at least a constant.
  open func constraint(greaterThanOrEqualToConstant c: CGFloat) -> NSLayoutConstraint {
    constraint(.greaterThanOrEqual, [], plus: c)
  }

  /// An inactive constraint that this is at most a constant.
  open func constraint(lessThanOrEqualToConstant c: CGFloat) -> NSLayoutConstraint {
    constraint(.lessThanOrEqual, [], plus: c)
  }

  /// An inactive constraint that this equals `multiplier * anchor + constant`.
  open func constraint(
    equalTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0
  ) -> NSLayoutConstraint {
    constraint(.equal, anchor.operands, times: m, plus: c)
  }

  /// An inactive constraint that this is at least `multiplier * anchor + constant`.
  open func constraint(
    greaterThanOrEqualTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0
  ) -> NSLayoutConstraint {
    constraint(.greaterThanOrEqual, anchor.operands, times: m, plus: c)
  }

  /// An inactive constraint that this is at most `multiplier * anchor + constant`.
  open func constraint(
    lessThanOrEqualTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0
  ) -> NSLayoutConstraint {
    constraint(.lessThanOrEqual, anchor.operands, times: m, plus: c)
  }
}

extension Operand {
  /// The standard gap from another position to this one. If one is a baseline, the gap also spans
  /// the text between them. If both are, it is that text alone, as from one line to the next.
  @MainActor func systemSpacing(after other: Operand) -> CGFloat {
    let ascent = isBaseline ? item.ownView?.textExtent?.ascent : nil
    let descent = other.isBaseline ? other.item.ownView?.textExtent?.descent : nil
    if let ascent, let descent { return ascent + descent }
    let isInside = item.parent === other.item.object || other.item.parent === item.object
    let gap = isInside ? SystemSpacing.insideSuperview : SystemSpacing.betweenSiblings
    return gap + (ascent ?? descent ?? 0)
  }

  private var isBaseline: Bool { attribute == .firstBaseline || attribute == .lastBaseline }
}

/// A view or a layout guide.
@preconcurrency @MainActor public protocol _Anchored: AnyObject {}

extension UIView: _Anchored {
  /// The baseline of the first line of text; the top of a view that has none.
  public var firstBaselineAnchor: NSLayoutYAxisAnchor { .init([layout[.firstBaseline]]) }
  /// The baseline of the last line of text; the bottom of a view that has none.
  public var lastBaselineAnchor: NSLayoutYAxisAnchor { .init([layout[.lastBaseline]]) }
}

extension UILayoutGuide: _Anchored {}

extension _Anchored {
  /// The edge at which a line of text starts.
  public var leadingAnchor: NSLayoutXAxisAnchor { .init(operands(.leading)) }
  /// The edge at which a line of text ends.
  public var trailingAnchor: NSLayoutXAxisAnchor { .init(operands(.trailing)) }
  /// The left edge.
  public var leftAnchor: NSLayoutXAxisAnchor { .init(operands(.left)) }
  /// The right edge.
  public var rightAnchor: NSLayoutXAxisAnchor { .init(operands(.right)) }
  /// The horizontal centre.
  public var centerXAnchor: NSLayoutXAxisAnchor { .init(operands(.centerX)) }
  /// The top edge.
  public var topAnchor: NSLayoutYAxisAnchor { .init(operands(.top)) }
  /// The bottom edge.
  public var bottomAnchor: NSLayoutYAxisAnchor { .init(operands(.bottom)) }
  /// The vertical centre.
  public var centerYAnchor: NSLayoutYAxisAnchor { .init(operands(.centerY)) }
  /// The width.
  public var widthAnchor: NSLayoutDimension { .init(operands(.width)) }
  /// The height.
  public var heightAnchor: NSLayoutDimension { .init(operands(.height)) }

  private func operands(_ attribute: NSLayoutConstraint.Attribute) -> [Operand] {
    [(LayoutItem.of(self) ?? LayoutItem())[attribute]]
  }
}

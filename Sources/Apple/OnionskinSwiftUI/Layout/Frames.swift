nonisolated extension View {
  /// Puts the view in a box of a fixed size. A side that is nil is the view's own.
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
    -> some View
  {
    modifier(Frame(width: Span(fixed: width), height: Span(fixed: height), alignment: alignment))
  }

  /// Puts the view in a box that follows what it is offered, within bounds.
  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil,
    minHeight: CGFloat? = nil, idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil,
    alignment: Alignment = .center
  ) -> some View {
    modifier(
      Frame(
        width: Span(least: minWidth, ideal: idealWidth, most: maxWidth),
        height: Span(least: minHeight, ideal: idealHeight, most: maxHeight), alignment: alignment))
  }

  /// Leaves room around the view.
  public func padding(_ insets: EdgeInsets) -> some View { modifier(Padding(insets: insets)) }

  /// Leaves room on some sides: 16 points, if `length` is nil.
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    func inset(_ edge: Edge.Set) -> CGFloat { edges.contains(edge) ? length ?? Padding.usual : 0 }
    return padding(
      EdgeInsets(
        top: inset(.top), leading: inset(.leading), bottom: inset(.bottom),
        trailing: inset(.trailing)))
  }

  /// Leaves the same room on all sides.
  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

  /// Lets the view have its ideal size along some axes, whatever it is offered.
  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
    modifier(FixedSize(horizontal: horizontal, vertical: vertical))
  }

  /// Lets the view have its ideal size, whatever it is offered.
  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

  /// Offers the view a box whose width is `aspectRatio` times its height; nil for its ideal shape.
  public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    modifier(AspectRatio(ratio: aspectRatio, mode: contentMode))
  }

  /// Offers the view a box of the same shape as a size.
  public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
  }

  /// Offers the view the largest box of its ideal shape that fits.
  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

  /// Offers the view the smallest box of its ideal shape that covers what there is.
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

  /// Takes all that is offered, and puts the view's centre at a point of that.
  public func position(_ position: CGPoint) -> some View { modifier(Position(center: position)) }

  /// Takes all that is offered, and puts the view's centre at a point of that.
  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    position(CGPoint(x: x, y: y))
  }
}

/// The bounds of a frame along one axis.
private struct Span: Equatable {
  private let least: CGFloat?
  private let ideal: CGFloat?
  private let most: CGFloat?
  /// Whether it was given a number that means nothing. Such a one counts as nil.
  let isInvalid: Bool

  init(least: CGFloat?, ideal: CGFloat?, most: CGFloat?) {
    // As on iOS, a negative length is zero, and bounds that cross are put in order.
    func usable(_ length: CGFloat?) -> CGFloat? { length.flatMap { $0.isNaN ? nil : max(0, $0) } }
    let floor = usable(least).flatMap { $0.isFinite ? $0 : nil }
    self.least = floor
    self.ideal = usable(ideal)
    self.most = usable(most).map { max($0, floor ?? 0) }
    isInvalid = [least, ideal, most].contains { $0?.isNaN == true }
  }

  /// iOS logs an endless side, and treats it as a maximum.
  init(fixed length: CGFloat?) {
    self.init(least: length, ideal: length == .infinity ? nil : length, most: length)
  }

  private func clamped(_ length: CGFloat) -> CGFloat {
    min(max(length, least ?? 0), most ?? .infinity)
  }

  /// What the child is offered.
  func offer(of proposed: CGFloat?) -> CGFloat? { (proposed ?? ideal).map(clamped) }

  func length(proposed: CGFloat?, child: @autoclosure () -> CGFloat) -> CGFloat {
    guard let proposed else { return clamped(ideal ?? child()) }
    switch (least, most) {
    case (nil, nil): return child()
    case (_?, nil): return clamped(min(proposed, child()))
    case (nil, _?): return clamped(max(proposed, child()))
    case (_?, _?): return clamped(proposed)
    }
  }

  /// What the child is offered once the frame has its length.
  func finalOffer(of proposed: CGFloat?, length: CGFloat) -> CGFloat? {
    let isFree = least == nil && most == nil && (ideal == nil || proposed != nil)
    return isFree ? proposed : length
  }
}

private nonisolated struct Frame: LayoutModifier, Equatable {
  let width: Span
  let height: Span
  let alignment: Alignment

  var mistake: String? {
    width.isInvalid || height.isInvalid
      ? "A frame was given a size that is not a number. Look for a division by zero." : nil
  }

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    let offer = ProposedViewSize(
      width: width.offer(of: proposal.width), height: height.offer(of: proposal.height))
    return CGSize(
      width: width.length(proposed: proposal.width, child: child.size(for: offer).width),
      height: height.length(proposed: proposal.height, child: child.size(for: offer).height))
  }

  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    let offer = ProposedViewSize(
      width: width.finalOffer(of: proposal.width, length: size.width),
      height: height.finalOffer(of: proposal.height, length: size.height))
    let origin = ViewDimensions(size: size)[alignment] - child.dimensions(for: offer)[alignment]
    return Placement(origin: origin, proposal: offer)
  }
}

private nonisolated struct Padding: LayoutModifier, Equatable {
  static let usual: CGFloat = 16

  let insets: EdgeInsets

  private var total: CGSize {
    CGSize(width: insets.leading + insets.trailing, height: insets.top + insets.bottom)
  }

  private func offer(of proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: proposal.width.map { max(0, $0 - total.width) },
      height: proposal.height.map { max(0, $0 - total.height) })
  }

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    let inner = child.size(for: offer(of: proposal))
    return CGSize(
      width: max(0, inner.width + total.width), height: max(0, inner.height + total.height))
  }

  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    Placement(origin: CGPoint(x: insets.leading, y: insets.top), proposal: offer(of: proposal))
  }
}

/// A modifier that only changes what its child is offered.
private protocol OfferModifier: LayoutModifier {
  nonisolated func offer(of proposal: ProposedViewSize, to child: Element) -> ProposedViewSize
}

extension OfferModifier {
  nonisolated func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    child.size(for: offer(of: proposal, to: child))
  }

  nonisolated func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize)
    -> Placement
  {
    Placement(origin: .zero, proposal: offer(of: proposal, to: child))
  }
}

private nonisolated struct FixedSize: OfferModifier, Equatable {
  let horizontal: Bool
  let vertical: Bool

  func offer(of proposal: ProposedViewSize, to child: Element) -> ProposedViewSize {
    ProposedViewSize(
      width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
  }
}

private nonisolated struct AspectRatio: OfferModifier, Equatable {
  let ratio: CGFloat?
  let mode: ContentMode

  var mistake: String? {
    ratio?.isNaN == true ? "An aspect ratio is not a number. Look for a division by zero." : nil
  }

  func offer(of proposal: ProposedViewSize, to child: Element) -> ProposedViewSize {
    var idealRatio: CGFloat {
      let ideal = child.size(for: .unspecified)
      return ideal.width / ideal.height
    }
    let ratio = ratio ?? idealRatio
    guard ratio > 0, ratio.isFinite else { return proposal }
    let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
    guard let width = mode == .fit ? widths.min() : widths.max() else { return proposal }
    return ProposedViewSize(width: width, height: width / ratio)
  }
}

private nonisolated struct Position: LayoutModifier, Equatable {
  let center: CGPoint

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    proposal.replacingUnspecifiedDimensions(by: child.size(for: proposal))
  }

  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    let offer = ProposedViewSize(size)
    return Placement(origin: center - child.size(for: offer).point(at: .center), proposal: offer)
  }
}

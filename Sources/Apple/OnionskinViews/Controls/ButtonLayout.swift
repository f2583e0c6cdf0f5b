/// Where a button's image and title lie.
struct ButtonLayout {
  /// One axis of a rectangle.
  private struct Span {
    var start: CGFloat
    var length: CGFloat
  }

  let imageSize: CGSize
  /// The size of the title when it is offered a width.
  let titleSize: (CGFloat) -> CGSize
  /// The room between the two, if there are both.
  let gap: CGFloat
  let imageEdge: NSDirectionalRectEdge
  let isMirrored: Bool
  let imageInsets: UIEdgeInsets
  let titleInsets: UIEdgeInsets
  let across: UIControl.ContentHorizontalAlignment
  let down: UIControl.ContentVerticalAlignment
  let scale: CGFloat

  private var isColumn: Bool { imageEdge == .top || imageEdge == .bottom }

  private var imageIsFirst: Bool {
    isColumn ? imageEdge == .top : (imageEdge == .trailing) == isMirrored
  }

  private func spacing(beside title: CGSize) -> CGFloat {
    title == .zero || imageSize == .zero ? 0 : gap
  }

  var contentSize: CGSize {
    let title = titleSize(.greatestFiniteMagnitude)
    let gap = spacing(beside: title)
    return isColumn
      ? CGSize(
        width: max(imageSize.width, title.width), height: imageSize.height + gap + title.height)
      : CGSize(
        width: imageSize.width + gap + title.width, height: max(imageSize.height, title.height))
  }

  /// Each part is aligned as if the pair were in the content rectangle less that part's own insets.
  /// The image is squeezed only to fit that, and the title takes what is left.
  func frames(in content: CGRect) -> (image: CGRect, title: CGRect) {
    let (imageRoom, titleRoom) = (
      content.room(inside: imageInsets), content.room(inside: titleInsets)
    )
    var image = CGSize(
      width: min(imageSize.width, imageRoom.width), height: min(imageSize.height, imageRoom.height))
    let gap = spacing(beside: titleSize(.greatestFiniteMagnitude))
    let offered = max(0, titleRoom.width - (isColumn ? 0 : image.width + gap))
    var title = titleSize(max(offered, 1))
    title.width = min(title.width, offered)
    if down == .fill, !isColumn {
      (image.height, title.height) = (imageRoom.height, titleRoom.height)
    }
    if across == .fill, !isColumn, image.width + title.width > 0 {
      let share = image.width / (image.width + title.width)
      (image.width, title.width) = (share * imageRoom.width, (1 - share) * titleRoom.width)
    }
    return (
      frame(of: image, beside: title, gap: gap, isFirst: imageIsFirst, in: imageRoom),
      frame(of: title, beside: image, gap: gap, isFirst: !imageIsFirst, in: titleRoom)
    )
  }

  private func frame(
    of size: CGSize, beside other: CGSize, gap: CGFloat, isFirst: Bool, in room: CGRect
  )
    -> CGRect
  {
    func start(of length: CGFloat, beside other: CGFloat, in span: Span, share: CGFloat) -> CGFloat
    {
      let exact = span.start + (span.length - length - other) * share + (isFirst ? 0 : other)
      return (exact * scale).rounded() / scale
    }
    let x = start(
      of: size.width, beside: isColumn ? 0 : other.width + gap,
      in: Span(start: room.minX, length: room.width),
      share: across == .left ? 0 : (across == .right ? 1 : 0.5))
    let y = start(
      of: size.height, beside: isColumn ? other.height + gap : 0,
      in: Span(start: room.minY, length: room.height),
      share: down == .top ? 0 : (down == .bottom ? 1 : 0.5))
    return CGRect(origin: CGPoint(x: x, y: y), size: size)
  }
}

extension CGRect {
  /// What margins leave, which is nothing if they meet.
  func room(inside insets: UIEdgeInsets) -> CGRect {
    let inner = inset(by: insets)
    let excess = CGSize(width: min(0, inner.size.width), height: min(0, inner.size.height))
    return CGRect(
      x: inner.origin.x + excess.width / 2, y: inner.origin.y + excess.height / 2,
      width: inner.size.width - excess.width, height: inner.size.height - excess.height)
  }
}

/// A rectangle of whole pixels, without its right and bottom sides.
@usableFromInline package struct PixelBox: Hashable, Sendable, BitwiseCopyable {
  @usableFromInline package var left: Int
  @usableFromInline package var top: Int
  @usableFromInline package var right: Int
  @usableFromInline package var bottom: Int

  @inlinable package init(left: Int, top: Int, right: Int, bottom: Int) {
    self.left = left
    self.top = top
    self.right = right
    self.bottom = bottom
  }

  @inlinable package init(width: Int, height: Int) {
    self.init(left: 0, top: 0, right: width, bottom: height)
  }

  @inlinable package static var empty: PixelBox { PixelBox(width: 0, height: 0) }
  @inlinable package var width: Int { right - left }
  @inlinable package var height: Int { bottom - top }
  @inlinable package var isEmpty: Bool { left >= right || top >= bottom }
  @inlinable package var rows: Range<Int> { top..<max(top, bottom) }
  @inlinable package var columns: Range<Int> { left..<max(left, right) }

  /// Whether it holds every pixel of a box that is not empty.
  @inlinable package func contains(_ other: PixelBox) -> Bool { intersection(other) == other }

  @inlinable package func intersection(_ other: PixelBox) -> PixelBox {
    PixelBox(
      left: max(left, other.left), top: max(top, other.top), right: min(right, other.right),
      bottom: min(bottom, other.bottom))
  }

  @inlinable package func union(_ other: PixelBox) -> PixelBox {
    if isEmpty || other.isEmpty { return isEmpty ? other : self }
    return PixelBox(
      left: min(left, other.left), top: min(top, other.top), right: max(right, other.right),
      bottom: max(bottom, other.bottom))
  }

  /// The box widened to whole blocks of eight pixels, the unit that the kernels work in.
  @inlinable package var inWholeBlocks: PixelBox {
    PixelBox(left: left & ~7, top: top, right: (right + 7) & ~7, bottom: bottom)
  }
}

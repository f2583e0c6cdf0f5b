/// A rectangle of whole pixels, without its right and bottom sides.
package struct PixelBox: Hashable, Sendable, BitwiseCopyable {
  package var left, top, right, bottom: Int

  package init(left: Int, top: Int, right: Int, bottom: Int) {
    (self.left, self.top, self.right, self.bottom) = (left, top, right, bottom)
  }

  package init(width: Int, height: Int) { self.init(left: 0, top: 0, right: width, bottom: height) }

  package static var empty: PixelBox { PixelBox(width: 0, height: 0) }
  package var width: Int { right - left }
  package var height: Int { bottom - top }
  package var isEmpty: Bool { left >= right || top >= bottom }
  package var rows: Range<Int> { top..<max(top, bottom) }
  package var columns: Range<Int> { left..<max(left, right) }

  package func intersection(_ other: PixelBox) -> PixelBox {
    PixelBox(
      left: max(left, other.left), top: max(top, other.top), right: min(right, other.right),
      bottom: min(bottom, other.bottom))
  }

  package func union(_ other: PixelBox) -> PixelBox {
    if isEmpty || other.isEmpty { return isEmpty ? other : self }
    return PixelBox(
      left: min(left, other.left), top: min(top, other.top), right: max(right, other.right),
      bottom: max(bottom, other.bottom))
  }

  /// Widened to whole blocks of eight pixels, the unit that the kernels work in.
  package var inWholeBlocks: PixelBox {
    PixelBox(left: left & ~7, top: top, right: (right + 7) & ~7, bottom: bottom)
  }
}

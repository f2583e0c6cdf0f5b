/// Growable scratch memory that keeps its capacity and never initialises or checks.
///
/// It lives below its users because unoptimised builds compile file by file, and then specialise
/// a generic type only if it comes from another module.
@usableFromInline
package struct Buffer<Element: BitwiseCopyable>: ~Copyable {
  /// The first element, aligned to a cache line. Growing invalidates it.
  @usableFromInline package var base: UnsafeMutablePointer<Element>
  @usableFromInline package var count: Int = 0
  @usableFromInline package var capacity: Int = 16

  @inlinable package init() { base = Self.allocate(16) }

  deinit { base.deallocate() }

  @inlinable package subscript(index: Int) -> Element {
    get { base[index] }
    nonmutating set { base[index] = newValue }
  }

  /// Makes room for `total` elements, keeping the first `count`.
  @inlinable @inline(__always) package mutating func reserve(_ total: Int) {
    if total > capacity { grow(to: total) }
  }

  /// Makes room for `total` elements of a buffer that its user leaves all zero between uses.
  @inlinable package mutating func reserveZeroed(_ total: Int) {
    guard total > count else { return }
    reserve(total)
    UnsafeMutableRawPointer(base + count).initializeMemory(
      as: UInt8.self, repeating: 0, count: (total - count) * MemoryLayout<Element>.stride)
    count = total
  }

  @inlinable @inline(__always) package mutating func append(_ element: Element) {
    reserve(count &+ 1)
    base[count] = element
    count &+= 1
  }

  @inlinable @inline(never) mutating func grow(to total: Int) {
    capacity = max(total, capacity + capacity / 2)
    let larger = Self.allocate(capacity)
    larger.initialize(from: base, count: count)
    base.deallocate()
    base = larger
  }

  @inlinable static func allocate(_ count: Int) -> UnsafeMutablePointer<Element> {
    UnsafeMutableRawPointer.allocate(byteCount: count * MemoryLayout<Element>.stride, alignment: 64)
      .bindMemory(to: Element.self, capacity: count)
  }
}

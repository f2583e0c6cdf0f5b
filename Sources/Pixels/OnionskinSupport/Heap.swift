/// Elements that come out least first, each in logarithmic time.
@usableFromInline package struct Heap<Element: Comparable> {
  /// Element i is no greater than elements 2i + 1 and 2i + 2.
  @usableFromInline var elements: [Element] = []

  @inlinable package init() {}

  @inlinable package var least: Element? { elements.first }

  @inlinable package mutating func insert(_ element: Element) {
    var index = elements.count
    elements.append(element)
    while index > 0 {
      let parent = (index - 1) / 2
      guard elements[index] < elements[parent] else { return }
      elements.swapAt(index, parent)
      index = parent
    }
  }

  @inlinable package mutating func popLeast() -> Element? {
    guard !elements.isEmpty else { return nil }
    elements.swapAt(0, elements.count - 1)
    let least = elements.removeLast()
    var index = 0
    while case var child = 2 * index + 1, child < elements.count {
      if child + 1 < elements.count, elements[child + 1] < elements[child] { child += 1 }
      guard elements[child] < elements[index] else { break }
      elements.swapAt(index, child)
      index = child
    }
    return least
  }
}

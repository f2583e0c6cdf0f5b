/// Distinct objects in an order, in which one is found without a search of them all.
///
/// Each has a rank, and the ranks rise along the list. They are spaced widely, so that an insertion
/// seldom changes any other.
@usableFromInline package struct Siblings<Element: AnyObject> {
  @inlinable static var spacing: Int { 1 << 32 }

  @usableFromInline var elements: [Element] = []
  @usableFromInline var ranks: [Int] = []
  @usableFromInline var rankOf: [ObjectIdentifier: Int] = [:]

  @inlinable package init() {}

  /// The objects in order.
  @inlinable package var all: [Element] { elements }

  @inlinable package var count: Int { elements.count }

  @inlinable package func index(of element: Element?) -> Int? {
    element.flatMap { index(identifiedBy: ObjectIdentifier($0)) }
  }

  @inlinable package func index(identifiedBy identifier: ObjectIdentifier) -> Int? {
    guard let rank = rankOf[identifier] else { return nil }
    var (low, high) = (0, ranks.count - 1)
    while low < high {
      let middle = (low + high) / 2
      if ranks[middle] < rank { low = middle + 1 } else { high = middle }
    }
    return low
  }

  /// Inserts an object that is not in the list. An index past either end means that end.
  @inlinable package mutating func insert(_ element: Element, at index: Int) {
    let index = min(max(index, 0), count)
    if index > 0, index < count, ranks[index] - ranks[index - 1] < 2 { makeRoom(after: index - 1) }
    let rank: Int
    if index == count {
      rank = (ranks.last ?? 0) + Self.spacing
    } else if index == 0 {
      rank = ranks[0] - Self.spacing
    } else {
      rank = ranks[index - 1] + (ranks[index] - ranks[index - 1]) / 2
    }
    elements.insert(element, at: index)
    ranks.insert(rank, at: index)
    rankOf[ObjectIdentifier(element)] = rank
  }

  @inlinable package mutating func remove(_ element: Element) {
    guard let index = index(of: element) else { return }
    elements.remove(at: index)
    ranks.remove(at: index)
    rankOf[ObjectIdentifier(element)] = nil
  }

  /// Spreads the ranks after `start` evenly, over the shortest run of n that spans more than n².
  /// This is Dietz and Sleator's rule, by which an insertion changes O(log n) ranks on average.
  @inlinable mutating func makeRoom(after start: Int) {
    var length = 2
    while start + length < count, ranks[start + length] - ranks[start] <= length * length {
      length += 1
    }
    let reachesEnd = start + length == count
    let gap = reachesEnd ? Self.spacing : (ranks[start + length] - ranks[start]) / length
    for index in start + 1..<start + length {
      ranks[index] = ranks[index - 1] + gap
      rankOf[ObjectIdentifier(elements[index])] = ranks[index]
    }
  }
}

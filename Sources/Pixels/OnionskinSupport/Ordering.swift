// The standard sort is specialised afresh in each optimised file that calls it, at half a second
// apiece of a client's first build. These give the same results from copies that are compiled here.

extension Sequence {
  /// As `sorted(by:)`. Elements that tie keep their order.
  @inlinable package func ordered(by precedes: (Element, Element) -> Bool) -> [Element] {
    let elements = Array(self)
    let places = orderedPlaces(count: elements.count) { precedes(elements[$0], elements[$1]) }
    return places.map { elements[$0] }
  }
}

extension [Int] {
  /// As `sorted()`.
  package func ordered() -> [Int] { sorted() }
}

@usableFromInline func orderedPlaces(count: Int, by precedes: (Int, Int) -> Bool) -> [Int] {
  (0..<count).sorted(by: precedes)
}

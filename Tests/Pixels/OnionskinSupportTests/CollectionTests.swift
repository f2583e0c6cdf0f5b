import OnionskinSupport
import Testing

/// Each collection against a plain array that does the same slowly.
@Suite struct CollectionTests {
  final class Item {}

  @Test func orderingKeepsTiesAsTheyWere() {
    let words = ["pear", "fig", "plum", "apple", "yam", "date"]
    #expect(
      words.ordered { $0.count < $1.count } == ["fig", "yam", "pear", "plum", "date", "apple"])
    #expect([3, 1, 2].ordered() == [1, 2, 3])
  }

  @Test func aHeapSorts() {
    var random = SeededRandom(seed: 1)
    let numbers = (0..<500).map { _ in random.next() % 100 }
    var heap = Heap<UInt64>()
    for number in numbers { heap.insert(number) }
    #expect(Array(AnyIterator { heap.popLeast() }) == numbers.sorted())
  }

  @Test func alarmsGoOffOnceAndAtTheirLatestTimes() {
    var random = SeededRandom(seed: 2)
    var alarms = Alarms()
    var plain = [Time](repeating: .forever, count: 20)
    for step in 0..<2000 {
      let now = Time(ticks: Double(step))
      let number = Int(random.next() % 20)
      plain[number] = step % 7 == 0 ? .forever : now + Time(ticks: random.uniform(0, 30))
      alarms.set(number, to: plain[number])
      #expect(alarms.next == plain.min())
      let due = plain.indices.filter { plain[$0] <= now }
      #expect(alarms.take(dueBy: now) == due)
      for number in due { plain[number] = .forever }
    }
  }

  /// Always inserting at index 1 uses up the room between two ranks again and again.
  @Test(arguments: [false, true]) func siblingsKeepTheirOrder(crowdsOneGap: Bool) {
    var random = SeededRandom(seed: 3)
    var siblings = Siblings<Item>()
    var plain: [Item] = []
    for step in 0..<600 {
      let index = crowdsOneGap ? min(1, plain.count) : Int(random.next() % UInt64(plain.count + 1))
      if step % 3 == 2 {
        let item = plain.remove(at: Int(random.next() % UInt64(plain.count)))
        siblings.remove(item)
        #expect(siblings.index(of: item) == nil)
      } else {
        plain.insert(Item(), at: index)
        siblings.insert(plain[index], at: index)
      }
      #expect(siblings.all.map(ObjectIdentifier.init) == plain.map(ObjectIdentifier.init))
      #expect(plain.map { siblings.index(of: $0) } == Array(plain.indices))
    }
  }
}

import OnionskinSupport

/// Objects that keep their scratch memory from one frame to the next.
final class Pool<Item: AnyObject>: Sendable {
  private let idle = Locked([Item]())
  private let make: @Sendable () -> Item

  init(_ make: @escaping @Sendable () -> Item) { self.make = make }

  func take() -> Item { idle.withLock { $0.popLast() } ?? make() }

  func give(_ item: Item) { idle.withLock { $0.append(item) } }

  /// An item whose work was cut short may be dirty, so it does not come back.
  func lend<Value>(_ body: (Item) throws -> Value) rethrows -> Value {
    let item = take()
    let value = try body(item)
    give(item)
    return value
  }
}

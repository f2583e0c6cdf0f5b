extension Publisher {
  /// Publishes the values that pass a test.
  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> Publishers.Filter<Self> {
    .init(_recipe: relay { isIncluded($0) ? .send($0) : .skip })
  }

  /// Publishes the values that pass a test, and fails if that throws.
  public func tryFilter(_ isIncluded: @escaping (Output) throws -> Bool)
    -> Publishers.TryFilter<Self>
  {
    .init(_recipe: tryRelay { try isIncluded($0) ? .send($0) : .skip })
  }

  /// Leaves out each value that matches the last one that it published.
  public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool)
    -> Publishers.RemoveDuplicates<Self>
  {
    .init(
      _recipe: relay(from: Output?.none) { last, value in
        if let last, predicate(last, value) { return .skip }
        last = value
        return .send(value)
      })
  }

  /// Leaves out each value that equals the one before.
  public func removeDuplicates() -> Publishers.RemoveDuplicates<Self> where Output: Equatable {
    removeDuplicates(by: ==)
  }

  /// Publishes the first value, and finishes.
  public func first() -> Publishers.First<Self> { .init(_recipe: relay { .sendLast($0) }) }

  /// Publishes the first value that passes a test, and finishes.
  public func first(where predicate: @escaping (Output) -> Bool) -> Publishers.FirstWhere<Self> {
    .init(_recipe: relay { predicate($0) ? .sendLast($0) : .skip })
  }

  /// Leaves out the first values.
  public func dropFirst(_ count: Int = 1) -> Publishers.Drop<Self> {
    .init(
      _recipe: relay(from: 0) { seen, value in
        seen += 1
        return seen > count ? .send(value) : .skip
      })
  }

  /// Leaves out values until one fails a test.
  public func drop(while predicate: @escaping (Output) -> Bool) -> Publishers.DropWhile<Self> {
    .init(
      _recipe: relay(from: true) { isDropping, value in
        isDropping = isDropping && predicate(value)
        return isDropping ? .skip : .send(value)
      })
  }

  /// Leaves out values until another publisher sends one. It ends if that one ends without any.
  public func drop<P: Publisher>(untilOutputFrom publisher: P)
    -> Publishers.DropUntilOutput<Self, P> where Failure == P.Failure
  {
    .init(
      _recipe: recipe { outlet in
        let gate = Inlet()
        outlet.draw(
          .max(1), from: publisher, through: gate, value: { _ in gate.cancel() },
          completion: outlet.complete)
        outlet.follow(
          self, value: { outlet.take(gate.isOpen ? .skip : .send($0)) }, completion: outlet.complete
        )
      })
  }

  /// Publishes at most a number of values, and finishes.
  public func prefix(_ maxLength: Int) -> Publishers.Output<Self> {
    output(in: 0..<Swift.max(0, maxLength))
  }

  /// Publishes values until one fails a test, and finishes.
  public func prefix(while predicate: @escaping (Output) -> Bool) -> Publishers.PrefixWhile<Self> {
    .init(_recipe: relay { predicate($0) ? .send($0) : .finish })
  }

  /// Publishes values until another publisher sends one, and finishes.
  public func prefix<P: Publisher>(untilOutputFrom publisher: P)
    -> Publishers.PrefixUntilOutput<Self, P>
  {
    .init(
      _recipe: recipe { outlet in
        outlet.draw(.max(1), from: publisher, value: { _ in outlet.finish() }, completion: { _ in })
        outlet.forward(self)
      })
  }

  /// Publishes the value at a position, counted from 0, and finishes.
  public func output(at index: Int) -> Publishers.Output<Self> {
    output(in: (0..<Int.max).contains(index) ? index..<index + 1 : 0..<0)
  }

  /// Publishes the values at some positions, counted from 0, and finishes.
  public func output<R: RangeExpression>(in range: R) -> Publishers.Output<Self>
  where R.Bound == Int {
    if (range as? Range<Int>)?.isEmpty == true { return .init(_recipe: recipe { $0.finish() }) }
    return .init(
      _recipe: relay(from: -1) { position, value in
        position += 1
        guard range.contains(position) else { return .skip }
        return range.contains(position + 1) ? .send(value) : .sendLast(value)
      })
  }
}

extension Publishers {
  /// The publisher that `filter` returns.
  public struct Filter<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `tryFilter` returns.
  public struct TryFilter<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, any Error>
  }

  /// The publisher that `removeDuplicates` returns.
  public struct RemoveDuplicates<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `first()` returns.
  public struct First<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `first(where:)` returns.
  public struct FirstWhere<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `dropFirst` returns.
  public struct Drop<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `drop(while:)` returns.
  public struct DropWhile<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `drop(untilOutputFrom:)` returns.
  public struct DropUntilOutput<Upstream: Publisher, Other: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `prefix(_:)` returns.
  public struct Output<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `prefix(while:)` returns.
  public struct PrefixWhile<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `prefix(untilOutputFrom:)` returns.
  public struct PrefixUntilOutput<Upstream: Publisher, Other: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }
}

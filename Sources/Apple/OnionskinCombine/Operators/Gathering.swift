extension Publisher {
  /// Publishes one result of all the values, when there are no more.
  public func reduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
    -> Publishers.Reduce<Self, T>
  {
    .init(
      _recipe: recipe(
        scan(initialResult, nextPartialResult).prepend(initialResult).last()._recipe.serve))
  }

  /// Publishes all the values in one array, when there are no more.
  public func collect() -> Publishers.Collect<Self> {
    .init(_recipe: gather(into: [Output](), { $0.append($1) }, result: { $0 }))
  }

  /// Publishes the values in arrays of a length. The last may be shorter.
  public func collect(_ count: Int) -> Publishers.CollectByCount<Self> {
    .init(
      _recipe: recipe { outlet in
        var batch: [Output] = []
        outlet.follow(self) { value in
          batch.append(value)
          return outlet.take(batch.count < count ? .skip : .send(exchange(&batch, with: [])))
        } completion: { completion in
          guard completion.error == nil else { return outlet.complete(completion) }
          outlet.finish(after: batch.isEmpty ? [] : [batch])
        }
      })
  }

  /// Publishes the number of values, when there are no more.
  public func count() -> Publishers.Count<Self> {
    .init(_recipe: gather(into: 0, { count, _ in count += 1 }, result: { $0 }))
  }

  /// Publishes the last value, when there are no more.
  public func last() -> Publishers.Last<Self> {
    .init(_recipe: gather(into: Output?.none, { $0 = $1 }, result: { $0 }))
  }

  /// Publishes the last value that passes a test, when there are no more.
  public func last(where predicate: @escaping (Output) -> Bool) -> Publishers.LastWhere<Self> {
    .init(_recipe: recipe(filter(predicate).last()._recipe.serve))
  }

  /// Publishes no values, and ends as this publisher does.
  public func ignoreOutput() -> Publishers.IgnoreOutput<Self> {
    .init(
      _recipe: recipe { $0.draw(.unlimited, from: self, value: { _ in }, completion: $0.complete) })
  }

  /// Publishes a value if this publisher finishes without any.
  public func replaceEmpty(with output: Output) -> Publishers.ReplaceEmpty<Self> {
    .init(
      _recipe: recipe { outlet in
        var isEmpty = true
        outlet.follow(self) { value in
          isEmpty = false
          return outlet.take(.send(value))
        } completion: { completion in
          if isEmpty, completion.error == nil { outlet.hold(output) }
          outlet.complete(completion)
        }
      })
  }
}

extension Publishers {
  /// The publisher that `reduce` returns.
  public struct Reduce<Upstream: Publisher, Output>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Output, Upstream.Failure>
  }

  /// The publisher that `collect()` returns.
  public struct Collect<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, [Upstream.Output], Upstream.Failure>
  }

  /// The publisher that `collect(_:)` returns.
  public struct CollectByCount<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, [Upstream.Output], Upstream.Failure>
  }

  /// The publisher that `count` returns.
  public struct Count<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Int, Upstream.Failure>
  }

  /// The publisher that `last()` returns.
  public struct Last<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `last(where:)` returns.
  public struct LastWhere<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `ignoreOutput` returns.
  public struct IgnoreOutput<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Never, Upstream.Failure>
  }

  /// The publisher that `replaceEmpty` returns.
  public struct ReplaceEmpty<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }
}

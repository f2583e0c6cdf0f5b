extension Publisher {
  /// Publishes what a closure makes of each value.
  public func map<T>(_ transform: @escaping (Output) -> T) -> Publishers.Map<Self, T> {
    .init(_recipe: relay { .send(transform($0)) })
  }

  /// Publishes a property of each value.
  public func map<T>(_ keyPath: KeyPath<Output, T>) -> Publishers.MapKeyPath<Self, T> {
    .init(_recipe: relay { .send($0[keyPath: keyPath]) })
  }

  /// Publishes what a closure makes of each value, and fails if that throws.
  public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> Publishers.TryMap<Self, T> {
    .init(_recipe: tryRelay { .send(try transform($0)) })
  }

  /// Publishes what a closure makes of each value, unless that is nil.
  public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> Publishers.CompactMap<Self, T>
  {
    .init(_recipe: relay { transform($0).map(Step.send) ?? .skip })
  }

  /// Publishes what a closure makes of each value unless that is nil, and fails if it throws.
  public func tryCompactMap<T>(_ transform: @escaping (Output) throws -> T?)
    -> Publishers.TryCompactMap<Self, T>
  {
    .init(_recipe: tryRelay { try transform($0).map(Step.send) ?? .skip })
  }

  /// Publishes a value in place of each nil.
  public func replaceNil<T>(with output: T) -> Publishers.Map<Self, T> where Output == T? {
    map { $0 ?? output }
  }

  /// Publishes a running result, which each value changes.
  public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
    -> Publishers.Scan<Self, T>
  {
    let recipe = relay(from: initialResult) { result, value -> Step<T, Failure> in
      result = nextPartialResult(result, value)
      return .send(result)
    }
    return .init(_recipe: recipe)
  }

  /// Calls closures as things pass through, and changes nothing.
  public func handleEvents(
    receiveSubscription: ((any Subscription) -> Void)? = nil,
    receiveOutput: ((Output) -> Void)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
    receiveCancel: (() -> Void)? = nil, receiveRequest: ((Subscribers.Demand) -> Void)? = nil
  ) -> Publishers.HandleEvents<Self> {
    .init(
      _recipe: recipe { outlet in
        let inlet = Inlet()
        outlet.add(
          Feed(
            onRequest: { receiveRequest?($0) }, onCancel: { if inlet.isOpen { receiveCancel?() } }))
        outlet.add(inlet)
        inlet.listen(to: self) {
          receiveSubscription?(inlet)
          outlet.start()
        } value: { value in
          receiveOutput?(value)
          return outlet.take(.send(value))
        } completion: { completion in
          receiveCompletion?(completion)
          outlet.complete(completion)
        }
      })
  }
}

extension Publishers {
  /// The publisher that `map` returns.
  public struct Map<Upstream: Publisher, Output>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Output, Upstream.Failure>
  }

  /// The publisher that `map` returns.
  public struct MapKeyPath<Upstream: Publisher, Output>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Output, Upstream.Failure>
  }

  /// The publisher that `tryMap` returns.
  public struct TryMap<Upstream: Publisher, Output>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Output, any Error>
  }

  /// The publisher that `compactMap` returns.
  public struct CompactMap<Upstream: Publisher, Output>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Output, Upstream.Failure>
  }

  /// The publisher that `tryCompactMap` returns.
  public struct TryCompactMap<Upstream: Publisher, Output>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Output, any Error>
  }

  /// The publisher that `scan` returns.
  public struct Scan<Upstream: Publisher, Output>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Output, Upstream.Failure>
  }

  /// The publisher that `handleEvents` returns.
  public struct HandleEvents<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }
}

import OnionskinSupport

extension Publisher {
  /// Turns each value into a publisher, and publishes all their values. At most `maxPublishers` run
  /// at once.
  public func flatMap<T, P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Self> where T == P.Output, Failure == P.Failure {
    .init(
      _recipe: recipe { outlet in
        let outer = Inlet()
        let running = Countdown(1, for: outlet)
        outlet.draw(
          maxPublishers, from: self, through: outer,
          value: { value in
            running.add()
            outlet.forward(transform(value)) { completion in
              running.end(completion)
              outer.request(.max(1))
            }
          }, completion: running.end)
      })
  }

  /// Turns each value into a publisher that can fail, and publishes all their values.
  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Publishers.SetFailureType<Self, P.Failure>> where Failure == Never {
    setFailureType(to: P.Failure.self).flatMap(maxPublishers: maxPublishers, transform)
  }

  /// Turns each value into a publisher that cannot fail, and publishes all their values.
  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<Publishers.SetFailureType<P, Failure>, Self> where P.Failure == Never {
    flatMap(maxPublishers: maxPublishers) { transform($0).setFailureType(to: Failure.self) }
  }

  /// Turns each value into a publisher, and publishes all their values. Nothing can fail.
  public func flatMap<P: Publisher>(
    maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Self> where Failure == Never, P.Failure == Never {
    flattened(limit: maxPublishers, transform)
  }

  private func flattened<P: Publisher>(
    limit: Subscribers.Demand, _ transform: @escaping (Output) -> P
  ) -> Publishers.FlatMap<P, Self> where Failure == P.Failure {
    flatMap(maxPublishers: limit, transform)
  }
}

extension Publisher where Output: Publisher {
  /// Publishes the values of the latest publisher that this one has sent.
  public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self>
  where Failure == Output.Failure {
    .init(_recipe: switched())
  }

  /// Publishes the values of the latest publisher sent, where only the publishers sent can fail.
  public func switchToLatest()
    -> Publishers.SwitchToLatest<Output, Publishers.SetFailureType<Self, Output.Failure>>
  where Failure == Never {
    .init(_recipe: setFailureType(to: Output.Failure.self).switched())
  }

  /// Publishes the values of the latest publisher sent, where only this publisher can fail.
  public func switchToLatest()
    -> Publishers.SwitchToLatest<
      Publishers.SetFailureType<Output, Failure>,
      Publishers.Map<Self, Publishers.SetFailureType<Output, Failure>>
    > where Output.Failure == Never
  {
    .init(_recipe: map { $0.setFailureType(to: Failure.self) }.switched())
  }

  /// Publishes the values of the latest publisher sent, where nothing can fail.
  public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self>
  where Failure == Never, Output.Failure == Never {
    .init(_recipe: switched())
  }

  private func switched() -> _Recipe<Self, Output.Output, Failure> where Failure == Output.Failure {
    recipe { outlet in
      let latest = Locked(Inlet())
      latest.withLock { $0 }.close()
      let outer = Inlet()
      func end(_ completion: Subscribers.Completion<Failure>) {
        let isRunning = outer.isOpen || latest.withLock { $0 }.isOpen
        if completion.error != nil || !isRunning { outlet.complete(completion) }
      }
      outlet.draw(
        .unlimited, from: self, through: outer,
        value: { publisher in
          let inlet = Inlet()
          let previous = latest.withLock { exchange(&$0, with: inlet) }
          outlet.remove(previous)
          previous.cancel()
          outlet.forward(publisher, through: inlet, completion: end)
        }, completion: end)
    }
  }
}

/// Finishes an outlet when several publishers all have, or fails it with the first that fails.
struct Countdown<Output, Failure: Error> {
  private let running: Locked<Int>
  private let outlet: Outlet<Output, Failure>

  init(_ count: Int, for outlet: Outlet<Output, Failure>) {
    running = Locked(count)
    self.outlet = outlet
  }

  func add() { running.withLock { $0 += 1 } }

  func end(_ completion: Subscribers.Completion<Failure>) {
    let wasLast = running.withLock { running in
      running -= 1
      return running == 0
    }
    if wasLast || completion.error != nil { outlet.complete(completion) }
  }
}

extension Publishers {
  /// The publisher that `flatMap` returns.
  public struct FlatMap<NewPublisher: Publisher, Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, NewPublisher.Output, Upstream.Failure>
  }

  /// The publisher that `switchToLatest` returns.
  public struct SwitchToLatest<P: Publisher, Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, P.Output, Upstream.Failure>
  }
}

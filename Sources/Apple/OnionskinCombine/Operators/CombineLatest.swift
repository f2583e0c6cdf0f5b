import OnionskinSupport

extension Publisher {
  /// Publishes the latest values of two publishers whenever any sends one, once each has.
  public func combineLatest<P: Publisher>(_ other: P) -> Publishers.CombineLatest<Self, P>
  where P.Failure == Failure {
    .init(self, other)
  }

  /// Combines the latest values of two publishers with a closure, and publishes each result.
  public func combineLatest<P: Publisher, T>(
    _ other: P, _ transform: @escaping (Output, P.Output) -> T
  ) -> Publishers.Map<Publishers.CombineLatest<Self, P>, T> where P.Failure == Failure {
    combineLatest(other).map(transform)
  }

  /// Publishes the latest values of three publishers whenever any sends one, once each has.
  public func combineLatest<P: Publisher, Q: Publisher>(_ publisher1: P, _ publisher2: Q)
    -> Publishers.CombineLatest3<Self, P, Q> where P.Failure == Failure, Q.Failure == Failure
  {
    .init(self, publisher1, publisher2)
  }

  /// Combines the latest values of three publishers with a closure, and publishes each result.
  public func combineLatest<P: Publisher, Q: Publisher, T>(
    _ publisher1: P, _ publisher2: Q, _ transform: @escaping (Output, P.Output, Q.Output) -> T
  ) -> Publishers.Map<Publishers.CombineLatest3<Self, P, Q>, T>
  where P.Failure == Failure, Q.Failure == Failure {
    combineLatest(publisher1, publisher2).map(transform)
  }

  /// Publishes the latest values of four publishers whenever any sends one, once each has.
  public func combineLatest<P: Publisher, Q: Publisher, R: Publisher>(
    _ publisher1: P, _ publisher2: Q, _ publisher3: R
  ) -> Publishers.CombineLatest4<Self, P, Q, R>
  where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
    .init(self, publisher1, publisher2, publisher3)
  }

  /// Combines the latest values of four publishers with a closure, and publishes each result.
  public func combineLatest<P: Publisher, Q: Publisher, R: Publisher, T>(
    _ publisher1: P, _ publisher2: Q, _ publisher3: R,
    _ transform: @escaping (Output, P.Output, Q.Output, R.Output) -> T
  ) -> Publishers.Map<Publishers.CombineLatest4<Self, P, Q, R>, T>
  where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
    combineLatest(publisher1, publisher2, publisher3).map(transform)
  }
}

extension Publishers {
  /// Publishes the latest values of two publishers whenever any sends one, once each has.
  public struct CombineLatest<A: Publisher, B: Publisher>: _BuiltInPublisher
  where A.Failure == B.Failure {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, (A.Output, B.Output), A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B) {
      _recipe = _Recipe { outlet in
        let latest = Locked<(a: A.Output?, b: B.Output?)>((nil, nil))
        let running = Countdown(2, for: outlet)
        func update(_ change: (inout (a: A.Output?, b: B.Output?)) -> Void) -> Subscribers.Demand {
          // The old values are released outside the lock.
          let (old, new) = latest.withLock { latest in
            let old = latest
            change(&latest)
            return (old, latest)
          }
          defer { withExtendedLifetime(old) {} }
          if let first = new.a, let second = new.b { outlet.sendLatest((first, second)) }
          return .none
        }
        outlet.follow(a, value: { value in update { $0.a = value } }, completion: running.end)
        outlet.follow(b, value: { value in update { $0.b = value } }, completion: running.end)
      }
    }
  }

  /// Publishes the latest values of three publishers whenever any sends one, once each has.
  public struct CombineLatest3<A: Publisher, B: Publisher, C: Publisher>: _BuiltInPublisher
  where A.Failure == B.Failure, B.Failure == C.Failure {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, (A.Output, B.Output, C.Output), A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B, _ c: C) {
      _recipe = _Recipe(as: a.combineLatest(b).combineLatest(c).map { ($0.0, $0.1, $1) })
    }
  }

  /// Publishes the latest values of four publishers whenever any sends one, once each has.
  public struct CombineLatest4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>:
    _BuiltInPublisher
  where A.Failure == B.Failure, B.Failure == C.Failure, C.Failure == D.Failure {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, (A.Output, B.Output, C.Output, D.Output), A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B, _ c: C, _ d: D) {
      _recipe = _Recipe(as: a.combineLatest(b, c).combineLatest(d).map { ($0.0, $0.1, $0.2, $1) })
    }
  }
}

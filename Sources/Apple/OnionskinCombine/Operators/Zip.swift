import OnionskinSupport

extension Publisher {
  /// Publishes the first values of two publishers together, then the second, and so on.
  public func zip<P: Publisher>(_ other: P) -> Publishers.Zip<Self, P> where P.Failure == Failure {
    .init(self, other)
  }

  /// Pairs the values of two publishers in order, and publishes what a closure makes of each pair.
  public func zip<P: Publisher, T>(_ other: P, _ transform: @escaping (Output, P.Output) -> T)
    -> Publishers.Map<Publishers.Zip<Self, P>, T> where P.Failure == Failure
  {
    zip(other).map(transform)
  }

  /// Publishes the first values of three publishers together, then the second, and so on.
  public func zip<P: Publisher, Q: Publisher>(_ publisher1: P, _ publisher2: Q)
    -> Publishers.Zip3<Self, P, Q> where P.Failure == Failure, Q.Failure == Failure
  {
    .init(self, publisher1, publisher2)
  }

  /// Groups the values of three publishers in order, and publishes what a closure makes of each
  /// group.
  public func zip<P: Publisher, Q: Publisher, T>(
    _ publisher1: P, _ publisher2: Q, _ transform: @escaping (Output, P.Output, Q.Output) -> T
  ) -> Publishers.Map<Publishers.Zip3<Self, P, Q>, T>
  where P.Failure == Failure, Q.Failure == Failure {
    zip(publisher1, publisher2).map(transform)
  }

  /// Publishes the first values of four publishers together, then the second, and so on.
  public func zip<P: Publisher, Q: Publisher, R: Publisher>(
    _ publisher1: P, _ publisher2: Q, _ publisher3: R
  ) -> Publishers.Zip4<Self, P, Q, R>
  where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
    .init(self, publisher1, publisher2, publisher3)
  }

  /// Groups the values of four publishers in order, and publishes what a closure makes of each
  /// group.
  public func zip<P: Publisher, Q: Publisher, R: Publisher, T>(
    _ publisher1: P, _ publisher2: Q, _ publisher3: R,
    _ transform: @escaping (Output, P.Output, Q.Output, R.Output) -> T
  ) -> Publishers.Map<Publishers.Zip4<Self, P, Q, R>, T>
  where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
    zip(publisher1, publisher2, publisher3).map(transform)
  }
}

extension Publishers {
  /// Publishes the first values of two publishers together, then the second, and so on.
  public struct Zip<A: Publisher, B: Publisher>: _BuiltInPublisher where A.Failure == B.Failure {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, (A.Output, B.Output), A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B) {
      _recipe = _Recipe { outlet in
        let queues = Locked(ZipQueues<A.Output, B.Output>())
        func update(_ change: (inout ZipQueues<A.Output, B.Output>) -> Void) {
          let (pair, isExhausted) = queues.withLock { queues in
            change(&queues)
            return (queues.takePair(), queues.isExhausted)
          }
          if let pair { outlet.send(pair) }
          if isExhausted { outlet.finish() }
        }
        outlet.follow(a) { value in
          update { $0.first.append(value) }
          return .none
        } completion: { completion in
          guard completion.error == nil else { return outlet.complete(completion) }
          update { $0.hasFirstFinished = true }
        }
        outlet.follow(b) { value in
          update { $0.second.append(value) }
          return .none
        } completion: { completion in
          guard completion.error == nil else { return outlet.complete(completion) }
          update { $0.hasSecondFinished = true }
        }
      }
    }
  }

  /// Publishes the first values of three publishers together, then the second, and so on.
  public struct Zip3<A: Publisher, B: Publisher, C: Publisher>: _BuiltInPublisher
  where A.Failure == B.Failure, B.Failure == C.Failure {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, (A.Output, B.Output, C.Output), A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B, _ c: C) {
      _recipe = _Recipe(as: a.zip(b).zip(c).map { ($0.0, $0.1, $1) })
    }
  }

  /// Publishes the first values of four publishers together, then the second, and so on.
  public struct Zip4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: _BuiltInPublisher
  where A.Failure == B.Failure, B.Failure == C.Failure, C.Failure == D.Failure {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, (A.Output, B.Output, C.Output, D.Output), A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B, _ c: C, _ d: D) {
      _recipe = _Recipe(as: a.zip(b, c).zip(d).map { ($0.0, $0.1, $0.2, $1) })
    }
  }
}

/// The values of two publishers that are waiting for partners.
private struct ZipQueues<First, Second> {
  var first: ArraySlice<First> = []
  var second: ArraySlice<Second> = []
  var hasFirstFinished = false
  var hasSecondFinished = false

  /// Whether there can never be another pair.
  var isExhausted: Bool {
    (hasFirstFinished && first.isEmpty) || (hasSecondFinished && second.isEmpty)
  }

  mutating func takePair() -> (First, Second)? {
    first.isEmpty || second.isEmpty ? nil : (first.removeFirst(), second.removeFirst())
  }
}

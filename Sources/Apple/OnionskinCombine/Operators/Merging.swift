extension Publisher {
  /// Publishes the values of two publishers as they come.
  public func merge<B: Publisher<Output, Failure>>(with other: B) -> Publishers.Merge<Self, B> {
    .init(self, other)
  }

  /// Publishes the values of three publishers as they come.
  public func merge<B: Publisher<Output, Failure>, C: Publisher<Output, Failure>>(with b: B, _ c: C)
    -> Publishers.Merge3<Self, B, C>
  {
    .init(self, b, c)
  }

  /// Publishes the values of four publishers as they come.
  public func merge<
    B: Publisher<Output, Failure>, C: Publisher<Output, Failure>, D: Publisher<Output, Failure>
  >(with b: B, _ c: C, _ d: D) -> Publishers.Merge4<Self, B, C, D> {
    .init(self, b, c, d)
  }

  /// Publishes the values of five publishers as they come.
  public func merge<
    B: Publisher<Output, Failure>, C: Publisher<Output, Failure>, D: Publisher<Output, Failure>,
    E: Publisher<Output, Failure>
  >(with b: B, _ c: C, _ d: D, _ e: E) -> Publishers.Merge5<Self, B, C, D, E> {
    .init(self, b, c, d, e)
  }

  /// Publishes the values of two publishers of one type as they come.
  public func merge(with other: Self) -> Publishers.MergeMany<Self> { .init(self, other) }
}

extension Publishers {
  /// Publishes the values of two publishers as they come.
  public struct Merge<A: Publisher, B: Publisher>: _BuiltInPublisher
  where A.Failure == B.Failure, A.Output == B.Output {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, A.Output, A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B) {
      _recipe = MergeMany(AnyPublisher(a), AnyPublisher(b))._recipe
    }
  }

  /// Publishes the values of three publishers as they come.
  public struct Merge3<A: Publisher, B: Publisher, C: Publisher>: _BuiltInPublisher
  where A.Failure == B.Failure, B.Failure == C.Failure, A.Output == B.Output, B.Output == C.Output {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, A.Output, A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B, _ c: C) {
      _recipe = MergeMany(AnyPublisher(a), AnyPublisher(b), AnyPublisher(c))._recipe
    }
  }

  /// Publishes the values of four publishers as they come.
  public struct Merge4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: _BuiltInPublisher
  where
    A.Failure == B.Failure, B.Failure == C.Failure, C.Failure == D.Failure, A.Output == B.Output,
    B.Output == C.Output, C.Output == D.Output
  {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, A.Output, A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B, _ c: C, _ d: D) {
      _recipe =
        MergeMany(AnyPublisher(a), AnyPublisher(b), AnyPublisher(c), AnyPublisher(d))._recipe
    }
  }

  /// Publishes the values of five publishers as they come.
  public struct Merge5<A: Publisher, B: Publisher, C: Publisher, D: Publisher, E: Publisher>:
    _BuiltInPublisher
  where
    A.Failure == B.Failure, B.Failure == C.Failure, C.Failure == D.Failure, D.Failure == E.Failure,
    A.Output == B.Output, B.Output == C.Output, C.Output == D.Output, D.Output == E.Output
  {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Void, A.Output, A.Failure>

    /// Creates a publisher that combines these.
    public init(_ a: A, _ b: B, _ c: C, _ d: D, _ e: E) {
      _recipe =
        MergeMany(
          AnyPublisher(a), AnyPublisher(b), AnyPublisher(c), AnyPublisher(d), AnyPublisher(e)
        )._recipe
    }
  }

  /// Publishes the values of any number of publishers as they come.
  public struct MergeMany<Source: Publisher>: _BuiltInPublisher {
    /// The publishers.
    public let publishers: [Source]

    /// Creates a publisher that combines these.
    public init(_ upstream: Source...) { publishers = upstream }

    /// Creates a publisher that combines these.
    public init<S: Swift.Sequence>(_ upstream: S) where S.Element == Source {
      publishers = Array(upstream)
    }

    /// Adds one more publisher.
    public func merge(with other: Source) -> Self { Self(publishers + [other]) }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Void, Source.Output, Source.Failure> {
      _Recipe { outlet in
        guard !publishers.isEmpty else { return outlet.finish() }
        let running = Countdown(publishers.count, for: outlet)
        for publisher in publishers { outlet.forward(publisher, completion: running.end) }
      }
    }
  }
}

extension Publisher {
  /// Publishes some values first.
  public func prepend(_ elements: Output...)
    -> Publishers.Concatenate<Publishers.Sequence<[Output], Failure>, Self>
  {
    .init(prefix: .init(sequence: elements), suffix: self)
  }

  /// Publishes the elements of a sequence first.
  public func prepend<S: Sequence>(_ elements: S)
    -> Publishers.Concatenate<Publishers.Sequence<S, Failure>, Self> where Output == S.Element
  {
    .init(prefix: .init(sequence: elements), suffix: self)
  }

  /// Publishes all the values of another publisher first.
  public func prepend<P: Publisher<Output, Failure>>(_ publisher: P)
    -> Publishers.Concatenate<P, Self>
  {
    .init(prefix: publisher, suffix: self)
  }

  /// Publishes some values once this publisher has finished.
  public func append(_ elements: Output...)
    -> Publishers.Concatenate<Self, Publishers.Sequence<[Output], Failure>>
  {
    .init(prefix: self, suffix: .init(sequence: elements))
  }

  /// Publishes the elements of a sequence once this publisher has finished.
  public func append<S: Sequence>(_ elements: S)
    -> Publishers.Concatenate<Self, Publishers.Sequence<S, Failure>> where Output == S.Element
  {
    .init(prefix: self, suffix: .init(sequence: elements))
  }

  /// Goes on with another publisher once this one has finished.
  public func append<P: Publisher<Output, Failure>>(_ publisher: P)
    -> Publishers.Concatenate<Self, P>
  {
    .init(prefix: self, suffix: publisher)
  }
}

extension Publishers {
  /// Publishes all the values of one publisher, and then those of another.
  public struct Concatenate<Prefix: Publisher, Suffix: Publisher>: _BuiltInPublisher
  where Prefix.Failure == Suffix.Failure, Prefix.Output == Suffix.Output {
    /// The first publisher.
    public let prefix: Prefix
    /// The second publisher.
    public let suffix: Suffix

    /// Creates a publisher that combines these.
    public init(prefix: Prefix, suffix: Suffix) {
      self.prefix = prefix
      self.suffix = suffix
    }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Void, Suffix.Output, Suffix.Failure> {
      _Recipe { outlet in
        outlet.forward(prefix) { completion in
          if completion.error == nil { outlet.forward(suffix) } else { outlet.complete(completion) }
        }
      }
    }
  }
}

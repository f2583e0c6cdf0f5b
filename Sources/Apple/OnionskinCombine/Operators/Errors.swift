extension Publisher {
  /// Fails with what a closure makes of the error.
  public func mapError<E: Error>(_ transform: @escaping (Failure) -> E)
    -> Publishers.MapError<Self, E>
  {
    .init(
      _recipe: recipe { outlet in outlet.forward(self) { outlet.complete($0.mapError(transform)) } }
    )
  }

  /// Gives a publisher that cannot fail the type of error that another needs.
  public func setFailureType<E: Error>(to failureType: E.Type) -> Publishers.SetFailureType<Self, E>
  where Failure == Never {
    .init(_recipe: recipe { outlet in outlet.forward(self) { _ in outlet.finish() } })
  }

  /// Publishes a value in place of an error, and finishes.
  public func replaceError(with output: Output) -> Publishers.ReplaceError<Self> {
    .init(_recipe: self.catch { _ in Just(output) }._recipe)
  }

  /// Goes on with another publisher after an error.
  public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P)
    -> Publishers.Catch<Self, P> where Output == P.Output
  {
    .init(
      _recipe: recipe { outlet in
        outlet.forward(self) { completion in
          guard let error = completion.error else { return outlet.finish() }
          outlet.forward(handler(error))
        }
      })
  }

  /// Subscribes again after an error, up to a number of times.
  public func retry(_ retries: Int) -> Publishers.Retry<Self> {
    .init(
      _recipe: recipe { outlet in
        // One publisher for each attempt, so that failing at once does not deepen the stack.
        let attempts = (0..<Swift.max(0, retries)).publisher.setFailureType(to: Failure.self)
        let forgiving = attempts.flatMap(maxPublishers: .max(1)) { _ in
          self.map(Output?.some).append(nil).catch { _ in Empty<Output?, Failure>() }
        }
        // Nil marks an attempt that has finished.
        outlet.forward(
          forgiving.append(self.map(Output?.some)).prefix { $0 != nil }.compactMap { $0 })
      })
  }

  /// Reports an error as a finding, where a device would crash.
  public func assertNoFailure(_ prefix: String = "", file: StaticString = #file, line: UInt = #line)
    -> Publishers.AssertNoFailure<Self>
  {
    let checked = self.catch { error in
      reportMistake(.invalidValue, "assertNoFailure at \(file):\(line) met \(error). \(prefix)")
      return Empty<Output, Never>(completeImmediately: false)
    }
    return .init(_recipe: checked._recipe)
  }
}

extension Publishers {
  /// The publisher that `mapError` returns.
  public struct MapError<Upstream: Publisher, Failure: Error>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Failure>
  }

  /// The publisher that `setFailureType` returns.
  public struct SetFailureType<Upstream: Publisher, Failure: Error>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Failure>
  }

  /// The publisher that `replaceError` returns.
  public struct ReplaceError<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Never>
  }

  /// The publisher that `catch` returns.
  public struct Catch<Upstream: Publisher, NewPublisher: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, NewPublisher.Failure>
  }

  /// The publisher that `retry` returns.
  public struct Retry<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `assertNoFailure` returns.
  public struct AssertNoFailure<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Never>
  }
}

import OnionskinSupport

/// Publishes one value, and finishes.
public struct Just<Output>: _BuiltInPublisher {
  /// The value.
  public let output: Output

  /// Creates a publisher of a value.
  public init(_ output: Output) { self.output = output }

  /// How the publisher serves each subscriber. It is not for your code.
  public var _recipe: _Recipe<Void, Output, Never> { _Recipe { $0.finish(after: [output]) } }
}

extension Just: Equatable where Output: Equatable {}

/// Publishes no values.
public struct Empty<Output, Failure: Error>: _BuiltInPublisher, Equatable {
  /// Whether it finishes at once. Otherwise it never does.
  public let completeImmediately: Bool

  /// Creates a publisher that finishes at once, or never.
  public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

  /// Creates a publisher that finishes at once, or never, and names its types.
  public init(completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type)
  {
    self.completeImmediately = completeImmediately
  }

  /// How the publisher serves each subscriber. It is not for your code.
  public var _recipe: _Recipe<Void, Output, Failure> {
    _Recipe { completeImmediately ? $0.finish() : $0.start() }
  }
}

/// Fails at once.
public struct Fail<Output, Failure: Error>: _BuiltInPublisher {
  /// The error.
  public let error: Failure

  /// Creates a publisher of an error.
  public init(error: Failure) { self.error = error }

  /// Creates a publisher of an error, and names the type of its values.
  public init(outputType: Output.Type, failure: Failure) { error = failure }

  /// How the publisher serves each subscriber. It is not for your code.
  public var _recipe: _Recipe<Void, Output, Failure> { _Recipe { $0.complete(.failure(error)) } }
}

/// Makes a new publisher for each subscriber.
public struct Deferred<DeferredPublisher: Publisher>: _BuiltInPublisher {
  /// The closure that makes one.
  public let createPublisher: () -> DeferredPublisher

  /// Creates a publisher that calls a closure for each subscriber.
  public init(createPublisher: @escaping () -> DeferredPublisher) {
    self.createPublisher = createPublisher
  }

  /// How the publisher serves each subscriber. It is not for your code.
  public var _recipe: _Recipe<Void, DeferredPublisher.Output, DeferredPublisher.Failure> {
    _Recipe { $0.forward(createPublisher()) }
  }
}

/// Starts some work at once, and gives its one result to every subscriber.
public final class Future<Output, Failure: Error>: Publisher {
  /// The closure that takes the result. Only its first call counts.
  public typealias Promise = (Result<Output, Failure>) -> Void

  private let result = Locked<Result<Output, Failure>?>(nil)
  private let broadcast = Broadcast<Output, Failure>()

  /// Creates a future, and runs the closure that is to fulfil it.
  public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
    attemptToFulfill { outcome in
      self.result.withLock { $0 = $0 ?? outcome }
      for outlet in self.broadcast.outlets { self.serveResult(outlet) }
    }
  }

  /// Starts to serve a subscriber.
  public func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input {
    let outlet = Outlet(AnySubscriber(subscriber))
    broadcast.add(outlet)
    serveResult(outlet)
  }

  private func serveResult(_ outlet: Outlet<Output, Failure>) {
    result.withLock { $0 }?.publisher._recipe.serve(outlet)
  }
}

extension Result {
  /// Publishes the value and finishes, or fails with the error.
  public struct Publisher: _BuiltInPublisher {
    /// The value or the error.
    public let result: Result

    /// Creates a publisher of a result.
    public init(_ result: Result) { self.result = result }

    /// Creates a publisher of a value.
    public init(_ output: Success) { result = .success(output) }

    /// Creates a publisher of an error.
    public init(_ failure: Failure) { result = .failure(failure) }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Void, Success, Failure> {
      _Recipe { outlet in
        switch result {
        case .success(let value): outlet.finish(after: [value])
        case .failure(let error): outlet.complete(.failure(error))
        }
      }
    }
  }

  /// A publisher of the value or the error.
  public var publisher: Publisher { Publisher(self) }
}

extension Optional {
  /// Publishes the value, if there is one, and finishes.
  public struct Publisher: _BuiltInPublisher {
    /// The value, or nil.
    public let output: Wrapped?

    /// Creates a publisher of a value, or of none.
    public init(_ output: Wrapped?) { self.output = output }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Void, Wrapped, Never> {
      _Recipe { $0.finish(after: output.map { [$0] } ?? []) }
    }
  }

  /// A publisher of the value, if there is one.
  public var publisher: Publisher { Publisher(self) }
}

extension Publishers {
  /// Publishes the elements of a sequence as they are asked for, and finishes.
  public struct Sequence<Elements: Swift.Sequence, Failure: Error>: _BuiltInPublisher {
    /// The elements.
    public let sequence: Elements

    /// Creates a publisher of a sequence's elements.
    public init(sequence: Elements) { self.sequence = sequence }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Void, Elements.Element, Failure> {
      _Recipe { outlet in
        var iterator = sequence.makeIterator()
        // It looks one element ahead, so that finishing needs no demand.
        var next = iterator.next()
        guard next != nil else { return outlet.finish() }
        let isSending = Locked(false)
        let feed = Feed(onRequest: { _ in
          guard !isSending.withLock({ exchange(&$0, with: true) }) else { return }
          while outlet.demand > 0, let element = next {
            outlet.send(element)
            next = iterator.next()
          }
          isSending.withLock { $0 = false }
          if next == nil { outlet.finish() }
        })
        outlet.add(feed)
        outlet.start()
      }
    }
  }
}

extension Sequence {
  /// A publisher of the elements.
  public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}

/// What a built-in publisher does for each subscriber. It is not for your code.
public struct _Recipe<Upstream, Output, Failure: Error> {
  let upstream: Upstream
  let serve: (Outlet<Output, Failure>) -> Void
}

extension _Recipe where Upstream == Void {
  /// For a publisher that has no upstream, or several.
  init(serve: @escaping (Outlet<Output, Failure>) -> Void) { self.init(upstream: (), serve: serve) }

  /// Behaves as another publisher does.
  init<Source: Publisher<Output, Failure>>(as source: Source) { self.init { $0.forward(source) } }
}

/// A publisher that is a recipe under one of Apple's names. It is not for your code.
public protocol _BuiltInPublisher: Publisher {
  /// The type of the publisher that it subscribes to.
  associatedtype Upstream
  /// The type of the values.
  associatedtype Output
  /// The type of the error.
  associatedtype Failure

  /// How the publisher serves each subscriber. It is not for your code.
  var _recipe: _Recipe<Upstream, Output, Failure> { get }
}

extension _BuiltInPublisher {
  /// Starts to serve a subscriber.
  public func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input {
    _recipe.serve(Outlet(AnySubscriber(subscriber)))
  }
}

extension _BuiltInPublisher where Upstream: Publisher {
  /// The publisher that this one subscribes to.
  public var upstream: Upstream { _recipe.upstream }
}

/// What an operator does about one value.
enum Step<Output, Failure: Error> {
  case send(Output)
  case skip
  case sendLast(Output)
  case finish
  case fail(Failure)
}

extension Outlet {
  /// Subscribes to a publisher, and asks it for whatever the subscriber asks for.
  func follow<Source: Publisher>(
    _ source: Source, through inlet: Inlet = Inlet(),
    value: @escaping (Source.Output) -> Subscribers.Demand,
    completion: @escaping (Subscribers.Completion<Source.Failure>) -> Void
  ) {
    add(inlet)
    inlet.request(demand)
    inlet.listen(to: source, subscribed: start, value: value) {
      self.remove(inlet)
      completion($0)
    }
  }

  /// Sends on the values of a publisher, and by default its completion.
  func forward<Source: Publisher<Output, Failure>>(_ source: Source) {
    forward(source, completion: complete)
  }

  func forward<Source: Publisher>(
    _ source: Source, through inlet: Inlet = Inlet(),
    completion: @escaping (Subscribers.Completion<Source.Failure>) -> Void
  ) where Source.Output == Output {
    follow(source, through: inlet, value: { self.take(.send($0)) }, completion: completion)
  }

  /// Subscribes to a publisher, and asks it for a number of values that the subscriber has no say in.
  func draw<Source: Publisher>(
    _ demand: Subscribers.Demand, from source: Source, through inlet: Inlet = Inlet(),
    value: @escaping (Source.Output) -> Void,
    completion: @escaping (Subscribers.Completion<Source.Failure>) -> Void
  ) {
    onEnd(inlet.cancel)
    start()
    inlet.request(demand)
    inlet.listen(
      to: source,
      value: { output in
        value(output)
        return .none
      }, completion: completion)
  }

  /// Takes a step, and returns the demand that makes up for a value that was skipped.
  func take(_ step: Step<Output, Failure>) -> Subscribers.Demand {
    switch step {
    case .send(let value): send(value)
    case .skip: return .max(1)
    case .sendLast(let value): finish(after: [value])
    case .finish: finish()
    case .fail(let error): complete(.failure(error))
    }
    return .none
  }
}

extension Publisher {
  func recipe<T, E>(_ serve: @escaping (Outlet<T, E>) -> Void) -> _Recipe<Self, T, E> {
    _Recipe(upstream: self, serve: serve)
  }

  /// Takes a step for each value. Each subscriber has its own copy of the state.
  func relay<State, T>(
    from initial: State, _ step: @escaping (inout State, Output) -> Step<T, Failure>
  )
    -> _Recipe<Self, T, Failure>
  {
    recipe { outlet in
      var state = initial
      outlet.follow(
        self,
        value: { value in
          // The step works on a copy, as the user's closure may send another value meanwhile.
          var next = state
          let result = step(&next, value)
          state = next
          return outlet.take(result)
        }, completion: outlet.complete)
    }
  }

  func relay<T>(_ step: @escaping (Output) -> Step<T, Failure>) -> _Recipe<Self, T, Failure> {
    relay(from: ()) { step($1) }
  }

  /// Takes a step for each value, and fails with the first error that is thrown.
  func tryRelay<T>(_ step: @escaping (Output) throws -> Step<T, any Error>) -> _Recipe<
    Self, T, any Error
  > {
    let relay = mapError { $0 as any Error }.relay { value -> Step<T, any Error> in
      do { return try step(value) } catch { return .fail(error) }
    }
    return recipe(relay.serve)
  }

  /// Gathers every value, and sends the result, if there is one, when the publisher finishes.
  func gather<State, T>(
    into initial: State, _ add: @escaping (inout State, Output) -> Void,
    result: @escaping (State) -> T?
  ) -> _Recipe<Self, T, Failure> {
    recipe { outlet in
      var state = initial
      outlet.draw(.unlimited, from: self) { value in
        add(&state, value)
      } completion: { completion in
        guard completion.error == nil else { return outlet.complete(completion) }
        outlet.finish(after: result(state).map { [$0] } ?? [])
      }
    }
  }
}

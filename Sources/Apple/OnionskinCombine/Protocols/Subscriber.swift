/// Receives values from a publisher, as many as it asks for.
public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
  /// The type of the values.
  associatedtype Input
  /// The type of the error, or `Never`.
  associatedtype Failure: Error

  /// Takes the subscription, through which it asks for values.
  func receive(subscription: any Subscription)
  /// Takes a value, and returns how many more it wants besides those that it has asked for.
  func receive(_ input: Input) -> Subscribers.Demand
  /// Called to say that there will be no more values.
  func receive(completion: Subscribers.Completion<Failure>)
}

extension Subscriber where Input == Void {
  /// Takes a signal.
  public func receive() -> Subscribers.Demand { receive(()) }
}

/// The link between a publisher and one subscriber.
public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
  /// Asks for more values.
  func request(_ demand: Subscribers.Demand)
}

/// Ready-made subscriptions.
public enum Subscriptions {
  /// A subscription that ignores requests and cancellation.
  public static var empty: any Subscription { Inlet() }
}

/// Ready-made subscribers, and the types that all subscribers use.
public enum Subscribers {
  /// How a publisher ended.
  @frozen public enum Completion<Failure: Error> {
    /// It has sent all its values.
    case finished
    /// It has met an error.
    case failure(Failure)
  }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}
extension Subscribers.Completion: Sendable {}

extension Subscribers.Completion {
  var error: Failure? { if case .failure(let error) = self { error } else { nil } }

  func mapError<Other>(_ transform: (Failure) -> Other) -> Subscribers.Completion<Other> {
    error.map { .failure(transform($0)) } ?? .finished
  }
}

/// A subscriber whose own type is hidden.
public struct AnySubscriber<Input, Failure: Error>: Subscriber {
  /// The identity of the subscriber that it wraps.
  public let combineIdentifier: CombineIdentifier
  private let onSubscription: ((any Subscription) -> Void)?
  private let onValue: ((Input) -> Subscribers.Demand)?
  private let onCompletion: ((Subscribers.Completion<Failure>) -> Void)?

  /// Wraps a subscriber.
  public init<S: Subscriber>(_ s: S) where Input == S.Input, Failure == S.Failure {
    combineIdentifier = s.combineIdentifier
    onSubscription = s.receive(subscription:)
    onValue = s.receive(_:)
    onCompletion = s.receive(completion:)
  }

  /// Creates a subscriber that feeds a subject.
  public init<S: Subject>(_ s: S) where Input == S.Output, Failure == S.Failure {
    self.init(
      receiveSubscription: s.send(subscription:),
      receiveValue: { value in
        s.send(value)
        return .none
      }, receiveCompletion: s.send(completion:))
  }

  /// Creates a subscriber from closures.
  public init(
    receiveSubscription: ((any Subscription) -> Void)? = nil,
    receiveValue: ((Input) -> Subscribers.Demand)? = nil,
    receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
  ) {
    combineIdentifier = CombineIdentifier()
    onSubscription = receiveSubscription
    onValue = receiveValue
    onCompletion = receiveCompletion
  }

  /// Hands the subscription on.
  public func receive(subscription: any Subscription) { onSubscription?(subscription) }

  /// Hands a value on.
  public func receive(_ value: Input) -> Subscribers.Demand { onValue?(value) ?? .none }

  /// Hands the completion on.
  public func receive(completion: Subscribers.Completion<Failure>) { onCompletion?(completion) }
}

/// A value that a gesture sets while it is under way, and that resets when the gesture ends or
/// fails.
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
  private let initialValue: Value
  private let reset: (Value, inout Transaction) -> Void
  /// Nil while no gesture is under way.
  private var changed = State<Value?>()

  /// Creates gesture state. `reset` is given the last value, and can set the transaction of the
  /// reset.
  public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    initialValue = wrappedValue
    self.reset = reset
  }

  /// Creates gesture state that resets under a transaction.
  public init(wrappedValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: wrappedValue) { $1 = resetTransaction }
  }

  /// Creates gesture state that resets with no animation.
  public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue) { _, _ in } }

  /// The same as `init(wrappedValue:reset:)`.
  public init(initialValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    self.init(wrappedValue: initialValue, reset: reset)
  }

  /// The same as `init(wrappedValue:resetTransaction:)`.
  public init(initialValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
  }

  /// The same as `init(wrappedValue:)`.
  public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

  /// The value.
  public var wrappedValue: Value { changed.wrappedValue ?? initialValue }

  /// The state itself, to give to `updating(_:body:)`.
  public var projectedValue: GestureState<Value> { self }

  fileprivate func set(_ value: Value) { changed.wrappedValue = .some(value) }

  fileprivate func goBack() {
    var transaction = Transaction()
    reset(wrappedValue, &transaction)
    withTransaction(transaction) { changed.wrappedValue = .none }
  }
}

extension GestureState where Value: ExpressibleByNilLiteral {
  /// Creates state that starts as nil, and goes back under a transaction.
  public init(resetTransaction: Transaction = Transaction()) {
    self.init(wrappedValue: nil, resetTransaction: resetTransaction)
  }

  /// Creates state that starts as nil. `reset` sets the transaction of going back.
  public init(reset: @escaping (Value, inout Transaction) -> Void) {
    self.init(wrappedValue: nil, reset: reset)
  }
}

// A stage runs one piece of work at a time.
extension GestureState: @unchecked Sendable where Value: Sendable {}

nonisolated extension Gesture {
  /// Calls `body` to set a gesture state, and the transaction of that change, from each new value.
  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> GestureStateGesture<Self, State> {
    GestureStateGesture(base: self, state: state, body: body)
  }
}

/// A gesture that keeps a gesture state up to date.
public nonisolated struct GestureStateGesture<Base: Gesture, State>: BuiltInGesture {
  /// The value of the gesture.
  public typealias Value = Base.Value
  /// It has no body of the kind that other gestures have.
  public typealias Body = Never

  /// The gesture.
  public var base: Base
  /// The state.
  public var state: GestureState<State>
  private let update: (Value, inout State, inout Transaction) -> Void

  /// Creates the gesture.
  public init(
    base: Base, state: GestureState<State>,
    body: @escaping (Value, inout State, inout Transaction) -> Void
  ) {
    self.base = base
    self.state = state
    update = body
  }

  func recognizer(reusing old: Recognizer?, in node: Node) -> Recognizer {
    let own = ChangeRecognizer.reusing(old, round: base, in: node)
    own.onChange = { value, transaction in
      guard let value = value as? Value else { return }
      var new = state.wrappedValue
      var transaction = transaction
      update(value, &new, &transaction)
      withTransaction(transaction) { state.set(new) }
    }
    own.onFinish = state.goBack
    return own
  }
}

/// Names a value that a transaction carries.
public protocol TransactionKey {
  /// The type of the value.
  associatedtype Value

  /// The value where none has been set.
  static var defaultValue: Value { get }
}

/// When an animation counts as complete.
public struct AnimationCompletionCriteria: Hashable, Sendable {
  fileprivate let isLogical: Bool

  /// When it has all but ended. A spring may still be settling.
  public static let logicallyComplete: Self = Self(isLogical: true)
  /// When it has wholly ended.
  public static let removed: Self = Self(isLogical: false)
}

/// The context of a change of state, such as its animation, which reaches every view that the
/// change affects.
public struct Transaction {
  /// How the values that change are animated.
  public var animation: Animation? {
    get { chosenAnimation ?? nil }
    set { chosenAnimation = .some(newValue) }
  }

  /// Whether `.animation` modifiers are ignored. The transaction's own animation still plays.
  public var disablesAnimations: Bool {
    get { self[DisablesKey.self] }
    set { self[DisablesKey.self] = newValue }
  }

  /// Whether the change is one of a series, as during a drag.
  public var isContinuous: Bool {
    get { self[ContinuousKey.self] }
    set { self[ContinuousKey.self] = newValue }
  }

  var completions = Completions()
  /// Nil until it is set, so that a transaction inside another keeps the outer one's.
  private var chosenAnimation: Animation??
  private var values: [ObjectIdentifier: Any] = [:]

  private enum DisablesKey: TransactionKey { static let defaultValue = false }
  private enum ContinuousKey: TransactionKey { static let defaultValue = false }

  /// Creates a transaction with no animation.
  public init() {}

  /// Creates a transaction with an animation.
  public init(animation: Animation?) { self.animation = animation }

  /// The value for a key.
  public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }

  /// Adds a closure to run once, when the transaction's animations are complete.
  public mutating func addAnimationCompletion(
    criteria: AnimationCompletionCriteria = .logicallyComplete, _ completion: @escaping () -> Void
  ) {
    let group = CompletionGroup {
      if let stage = Stage.current { stage.enqueue(completion) } else { completion() }
    }
    if criteria.isLogical {
      completions.logical.append(group)
    } else {
      completions.removed.append(group)
    }
  }

  var isEmpty: Bool { chosenAnimation == nil && values.isEmpty && completions.all.isEmpty }

  /// Whether changes under the two can be one update.
  func canMerge(with other: Transaction) -> Bool {
    animation == other.animation && completions.all.elementsEqual(other.completions.all, by: ===)
      && values.count == other.values.count
      && values.allSatisfy { key, value in other.values[key].map { areAlike(value, $0) } ?? false }
  }

  /// The transaction with what an outer one says, where it says nothing itself.
  fileprivate func inside(_ outer: Transaction) -> Transaction {
    var whole = self
    whole.chosenAnimation = chosenAnimation ?? outer.chosenAnimation
    whole.values.merge(outer.values) { own, _ in own }
    whole.completions.logical += outer.completions.logical
    whole.completions.removed += outer.completions.removed
    return whole
  }
}

/// Runs `body`, and gives the changes of state in it a transaction.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result)
  rethrows
  -> Result
{
  let context = UpdateContext.current
  let outer = context.transaction
  context.switchTransaction(to: transaction.inside(outer))
  for group in transaction.completions.all { group.enter() }
  defer {
    context.switchTransaction(to: outer)
    for group in transaction.completions.all { group.leave() }
  }
  return try body()
}

/// Runs `body` with one value of the transaction set.
public func withTransaction<Result, Value>(
  _ keyPath: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
  var transaction = Transaction()
  transaction[keyPath: keyPath] = value
  return try withTransaction(transaction, body)
}

/// Runs `body`, and animates the effects of the state that it changes.
public func withAnimation<Result>(
  _ animation: Animation? = .default, _file: StaticString = #fileID, _line: Int = #line,
  _ body: () throws -> Result
)
  rethrows -> Result
{
  try withTransaction(Transaction(animation: animation?.written(in: _file, line: _line)), body)
}

/// Animates as `withAnimation(_:_:)` does, and then runs `completion` once: in the same instant, if
/// nothing animates.
public func withAnimation<Result>(
  _ animation: Animation? = .default,
  completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _file: StaticString = #fileID, _line: Int = #line, _ body: () throws -> Result,
  completion: @escaping () -> Void
) rethrows -> Result {
  var transaction = Transaction(animation: animation?.written(in: _file, line: _line))
  transaction.addAnimationCompletion(criteria: completionCriteria, completion)
  return try withTransaction(transaction, body)
}

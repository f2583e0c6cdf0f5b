nonisolated extension View {
  /// Animates every change to the views inside, including one that an ancestor causes.
  public func animation(_ animation: Animation?, _file: StaticString = #fileID, _line: Int = #line)
    -> some View
  {
    modifier(
      TransactionModifier<Int>(animating: animation?.written(in: _file, line: _line), value: nil))
  }

  /// Animates the changes to the views inside, in each update that changes `value`.
  public func animation<Value: Equatable>(
    _ animation: Animation?, value: Value, _file: StaticString = #fileID, _line: Int = #line
  ) -> some View {
    modifier(
      TransactionModifier(animating: animation?.written(in: _file, line: _line), value: value))
  }

  /// Animates the modifiers that `body` applies, and not the view itself.
  public func animation<Body: View>(
    _ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> Body
  ) -> some View {
    scoped(TransactionModifier<Int>(animating: animation, value: nil), body: body)
  }

  /// Changes the transaction of every update, for the views inside.
  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    modifier(TransactionModifier<Int>(change: .custom(transform), value: nil))
  }

  /// Changes the transaction of each update that changes `value`, for the views inside.
  public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void)
    -> some View
  {
    modifier(TransactionModifier(change: .custom(transform), value: value))
  }

  /// Changes the transaction for the modifiers that `body` applies, and not for the view itself.
  public func transaction<Body: View>(
    _ transform: @escaping (inout Transaction) -> Void,
    @ViewBuilder body: (PlaceholderContentView<Self>) -> Body
  ) -> some View {
    scoped(TransactionModifier<Int>(change: .custom(transform), value: nil), body: body)
  }

  /// Applies `change` to the modifiers of `body` alone.
  func scoped<Value, Body: View>(
    _ change: TransactionModifier<Value>, body: (PlaceholderContentView<Self>) -> Body
  ) -> some View {
    var change = change
    change.isScoped = true
    return body(PlaceholderContentView(modifier(ScopeEnd()))).modifier(change)
  }
}

/// Stands for the view that a transition, an animator or a scoped animation is applied to.
public nonisolated struct PlaceholderContentView<Value>: ListView {
  private let content: any View

  init(_ content: any View) { self.content = content }

  var items: [ListItem] { [ListItem(content)] }
}

nonisolated struct TransactionModifier<Value: Equatable>: PrimitiveModifier {
  enum Change {
    case animation(Animation?)
    case custom((inout Transaction) -> Void)
  }

  let change: Change
  /// It acts only when this changes; always, if this is nil.
  let value: Value?
  var isScoped = false

  func makeNode(in parent: Node) -> ModifierNode { ChangeNode(in: parent) }

  private final class ChangeNode: ScopeNode {
    private var changingUpdate: Int?

    override var isScoped: Bool { (modifier as? TransactionModifier)?.isScoped ?? false }

    override func modifierDidChange(from old: Any?) {
      guard let old = old as? TransactionModifier,
        old.value != (modifier as? TransactionModifier)?.value
      else { return }
      changingUpdate = host.updateNumber
      host.transactionEpoch += 1
    }

    override func adjust(_ transaction: inout Transaction) {
      guard let own = modifier as? TransactionModifier else { return }
      // The frames of an animatable view are the result of an animation, and start none.
      guard own.value == nil ? !host.isSampling : changingUpdate == host.updateNumber else {
        return
      }
      switch own.change {
      case .animation(let animation):
        if !transaction.disablesAnimations { transaction.animation = animation }
      case .custom(let transform):
        transform(&transaction)
        host.hold(transaction.completions.all)
      }
    }
  }
}

extension TransactionModifier {
  nonisolated init(animating animation: Animation?, value: Value?) {
    self.init(change: .animation(animation), value: value)
  }
}

private class ScopeNode: ModifierNode {
  var isScoped: Bool { false }
}

/// Gives its content the transaction from outside the scope that it ends.
private nonisolated struct ScopeEnd: PrimitiveModifier {
  func makeNode(in parent: Node) -> ModifierNode { EndNode(in: parent) }

  private final class EndNode: ModifierNode {
    override func adjust(_ transaction: inout Transaction) {
      // Scopes nest as brackets do.
      var openCount = 0
      for node in lineage {
        if node is EndNode { openCount += 1 }
        if (node as? ScopeNode)?.isScoped == true { openCount -= 1 }
        if openCount == 0 { return transaction = node.parent?.transaction ?? transaction }
      }
    }
  }
}

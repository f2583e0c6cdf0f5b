nonisolated extension View {
  /// Runs an action after the view's first body, and before it is first drawn.
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    modifier(AppearanceAction(appear: action))
  }

  /// Runs an action when the view has gone, and its transition has ended.
  public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    modifier(AppearanceAction(disappear: action))
  }

  /// Runs an action with each new value. As on iOS, the closure is the one from before the change,
  /// so it captures the old state.
  @_disfavoredOverload
  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void)
    -> some View
  {
    modifier(ChangeAction(value: value, usesOldAction: true) { action($1) })
  }

  /// Runs an action with the old value and the new, and with `initial` also when the view appears.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some View {
    modifier(ChangeAction(value: value, usesOldAction: false, action: action))
      .onAppear(perform: initial ? { action(value, value) } : nil)
  }

  /// Runs an action when a value changes, and with `initial` also when the view appears.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Runs an action with each value of a publisher, for as long as the view exists.
  public func onReceive<Source: Publisher>(
    _ publisher: Source, perform action: @escaping (Source.Output) -> Void
  ) -> some View where Source.Failure == Never {
    modifier(ReceiveAction(publisher: publisher, action: action))
  }

  /// Starts a task when the view appears, and cancels it when the view goes.
  public func task(
    priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    modifier(TaskAction(id: 0, priority: priority, action: action))
  }

  /// Starts a task when the view appears and whenever `id` changes, and cancels the one before.
  public func task<ID: Equatable>(
    id: ID, priority: TaskPriority = .userInitiated,
    @_inheritActorContext _ action: @escaping @Sendable () async -> Void
  ) -> some View {
    modifier(TaskAction(id: id, priority: priority, action: action))
  }
}

/// A node that knows whether its content is on screen: in a window, and with some element.
private class AppearingNode: ModifierNode {
  private(set) var hasAppeared = false

  func didAppear() {}
  func didDisappear() {}

  override func refresh() {
    super.refresh()
    reconsider()
  }

  override func childElementsDidChange() {
    super.childElementsDidChange()
    reconsider()
  }

  override func windowDidChange() {
    super.windowDidChange()
    reconsider()
  }

  override func cleanUp() {
    super.cleanUp()
    reconsider()
  }

  private var isWaiting = false

  private func reconsider() {
    guard !exchange(&isWaiting, with: true) else { return }
    host.perform(for: self) { [self] in
      isWaiting = false
      let isShown = !isGone && host.isInWindow && (hasAppeared || !elements.isEmpty) && !isWithheld
      guard isShown != exchange(&hasAppeared, with: isShown) else { return }
      if isShown { didAppear() } else { didDisappear() }
    }
  }
}

private nonisolated struct AppearanceAction: PrimitiveModifier {
  var appear: (() -> Void)?
  var disappear: (() -> Void)?

  func makeNode(in parent: Node) -> ModifierNode { ActionNode(in: parent) }

  private final class ActionNode: AppearingNode {
    override func didAppear() { (modifier as? AppearanceAction)?.appear?() }
    override func didDisappear() { (modifier as? AppearanceAction)?.disappear?() }
  }
}

private nonisolated struct TaskAction<ID: Equatable>: PrimitiveModifier {
  let id: ID
  let priority: TaskPriority
  let action: @Sendable () async -> Void

  func makeNode(in parent: Node) -> ModifierNode { ActionNode(in: parent) }

  private final class ActionNode: AppearingNode {
    private var task: Task<Void, Never>?

    override func modifierDidChange(from old: Any?) {
      guard hasAppeared, (old as? TaskAction)?.id != (modifier as? TaskAction)?.id else { return }
      host.perform(for: self) { [self] in if hasAppeared && !isGone { didAppear() } }
    }

    override func didAppear() {
      task?.cancel()
      task = (modifier as? TaskAction).map { Task(priority: $0.priority, operation: $0.action) }
    }

    override func didDisappear() { task.take()?.cancel() }
  }
}

private nonisolated struct ChangeAction<Value: Equatable>: PrimitiveModifier {
  let value: Value
  let usesOldAction: Bool
  let action: (Value, Value) -> Void

  func makeNode(in parent: Node) -> ModifierNode { ActionNode(in: parent) }

  private final class ActionNode: ModifierNode {
    /// The modifier before the first change that the action has yet to hear of.
    private var before: ChangeAction?

    override func modifierDidChange(from old: Any?) {
      guard before == nil, let old = old as? ChangeAction,
        old.value != (modifier as? ChangeAction)?.value
      else { return }
      before = old
      host.perform(for: self) { [self] in
        guard let old = before.take(), let new = modifier as? ChangeAction, old.value != new.value
        else { return }
        (new.usesOldAction ? old : new).action(old.value, new.value)
      }
    }
  }
}

private nonisolated struct ReceiveAction<Source: Publisher>: PrimitiveModifier
where Source.Failure == Never {
  let publisher: Source
  let action: (Source.Output) -> Void

  func makeNode(in parent: Node) -> ModifierNode { ActionNode(in: parent) }

  private final class ActionNode: ModifierNode {
    private var subscription: AnyCancellable?

    override func modifierDidChange(from old: Any?) {
      guard let new = modifier as? ReceiveAction else { return }
      if let old = old as? ReceiveAction, areAlike(old.publisher, new.publisher) { return }
      // The new one comes first, so that a timer which both share keeps running.
      let former = subscription
      subscription = new.publisher.sink { [weak self] in self?.receive($0) }
      former?.cancel()
    }

    private func receive(_ output: Source.Output) {
      let run = { [self] in if !isGone { (modifier as? ReceiveAction)?.action(output) } }
      if host.isUpdating { host.perform(for: self, run) } else { run() }
    }

    override func cleanUp() {
      super.cleanUp()
      subscription.take()?.cancel()
    }
  }
}

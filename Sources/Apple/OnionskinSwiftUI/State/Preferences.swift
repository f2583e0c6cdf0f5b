/// Names a value that views pass to the views that hold them.
public protocol PreferenceKey {
  /// The type of the value.
  associatedtype Value

  /// The value where no view has set one.
  static var defaultValue: Value { get }

  /// Combines the values of two views, in the order of the tree.
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  /// Always nil.
  public static var defaultValue: Value { nil }
}

nonisolated extension View {
  /// Sets a preference, in place of what the views inside have set.
  public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value)
    -> some View
  {
    transformPreference(key) { $0 = value }
  }

  /// Changes the preference of the views inside.
  public func transformPreference<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, _ callback: @escaping (inout Key.Value) -> Void
  ) -> some View {
    modifier(PreferenceWriter<Key> { value, _ in callback(&value) })
  }

  /// Sets a preference that is made from a place in the view.
  public func anchorPreference<Place, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Place>.Source,
    transform: @escaping (Anchor<Place>) -> Key.Value
  ) -> some View {
    transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
  }

  /// Changes the preference of the views inside, given a place in the view.
  public func transformAnchorPreference<Place, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Place>.Source,
    transform: @escaping (inout Key.Value, Anchor<Place>) -> Void
  ) -> some View {
    modifier(
      PreferenceWriter<Key> { preference, node in
        for element in node.elements { transform(&preference, value.anchor(in: element)) }
      })
  }

  /// Runs an action with the first value of a preference, and with each change.
  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View where Key.Value: Equatable {
    modifier(PreferenceAction<Key>(action: action))
  }

  /// Lays a view that is made from a preference over this one.
  public func overlayPreferenceValue<Key: PreferenceKey, Overlay: View>(
    _ key: Key.Type, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (Key.Value) -> Overlay
  ) -> some View {
    overlay(PreferenceReader<Key, Overlay>(transform: transform), alignment: alignment)
  }

  /// Lays a view that is made from a preference behind this one.
  public func backgroundPreferenceValue<Key: PreferenceKey, Background: View>(
    _ key: Key.Type, alignment: Alignment = .center,
    @ViewBuilder _ transform: @escaping (Key.Value) -> Background
  ) -> some View {
    background(PreferenceReader<Key, Background>(transform: transform), alignment: alignment)
  }
}

private nonisolated struct PreferenceWriter<Key: PreferenceKey>: PrimitiveModifier {
  let change: (inout Key.Value, Node) -> Void

  func makeNode(in parent: Node) -> ModifierNode { PreferenceWriterNode(in: parent) }
}

private final class PreferenceWriterNode: ModifierNode {
  override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    let inner = super.preference(key)
    guard let writer = modifier as? PreferenceWriter<Key>, !elements.isEmpty, !isWithheld else {
      return inner
    }
    var value = inner ?? Key.defaultValue
    writer.change(&value, self)
    return value
  }
}

private nonisolated struct PreferenceAction<Key: PreferenceKey>: PrimitiveModifier
where Key.Value: Equatable {
  let action: (Key.Value) -> Void

  func makeNode(in parent: Node) -> ModifierNode {
    let node = ActionNode(in: parent)
    node.host.add(node)
    return node
  }

  private final class ActionNode: ModifierNode, LayoutWatcher {
    private var seen: Key.Value?
    private var told: Key.Value?

    func checkAfterLayout() {
      let value = preference(Key.self) ?? Key.defaultValue
      guard !isLeaving, value != exchange(&seen, with: value) else { return }
      // One update may see several values, and only its last counts.
      host.perform(for: self) { [self] in
        guard let seen, seen != exchange(&told, with: seen) else { return }
        (modifier as? PreferenceAction)?.action(seen)
      }
    }
  }
}

/// The second view of an overlay or a background, made from the first view's preference.
private nonisolated struct PreferenceReader<Key: PreferenceKey, Content: View>: NodeView {
  let transform: (Key.Value) -> Content

  func makeNode(in parent: Node) -> Node {
    let node = ReaderNode(in: parent)
    node.host.add(node)
    return node
  }

  private final class ReaderNode: ListNode, LayoutWatcher {
    private var value: Key.Value?
    private var checks = (update: 0, count: 0)

    override func refresh() {
      guard let value, let reader = view as? PreferenceReader else { return }
      show([ListItem(tracking { reader.transform(value) })])
    }

    func checkAfterLayout() {
      let owner = lineage.lazy.compactMap { $0 as? WrapperNode }.first
      guard !isLeaving, let source = owner?.content else { return }
      let new = source.preference(Key.self) ?? Key.defaultValue
      checks = (host.updateNumber, checks.update == host.updateNumber ? checks.count + 1 : 1)
      // A value that cannot be compared, such as a closure, must not ask for passes without end.
      let mayDiffer = checks.count == 1 || areAlike(new, source.preference(Key.self) ?? new)
      guard mayDiffer, value.map({ !areAlike($0, new) }) ?? true else { return }
      value = new
      host.markDirty(self)
    }
  }
}

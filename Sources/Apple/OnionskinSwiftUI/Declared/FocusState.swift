/// Which text field has the focus. A stage shows no keyboard, so giving a field the focus is a
/// finding.
@propertyWrapper public struct FocusState<Value: Hashable>: DynamicProperty {
  /// Reads and writes the focus that another view owns.
  @propertyWrapper public struct Binding {
    fileprivate let state: FocusState

    /// The focus.
    public var wrappedValue: Value {
      get { state.wrappedValue }
      nonmutating set { state.wrappedValue = newValue }
    }

    /// The binding itself.
    public var projectedValue: Binding { self }
  }

  private let unfocused: Value

  /// Creates the focus of one field.
  public init() where Value == Bool { unfocused = false }

  /// Creates the focus of several fields, each of which has a value.
  public init<Wrapped: Hashable>() where Value == Wrapped? { unfocused = nil }

  /// The focus, which stays false or nil.
  public var wrappedValue: Value {
    get { unfocused }
    nonmutating set {
      guard newValue != unfocused else { return }
      Stage.current?.record(
        .unsupported, "Onionskin does not draw the keyboard. Give no field the focus under test.",
        property: "FocusState")
    }
  }

  /// A binding to the focus.
  public var projectedValue: Binding { Binding(state: self) }
}

nonisolated extension View {
  /// Ties the view's focus to a state. Only a change of that state would show.
  public func focused(_ condition: FocusState<Bool>.Binding) -> some View { self }

  /// Ties the view's focus to one value of a state. Only a change of that state would show.
  public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View
  {
    self
  }
}

/// A value of the environment, as a property of a view.
@propertyWrapper public struct Environment<Value>: InstalledProperty {
  private enum Source {
    case value(KeyPath<EnvironmentValues, Value>)
    case object(any Any.Type, isRequired: Bool)
  }

  private let source: Source
  private var value: Value?

  /// Reads the value at a key path.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { source = .value(keyPath) }

  /// Reads an `@Observable` object. If no ancestor has supplied it, the film fails before the
  /// view's body runs.
  public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
    source = .object(objectType, isRequired: true)
  }

  /// Reads an `@Observable` object, which may be missing.
  public init<Object: AnyObject & Observable>(_ objectType: Object.Type) where Value == Object? {
    source = .object(objectType, isRequired: false)
  }

  /// The value. Outside a tree it is the default.
  public var wrappedValue: Value { required(value ?? read(from: EnvironmentValues())) }

  private func read(from environment: EnvironmentValues) -> Value? {
    switch source {
    case .value(let keyPath): environment[keyPath: keyPath]
    case .object(let type, _): environment[stored: type] as? Value
    }
  }

  mutating func install(from store: PropertyStore) {
    value = store.read { [copy = self] in copy.read(from: $0) }
    if value == nil, case .object(let type, isRequired: true) = source {
      store.refuseForLack(of: type, by: "environment")
    }
  }
}

// A stage runs one piece of work at a time.
extension Environment: @unchecked Sendable where Value: Sendable {}

extension EnvironmentValues {
  /// The `@Observable` object of a type, if a view has given one.
  public subscript<Object: AnyObject & Observable>(objectType: Object.Type) -> Object? {
    get { self[stored: objectType] as? Object }
    set { self[stored: objectType] = newValue }
  }
}

/// A modifier that changes the environment of its content.
protocol EnvironmentModifier: PrimitiveModifier {
  nonisolated func change(_ environment: inout EnvironmentValues)
}

extension EnvironmentModifier {
  nonisolated func makeNode(in parent: Node) -> ModifierNode { EnvironmentNode(in: parent) }
}

private final class EnvironmentNode: ModifierNode {
  private var input = EnvironmentValues()
  private var output = EnvironmentValues()

  override var environmentOfContent: EnvironmentValues { output }

  /// The output stays the very same unless something has changed, so that bodies can be skipped.
  override func modifierDidChange(from old: Any?) {
    if let old, input.isCopy(of: environment), areAlike(old, modifier) { return }
    input = environment
    var changed = environment
    (modifier as? any EnvironmentModifier)?.change(&changed)
    output = changed
  }
}

private nonisolated struct EnvironmentWriter<Value>: EnvironmentModifier {
  let keyPath: WritableKeyPath<EnvironmentValues, Value>
  let value: Value

  func change(_ environment: inout EnvironmentValues) { environment[keyPath: keyPath] = value }
}

private nonisolated struct EnvironmentTransformer<Value>: EnvironmentModifier {
  let keyPath: WritableKeyPath<EnvironmentValues, Value>
  let transform: (inout Value) -> Void

  func change(_ environment: inout EnvironmentValues) { transform(&environment[keyPath: keyPath]) }
}

private nonisolated struct ObjectWriter<Object>: EnvironmentModifier {
  let object: Object?

  func change(_ environment: inout EnvironmentValues) { environment[stored: Object.self] = object }
}

nonisolated extension View {
  /// Sets a value of the environment for the views inside.
  public func environment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value
  )
    -> some View
  {
    modifier(EnvironmentWriter(keyPath: keyPath, value: value))
  }

  /// Changes a value of the environment for the views inside.
  public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some View {
    modifier(EnvironmentTransformer(keyPath: keyPath, transform: transform))
  }

  /// Gives the views inside an `@Observable` object.
  public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
    modifier(ObjectWriter(object: object))
  }

  /// Gives the views inside an observable object.
  public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
    modifier(ObjectWriter(object: object))
  }
}

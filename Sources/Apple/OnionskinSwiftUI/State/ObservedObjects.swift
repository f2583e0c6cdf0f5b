/// An object that something else owns. The body runs again when it announces a change.
@propertyWrapper public struct ObservedObject<ObjectType: ObservableObject>: InstalledProperty {
  /// Makes bindings to an object's properties.
  @dynamicMemberLookup public struct Wrapper {
    let object: ObjectType

    /// A binding to a property.
    public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>)
      -> Binding<Subject>
    {
      Binding(object, at: keyPath)
    }
  }

  /// The object.
  public var wrappedValue: ObjectType

  /// Observes an object.
  public init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }

  /// Observes an object.
  public init(initialValue: ObjectType) { wrappedValue = initialValue }

  /// Makes bindings to its properties.
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

  mutating func install(from store: PropertyStore) { store.observe(wrappedValue) }
}

/// An object that a view owns, and makes once for its identity.
@propertyWrapper public struct StateObject<ObjectType: ObservableObject>: InstalledProperty {
  private let make: () -> ObjectType
  private var object: ObjectType?

  /// Creates the property. The object is made when the view first appears.
  public init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) { make = thunk }

  /// The object. As on iOS, it is a new one each time if the view is not in a tree.
  public var wrappedValue: ObjectType { object ?? make() }

  /// Makes bindings to its properties.
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

  mutating func install(from store: PropertyStore) {
    let kept = store.slot(orMake: make)
    object = kept
    store.observe(kept)
  }
}

extension StateObject: CustomLikeness {
  /// Only the first one's closure is ever called.
  func isLike(_ other: Self) -> Bool { object === other.object }
}

/// An object that a view further out has given with `environmentObject(_:)`.
@propertyWrapper public struct EnvironmentObject<ObjectType: ObservableObject>: InstalledProperty {
  /// Makes bindings to an object's properties.
  public typealias Wrapper = ObservedObject<ObjectType>.Wrapper

  private var object: ObjectType?

  /// Creates the property.
  public init() {}

  /// The object. If no ancestor has supplied it, the film fails before the view's body runs.
  public var wrappedValue: ObjectType { required(object) }

  /// Makes bindings to its properties.
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

  mutating func install(from store: PropertyStore) {
    object = store.read { $0[stored: ObjectType.self] as? ObjectType }
    guard let object else {
      return store.refuseForLack(of: ObjectType.self, by: "environmentObject")
    }
    store.observe(object)
  }
}

/// Makes bindings to the properties of an `@Observable` object.
@propertyWrapper @dynamicMemberLookup public struct Bindable<Value> {
  /// The object.
  public var wrappedValue: Value

  /// The property itself.
  public var projectedValue: Bindable<Value> { self }

  /// A binding to a property.
  public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Subject>)
    -> Binding<Subject> where Value: AnyObject
  {
    Binding(wrappedValue, at: keyPath)
  }

  /// Wraps an object.
  public init(wrappedValue: Value) where Value: AnyObject & Observable {
    self.wrappedValue = wrappedValue
  }

  /// Wraps an object.
  public init(_ wrappedValue: Value) where Value: AnyObject & Observable {
    self.wrappedValue = wrappedValue
  }
}

extension Binding {
  fileprivate init<Object>(_ object: Object, at keyPath: ReferenceWritableKeyPath<Object, Value>) {
    self.init(get: { object[keyPath: keyPath] }, set: { object[keyPath: keyPath] = $0 })
  }
}

/// An object of the environment. Nothing can stand in for one that is missing.
func required<Object>(_ object: Object?) -> Object {
  guard let object else {
    preconditionFailure("A view read its \(Object.self) outside any tree, as would crash on iOS.")
  }
  return object
}

extension PropertyStore {
  private final class Subscription {
    weak var object: AnyObject?
    var cancellable: AnyCancellable?
  }

  fileprivate func observe(_ object: some ObservableObject) {
    let subscription = slot(orMake: Subscription.init)
    guard subscription.object !== object else { return }
    subscription.object = object
    subscription.cancellable = object.objectWillChange.sink { [weak node] _ in
      UpdateContext.current.prepareForChange()
      node?.invalidate()
    }
  }

  func refuseForLack(of type: any Any.Type, by modifier: String) {
    node.host.refuse(
      "\(node.viewName) needs a \(type), and its environment has none. Give it one with .\(modifier)(_:)."
    )
  }
}

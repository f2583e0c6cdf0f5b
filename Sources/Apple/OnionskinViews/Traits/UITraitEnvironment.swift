/// Something that has traits.
@preconcurrency @MainActor public protocol UITraitEnvironment: NSObjectProtocol {
  /// The traits.
  var traitCollection: UITraitCollection { get }
  /// Called after they change.
  func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?)
}

/// A token for one registration for trait changes.
@preconcurrency @MainActor public protocol UITraitChangeRegistration: NSObjectProtocol {}

/// A view or a controller, which can tell of changes of its traits.
@preconcurrency @MainActor public protocol UITraitChangeObservable: UIResponder, UITraitEnvironment
{}

extension UITraitChangeObservable {
  /// Called after a trait changes, with the object and its previous traits.
  public typealias TraitChangeHandler<Environment: UITraitEnvironment> = (
    _ traitEnvironment: Environment, _ previousTraitCollection: UITraitCollection
  ) -> Void

  /// Calls a closure after any of some traits changes.
  @discardableResult public func registerForTraitChanges<Environment: UITraitEnvironment>(
    _ traits: [UITrait], handler: @escaping TraitChangeHandler<Environment>
  ) -> any UITraitChangeRegistration {
    let registration = TraitRegistration(traits: traits) { object, previous in
      guard let environment = object as? Environment else {
        return reportMistake(
          .wrongType, "A handler of trait changes takes \(Environment.self), not \(Self.self).")
      }
      handler(environment, previous)
    }
    traitRegistrations.append(registration)
    return registration
  }

  /// Calls a method of a target, which is not retained, after any of some traits changes.
  @discardableResult public func registerForTraitChanges(
    _ traits: [UITrait], target: Any, action: Selector
  ) -> any UITraitChangeRegistration {
    let method = TargetAction(target: target, action: action)
    return registerForTraitChanges(traits) { (object: Self, previous) in
      if let target = method.target { action.send(to: target, with: [object, previous]) }
    }
  }

  /// Calls one of the object's own methods after any of some traits changes.
  @discardableResult public func registerForTraitChanges(_ traits: [UITrait], action: Selector)
    -> any UITraitChangeRegistration
  {
    registerForTraitChanges(traits, target: self, action: action)
  }

  /// Ends a registration for trait changes.
  public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
    traitRegistrations.removeAll { $0 === registration }
  }

  func announceTraits(replacing old: UITraitCollection) {
    let changed = traitCollection.traits(differingFrom: old).map { ObjectIdentifier($0) }
    guard !changed.isEmpty else { return }
    traitCollection.performAsCurrent {
      traitCollectionDidChange(old)
      for registration in traitRegistrations where !registration.traits.isDisjoint(with: changed) {
        registration.handler(self, old)
      }
    }
  }
}

final class TraitRegistration: NSObject, UITraitChangeRegistration {
  let traits: Set<ObjectIdentifier>
  let handler: (UIResponder, UITraitCollection) -> Void

  init(traits: [UITrait], handler: @escaping (UIResponder, UITraitCollection) -> Void) {
    self.traits = Set(traits.map { ObjectIdentifier($0) })
    self.handler = handler
  }
}

extension UITraitOverrides {
  /// The style, where unspecified means that it is inherited.
  var overriddenStyle: UIUserInterfaceStyle {
    get { userInterfaceStyle }
    set {
      userInterfaceStyle = newValue
      if newValue == .unspecified { remove(UITraitUserInterfaceStyle.self) }
    }
  }
}

/// Traits that can be set.
public protocol UIMutableTraits {
  /// The value of a trait.
  subscript<Trait: UITraitDefinition>(trait: Trait.Type) -> Trait.Value { get set }
}

extension UIMutableTraits {
  /// Light or dark.
  public var userInterfaceStyle: UIUserInterfaceStyle {
    get { self[UITraitUserInterfaceStyle.self] }
    set { self[UITraitUserInterfaceStyle.self] = newValue }
  }

  /// The kind of device.
  public var userInterfaceIdiom: UIUserInterfaceIdiom {
    get { self[UITraitUserInterfaceIdiom.self] }
    set { self[UITraitUserInterfaceIdiom.self] = newValue }
  }

  /// Whether the content lies over other content.
  public var userInterfaceLevel: UIUserInterfaceLevel {
    get { self[UITraitUserInterfaceLevel.self] }
    set { self[UITraitUserInterfaceLevel.self] = newValue }
  }

  /// Whether the user has asked for more contrast.
  public var accessibilityContrast: UIAccessibilityContrast {
    get { self[UITraitAccessibilityContrast.self] }
    set { self[UITraitAccessibilityContrast.self] = newValue }
  }

  /// The colours that the display can show.
  public var displayGamut: UIDisplayGamut {
    get { self[UITraitDisplayGamut.self] }
    set { self[UITraitDisplayGamut.self] = newValue }
  }

  /// Pixels per point.
  public var displayScale: CGFloat {
    get { self[UITraitDisplayScale.self] }
    set { self[UITraitDisplayScale.self] = newValue }
  }

  /// The direction of reading.
  public var layoutDirection: UITraitEnvironmentLayoutDirection {
    get { self[UITraitLayoutDirection.self] }
    set { self[UITraitLayoutDirection.self] = newValue }
  }

  /// Whether the width is compact or regular.
  public var horizontalSizeClass: UIUserInterfaceSizeClass {
    get { self[UITraitHorizontalSizeClass.self] }
    set { self[UITraitHorizontalSizeClass.self] = newValue }
  }

  /// Whether the height is compact or regular.
  public var verticalSizeClass: UIUserInterfaceSizeClass {
    get { self[UITraitVerticalSizeClass.self] }
    set { self[UITraitVerticalSizeClass.self] = newValue }
  }

  /// The size of text that the user has chosen.
  public var preferredContentSizeCategory: UIContentSizeCategory {
    get { self[UITraitPreferredContentSizeCategory.self] }
    set { self[UITraitPreferredContentSizeCategory.self] = newValue }
  }

  /// Whether the display feels how hard it is pressed.
  public var forceTouchCapability: UIForceTouchCapability {
    get { self[UITraitForceTouchCapability.self] }
    set { self[UITraitForceTouchCapability.self] = newValue }
  }
}

/// The traits that a view or a controller sets for itself and all that it holds.
public struct UITraitOverrides: UIMutableTraits {
  private final class Entry {
    let trait: UITrait
    let value: Any

    init(_ trait: UITrait, _ value: Any) {
      self.trait = trait
      self.value = value
    }

    func hasValue(of other: Entry?) -> Bool {
      other === self || (value as? any Equatable)?.equals(other?.value) == true
    }
  }

  private var entries: [ObjectIdentifier: Entry] = [:]

  init() {}

  /// The value of a trait; its default if it is not set here.
  public subscript<Trait: UITraitDefinition>(trait: Trait.Type) -> Trait.Value {
    get {
      entries[ObjectIdentifier(trait)].flatMap { $0.value as? Trait.Value } ?? trait.defaultValue
    }
    set { entries[ObjectIdentifier(trait)] = Entry(trait, newValue) }
  }

  /// Whether a trait is set here.
  public func contains(_ trait: UITrait) -> Bool { entries[ObjectIdentifier(trait)] != nil }

  /// Lets a trait be inherited again.
  public mutating func remove(_ trait: UITrait) { entries[ObjectIdentifier(trait)] = nil }

  var isEmpty: Bool { entries.isEmpty }

  /// These traits, under those of `other`.
  func overridden(by other: UITraitOverrides) -> UITraitOverrides {
    var result = self
    result.entries.merge(other.entries) { $1 }
    return result
  }

  /// Without the traits that have their default values, which a collection counts as unspecified.
  var specified: UITraitOverrides {
    var result = self
    result.entries = entries.filter { !$1.hasValue(of: Entry($1.trait, $1.trait.erasedDefault)) }
    return result
  }

  /// The traits that are set here and differ in `other`, in no order.
  func traits(missingFrom other: UITraitOverrides) -> [UITrait] {
    entries.filter { !$1.hasValue(of: other.entries[$0]) }.map(\.value.trait)
  }
}

extension UITraitDefinition {
  fileprivate static var erasedDefault: Any { defaultValue }
}

extension Equatable {
  fileprivate func equals(_ other: Any?) -> Bool { other as? Self == self }
}

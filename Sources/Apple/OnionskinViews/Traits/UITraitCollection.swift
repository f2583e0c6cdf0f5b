import OnionskinSupport

/// The facts about a view's surroundings, such as dark mode and the size of text.
open class UITraitCollection: NSObject, @unchecked Sendable {
  /// Makes changes to some traits.
  public typealias TraitMutations = (_ mutableTraits: inout any UIMutableTraits) -> Void

  let values: UITraitOverrides

  init(_ values: UITraitOverrides) { self.values = values.specified }

  /// Creates a collection in which all is unspecified.
  public override convenience init() { self.init(UITraitOverrides()) }

  /// Creates a collection from others. A later one wins.
  public convenience init(traitsFrom traitCollections: [UITraitCollection]) {
    self.init(traitCollections.reduce(UITraitOverrides()) { $0.overridden(by: $1.values) })
  }

  /// Creates a collection of what a closure sets.
  public convenience init(mutations: TraitMutations) {
    self.init(UITraitCollection().modifyingTraits(mutations).values)
  }

  /// Creates a collection of one trait.
  public convenience init<Trait: UITraitDefinition>(_ trait: Trait.Type, value: Trait.Value) {
    self.init { $0[trait] = value }
  }

  /// The value of a trait.
  public subscript<Trait: UITraitDefinition>(trait: Trait.Type) -> Trait.Value { values[trait] }

  /// A copy with the changes that a closure makes.
  public func modifyingTraits(_ mutations: TraitMutations) -> UITraitCollection {
    var traits: any UIMutableTraits = values
    mutations(&traits)
    return UITraitCollection(traits as? UITraitOverrides ?? values)
  }

  /// A copy with one trait changed.
  public func replacing<Trait: UITraitDefinition>(_ trait: Trait.Type, value: Trait.Value)
    -> UITraitCollection
  {
    modifyingTraits { $0[trait] = value }
  }

  /// Whether it has every trait that another specifies.
  open func containsTraits(in trait: UITraitCollection?) -> Bool {
    trait?.values.traits(missingFrom: values).isEmpty ?? true
  }

  /// Whether a dynamic colour may differ between the two.
  open func hasDifferentColorAppearance(comparedTo traitCollection: UITraitCollection?) -> Bool {
    traits(differingFrom: traitCollection).contains { $0.affectsColorAppearance }
  }

  /// Whether the traits are equal.
  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UITraitCollection else { return false }
    return other === self || traits(differingFrom: other).isEmpty
  }

  /// A hash of some of the traits.
  open override var hash: Int { userInterfaceStyle.rawValue }

  func traits(differingFrom other: UITraitCollection?) -> [UITrait] {
    let others = other?.values ?? UITraitOverrides()
    return values.traits(missingFrom: others) + others.traits(missingFrom: values)
  }

  func overridden(by overrides: UITraitOverrides) -> UITraitCollection {
    overrides.isEmpty ? self : UITraitCollection(values.overridden(by: overrides))
  }

  // MARK: The current traits

  private final class Current { var traits: UITraitCollection? }

  private static let unstaged = ThreadLocal<Current>()

  private static var holder: Current {
    Stage.current?.attachment(orMake: Current.init) ?? unstaged.value(orMake: Current.init)
  }

  /// The traits that dynamic colours resolve against: a view's own while it lays out or draws, and
  /// otherwise the screen's.
  open class var current: UITraitCollection {
    get { holder.traits ?? Display.current.traits }
    set { holder.traits = newValue }
  }

  /// Runs a closure with these as the current traits.
  open func performAsCurrent(_ actions: () -> Void) {
    let holder = Self.holder
    let outer = exchange(&holder.traits, with: self)
    actions()
    holder.traits = outer
  }
}

extension UITraitCollection {
  /// Light or dark.
  public var userInterfaceStyle: UIUserInterfaceStyle { values.userInterfaceStyle }

  /// Creates a collection that specifies only this trait.
  public convenience init(userInterfaceStyle: UIUserInterfaceStyle) {
    self.init(UITraitUserInterfaceStyle.self, value: userInterfaceStyle)
  }

  /// The kind of device.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { values.userInterfaceIdiom }

  /// Creates a collection that specifies only this trait.
  public convenience init(userInterfaceIdiom: UIUserInterfaceIdiom) {
    self.init(UITraitUserInterfaceIdiom.self, value: userInterfaceIdiom)
  }

  /// Whether the content lies over other content.
  public var userInterfaceLevel: UIUserInterfaceLevel { values.userInterfaceLevel }

  /// Creates a collection that specifies only this trait.
  public convenience init(userInterfaceLevel: UIUserInterfaceLevel) {
    self.init(UITraitUserInterfaceLevel.self, value: userInterfaceLevel)
  }

  /// Whether the user has asked for more contrast.
  public var accessibilityContrast: UIAccessibilityContrast { values.accessibilityContrast }

  /// Creates a collection that specifies only this trait.
  public convenience init(accessibilityContrast: UIAccessibilityContrast) {
    self.init(UITraitAccessibilityContrast.self, value: accessibilityContrast)
  }

  /// The colours that the display can show.
  public var displayGamut: UIDisplayGamut { values.displayGamut }

  /// Creates a collection that specifies only this trait.
  public convenience init(displayGamut: UIDisplayGamut) {
    self.init(UITraitDisplayGamut.self, value: displayGamut)
  }

  /// Pixels per point.
  public var displayScale: CGFloat { values.displayScale }

  /// Creates a collection that specifies only this trait.
  public convenience init(displayScale: CGFloat) {
    self.init(UITraitDisplayScale.self, value: displayScale)
  }

  /// The direction of reading.
  public var layoutDirection: UITraitEnvironmentLayoutDirection { values.layoutDirection }

  /// Creates a collection that specifies only this trait.
  public convenience init(layoutDirection: UITraitEnvironmentLayoutDirection) {
    self.init(UITraitLayoutDirection.self, value: layoutDirection)
  }

  /// Whether the width is compact or regular.
  public var horizontalSizeClass: UIUserInterfaceSizeClass { values.horizontalSizeClass }

  /// Creates a collection that specifies only this trait.
  public convenience init(horizontalSizeClass: UIUserInterfaceSizeClass) {
    self.init(UITraitHorizontalSizeClass.self, value: horizontalSizeClass)
  }

  /// Whether the height is compact or regular.
  public var verticalSizeClass: UIUserInterfaceSizeClass { values.verticalSizeClass }

  /// Creates a collection that specifies only this trait.
  public convenience init(verticalSizeClass: UIUserInterfaceSizeClass) {
    self.init(UITraitVerticalSizeClass.self, value: verticalSizeClass)
  }

  /// The size of text that the user has chosen.
  public var preferredContentSizeCategory: UIContentSizeCategory {
    values.preferredContentSizeCategory
  }

  /// Creates a collection that specifies only this trait.
  public convenience init(preferredContentSizeCategory: UIContentSizeCategory) {
    self.init(UITraitPreferredContentSizeCategory.self, value: preferredContentSizeCategory)
  }

  /// Whether the display feels how hard it is pressed.
  public var forceTouchCapability: UIForceTouchCapability { values.forceTouchCapability }

  /// Creates a collection that specifies only this trait.
  public convenience init(forceTouchCapability: UIForceTouchCapability) {
    self.init(UITraitForceTouchCapability.self, value: forceTouchCapability)
  }
}

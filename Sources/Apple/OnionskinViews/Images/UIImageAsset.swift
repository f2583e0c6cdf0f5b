import OnionskinSupport

/// The variants of one image, such as those for the light and dark appearances.
open class UIImageAsset: NSObject, @unchecked Sendable {
  private let state: Locked<ImageSet>

  /// Creates an asset with no variants.
  public override init() { state = Locked(ImageSet(variants: [])) }

  init(_ images: ImageSet) { state = Locked(images) }

  /// Fails, as there are no archives to read. It exists so that subclasses compile.
  public required init?(coder: NSCoder) { return nil }

  var images: ImageSet { state.withLock { $0 } }

  /// The variant that best suits some traits. In an image view it follows the view's traits.
  open func image(with traitCollection: UITraitCollection) -> UIImage {
    image(with: traitCollection.imageConfiguration)
  }

  /// The variant that best suits a configuration.
  open func image(with configuration: UIImage.Configuration) -> UIImage {
    UIImage(recipe(with: configuration))
  }

  /// Makes an image the variant for some traits.
  open func register(_ image: UIImage, with traitCollection: UITraitCollection) {
    let traits = ImageTraits(traitCollection)
    // An image that led back to this asset would have no end.
    let artwork = image.recipe.artwork(for: traitCollection)
    let recipe = image.recipe.with { $0.source = artwork.map { .artwork($0) } ?? .nothing }
    image.laterAsset.withLock { $0 = self }
    state.withLock { images in
      images.variants.removeAll { $0.traits == traits }
      images.variants.append(ImageSet.Variant(traits, image.isSymbolImage ? image.recipe : recipe))
    }
  }

  /// Makes an image the variant for a configuration's traits.
  open func register(_ image: UIImage, with configuration: UIImage.Configuration) {
    register(image, with: configuration.traitCollection ?? UITraitCollection())
  }

  /// Removes the variant for some traits.
  open func unregister(imageWith traitCollection: UITraitCollection) {
    let traits = ImageTraits(traitCollection)
    state.withLock { $0.variants.removeAll { $0.traits == traits } }
  }

  /// Removes the variant for a configuration's traits.
  open func unregisterImage(with configuration: UIImage.Configuration) {
    unregister(imageWith: configuration.traitCollection ?? UITraitCollection())
  }

  /// Whether both have the same variants.
  open override func isEqual(_ object: Any?) -> Bool { (object as? UIImageAsset)?.images == images }

  /// A hash that equal assets share, and that stays the same as variants are registered.
  open override var hash: Int { 0 }

  /// The options are those of the variant that suits now, and the pixels follow the traits.
  func recipe(with configuration: UIImage.Configuration?) -> ImageRecipe {
    let own = configuration?.traitCollection ?? UITraitCollection()
    let variant = images.variant(for: UITraitCollection(traitsFrom: [.current, own]))
    if let variant, variant.symbolName != nil { return variant }
    return (variant ?? ImageRecipe(.nothing)).with {
      $0.source = .asset(self)
      $0.configure(configuration)
    }
  }
}

/// Images of one name, each for certain traits.
struct ImageSet: Equatable, Sendable {
  struct Variant: Equatable {
    let traits: ImageTraits
    let recipe: ImageRecipe

    init(_ traits: ImageTraits, _ recipe: ImageRecipe) {
      self.traits = traits
      self.recipe = recipe
    }
  }

  var variants: [Variant]

  func variant(for traits: UITraitCollection) -> ImageRecipe? {
    ImageTraits.best(of: variants.map(\.traits), for: traits).map { variants[$0].recipe }
  }
}

extension ImageSet {
  /// One placeholder, in place of images that cannot be used.
  init(_ flaw: Flaw) {
    self.init(variants: [Variant(ImageTraits(), ImageRecipe(.placeholder(for: flaw), scale: 1))])
  }

  init(missingLiteral name: String) {
    let message =
      "There is no image '\(name)' for an #imageLiteral, which ends the program on iOS. Put it in an asset catalogue in the target's folder."
    self.init(Flaw(damage: Problem(message)))
  }
}

/// The traits that a variant of an asset is for. What they leave open suits any.
struct ImageTraits: Equatable, Sendable {
  /// From the one that counts most in a choice. Each has its name in an asset catalogue.
  enum Aspect: String, CaseIterable {
    case idiom, luminosity, contrast
    case direction = "language-direction"
    case widthClass = "width-class"
    case heightClass = "height-class"
    case gamut = "display-gamut"

    /// The values, as a catalogue spells them.
    var values: [String] {
      switch self {
      case .idiom: ["iphone", "ipad", "mac", "tv", "watch", "car", "vision", "reality"]
      case .luminosity: ["light", "dark", "tinted"]
      case .contrast: ["normal", "high"]
      case .direction: ["left-to-right", "right-to-left"]
      case .widthClass, .heightClass: ["compact", "regular"]
      case .gamut: ["sRGB", "display-P3"]
      }
    }
  }

  var values: [Aspect: String] = [:]
  var scale: CGFloat?

  /// What a stage is where its traits do not say. Frames are always drawn in sRGB.
  private static let usual: [Aspect: String] = [
    .idiom: "iphone", .luminosity: "light", .contrast: "normal", .direction: "left-to-right",
    .widthClass: "compact", .heightClass: "regular", .gamut: "sRGB",
  ]

  /// The index of the candidate that suits some traits best; nil if none is for such a device.
  static func best(of candidates: [ImageTraits], for traits: UITraitCollection) -> Int? {
    let wanted = usual.merging(ImageTraits(traits).values) { $1 }
    let screenScale = traits.screenScale.native
    func rank(_ index: Int) -> [Double] {
      let candidate = candidates[index]
      let suits = candidate.values.allSatisfy { wanted[$0.key] == $0.value }
      let matches = Aspect.allCases.map { candidate.values[$0] == wanted[$0] ? 1.0 : 0 }
      // The screen's own scale, then any, then the nearest above it, then the nearest below.
      let excess = candidate.scale.map { $0.native - screenScale } ?? .leastNormalMagnitude
      return [suits ? 1 : 0] + matches + [excess >= 0 ? 1 : 0, -abs(excess)]
    }
    let usable = candidates.indices.filter {
      candidates[$0].values[.idiom].map { $0 == wanted[.idiom] || $0 == "iphone" } ?? true
    }
    return usable.max { rank($0).lexicographicallyPrecedes(rank($1)) }
  }
}

extension ImageTraits {
  init(_ traits: UITraitCollection) {
    func set<Value: Equatable>(_ aspect: Aspect, to value: Value, of cases: [Value]) {
      values[aspect] = cases.firstIndex(of: value).map { aspect.values[$0] }
    }
    set(.idiom, to: traits.userInterfaceIdiom, of: [.phone, .pad])
    set(.luminosity, to: traits.userInterfaceStyle, of: [.light, .dark])
    set(.contrast, to: traits.accessibilityContrast, of: [.normal, .high])
    set(.direction, to: traits.layoutDirection, of: [.leftToRight, .rightToLeft])
    set(.widthClass, to: traits.horizontalSizeClass, of: [.compact, .regular])
    set(.heightClass, to: traits.verticalSizeClass, of: [.compact, .regular])
    scale = traits.displayScale > 0 ? traits.displayScale : nil
  }
}

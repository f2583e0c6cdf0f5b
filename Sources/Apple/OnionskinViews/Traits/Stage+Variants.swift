import OnionskinSupport

extension Stage {
  /// The screen of a device, in portrait.
  public struct Device: Hashable, Sendable {
    /// The name that is added to its goldens' names, such as `iphone-16`.
    public let name: String
    /// The size in points.
    public let size: CGSize
    /// Pixels per point.
    public let scale: CGFloat
    /// The margins that its status bar, home indicator and corners cover.
    public let safeAreaInsets: UIEdgeInsets
    /// The kind of device.
    public let idiom: UIUserInterfaceIdiom

    /// Creates a screen of your own.
    public init(
      name: String, size: CGSize, scale: CGFloat, safeAreaInsets: UIEdgeInsets = .zero,
      idiom: UIUserInterfaceIdiom = .phone
    ) {
      self.name = name
      self.size = size
      self.scale = scale
      self.safeAreaInsets = safeAreaInsets
      self.idiom = idiom
    }

    /// The third generation: 375 by 667 at scale 2.
    public static let iPhoneSE: Device = Device(
      name: "iphone-se", size: CGSize(width: 375, height: 667), scale: 2,
      safeAreaInsets: UIEdgeInsets(top: 20))
    /// Also the iPhone 15: 393 by 852 at scale 3.
    public static let iPhone16: Device = Device(
      name: "iphone-16", size: CGSize(width: 393, height: 852), scale: 3,
      safeAreaInsets: UIEdgeInsets(top: 59, bottom: 34))
    /// Also the iPhone 17 and 17 Pro: 402 by 874 at scale 3.
    public static let iPhone16Pro: Device = Device(
      name: "iphone-16-pro", size: CGSize(width: 402, height: 874), scale: 3,
      safeAreaInsets: UIEdgeInsets(top: 62, bottom: 34))
    /// Also the iPhone 17 Pro Max: 440 by 956 at scale 3.
    public static let iPhone16ProMax: Device = Device(
      name: "iphone-16-pro-max", size: CGSize(width: 440, height: 956), scale: 3,
      safeAreaInsets: UIEdgeInsets(top: 62, bottom: 34))
    /// The iPad (A16) and the 11-inch iPad Air: 820 by 1180 at scale 2.
    public static let iPad: Device = Device(
      name: "ipad", size: CGSize(width: 820, height: 1180), scale: 2,
      safeAreaInsets: UIEdgeInsets(top: 24, bottom: 20), idiom: .pad)
  }

  /// A setting, such as dark mode, or a device, under which to film a component. Combine several
  /// with `+`.
  public struct Variant: Sendable {
    /// What is added to the name of its golden, after a hyphen.
    public let name: String
    fileprivate var traits = UITraitCollection()
    fileprivate var reducesMotion = false
    package private(set) var device: Device?

    private init(named name: String) { self.name = name }

    /// Creates a variant of any traits.
    public init(name: String, traits: UITraitCollection) {
      self.name = name
      self.traits = traits
    }

    /// The light appearance, which a stage starts with.
    public static let light: Variant = Variant(
      name: "light", traits: UITraitCollection(userInterfaceStyle: .light))
    /// The dark appearance.
    public static let dark: Variant = Variant(
      name: "dark", traits: UITraitCollection(userInterfaceStyle: .dark))
    /// A right-to-left language.
    public static let rightToLeft: Variant = Variant(
      name: "right-to-left", traits: UITraitCollection(layoutDirection: .rightToLeft))

    /// Reduce Motion is on.
    public static var reduceMotion: Variant {
      var variant = Variant(named: "reduce-motion")
      variant.reducesMotion = true
      return variant
    }

    /// A Dynamic Type size. Its goldens get a suffix such as `text-xl` or `text-accessibility-m`.
    public static func contentSize(_ category: UIContentSizeCategory) -> Variant {
      let size = category.rawValue.replacing("UICTContentSizeCategory", with: "")
      return Variant(
        name: "text-" + size.replacing("Accessibility", with: "accessibility-").lowercased(),
        traits: UITraitCollection(preferredContentSizeCategory: category))
    }

    /// A device's safe area and traits. An assertion also takes its size and scale.
    public static func device(_ device: Device) -> Variant {
      let traits = UITraitCollection {
        $0.userInterfaceIdiom = device.idiom
        $0.horizontalSizeClass = device.idiom == .pad ? .regular : .compact
      }
      var variant = Variant(name: device.name, traits: traits)
      variant.device = device
      return variant
    }

    /// Combines two variants, and joins their names. Where they disagree, the second wins.
    public static func + (first: Variant, second: Variant) -> Variant {
      var both = Variant(
        name: first.name + "-" + second.name,
        traits: UITraitCollection(traitsFrom: [first.traits, second.traits]))
      both.reducesMotion = first.reducesMotion || second.reducesMotion
      both.device = second.device ?? first.device
      return both
    }
  }

  /// Changes the stage's settings as the user would, and tells its views. Call it at any time.
  @preconcurrency @MainActor public func apply(_ variant: Variant) {
    let new = display.traits.overridden(by: variant.traits.values)
    let old = exchange(&display.traits, with: new)
    if let device = variant.device { display.safeAreaInsets = device.safeAreaInsets }
    for window in windows.all { window.screenDidChange() }
    if variant.reducesMotion { isReduceMotionEnabled = true }
    let category = new.preferredContentSizeCategory
    guard category != old.preferredContentSizeCategory else { return }
    NotificationCenter.default.post(
      name: UIContentSizeCategory.didChangeNotification, object: UIApplication.shared,
      userInfo: [UIContentSizeCategory.newValueUserInfoKey: category])
  }
}

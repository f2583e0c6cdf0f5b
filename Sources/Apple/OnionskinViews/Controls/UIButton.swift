/// A control that shows a title and an image.
open class UIButton: UIControl {
  /// The looks that a button may start with.
  public enum ButtonType: Int, Sendable {
    /// The types. Those after `system` start with a symbol.
    case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, close = 7

    /// The old name of `system`.
    public static var roundedRect: ButtonType { .system }

    fileprivate var symbolName: String? {
      switch self {
      case .custom, .system: nil
      case .detailDisclosure, .infoLight, .infoDark: "info.circle"
      case .contactAdd: "plus.circle"
      case .close: "xmark.circle.fill"
      }
    }
  }

  /// Gives the look of a pointer over a button.
  public typealias PointerStyleProvider = (UIButton, UIPointerEffect, UIPointerShape) ->
    UIPointerStyle?
  /// Brings a button's configuration up to date with its state.
  public typealias ConfigurationUpdateHandler = (UIButton) -> Void

  /// The type that the button was made with.
  public private(set) var buttonType: ButtonType = .custom
  private var titles = StateValues<String>() { didSet { contentChanged() } }
  private var attributedTitles = StateValues<NSAttributedString>() { didSet { contentChanged() } }
  private(set) var titleColors = StateValues<UIColor>() { didSet { contentChanged() } }
  private var shadowColors = StateValues<UIColor>() { didSet { contentChanged() } }
  private(set) var images = StateValues<UIImage>() { didSet { contentChanged() } }
  private(set) var backgroundImages = StateValues<UIImage>() { didSet { contentChanged() } }
  private var symbolConfigurations = StateValues<UIImage.SymbolConfiguration>() {
    didSet { contentChanged() }
  }
  private(set) lazy var parts = ButtonParts(of: self)
  private var needsConfiguration = true

  /// The margins around the image and the title together.
  open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { contentChanged() } }
  /// Moves the title, and leaves the button's size as it is.
  open var titleEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
  /// Moves the image, and leaves the button's size as it is.
  open var imageEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
  /// Whether a custom button's images are darker while it is highlighted.
  open var adjustsImageWhenHighlighted: Bool = true { didSet { contentChanged() } }
  /// Whether they are lighter while it is disabled.
  open var adjustsImageWhenDisabled: Bool = true { didSet { contentChanged() } }
  /// Not drawn: a button that is highlighted with this on is a finding.
  open var showsTouchWhenHighlighted: Bool = false { didSet { contentChanged() } }
  /// Stored, but has no effect, as a stage has no pointer.
  open var isPointerInteractionEnabled: Bool = false
  /// Never called, as a stage has no pointer.
  open var pointerStyleProvider: PointerStyleProvider?

  override class var startsOpaque: Bool { false }

  /// Creates a button of no size, unless its type has a symbol.
  public convenience init(type buttonType: ButtonType) {
    self.init(frame: .zero)
    self.buttonType = buttonType
    guard let name = buttonType.symbolName else { return }
    setImage(UIImage(systemName: name), for: .normal)
    sizeToFit()
  }

  /// Creates a button that shows an action's title and image, and calls it when tapped.
  public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
    self.init(type: buttonType)
    primaryAction.map(take(primaryAction:))
  }

  /// Creates a button with a configuration.
  public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
    self.init(type: .system, primaryAction: primaryAction)
    setConfiguration(configuration)
  }

  private func setConfiguration(_ configuration: Configuration) {
    self.configuration = configuration
  }

  override func take(primaryAction: UIAction) {
    super.take(primaryAction: primaryAction)
    setTitle(primaryAction.title, for: .normal)
    if let image = primaryAction.image { setImage(image, for: .normal) }
  }

  /// Lets the button's own tap win over a single-tap recogniser on one of its superviews.
  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
  {
    let tap = gestureRecognizer as? UITapGestureRecognizer
    return tap?.numberOfTapsRequired != 1 || gestureRecognizer.view === self
  }

  // MARK: Content for each state, which falls back to that of the normal one

  /// Sets a title.
  open func setTitle(_ title: String?, for state: State) { titles[exactly: state] = title }

  /// Sets a title with styles, which takes the place of the plain one.
  open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
    attributedTitles[exactly: state] = title
  }

  /// Sets the title's colour.
  open func setTitleColor(_ color: UIColor?, for state: State) {
    // The old colour's `deinit` may use the button.
    withExtendedLifetime(titleColors) { titleColors[exactly: state] = color }
  }

  /// Sets the colour of the title's shadow.
  open func setTitleShadowColor(_ color: UIColor?, for state: State) {
    shadowColors[exactly: state] = color
  }

  /// Sets the image beside the title.
  open func setImage(_ image: UIImage?, for state: State) { images[exactly: state] = image }

  /// Sets the image that fills the button.
  open func setBackgroundImage(_ image: UIImage?, for state: State) {
    backgroundImages[exactly: state] = image
  }

  /// Sets the size and weight of an image that is a symbol.
  open func setPreferredSymbolConfiguration(
    _ configuration: UIImage.SymbolConfiguration?, forImageIn state: State
  ) { symbolConfigurations[exactly: state] = configuration }

  /// A title.
  open func title(for state: State) -> String? { titles[state] }
  /// A title with styles.
  open func attributedTitle(for state: State) -> NSAttributedString? { attributedTitles[state] }
  /// The title's colour.
  open func titleColor(for state: State) -> UIColor? { titleColors[state] ?? parts.usualTitleColor }
  /// The colour of the title's shadow.
  open func titleShadowColor(for state: State) -> UIColor? { shadowColors[state] }
  /// The image beside the title.
  open func image(for state: State) -> UIImage? { images[state] }
  /// The image that fills the button.
  open func backgroundImage(for state: State) -> UIImage? { backgroundImages[state] }

  /// The size and weight of an image that is a symbol.
  open func preferredSymbolConfigurationForImage(in state: State) -> UIImage.SymbolConfiguration? {
    symbolConfigurations[state]
  }

  /// The title now.
  open var currentTitle: String? { title(for: state) }
  /// The title with styles now.
  open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
  /// The title's current colour. By default it is white in a custom button, and otherwise the tint
  /// colour.
  open var currentTitleColor: UIColor { titleColor(for: state) ?? parts.usualTitleColor }
  /// The colour of the title's shadow now.
  open var currentTitleShadowColor: UIColor? { titleShadowColor(for: state) }
  /// The image now.
  open var currentImage: UIImage? { image(for: state) }
  /// The background image now.
  open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

  /// The view that shows the title. Set its font here, and its text and colour on the button.
  open var titleLabel: UILabel? { parts.label }
  /// The view that shows the image.
  open var imageView: UIImageView? { parts.imageView }

  // MARK: Configuration

  /// The button's configuration, which overrides the look of its type and its edge insets.
  open var configuration: Configuration? { didSet { contentChanged() } }
  /// Called before layout, after each change of state.
  open var configurationUpdateHandler: ConfigurationUpdateHandler? {
    didSet { setNeedsUpdateConfiguration() }
  }

  /// Asks for `updateConfiguration()` and the handler before the next layout.
  open func setNeedsUpdateConfiguration() {
    needsConfiguration = true
    setNeedsLayout()
  }

  /// A subclass brings the configuration up to date here.
  open func updateConfiguration() {}

  private func updateConfigurationIfNeeded() {
    guard needsConfiguration else { return }
    needsConfiguration = false
    updateConfiguration()
    configurationUpdateHandler?(self)
  }

  // MARK: Layout

  /// Where the background image lies.
  open func backgroundRect(forBounds bounds: CGRect) -> CGRect { bounds }

  /// Where the image and the title lie together.
  open func contentRect(forBounds bounds: CGRect) -> CGRect { bounds.room(inside: parts.insets) }

  /// Where the title lies.
  open func titleRect(forContentRect contentRect: CGRect) -> CGRect {
    parts.layout.frames(in: contentRect).title
  }

  /// Where the image lies.
  open func imageRect(forContentRect contentRect: CGRect) -> CGRect {
    parts.layout.frames(in: contentRect).image
  }

  /// The size that the content needs.
  open override var intrinsicContentSize: CGSize { fittingSize }

  /// The size that the content needs.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { fittingSize }

  private var fittingSize: CGSize {
    updateConfigurationIfNeeded()
    return parts.fittingSize
  }

  /// Places the images and the title.
  open override func layoutSubviews() {
    super.layoutSubviews()
    updateConfigurationIfNeeded()
    parts.showContent()
    parts.place()
  }

  /// Gives a copy from an archive the content that the button has now.
  var restorer: ViewArchive.Restorer {
    { [titles, attributedTitles, titleColors, images, backgroundImages] view in
      guard let copy = view as? UIButton else { return }
      copy.titles = titles
      copy.attributedTitles = attributedTitles
      copy.titleColors = titleColors
      copy.images = images
      copy.backgroundImages = backgroundImages
    }
  }

  override var baselines: (first: CGFloat, last: CGFloat)? { parts.baselines }

  override func stateChanged() {
    if configuration != nil { setNeedsUpdateConfiguration() } else { needsConfiguration = true }
    contentChanged()
  }

  override func tintChanged() { if parts.hasContent { contentChanged() } }

  override func traitsChanged(from old: UITraitCollection) {
    needsConfiguration = true
    tintChanged()
  }

  /// A button with nothing to show needs no layout, whatever its state.
  private func contentChanged() {
    guard parts.hasContent || configurationUpdateHandler != nil else { return }
    parts.showContent()
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }
}

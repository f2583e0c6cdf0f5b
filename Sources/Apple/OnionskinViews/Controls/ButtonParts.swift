/// The views inside a button. Each is made when it is first needed, as on iOS.
@MainActor final class ButtonParts {
  private static let fontSizes = (custom: CGFloat(18), system: CGFloat(15), configured: CGFloat(17))
  /// A button with only a title is at least this wide, and this much higher than its line.
  private static let leastWidth: CGFloat = 30, titlePadding: CGFloat = 12
  /// How much of a system button's content shows while it is highlighted.
  private static let highlightAlpha: CGFloat = 0.2
  private static let pillMargin: CGFloat = 3
  private static let disabledColor = UIColor(white: 0.52, alpha: 0.45)

  private unowned let button: UIButton
  private var madeLabel: UILabel?
  private var madeImageView: ShadedImageView?
  private var backgroundImageView: ShadedImageView?
  private var backing: Part?
  private var spinner: UIActivityIndicatorView?
  private var isFaded = false

  init(of button: UIButton) { self.button = button }

  var label: UILabel {
    if let madeLabel { return madeLabel }
    let label = TitleLabel()
    label.font = .systemFont(ofSize: isSystem ? Self.fontSizes.system : Self.fontSizes.custom)
    label.lineBreakMode = .byTruncatingMiddle
    label.shadowOffset = .zero
    madeLabel = label
    button.addSubview(label)
    return label
  }

  var imageView: UIImageView {
    let view = madeImageView ?? ShadedImageView()
    guard madeImageView == nil else { return view }
    madeImageView = view
    button.addSubview(view)
    return view
  }

  // MARK: Content

  private var isSystem: Bool { button.buttonType != .custom }

  private var title: String? { button.configuration?.title ?? button.currentTitle }

  private var hasTitle: Bool {
    !(button.currentAttributedTitle?.string ?? title ?? "").isEmpty
  }

  private var image: UIImage? { button.configuration?.image ?? button.currentImage }

  var hasContent: Bool {
    madeLabel != nil || madeImageView != nil || backgroundImageView != nil || backing != nil
      || hasTitle || image != nil || button.currentBackgroundImage != nil
      || button.configuration != nil || button.showsTouchWhenHighlighted
  }

  /// A system button that is selected has its title on a patch of the tint.
  private var showsPill: Bool {
    isSystem && button.isSelected && button.configuration == nil && hasTitle
  }

  var usualTitleColor: UIColor {
    if let configuration = button.configuration { return configuration.foreground(of: button) }
    guard isSystem, !showsPill else { return .white }
    return button.isEnabled ? button.tintColor : Self.disabledColor
  }

  func showContent() {
    button.layer.refuse(
      "showsTouchWhenHighlighted", if: button.showsTouchWhenHighlighted && button.isHighlighted)
    if hasTitle || madeLabel != nil { showTitle() }
    if image != nil || madeImageView != nil { showImage() }
    showBackgroundImage()
    showConfiguration()
    let isFaded = isSystem && button.isHighlighted && button.configuration == nil
    guard isFaded != self.isFaded else { return }
    self.isFaded = isFaded
    // As on iOS, it fades at once and comes back slowly.
    button.change(animated: !isFaded) {
      let views: [UIView?] = [madeLabel, madeImageView, backgroundImageView]
      for view in views { view?.alpha = isFaded ? Self.highlightAlpha : 1 }
    }
  }

  private func showTitle() {
    if button.configuration != nil {
      label.font = .systemFont(ofSize: Self.fontSizes.configured)
      label.numberOfLines = 0
      label.lineBreakMode = .byWordWrapping
    }
    label.textColor = button.currentTitleColor
    label.shadowColor = button.currentTitleShadowColor
    if let styled = button.currentAttributedTitle {
      if label.attributedText != styled { label.attributedText = styled }
    } else {
      label.text = title
    }
    label.isHidden = !hasTitle
  }

  private func showImage() {
    let configuration = button.configuration
    let isTemplate = isSystem && configuration == nil && image?.renderingMode == .automatic
    imageView.preferredSymbolConfiguration =
      configuration?.preferredSymbolConfigurationForImage
      ?? button.preferredSymbolConfigurationForImage(in: button.state)
    madeImageView?.show(image, asTemplate: isTemplate, shade: shade(of: button.images))
    if configuration != nil || isSystem {
      let isTinted = configuration == nil && button.isEnabled
      madeImageView?.imposedTint = isTinted ? nil : usualTitleColor
    }
    imageView.isHidden = image == nil || configuration?.showsActivityIndicator == true
  }

  private func showBackgroundImage() {
    let image = button.currentBackgroundImage
    if image != nil, backgroundImageView == nil {
      let view = ShadedImageView()
      backgroundImageView = view
      button.insertSubview(view, at: 0)
    }
    backgroundImageView?.show(image, asTemplate: false, shade: shade(of: button.backgroundImages))
  }

  /// What is laid over a custom button's image in a state that has no image of its own.
  private func shade(of images: StateValues<UIImage>) -> UIColor? {
    guard !isSystem, button.configuration == nil, images[exactly: button.state] == nil else {
      return nil
    }
    if !button.isEnabled, button.adjustsImageWhenDisabled { return UIColor(white: 1, alpha: 0.5) }
    let isPressed = button.isHighlighted && button.adjustsImageWhenHighlighted
    return isPressed ? UIColor(white: 0, alpha: 0.4) : nil
  }

  private func showConfiguration() {
    let configuration = button.configuration
    if configuration != nil || showsPill, backing == nil {
      let part = Part()
      backing = part
      button.insertSubview(part, at: 0)
    }
    backing?.backgroundColor = showsPill ? button.tintColor : configuration?.fill(of: button)
    backing?.layer.borderWidth = configuration?.background.strokeWidth ?? 0
    backing?.layer.borderColor = configuration?.background.strokeColor.map(button.resolve)
    button.layer.refuse(
      "subtitle", if: configuration?.subtitle?.isEmpty == false,
      "Only the title is drawn. Leave the subtitle out under test.")
    guard configuration?.showsActivityIndicator == true else {
      return spinner.take()?.removeFromSuperview() ?? ()
    }
    let wheel = spinner ?? UIActivityIndicatorView()
    if spinner == nil { button.addSubview(wheel) }
    spinner = wheel
    wheel.color = usualTitleColor
    wheel.startAnimating()
  }

  // MARK: Layout

  var insets: UIEdgeInsets {
    guard let given = button.configuration?.contentInsets else { return button.contentEdgeInsets }
    let (left, right) =
      button.isMirrored ? (given.trailing, given.leading) : (given.leading, given.trailing)
    return UIEdgeInsets(top: given.top, left: left, bottom: given.bottom, right: right)
  }

  var layout: ButtonLayout {
    let isConfigured = button.configuration != nil
    let imageSize = image == nil ? .zero : imageView.intrinsicContentSize
    return ButtonLayout(
      imageSize: spinner?.intrinsicContentSize ?? imageSize,
      titleSize: { [label = hasTitle ? label : nil] width in
        label?.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude)) ?? .zero
      },
      gap: button.configuration?.imagePadding ?? 0,
      imageEdge: button.configuration?.imagePlacement ?? .leading, isMirrored: button.isMirrored,
      imageInsets: isConfigured ? .zero : button.imageEdgeInsets,
      titleInsets: isConfigured ? .zero : button.titleEdgeInsets,
      across: button.effectiveContentHorizontalAlignment, down: button.contentVerticalAlignment,
      scale: button.traits.displayScale)
  }

  var fittingSize: CGSize {
    var size = layout.contentSize
    if button.configuration == nil {
      let isPadded = image == nil && insets == .zero
      let lineHeight =
        madeLabel?.font.lineHeight ?? UIFont.systemFont(ofSize: Self.fontSizes.custom).lineHeight
      if image == nil { size.height = max(size.height, lineHeight) }
      if hasTitle || image == nil {
        size = CGSize(width: size.width.rounded(.up), height: size.height.rounded(.up))
      }
      if isPadded {
        size = CGSize(
          width: max(size.width, Self.leastWidth), height: size.height + Self.titlePadding)
      }
    }
    size.width += insets.left + insets.right
    size.height += insets.top + insets.bottom
    guard let least = button.currentBackgroundImage?.size else { return size }
    guard hasTitle || image != nil else { return least }
    return CGSize(width: max(size.width, least.width), height: max(size.height, least.height))
  }

  var baselines: (first: CGFloat, last: CGFloat)? {
    guard hasTitle, let own = label.baselines else { return nil }
    let bounds = CGRect(origin: .zero, size: fittingSize)
    let title = button.titleRect(forContentRect: button.contentRect(forBounds: bounds))
    return (title.minY + own.first, bounds.maxY - title.maxY + own.last)
  }

  func place() {
    guard hasContent else { return }
    let bounds = button.bounds
    let content = button.contentRect(forBounds: bounds)
    madeLabel?.place(button.titleRect(forContentRect: content))
    madeImageView?.place(button.imageRect(forContentRect: content))
    spinner?.place(button.imageRect(forContentRect: content))
    backgroundImageView?.place(button.backgroundRect(forBounds: bounds))
    backing?.frame =
      showsPill ? label.frame.insetBy(dx: -Self.pillMargin, dy: -Self.pillMargin) : bounds
    backing?.layer.cornerRadius =
      button.configuration?.cornerRadius(height: bounds.height) ?? Self.pillMargin
  }
}

extension UIView {
  /// Takes a frame and keeps its transform, unless the user's constraints place it. A view that has
  /// not been placed before does not fly in from the corner.
  fileprivate func place(_ frame: CGRect) {
    guard translatesAutoresizingMaskIntoConstraints else { return }
    func move() {
      bounds.size = frame.size
      center = CGPoint(
        x: frame.minX + frame.width * anchorPoint.x, y: frame.minY + frame.height * anchorPoint.y)
    }
    if bounds.isEmpty { Self.performWithoutAnimation(move) } else { move() }
  }
}

/// A button's label, whose font the user may change without telling the button.
private final class TitleLabel: UILabel {
  override func invalidateIntrinsicContentSize() {
    super.invalidateIntrinsicContentSize()
    superview?.invalidateIntrinsicContentSize()
    superview?.setNeedsLayout()
  }
}

/// An image view that can lay a colour over its image.
private final class ShadedImageView: UIImageView {
  private var overlay: UIImageView?
  private var shown: (image: UIImage?, isTemplate: Bool) = (nil, false)

  /// A tint of the button's choosing. Nil leaves the tint to the user.
  var imposedTint: UIColor? { didSet { if imposedTint != oldValue { tintColor = imposedTint } } }

  func show(_ image: UIImage?, asTemplate isTemplate: Bool, shade: UIColor?) {
    if shown.image !== image || shown.isTemplate != isTemplate {
      shown = (image, isTemplate)
      self.image = isTemplate ? image?.withRenderingMode(.alwaysTemplate) : image
    }
    guard let shade, let image else { return overlay.take()?.removeFromSuperview() ?? () }
    let view = overlay ?? UIImageView()
    if overlay == nil { Self.performWithoutAnimation { fill(with: view) } }
    overlay = view
    view.contentMode = contentMode
    view.preferredSymbolConfiguration = preferredSymbolConfiguration
    view.image = image.withRenderingMode(.alwaysTemplate)
    view.tintColor = shade
  }
}

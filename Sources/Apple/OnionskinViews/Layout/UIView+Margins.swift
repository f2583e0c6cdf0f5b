import OnionskinSupport

/// The margins that a view has been given.
enum Margins {
  case fixed(UIEdgeInsets)
  case directional(NSDirectionalEdgeInsets)

  func insets(for direction: UIUserInterfaceLayoutDirection) -> UIEdgeInsets {
    switch self {
    case .fixed(let insets): return insets
    case .directional(let insets):
      let isMirrored = direction == .rightToLeft
      return UIEdgeInsets(
        top: insets.top, left: isMirrored ? insets.trailing : insets.leading,
        bottom: insets.bottom, right: isMirrored ? insets.leading : insets.trailing)
    }
  }
}

extension UIView {
  static let usualMargins = UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8)
  /// The widest that a column of text grows, at the usual content size.
  private static let readableWidth: CGFloat = 672

  /// The part of the superview's safe-area insets, or the screen's, that reaches into the view.
  final var inheritedSafeArea: UIEdgeInsets {
    var insets = UIEdgeInsets.zero
    if let superview {
      insets = part(of: superview.safeAreaInsets, in: superview)
    } else if self is UIWindow {
      insets = part(of: Display.current.safeAreaInsets, round: UIScreen.main.bounds)
    }
    guard let controller, window != nil else { return insets }
    return insets.combined(with: controller.additionalSafeAreaInsets, by: +)
  }

  /// The margins in force: the view's own, and what the safe area and the superview add to them.
  final var effectiveMargins: UIEdgeInsets {
    var insets = ownMargins
    if insetsLayoutMarginsFromSafeArea { insets = insets.combined(with: safeAreaInsets, by: +) }
    guard preservesSuperviewLayoutMargins, let superview else { return insets }
    return insets.combined(with: part(of: superview.layoutMargins, in: superview), by: max)
  }

  final var effectiveDirectionalMargins: NSDirectionalEdgeInsets {
    let insets = layoutMargins
    let isMirrored = effectiveUserInterfaceLayoutDirection == .rightToLeft
    return NSDirectionalEdgeInsets(
      top: insets.top, leading: isMirrored ? insets.right : insets.left, bottom: insets.bottom,
      trailing: isMirrored ? insets.left : insets.right)
  }

  final var readableInsets: UIEdgeInsets {
    var insets = layoutMargins
    let excess = max(bounds.width - insets.left - insets.right - Self.readableWidth, 0)
    insets.left += excess / 2
    insets.right += excess / 2
    return insets
  }

  /// How far the view's guides have moved with its bounds.
  final var scrollOffset: CGPoint { self is UIScrollView ? bounds.origin : .zero }

  private var ownMargins: UIEdgeInsets {
    let given = layoutIfPresent?.margins?.insets(for: effectiveUserInterfaceLayoutDirection)
    guard let controller else { return given ?? (self is UIStackView ? .zero : Self.usualMargins) }
    guard controller.viewRespectsSystemMinimumLayoutMargins else { return given ?? .zero }
    let least = Margins.directional(controller.systemMinimumLayoutMargins).insets(for: .leftToRight)
    return least.combined(with: given ?? .zero, by: max)
  }

  /// One of the guides that the view makes for itself.
  final func guide(_ role: GuideItem.Role, named name: String) -> UILayoutGuide {
    if let guide = layout.builtInGuides.first(where: { $0.item.role == role }) { return guide }
    let guide = role == .topBar || role == .bottomBar ? BarGuide() : UILayoutGuide()
    guide.identifier = name
    guide.item.role = role
    layout.builtInGuides.append(guide)
    addLayoutGuide(guide)
    return guide
  }

  /// Changes what the margins follow from, and says so.
  final func changeMargins(_ change: () -> Void) {
    if layout.announcedInsets == nil { layout.announcedInsets = (.zero, ownMargins) }
    change()
    announceInsets()
  }

  /// Tells the view and its guides of any change in its safe area or its margins.
  final func announceInsets() {
    guidesDidMove()
    let safeArea = safeAreaInsets
    guard safeArea != .zero || layoutIfPresent?.announcedInsets != nil else { return }
    let margins = layoutMargins
    let old = exchange(&layout.announcedInsets, with: (safeArea, margins)) ?? (.zero, ownMargins)
    // A NaN is unequal to itself, and would be announced for ever.
    if safeArea != old.safeArea, safeArea.isComparable {
      layer.setNeedsLayout()
      safeAreaInsetsDidChange()
      controller?.viewSafeAreaInsetsDidChange()
    }
    if margins != old.margins, margins.isComparable {
      layer.setNeedsLayout()
      layoutMarginsDidChange()
      controller?.viewLayoutMarginsDidChange()
    }
  }

  final func announceInsetsOfSubviews() {
    let hasSafeArea = safeAreaInsets != .zero
    guard hasSafeArea || layoutIfPresent != nil else { return }
    for view in subviews where hasSafeArea || view.layoutIfPresent?.announcedInsets != nil {
      view.announceInsets()
    }
  }

  final func guidesDidMove() {
    guard let guides = layoutIfPresent?.builtInGuides, !guides.isEmpty, let engine else { return }
    for guide in guides { engine.noteIfUsed(guide.item) }
  }

  private func part(of insets: UIEdgeInsets, in superview: UIView) -> UIEdgeInsets {
    guard insets != .zero else { return .zero }
    // Content that scrolls under a bar is not pushed out from it.
    let origin = superview is UIScrollView ? .zero : superview.bounds.origin
    var inherited = insets
    if let scrollView = superview as? UIScrollView {
      inherited = insets - (scrollView.adjustedContentInset - scrollView.contentInset)
    }
    return part(of: inherited, round: CGRect(origin: origin, size: superview.bounds.size))
  }

  /// How far the insets of a rectangle round the view reach into it, leaving out its transform.
  private func part(of insets: UIEdgeInsets, round outer: CGRect) -> UIEdgeInsets {
    let size = bounds.size
    let left = center.x - size.width * anchorPoint.x
    let top = center.y - size.height * anchorPoint.y
    let gaps = UIEdgeInsets(
      top: top - outer.minY, left: left - outer.minX, bottom: outer.maxY - top - size.height,
      right: outer.maxX - left - size.width)
    return insets.combined(with: gaps) { inset, gap in gap > 0 ? max(inset - gap, 0) : inset }
  }
}

extension UIEdgeInsets {
  var isComparable: Bool { !(top + left + bottom + right).isNaN }
}

extension UIViewController {
  private final class MarginSettings { var respectsMinimum = true }

  /// The strip above the view's safe area.
  public var topLayoutGuide: any UILayoutSupport {
    view?.guide(.topBar, named: "topLayoutGuide") as? BarGuide ?? BarGuide()
  }

  /// The strip below the view's safe area.
  public var bottomLayoutGuide: any UILayoutSupport {
    view?.guide(.bottomBar, named: "bottomLayoutGuide") as? BarGuide ?? BarGuide()
  }

  /// The least margins of the view: 16 at the sides, or 20 on a screen over 400 points wide.
  public var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
    let widestNarrowScreen: CGFloat = 400
    let width = (viewIfLoaded?.window ?? viewIfLoaded)?.bounds.width ?? 0
    let side: CGFloat = width > widestNarrowScreen ? 20 : 16
    return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
  }

  /// Whether the view's margins are at least `systemMinimumLayoutMargins`.
  public var viewRespectsSystemMinimumLayoutMargins: Bool {
    get { association(orMake: MarginSettings.init).respectsMinimum }
    set {
      let change = { self.association(orMake: MarginSettings.init).respectsMinimum = newValue }
      if let viewIfLoaded { viewIfLoaded.changeMargins(change) } else { change() }
    }
  }
}

import OnionskinSupport

extension UIView: UITraitChangeObservable {
  /// How a view's accent colour is changed.
  public enum TintAdjustmentMode: Int, Sendable {
    /// `automatic` follows the superview, `normal` keeps the tint colour, and `dimmed` makes it
    /// grey.
    case automatic, normal, dimmed
  }

  /// The direction of a view that has an attribute, in the stage's language.
  public class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
    -> UIUserInterfaceLayoutDirection
  {
    userInterfaceLayoutDirection(for: attribute, relativeTo: Display.current.traits.direction)
  }

  /// The direction of a view that has an attribute, in a language of some direction.
  public class func userInterfaceLayoutDirection(
    for attribute: UISemanticContentAttribute, relativeTo direction: UIUserInterfaceLayoutDirection
  ) -> UIUserInterfaceLayoutDirection {
    switch attribute {
    case .unspecified: direction
    case .playback, .spatial, .forceLeftToRight: .leftToRight
    case .forceRightToLeft: .rightToLeft
    }
  }

  /// Does nothing: traits are always up to date.
  public func updateTraitsIfNeeded() {}

  /// A colour as this view shows it.
  func resolve(_ color: UIColor) -> CGColor { color.resolvedColor(with: traitCollection).cgColor }

  /// Takes the traits of the superview, or of the screen, and passes them on.
  func updateTraits() {
    var new = superview?.traitCollection ?? Display.current.traits
    if let controller {
      controller.inheritTraits(new)
      new = controller.traitCollection
    }
    new = new.overridden(by: traitOverrides)
    guard new != traits else { return }
    let old = exchange(&traits, with: new)
    if new.hasDifferentColorAppearance(comparedTo: old) { resolveColorsAgain() }
    traitsChanged(from: old)
    environmentDidChange()
    controller?.setNeedsUpdateProperties()
    setNeedsUpdateProperties()
    setNeedsLayout()
    announceTraits(replacing: old)
    for view in subviews { view.updateTraits() }
  }

  private func resolveColorsAgain() {
    if let color = givenBackground, color.isDynamic { showBackground(color) }
    setNeedsDisplay()
    tintChanged()
    traits.performAsCurrent(tintColorDidChange)
  }

  /// The background as it was given, unless the layer's has been set since.
  var givenBackground: UIColor? {
    drawsItself || background?.shown.color == layer.backgroundColor?.color ? background?.given : nil
  }

  /// Called when an animator has put the layer's colour back, so that a dynamic one stays that.
  func recallBackground() {
    if !drawsItself, givenBackground == nil,
      formerBackground?.shown.color == layer.backgroundColor?.color
    {
      background = formerBackground
    }
  }

  /// In a view that draws, the background is part of the drawing and not of the layer.
  func showBackground(_ color: UIColor?) {
    let old = exchange(&background, with: color.map { ($0, resolve($0)) })
    if let old, old.given.isDynamic { formerBackground = old }
    guard drawsItself else { return layer.backgroundColor = background?.shown }
    guard old?.shown != background?.shown else { return }
    layer.setNeedsDisplay()
    didChangeValue(forKey: "backgroundColor")
  }
}

extension UITraitCollection {
  var direction: UIUserInterfaceLayoutDirection {
    layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
  }
}

/// An object that can be touched, and that passes on the touches which it does not handle.
@preconcurrency @MainActor
open class UIResponder: _MainActorObject {
  /// The responder that gets what this one passes on.
  open var next: UIResponder? { nil }

  var traitRegistrations: [TraitRegistration] = []

  /// Called when a finger goes down.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    next?.touchesBegan(touches, with: event)
  }

  /// Called when a finger moves.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    next?.touchesMoved(touches, with: event)
  }

  /// Called when a finger lifts.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    next?.touchesEnded(touches, with: event)
  }

  /// Called when a gesture recogniser takes a touch away.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    next?.touchesCancelled(touches, with: event)
  }

  /// Never called, as there are no nibs.
  open func awakeFromNib() {}

  /// Never called, as on a device.
  open func prepareForInterfaceBuilder() {}

  // MARK: The first responder

  /// Whether the object may become the first responder.
  open var canBecomeFirstResponder: Bool { false }

  /// Whether the object may stop being the first responder.
  open var canResignFirstResponder: Bool { true }

  /// Whether the object is the first responder.
  open var isFirstResponder: Bool { Stage.current?.windows.firstResponder === self }

  /// Becomes the first responder, if it may and the current one resigns.
  @discardableResult open func becomeFirstResponder() -> Bool {
    guard !isFirstResponder else { return true }
    guard canBecomeFirstResponder, let windows = Stage.current?.windows,
      windows.firstResponder?.resignFirstResponder() != false
    else { return false }
    windows.firstResponder = self
    return true
  }

  /// Stops being the first responder, if it may.
  @discardableResult open func resignFirstResponder() -> Bool {
    guard isFirstResponder, canResignFirstResponder else { return !isFirstResponder }
    Stage.current?.windows.firstResponder = nil
    return true
  }

  // MARK: Accessibility, which is only held: it has no effect on the picture

  /// What assistive technology says of the object.
  open var accessibilityLabel: String?, accessibilityIdentifier: String?,
    accessibilityValue: String?, accessibilityHint: String?, accessibilityLanguage: String?
  /// What kind of element the object is to assistive technology.
  open var accessibilityTraits: UIAccessibilityTraits = []
  /// How assistive technology treats the object.
  open var isAccessibilityElement: Bool = false, accessibilityElementsHidden: Bool = false,
    accessibilityViewIsModal: Bool = false, shouldGroupAccessibilityChildren: Bool = false,
    accessibilityIgnoresInvertColors: Bool = false
  /// Where assistive technology finds the object.
  open var accessibilityFrame: CGRect = .zero, accessibilityActivationPoint: CGPoint = .zero
  /// The elements that assistive technology finds inside the object.
  open var accessibilityElements: [Any]?

  /// Never called by Onionskin, though a test may call it.
  open func accessibilityActivate() -> Bool { false }

  /// Never called by Onionskin, though a test may call it.
  open func accessibilityPerformEscape() -> Bool { false }

  /// Never called by Onionskin, though a test may call it.
  open func accessibilityIncrement() {}

  /// Never called by Onionskin, though a test may call it.
  open func accessibilityDecrement() {}
}

/// A rounded piece of a stand-in control. It takes no touches.
final class Part: UIView {
  override var takesTouches: Bool { false }

  /// Puts it in a rectangle, with round ends.
  func place(in rect: CGRect) {
    frame = rect
    layer.cornerRadius = min(rect.width, rect.height) / 2
  }

  /// The white knob of a switch or a slider.
  static func knob() -> Part {
    let knob = Part()
    knob.backgroundColor = .white
    knob.layer.shadowOpacity = 0.2
    knob.layer.shadowOffset = CGSize(width: 0, height: 2)
    return knob
  }
}

extension UIView {
  /// How long a stand-in control takes to move by itself.
  static let controlDuration = 0.25
  /// How much of a disabled stand-in control shows.
  static let disabledAlpha: CGFloat = 0.5

  var isMirrored: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }

  /// A rectangle that was worked out for left to right, where the view's direction puts it.
  func directed(_ rect: CGRect) -> CGRect {
    guard isMirrored else { return rect }
    return rect.offsetBy(dx: bounds.minX + bounds.maxX - rect.minX - rect.maxX, dy: 0)
  }

  /// Makes a control's changes: if they are animated, at the pace of the block that is running or
  /// else at its own.
  func change(animated: Bool, _ changes: () -> Void) {
    guard animated, window != nil else { return Self.performWithoutAnimation(changes) }
    let timing = BlockTiming(
      duration: Self.controlDuration, delay: 0,
      options: [.allowUserInteraction, .beginFromCurrentState])
    BlockAnimation(timing).perform(changes, completion: nil)
  }

  /// Makes an image a finding, as a stand-in control does not draw it.
  func refuse(_ key: String, image: UIImage?) {
    layer.refuse(
      key, if: image != nil,
      "A \(Self.self) is drawn with colours, and not images. Set its tint colours instead.")
  }
}

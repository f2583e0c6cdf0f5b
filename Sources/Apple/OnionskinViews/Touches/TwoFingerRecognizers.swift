/// Recognises a pinch. A stage has only one finger, so it never fires.
open class UIPinchGestureRecognizer: UIGestureRecognizer {
  /// How far they have parted.
  open var scale: CGFloat = 1
  /// How fast they part.
  open var velocity: CGFloat { 0 }

  /// Fails.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }
}

/// Recognises a two-finger rotation. A stage has only one finger, so it never fires.
open class UIRotationGestureRecognizer: UIGestureRecognizer {
  /// How far they have turned.
  open var rotation: CGFloat = 0
  /// How fast they turn.
  open var velocity: CGFloat { 0 }

  /// Fails.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }
}

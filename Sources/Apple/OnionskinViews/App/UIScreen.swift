/// The screen, which is the current stage.
public final class UIScreen: Sendable {
  /// The one screen.
  public static let main: UIScreen = UIScreen()

  /// The stage's pixels per point; 2 with no stage.
  public var scale: CGFloat { Stage.currentScale }

  /// The same as `scale`.
  public var nativeScale: CGFloat { scale }

  /// The stage's frame; empty with no stage.
  public var bounds: CGRect { CGRect(origin: .zero, size: Stage.current?.size ?? .zero) }

  /// That frame in pixels.
  public var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }

  /// The stage's `displayRate`.
  public var maximumFramesPerSecond: Int { Stage.current?.displayRate ?? Stage.usualDisplayRate }

  /// The stage's traits.
  public var traitCollection: UITraitCollection { Display.current.traits }
}

/// The screen, which is the current stage.
public final class UIScreen: Sendable {
  /// The one screen.
  public static let main: UIScreen = UIScreen()

  /// The stage's pixels to a point; 2 with no stage.
  public var scale: CGFloat { Stage.currentScale }

  /// The same as `scale`.
  public var nativeScale: CGFloat { scale }

  /// The stage's frame; empty with no stage.
  public var bounds: CGRect { CGRect(origin: .zero, size: Stage.current?.size ?? .zero) }
}

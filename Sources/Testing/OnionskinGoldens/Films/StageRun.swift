import OnionskinLayers
import OnionskinSupport

/// Ends a stage when the last user lets go. Actions may hold the stage, so it cannot do that itself.
final class StageRun {
  let stage: Stage
  init(
    _ shot: Shot, duration: Time? = nil,
    onStrayChange: @escaping @Sendable (String) -> Void = { _ in }
  ) {
    stage = Stage(
      size: shot.size, scale: shot.scale, duration: duration ?? shot.duration,
      onStrayChange: onStrayChange)
  }

  deinit { stage.end() }
}

import OnionskinDrawing
import OnionskinLayers

/// A component that has had time to settle after a sequence of events.
public struct Settled<Component> {
  /// What the sweep's `make` closure returned.
  public let component: Component
  /// The names of the events that it was sent, in order.
  public let events: [String]
  let drawing: Drawing
  let shot: Shot

  /// Whether the picture is the one that `setUp` gives on a fresh stage, at time 0. A difference too
  /// small to be a jump, of 6 levels or half a pixel, is forgiven.
  public func looks(like setUp: (Stage) throws -> Void) throws -> Bool {
    let reference = StageRun(shot)
    try reference.stage.setUp(setUp)
    try reference.stage.advance(to: .zero)
    return try !shot.looksDifferent(drawing, reference.stage.drawing())
  }
}

import OnionskinSupport

extension CALayer {
  /// The engine's record of a layer.
  final class Status {
    /// The values and animations as of the last commit: what is on screen.
    var committed: Commit?
    /// What was set at the last instant when anything was, so that a motion check knows where to look.
    var edits = Edits()
    var hasChanged = true
    var needsLayout = false
    var isLayingOut = false
    var needsDisplay = false
    /// Whether `contents` came from `draw(in:)`.
    var hasDrawnContents = false
    /// The stage that last committed the layer.
    var tenure: Tenure?
    /// The layer that a presentation snapshot was taken of.
    var model: CALayer?
    /// Findings made before the layer reached a stage.
    var findings: [(kind: Finding.Kind, property: String?, message: String)] = []
    var storage: [String: Any] = [:]
  }

  final class Commit {
    let values: Boxed<LayerValues>
    let animations: [RunningAnimation]

    init(values: LayerValues, animations: [RunningAnimation]) {
      (self.values, self.animations) = (Boxed(wrappedValue: values), animations)
    }
  }

  struct Edits {
    var time = Time.zero
    var properties: Property.Mask = 0
    /// The last property set that cannot be animated.
    var stored: String?
  }
}

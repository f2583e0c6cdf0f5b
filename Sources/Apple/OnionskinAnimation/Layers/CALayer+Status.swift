import OnionskinSupport

extension CALayer {
  /// The engine's record of a layer.
  final class Status {
    let serial = Serial.next()
    /// What is on screen.
    var committed: Commit?
    /// The stage that last committed the layer.
    var ownership: Ownership?

    /// Whether the model or the animations differ from what is on screen.
    var hasChanged = true
    /// Whether the next commit must visit the layer: it has changed, or has come into a tree.
    var awaitsCommit = true
    /// Whether the change being made will be committed at once, and so needs no marks.
    var commitsItself = false
    var needsLayout = false
    /// Whether its owner has work for the next pass of layout, even if the layer has none.
    var needsPreparing = false
    /// The sublayers, and the mask, at or below which there may be such work.
    var markedForLayout: Set<ObjectIdentifier> = []
    var markedForCommit: Set<ObjectIdentifier> = []
    var isLayingOut = false
    /// Whether `frame` is being set.
    var isBeingPlaced = false

    var needsDisplay = false
    /// The commit in which the layer was last displayed.
    var lastDisplay: Int?
    /// The part of the layer that is to be drawn again; nil for all of it.
    var dirtyRect: CGRect?
    /// The transaction in which display was last asked for, which says how new contents fade in.
    var displayRequest = TransactionStack.Settings()
    /// Whether `contents` came from `draw(in:)`.
    var hasDrawnContents = false
    /// Whether the layer holds a frame's values in place of its model's, in order to draw them.
    var isPresenting = false
    /// The layer that a presentation snapshot was taken of.
    var model: CALayer?

    /// What user code stored by key.
    var storage: [String: Any] = [:]
    /// The colours that properties were last given, by their keys.
    var givenColors: [String: [CGColor]] = [:]
    /// The properties whose values came from `style` or from the class, and were never set.
    var fallbackKeys: Set<String> = []
    /// The keys of the user's own that can be animated.
    var ownProperties: [String: AnyProperty] = [:]
    /// Those of them whose values are in properties of the subclass, and not in `storage`.
    var keysStoredBySubclass: [String] = []
    /// What `Commit.setBeforeTicker` is made from, and the instant that it is true of.
    var setBeforeTicker: (properties: [AnyProperty], time: Time) = ([], .zero)

    /// For each property whose model value is not finite, what is drawn instead.
    var lastFiniteValues = PropertyValues()
    /// Settings that are not drawn.
    var refusals: [Flaw] = []
    /// What is wrong with what is on screen.
    var committedFlaws: [Flaw] = []
    /// Mistakes made before the layer reached a stage.
    var earlyMistakes: [Flaw] = []
  }

  /// The same for the layer's whole life, and for no other layer.
  package var serial: Int { status.serial }

  /// What is on screen; nil until the layer is first committed.
  package var committed: Commit? { status.committed }
}

/// The object that a layer shows, which the engine otherwise knows nothing of.
package protocol LayerOwner: AnyObject {
  var ownedLayer: CALayer { get }

  /// What the layer's drawing starts from.
  var backing: Backing { get }

  /// The settings that it draws the layer's contents from, by name, to explain a change in them.
  var drawingInputs: Reading.Words { get }

  /// What manages it, and may have names for the layers inside.
  var controllingObject: AnyObject? { get }

  /// Called as soon as the layer's size changes, and before any layout.
  func layerDidResize(from old: CGSize, to new: CGSize)

  /// Called as a pass of layout reaches the layer. It may ask for the layout of any layer.
  func prepareForLayout()
}

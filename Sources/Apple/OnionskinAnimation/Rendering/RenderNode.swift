import OnionskinSupport

/// One layer at one instant, with all that it holds. The tree is a value: nothing that reads it can
/// reach a layer.
package struct RenderNode: Sendable {
  /// The layer that a node stands for.
  package struct Origin: Sendable {
    /// The same for one layer at every instant, and for no other.
    package let serial: Int
    package let name: String?
    let layerClass: Any.Type
    /// Its place among the sublayers; nil for a mask or a root.
    package let index: Int?

    /// The path from the root, such as `PlayButtonLayer[0]/glyph`.
    /// - Parameter lineage: The root first. It is left out unless it is all that there is.
    package static func path(of lineage: [Origin]) -> String {
      lineage.dropFirst(lineage.count > 1 ? 1 : 0).map(\.label).joined(separator: "/")
    }

    /// Whether the layer stands for a SwiftUI view.
    package var isSampled: Bool { layerClass == SampledLayer.self }

    private var label: String { name ?? "\(layerClass)" + (index.map { "[\($0)]" } ?? "") }
  }

  /// What a node draws besides its background, its `contents` and its border. The details are
  /// among its values.
  package enum Content: Sendable {
    case plain, shape, gradient, backdrop
    /// Nothing but its sublayers, which keep their depth.
    case space
    case particles(ParticleSystem)
    /// Its sublayers, several times over.
    case replicas
    /// What a `SampledLayer` was given, and nothing else of a layer's.
    case sampled
  }

  /// The sublayers as one replica shows them.
  package struct Copy: Sendable {
    package let replica: Replica
    package let children: [RenderNode]

    package init(_ replica: Replica, children: [RenderNode]) {
      self.replica = replica
      self.children = children
    }
  }

  package let origin: Origin
  /// What the values came from, which explains a change in them.
  package let commit: Commit
  /// The time on the layer's own clock.
  package var time: Time
  /// The values on screen.
  package var values: PropertyValues
  package var content: Content
  /// Empty if the node is not shown, or has no sublayers.
  package var copies: [Copy] = []
  /// Nil without a mask, and empty if the mask is outside its own time.
  package var mask: [RenderNode]?

  package var isShown: Bool { values.isShown }

  /// Whether the node has a transition that it did not have a tick earlier.
  package func startsTransition(after old: RenderNode) -> Bool {
    commit.transition != nil && commit.transition !== old.commit.transition
      && values[LayerProperties.transitionProgress] == 0
  }
}

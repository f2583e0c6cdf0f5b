import OnionskinDrawing
import OnionskinSupport

/// The render trees of a film's frames. A film plays only once, and whether it will need explaining
/// is not known until then, so a passing film pays for keeping them and for nothing more.
package struct TreeLog: Sendable {
  // Past either, every second tree is dropped, so that memory does not grow with a film's length.
  private static let mostBytes = 1 << 26
  private static let mostTrees = 1024
  /// Noting one takes about as long as a small frame.
  private static let mostCodeSites = 1000

  /// Those of the frames 0, `stride`, 2 `stride` and so on.
  package private(set) var trees: [[RenderNode]] = []
  package private(set) var stride = 1
  package private(set) var names = LayerNames()
  private var frameCount = 0
  /// The bytes that each tree keeps alive.
  private var sizes: [Int] = []
  private var totalSize = 0
  /// The image that each layer was last seen with, by its serial; 0 for none.
  private var imageDigests: [Int: UInt64] = [:]

  package init() {}

  /// Has a stage note which code adds each animation.
  package static func prepare(_ stage: Stage) { stage.codeSitesLeft = mostCodeSites }

  /// Adds the next frame.
  /// - Parameter stage: What is showing the tree, if layers made it.
  package mutating func append(_ tree: [RenderNode], on stage: Stage?) {
    defer { frameCount += 1 }
    guard frameCount.isMultiple(of: stride) else { return }
    let knownLayers = imageDigests.count
    let size = size(of: tree)
    if imageDigests.count > knownLayers, let stage { names.learn(from: stage.root) }
    trees.append(tree)
    sizes.append(size)
    totalSize += size
    while totalSize - sizes[0] > Self.mostBytes || trees.count > Self.mostTrees { thin() }
  }

  private mutating func thin() {
    let kept = Swift.stride(from: 0, to: trees.count, by: 2)
    trees = kept.map { trees[$0] }
    sizes = kept.map { sizes[$0] }
    totalSize = sizes.reduce(0, +)
    stride *= 2
  }

  /// An estimate, which is the same on every machine.
  private mutating func size(of nodes: [RenderNode]) -> Int {
    let bytesInNode = 256
    var total = 0
    for node in nodes {
      total += bytesInNode + sizeOfImage(in: node) + node.sizeOfShapes
      for copy in node.copies { total += size(of: copy.children) }
      total += node.mask.map { size(of: $0) } ?? 0
    }
    return total
  }

  /// Nothing for an image that an earlier tree holds.
  private mutating func sizeOfImage(in node: RenderNode) -> Int {
    let texture = node.values[layerProperties.contents]?.image.texture
    let former = imageDigests.updateValue(texture?.digest ?? 0, forKey: node.origin.serial)
    guard let texture, former != texture.digest || !node.commit.displayedProperties.isEmpty else {
      return 0
    }
    return texture.pixels.count * MemoryLayout<UInt32>.size
  }
}

extension RenderNode {
  fileprivate var sizeOfShapes: Int {
    let bytesInElement = 64
    let bytesInItem = 512
    switch content {
    case .shape: return bytesInElement * (values[shapeProperties.path]?.elements.count ?? 0)
    case .particles(let system): return bytesInItem * system.eraCount
    case .sampled:
      return bytesInElement * (values[sampledProperties.path]?.elements.count ?? 0)
        + bytesInItem * min(values[sampledProperties.drawing]?.totalItemCount ?? 0, Limits.shapes)
    default: return 0
    }
  }
}

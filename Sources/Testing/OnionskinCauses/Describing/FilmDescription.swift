import OnionskinAnimation
import OnionskinDiff

/// What drew a film: each layer, with its values and animations over the frames.
package struct FilmDescription: Equatable, Sendable {
  /// One layer, through the whole film.
  package struct Layer: Hashable, Sendable {
    package var name: String
    /// Whether the name is only that of one of Apple's classes.
    var isGeneric = false
    /// The index of the layer that it was first seen in, which is less than its own.
    var parent: Int?
    /// Round all that it draws itself in any frame, and the shadows of that.
    var box = PixelBox.empty
    /// Nil while it is not in the tree, or is inside a layer that is not shown.
    var place = Course<Place>()
    /// By key, without those that keep their initial value. They stand still while it is not shown.
    var properties: [String: Course<Reading>] = [:]
    var animations: [Animation] = []
    /// A digest of the layers inside it, if there was no room for them.
    var inside: Int?
  }

  struct Place: Hashable, Sendable {
    /// Among the sublayers; nil for a mask.
    let index: Int?
    let isShown: Bool
  }

  struct Animation: Hashable, Sendable {
    /// Nil if it may move any property.
    let keyPath: String?
    let settings: Reading.Words
    /// The first and the last of the described frames in which its layer has it.
    var frames: ClosedRange<Int>
    /// It is not stored, so that moving code outdates nothing.
    var site: CodeSite?

    func moves(_ key: String) -> Bool {
      keyPath.map { $0 == key || $0.hasPrefix(key + ".") } ?? true
    }
  }

  /// The key of what a view draws its contents from. No property can have it.
  static let inputsKey = "."

  /// Only every so many frames are described. It is a power of two.
  package var stride = 1
  /// How many levels below the root are described; nil for all.
  package var depth: Int?
  /// The root is first.
  package var layers: [Layer] = []

  /// The indices of the layers in each layer.
  var children: [[Int]] {
    var children = [[Int]](repeating: [], count: layers.count)
    for (index, layer) in layers.enumerated() {
      if let parent = layer.parent { children[parent].append(index) }
    }
    return children
  }

  /// The indices of the layers that hold a layer, nearest first.
  func ancestors(of index: Int) -> some Sequence<Int> {
    sequence(first: index) { layers[$0].parent }.dropFirst()
  }

  /// Round all that each layer and those inside it draw.
  var treeBoxes: [PixelBox] {
    var boxes = layers.map(\.box)
    for (index, layer) in layers.enumerated().reversed() {
      if let parent = layer.parent { boxes[parent] = boxes[parent].union(boxes[index]) }
    }
    return boxes
  }
}

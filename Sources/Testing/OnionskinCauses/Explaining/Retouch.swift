import OnionskinAnimation

/// A change to one layer of a render tree.
struct Retouch {
  let serial: Int
  /// Returns nil to take the layer out.
  let edit: (RenderNode) -> RenderNode?
  /// Whether it changes the layer's position.
  var isMove = false

  init(serial: Int, changing change: @escaping (inout RenderNode) -> Void) {
    self.serial = serial
    edit = { node in
      var node = node
      change(&node)
      return node
    }
  }

  init(removing serial: Int) {
    self.serial = serial
    edit = { _ in nil }
  }
}

extension [RenderNode] {
  func retouched(by retouches: [Retouch]) -> [RenderNode] {
    guard !retouches.isEmpty else { return self }
    let bySerial = Dictionary(grouping: retouches, by: \.serial)
    return editing { node in
      (bySerial[node.origin.serial] ?? []).reduce(node) { node, retouch in
        node.flatMap(retouch.edit)
      }
    }
  }
}

/// One frame's tree, with any of its differences taken back.
///
/// A position counts by where it puts its layer on the stage. One that only makes up for a change to
/// the layers round it then has no effect, and that change is not seen to move it.
struct Mender {
  private let tree: [RenderNode]
  /// Where the layers whose positions differ are on the stage, in the golden and now, by serial.
  private let oldPins: [Int: Pin]
  private let newPins: [Int: Pin]

  /// - Parameters:
  ///   - tree: The new film's.
  ///   - undos: Those of all of its differences.
  init(_ tree: [RenderNode], undos: [Retouch]) {
    let moved = Set(undos.filter(\.isMove).map(\.serial))
    self.tree = tree
    newPins = tree.pins(in: moved)
    oldPins = tree.retouched(by: undos).pins(in: moved, like: newPins)
  }

  func tree(with undos: [Retouch]) -> [RenderNode] {
    var pins = newPins
    for undo in undos where undo.isMove { pins[undo.serial] = oldPins[undo.serial] }
    return tree.retouched(by: undos).pinned(by: pins)
  }
}

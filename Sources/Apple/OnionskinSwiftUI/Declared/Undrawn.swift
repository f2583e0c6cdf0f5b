/// The body of a declared view. It draws nothing, and is a finding if it reaches the screen.
nonisolated struct Undrawn: LeafView {
  /// Roughly the room that the view takes on iOS, which matters when it is hidden.
  enum Room {
    /// All that it is offered.
    case all
    /// All the width that it is offered, and the height of a control.
    case row
    /// The size of a short button.
    case button
  }

  let name: String
  let room: Room

  init(_ name: String, taking room: Room) {
    self.name = name
    self.room = room
  }

  func makeElement(in node: Node) -> Element { UndrawnElement(self, node: node) }
}

private final class UndrawnElement: Element {
  private static let buttonSize = CGSize(width: 64, height: 34)

  private let view: Undrawn
  private lazy var ownLayer = makeLayer(view.name)

  init(_ view: Undrawn, node: Node) {
    self.view = view
    super.init(node: node)
  }

  override var layer: SampledLayer? { ownLayer }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let offered = proposal.replacingUnspecifiedDimensions(by: Self.buttonSize)
    return switch view.room {
    case .all: offered
    case .row: CGSize(width: offered.width, height: Self.buttonSize.height)
    case .button: Self.buttonSize
    }
  }

  override func retarget() {
    ownLayer.setFlaws([
      Flaw(
        unsupported: view.name,
        "It is only declared, so that code compiles. Film a view without it.")
    ]
    )
  }
}

import Foundation
import OnionskinLayers
import OnionskinSupport

/// Builds `count` views in each of several shapes, lays them out, widens the root, and lays them out
/// again. Only the two calls of `layoutIfNeeded()` are timed.
@MainActor func benchmarkLayout(count: Int) throws -> [(String, Double)] {
  let shapes: [(String, (Screen) -> Void)] = [
    ("Siblings pinned to their parent", { $0.pinSiblings() }),
    ("A chain, each to the last", { $0.chainSiblings() }),
    ("A grid of equal cells", { $0.makeGrid() }),
    ("Nested cards", { $0.nestCards() }),
    ("A stack view that fits its content", { $0.makeStack(.fill, length: nil) }),
    ("A stack view with room to spare", { $0.makeStack(.fill, length: 30) }),
    ("A stack view squeezed to a half", { $0.makeStack(.fill, length: 5) }),
    ("A stack view that fills equally", { $0.makeStack(.fillEqually, length: 30) }),
    ("A stack view with equal spacing", { $0.makeStack(.equalSpacing, length: 30) }),
    ("A stack view in proportion", { $0.makeStack(.fillProportionally, length: 30) }),
  ]
  return try shapes.map { name, build in
    var least = Double.infinity
    for _ in 0..<max(3, 2000 / count) {
      let screen = Screen(count: count)
      build(screen)
      let start = milliseconds(on: CLOCK_THREAD_CPUTIME_ID)
      screen.root.layoutIfNeeded()
      screen.root.frame.size.width += 100
      screen.root.layoutIfNeeded()
      least = min(least, milliseconds(on: CLOCK_THREAD_CPUTIME_ID) - start)
      guard screen.last.frame.width > 0, screen.last.frame.height > 0 else {
        throw Problem("\(name): nothing was laid out, so the time would mean nothing.")
      }
    }
    return (name, least)
  }
}

/// A view with an intrinsic size.
private final class Tile: UIView {
  override var intrinsicContentSize: CGSize { CGSize(width: 20 + tag % 7, height: 9 + tag % 3) }
}

@MainActor private final class Screen {
  private static let columnCount = 10

  let root = UIView(frame: CGRect(x: 0, y: 0, width: 400, height: 800))
  private(set) var last = UIView()
  private let count: Int

  init(count: Int) { self.count = count }

  func pinSiblings() {
    for index in 0..<count {
      let view = add(Tile(), to: root)
      pin(view.topAnchor, to: root.topAnchor, plus: CGFloat(index))
      span(view, across: root)
    }
  }

  func chainSiblings() {
    var top = root.topAnchor
    var previous = root
    for _ in 0..<count {
      let view = add(Tile(), to: root)
      pin(view.topAnchor, to: top, plus: 2)
      pin(view.leadingAnchor, to: previous.leadingAnchor)
      pin(view.widthAnchor, to: previous.widthAnchor)
      top = view.bottomAnchor
      previous = view
    }
  }

  func makeGrid() {
    var cells: [UIView] = []
    for index in 0..<count {
      let cell = add(UIView(), to: root)
      let column = index % Self.columnCount
      let above = index < Self.columnCount ? nil : cells[index - Self.columnCount]
      let before = column == 0 ? nil : cells.last
      pin(cell.topAnchor, to: above?.bottomAnchor ?? root.topAnchor, plus: 2)
      pin(cell.leadingAnchor, to: before?.trailingAnchor ?? root.leadingAnchor, plus: 2)
      pin(cell.heightAnchor, to: cell.widthAnchor)
      if let before { pin(cell.widthAnchor, to: before.widthAnchor) }
      if column == Self.columnCount - 1 { pin(cell.trailingAnchor, to: root.trailingAnchor) }
      cells.append(cell)
    }
  }

  /// Each card is four views: itself, one inside that, and two whose heights size them both.
  func nestCards() {
    var top = root.topAnchor
    for _ in 0..<(count + 3) / 4 {
      let card = add(UIView(), to: root)
      let body = add(UIView(), to: card)
      let (title, detail) = (add(Tile(), to: body), add(Tile(), to: body))
      span(card, across: root)
      span(body, across: card)
      for line in [title, detail] { span(line, across: body) }
      pin(card.topAnchor, to: top, plus: 8)
      pin(body.topAnchor, to: card.layoutMarginsGuide.topAnchor)
      pin(body.bottomAnchor, to: card.layoutMarginsGuide.bottomAnchor)
      pin(title.topAnchor, to: body.topAnchor)
      pin(detail.topAnchor, to: title.bottomAnchor, plus: 4)
      pin(detail.bottomAnchor, to: body.bottomAnchor)
      top = card.bottomAnchor
    }
  }

  /// - Parameter length: The stack's length for each view, whose intrinsic length is about 10.
  func makeStack(_ distribution: UIStackView.Distribution, length: CGFloat?) {
    let stack = add(UIStackView(), to: root)
    stack.axis = .vertical
    stack.distribution = distribution
    for _ in 0..<count { stack.addArrangedSubview(add(Tile(), to: stack)) }
    span(stack, across: root)
    pin(stack.topAnchor, to: root.topAnchor)
    guard let length else { return }
    stack.heightAnchor.constraint(equalToConstant: length * CGFloat(count)).isActive = true
  }

  private func add<View: UIView>(_ view: View, to parent: UIView) -> View {
    view.tag = last.tag + 1
    view.translatesAutoresizingMaskIntoConstraints = false
    parent.addSubview(view)
    last = view
    return view
  }

  private func span(_ view: UIView, across parent: UIView) {
    pin(view.leadingAnchor, to: parent.leadingAnchor, plus: 4)
    pin(view.trailingAnchor, to: parent.trailingAnchor, plus: -4)
  }

  private func pin<Kind>(
    _ anchor: NSLayoutAnchor<Kind>, to other: NSLayoutAnchor<Kind>, plus constant: CGFloat = 0
  ) {
    anchor.constraint(equalTo: other, constant: constant).isActive = true
  }
}

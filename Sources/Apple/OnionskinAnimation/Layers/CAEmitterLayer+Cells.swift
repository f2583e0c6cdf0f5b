import OnionskinDrawing
import OnionskinSupport

/// A key path such as `emitterCells.rocket.emitterCells.spark.birthRate`.
struct CellPath {
  /// The names of the cells, outermost first.
  let names: [String]
  let key: String

  init?(_ keyPath: String) {
    let parts = keyPath.split(separator: ".").map(String.init)
    guard parts.count >= 3, !parts.count.isMultiple(of: 2), let key = parts.last else { return nil }
    let steps = stride(from: 0, to: parts.count - 1, by: 2)
    guard steps.allSatisfy({ parts[$0] == EmitterProperties.cells.key }) else { return nil }
    names = steps.map { parts[$0 + 1] }
    self.key = key
  }
}

/// A number or the colour of a cell, as a property of its layer, so that it can be animated.
final class CellProperty: AnyProperty, @unchecked Sendable {
  let path: CellPath
  /// Nil for the colour.
  private let number: CellNumber?

  init?(keyPath: String) {
    guard let path = CellPath(keyPath) else { return nil }
    self.path = path
    number = CellNumber(key: path.key)
    guard number != nil || path.key == "color" else { return nil }
    super.init(keyPath, initially: number == nil ? .color(.white) : .number(0), .shapesNewParticles)
  }

  func set(_ value: Value, in kinds: inout [ParticleKind], depth: Int = 0) {
    for index in kinds.indices where kinds[index].name == path.names[depth] {
      if depth + 1 < path.names.count {
        set(value, in: &kinds[index].children, depth: depth + 1)
      } else if let number {
        kinds[index][number] = value.lanes.x
      } else if case .color(let color?) = value {
        kinds[index].color = color.channels
      }
    }
  }
}

extension CAEmitterLayer {
  /// The cells that a key path leads to; a finding if there are none.
  func cells(at path: CellPath, keyPath: String) -> [CAEmitterCell] {
    let cells = cells(at: path)
    if cells.isEmpty {
      let name = path.names.joined(separator: "' > '")
      report(
        .unknownKeyPath, property: keyPath,
        "The emitter has no cell named '\(name)'. Name the cell, and put it in emitterCells, before you use the key path."
      )
    }
    return cells
  }

  func cells(at path: CellPath) -> [CAEmitterCell] {
    var level = (model() as? CAEmitterLayer)?.emitterCells ?? []
    for name in path.names.dropLast() {
      level = level.filter { $0.name == name }.flatMap { $0.emitterCells ?? [] }
    }
    return level.filter { $0.name == path.names.last }
  }

  /// Takes the values that the cells have now.
  func takeCells() {
    var flaws: [Flaw] = []
    var room = Limits.cells
    func kinds(of cells: [CAEmitterCell]?, depth: Int) -> [ParticleKind] {
      room -= cells?.count ?? 0
      if depth > Limits.depth { room = -1 }
      guard room >= 0, let cells else { return [] }
      return cells.map { cell in
        flaws += cell.flaws
        return ParticleKind(cell, children: kinds(of: cell.emitterCells, depth: depth + 1))
      }
    }
    let all = kinds(of: emitterCells, depth: 1)
    guard room >= 0 else {
      return report(
        .limit,
        "An emitter cell holds itself, or there are more than \(Limits.cells) cells. Use fewer.")
    }
    self[EmitterProperties.cells] = EmitterProperties.Cells(kinds: all, flaws: flaws)
    for case let property as CellProperty in status.ownProperties.values {
      takeModelValue(of: property)
    }
  }

  func takeModelValue(of property: CellProperty) {
    let object = cells(at: property.path).first?.value(forKey: property.path.key)
    values[any: property] =
      object.flatMap { Value($0, like: property.initialValue) } ?? property.initialValue
  }
}

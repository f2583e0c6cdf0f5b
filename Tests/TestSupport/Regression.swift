import Foundation
import OnionskinCauses
import OnionskinDiff
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport

/// A film that was recorded as a golden, and a changed one that was then checked against it.
package struct Regression {
  package let scratch = Scratch()
  package let verdict: Verdict
  private let before: [String: [RenderNode?]]
  private let after: [String: [RenderNode?]]

  package init(from old: Film, to new: Film, tolerance: Tolerance = .exact) throws {
    let expectation = Expectation(name: "film", tolerance: tolerance, allowed: [.blank, .still])
    var workspace = scratch.workspace
    workspace.record = .missing
    let first = workspace.verify(expectation) { old }
    guard first.status == .added, first.findings.isEmpty else { throw Problem(first.message) }
    verdict = scratch.workspace.verify(expectation) { new }
    before = try Self.nodes(of: old)
    after = try Self.nodes(of: new)
  }

  /// Two stages of 40 points a side.
  /// - Parameter setUp: Is told whether it is the changed one.
  package init(
    size: CGSize = CGSize(width: 40, height: 40), duration: Double = 0, fps: Double = 10,
    tolerance: Tolerance = .exact, _ setUp: (Stage, _ isNew: Bool) throws -> Void
  ) throws {
    let shot = try Shot(size: size, scale: 2, duration: duration, fps: fps)
    try self.init(
      from: Film(shot) { try setUp($0, false) }, to: Film(shot) { try setUp($0, true) },
      tolerance: tolerance)
  }

  package var causes: [Cause] { verdict.causes ?? [] }

  /// The causes without their source lines.
  package var lines: [String] { causes.map { "\($0.layer): \($0.change)" } }

  /// The causes whose layer and property are the same in both films' render trees, in every frame.
  package var falseCauses: [Cause] {
    causes.filter { cause in
      guard let old = before[cause.layer], let new = after[cause.layer] else { return true }
      return zip(old, new).allSatisfy { Self.isSame(cause.property, in: $0, and: $1) }
    }
  }

  /// Whether the first cause is one of some answers, each the start of a layer's title and of a key
  /// path, such as "dot: transform". After "dot:" alone, the tree must have changed.
  package func namesFirst(_ answers: [String]) -> Bool {
    guard let first = causes.first else { return false }
    return answers.contains { answer in
      let halves = answer.split(separator: ": ").map(String.init)
      guard halves.count == 2 else { return first.property == nil && first.layer + ":" == answer }
      return first.layer.hasPrefix(halves[0]) && first.property?.hasPrefix(halves[1]) == true
    }
  }

  private static func isSame(_ keyPath: String?, in old: RenderNode?, and new: RenderNode?) -> Bool
  {
    guard let old, let new else { return (old == nil) == (new == nil) }
    guard let keyPath else { return old.parts.map(\.origin.name) == new.parts.map(\.origin.name) }
    guard old.commit.drawingInputs[keyPath] == new.commit.drawingInputs[keyPath] else {
      return false
    }
    return new.values.properties(differingFrom: old.values).allSatisfy { property in
      guard keyPath == property.key || keyPath.hasPrefix(property.key + ".") else { return true }
      guard let path = PropertyPath(keyPath, in: property) else { return false }
      // Equal images are different objects.
      return path.get(old.values).reading == path.get(new.values).reading
    }
  }

  /// Each layer's node in each frame, by its title.
  private static func nodes(of film: Film) throws -> [String: [RenderNode?]] {
    guard let record = film.record() else { return [:] }
    let described = try record.described()
    let titles = described.description.titles
    let absent = [RenderNode?](repeating: nil, count: record.log.trees.count)
    var nodes: [String: [RenderNode?]] = [:]
    for (frame, tree) in record.log.trees.enumerated() {
      var waiting = tree
      while let node = waiting.popLast() {
        waiting += node.parts
        guard let index = described.indices[node.origin.serial] else { continue }
        nodes[titles[index], default: absent][frame] = node
      }
    }
    return nodes
  }
}

/// The count of changes whose first cause was the right one.
package struct CauseTally {
  package private(set) var right = 0
  package private(set) var total = 0
  /// What was said of each of the others.
  package private(set) var misses: [String] = []
  /// What was named, and did not change.
  package private(set) var falseCauses: [String] = []

  package init() {}

  package mutating func add(_ name: String, _ regression: Regression, answers: [String]) {
    total += 1
    if regression.namesFirst(answers) {
      right += 1
    } else {
      misses.append("\(name): \(regression.verdict.status) \(regression.lines)")
    }
    falseCauses += regression.falseCauses.map { "\(name): \($0)" }
    if ProcessInfo.processInfo.environment["ONIONSKIN_SHOW_CAUSES"] != nil {
      print(([name] + regression.causes.map(\.description)).joined(separator: "\n  "))
    }
  }

  /// Whether at least nine in ten were right, and nothing false was named.
  package var isGood: Bool { falseCauses.isEmpty && total > 0 && 10 * right >= 9 * total }

  package var summary: String {
    (["\(right) of \(total) first causes are right."] + misses + falseCauses).joined(
      separator: "\n")
  }
}

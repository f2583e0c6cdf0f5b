/// Which layer of a golden's description is which of a new film's.
///
/// Layers have no identity from one run to the next. They are paired from the root down, by their
/// names and by how much they have in common.
struct Matching {
  /// Past this many pairs of namesakes, they are taken in order and not weighed.
  private static let mostWeighedPairs = 10_000

  /// The golden's index for each index of the new film.
  private(set) var expectedIndices: [Int: Int] = [:]
  /// And the other way round.
  private(set) var actualIndices: [Int: Int] = [:]
  private let expected: FilmDescription
  private let actual: FilmDescription
  /// The pairs whose sublayers have yet to be paired.
  private var waiting: [(old: Int, new: Int)] = []

  init(expected: FilmDescription, actual: FilmDescription) {
    self.expected = expected
    self.actual = actual
    guard !expected.layers.isEmpty, !actual.layers.isEmpty else { return }
    let (oldChildren, newChildren) = (expected.children, actual.children)
    pair(0, 0)
    while let (old, new) = waiting.popLast() {
      pairNamesakes(oldChildren[old], newChildren[new])
      // A layer may have been put round others, or taken from round them.
      pairNamesakes(
        Self.unpaired(among: oldChildren[old], children: oldChildren, paired: actualIndices),
        Self.unpaired(among: newChildren[new], children: newChildren, paired: expectedIndices))
      pairRenamed(oldChildren[old], newChildren[new])
    }
  }

  private mutating func pair(_ old: Int, _ new: Int) {
    guard actualIndices[old] == nil, expectedIndices[new] == nil else { return }
    actualIndices[old] = new
    expectedIndices[new] = old
    waiting.append((old, new))
  }

  /// Those of some layers that have no partner, and all such inside them.
  private static func unpaired(among layers: [Int], children: [[Int]], paired: [Int: Int]) -> [Int]
  {
    layers.filter { paired[$0] == nil }.flatMap {
      [$0] + unpaired(among: children[$0], children: children, paired: paired)
    }
  }

  private mutating func pairNamesakes(_ olds: [Int], _ news: [Int]) {
    let oldGroups = Dictionary(grouping: olds) { expected.layers[$0].name }
    var newGroups = Dictionary(grouping: news) { actual.layers[$0].name }
    for name in news.map({ actual.layers[$0].name }) {
      guard let group = newGroups.removeValue(forKey: name), let others = oldGroups[name] else {
        continue
      }
      let isPlain = group.count == 1 && others.count == 1
      if !isPlain { pairAlike(others, group, leastLikeness: others.count == group.count ? 1 : 0) }
      let left = (
        others.filter { actualIndices[$0] == nil }, group.filter { expectedIndices[$0] == nil }
      )
      for (old, new) in zip(left.0, left.1) { pair(old, new) }
    }
  }

  private mutating func pairRenamed(_ olds: [Int], _ news: [Int]) {
    pairAlike(
      olds.filter { actualIndices[$0] == nil }, news.filter { expectedIndices[$0] == nil },
      leastLikeness: 0.6)
  }

  /// Pairs the most alike first. Of equals, it takes those that are nearest in order.
  private mutating func pairAlike(_ olds: [Int], _ news: [Int], leastLikeness: Double) {
    guard olds.count * news.count <= Self.mostWeighedPairs else { return }
    var options: [(old: Int, new: Int, likeness: Double, distance: Int)] = []
    for (oldPlace, old) in olds.enumerated() {
      for (newPlace, new) in news.enumerated() {
        let likeness = expected.layers[old].likeness(to: actual.layers[new])
        if likeness >= leastLikeness {
          options.append((old, new, likeness, abs(oldPlace - newPlace)))
        }
      }
    }
    for option in options.ordered(by: { ($1.likeness, $0.distance) < ($0.likeness, $1.distance) }) {
      pair(option.old, option.new)
    }
  }
}

extension FilmDescription.Layer {
  /// The share of their properties that take the same course, from 0 to 1.
  fileprivate func likeness(to other: Self) -> Double {
    let keys = Set(properties.keys).union(other.properties.keys)
    let equalCount = keys.count { properties[$0] == other.properties[$0] }
    // When it comes counts as one more, which tells apart the layers of a stream.
    let comesTogether = place.frames.first == other.place.frames.first
    return Double(equalCount + (comesTogether ? 1 : 0)) / Double(keys.count + 1)
  }
}

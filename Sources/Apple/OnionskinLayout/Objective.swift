import OnionskinSupport

/// What the solver makes least: a sum of errors for each priority, compared highest first.
///
/// Each sum is kept in terms of the variables that are the subject of no row. A variable's
/// coefficients, one for each priority, are its cost.
struct Objective {
  private struct Level {
    let priority: Double
    /// By variable. Those past the end are 0.
    var costs: [Double] = []

    subscript(variable: Variable) -> Double { variable < costs.count ? costs[variable] : 0 }
  }

  /// A cost this near to 0 is left over from rounding.
  private static let noise = 1e-9
  private static let tiePriority = -Double.infinity

  /// Highest priority first.
  private var levels: [Level] = []
  /// Holds at least every variable whose cost is negative.
  private var candidates = Heap<Variable>()
  /// True also of each dummy, which may never rise and so is never listed.
  private var isCandidate: [Bool] = []

  mutating func addColumn(isDummy: Bool) { isCandidate.append(isDummy) }

  /// Counts a sum of terms as an error. A factor of -1 takes that back.
  mutating func add(_ terms: [Term], strength: Strength, times factor: Double) {
    add(terms, times: factor, toLevel: level(for: strength.priority))
    if strength.tieCost != 0 {
      add(terms, times: factor * strength.tieCost, toLevel: level(for: Self.tiePriority))
    }
    nominate(terms)
  }

  /// Puts a row's right side in the place of its subject.
  mutating func substitute(_ row: Row) {
    var hasChanged = false
    for index in levels.indices where levels[index][row.subject] != 0 {
      add(row.terms, times: levels[index][row.subject], toLevel: index)
      levels[index].costs[row.subject] = 0
      hasChanged = true
    }
    if hasChanged { nominate(row.terms) }
  }

  /// Adds a dummy's term wherever a variable stands, times the variable's cost there.
  mutating func add(_ term: Term, beside variable: Variable) {
    for index in levels.indices where levels[index][variable] != 0 {
      add([term], times: levels[index][variable], toLevel: index)
    }
  }

  /// The first variable that would lower the objective by rising.
  mutating func takeImprovingVariable() -> Variable? {
    while let variable = candidates.popLeast() {
      isCandidate[variable] = false
      if hasNegativeCost(variable) { return variable }
    }
    return nil
  }

  /// Whether the first term changes its row more cheaply than the second, for each unit of change.
  func isCheaper(_ first: Term, than second: Term) -> Bool {
    for index in levels.indices {
      let firstRate = levels[index][first.variable] / abs(first.coefficient)
      let secondRate = levels[index][second.variable] / abs(second.coefficient)
      let difference = sum(firstRate, -secondRate)
      if difference != 0 { return difference < 0 }
    }
    return false
  }

  private func hasNegativeCost(_ variable: Variable) -> Bool {
    for index in levels.indices where levels[index][variable] != 0 {
      return levels[index][variable] < 0
    }
    return false
  }

  private mutating func nominate(_ terms: [Term]) {
    for term in terms where !isCandidate[term.variable] && hasNegativeCost(term.variable) {
      isCandidate[term.variable] = true
      candidates.insert(term.variable)
    }
  }

  private mutating func add(_ terms: [Term], times factor: Double, toLevel index: Int) {
    let missing = isCandidate.count - levels[index].costs.count
    levels[index].costs.append(contentsOf: repeatElement(0, count: missing))
    for term in terms {
      let cost = sum(levels[index].costs[term.variable], factor * term.coefficient)
      levels[index].costs[term.variable] = abs(cost) < Self.noise ? 0 : cost
    }
  }

  private mutating func level(for priority: Double) -> Int {
    let index = levels.firstIndex { $0.priority <= priority } ?? levels.count
    if index == levels.count || levels[index].priority != priority {
      levels.insert(Level(priority: priority), at: index)
    }
    return index
  }
}

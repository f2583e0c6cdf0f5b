import OnionskinLayout
import OnionskinSupport
import Testing

/// Seeded random systems, against a solver that tries every vertex.
@Suite struct SolverTests {
  @Test(arguments: 0..<6 as Range<UInt64>)
  func everyEditLeavesTheLeastErrorAtEachPriority(group: UInt64) {
    var conflictCount = 0
    for seed in 25 * group..<25 * (group + 1) {
      var trial = Trial(seed: seed)
      for _ in 0..<20 { trial.edit() }
      conflictCount += trial.conflictCount
    }
    #expect(conflictCount > 5)
  }

  /// Systems too large for that are checked against a solver that is given only what is left. Their
  /// many equalities make chains, as layouts do.
  @Test(arguments: 0..<4 as Range<UInt64>)
  func editsOfLargeSystemsLeaveWhatAFreshStartFinds(group: UInt64) {
    for seed in 8 * group..<8 * (group + 1) {
      var trial = Trial(seed: seed, isLarge: true)
      for _ in 0..<150 { trial.edit() }
    }
  }

  @Test func aHigherPriorityOutranksAnyNumberOfLowerOnes() throws {
    var solver = Solver()
    let x = solver.makeVariable()
    for _ in 0..<2000 {
      let heavy = [Term(x, times: 1000)]
      _ = try solver.add(LinearConstraint(heavy, .equal, 0, strength: Strength(priority: 500)))
    }
    _ = try solver.add(LinearConstraint([Term(x)], .equal, 7, strength: Strength(priority: 500.5)))
    solver.updateValues()
    #expect(abs(solver.value(of: x) - 7) < 1e-9)
  }

  /// Beale's problem, on which the simplex method cycles under the steepest-cost rule.
  @Test func aDegenerateProblemDoesNotCycle() throws {
    var solver = Solver()
    let x = (0..<4).map { _ in solver.makeVariable() }
    func add(_ row: [Double], _ relation: LinearConstraint.Relation, _ bound: Double) throws {
      let terms = zip(x, row).map { Term($0, times: $1) }
      let strength = bound == -100 ? Strength(priority: 1) : .required
      _ = try solver.add(LinearConstraint(terms, relation, bound, strength: strength))
    }
    for index in 0..<4 { try add((0..<4).map { $0 == index ? 1 : 0 }, .atLeast, 0) }
    try add([0.25, -8, -1, 9], .atMost, 0)
    try add([0.5, -12, -0.5, 3], .atMost, 0)
    try add([0, 0, 1, 0], .atMost, 1)
    try add([-0.75, 20, -0.5, 6], .atMost, -100)
    solver.updateValues()
    #expect(zip(x, [1.0, 0, 1, 0]).allSatisfy { abs(solver.value(of: $0) - $1) < 1e-9 })
    #expect(!solver.hasStalled)
  }

  @Test func aLongChainFollowsItsFirstLinkAndReportsWhatMoved() throws {
    var solver = Solver()
    let chain = (0..<30_000).map { _ in solver.makeVariable() }
    let bystander = solver.makeVariable()
    _ = try solver.add(LinearConstraint([Term(bystander)], .equal, 3, strength: .required))
    for (earlier, later) in zip(chain, chain.dropFirst()) {
      let terms = [Term(later), Term(earlier, times: -1)]
      _ = try solver.add(LinearConstraint(terms, .equal, 2, strength: .required))
    }
    let first = try solver.add(LinearConstraint([Term(chain[0])], .equal, 0, strength: .required))
    solver.updateValues()
    try solver.setConstant(of: first, to: 5)
    #expect(solver.updateValues().sorted() == chain)
    #expect(solver.value(of: chain[29_999]) == 60_003)
  }
}

/// A system that is edited at random, and checked after each edit.
private struct Trial {
  private static let priorities: [Double] = [750, 500, 250]

  private let seed: UInt64
  private let isLarge: Bool
  private var random: SeededRandom
  private var solver = Solver()
  private let variableCount: Int
  private var live: [(handle: Solver.Handle, constraint: LinearConstraint)] = []
  private(set) var conflictCount = 0

  init(seed: UInt64, isLarge: Bool = false) {
    self.isLarge = isLarge
    self.seed = seed
    random = SeededRandom(seed: seed)
    variableCount = isLarge ? 20 : 2 + Int(seed % 3)
    for _ in 0..<variableCount { _ = solver.makeVariable() }
  }

  mutating func edit() {
    let choice = live.count >= (isLarge ? 40 : 8) ? 5 + pick(5) : live.isEmpty ? 0 : pick(9)
    if choice < 6 {
      let constraint = makeConstraint()
      do { live.append((try solver.add(constraint), constraint)) } catch {
        check(error, of: constraint)
      }
    } else if choice < 8 {
      let index = pick(live.count)
      var changed = live[index].constraint
      changed.constant = Double(pick(13) - 6)
      do {
        try solver.setConstant(of: live[index].handle, to: changed.constant)
        live[index].constraint = changed
      } catch { check(error, of: changed) }
    } else {
      solver.remove(live.remove(at: pick(live.count)).handle)
    }
    solver.updateValues()
    let all = live.map(\.constraint)
    let found = Self.errors(of: all, at: (0..<variableCount).map(solver.value))
    let least = leastErrors(of: all)
    #expect(found[0] < 1e-6 && !solver.hasStalled, "seed \(seed)")
    #expect(
      zip(found, least).allSatisfy { abs($0 - $1) < 1e-6 }, "seed \(seed): \(found), \(least)")
  }

  private mutating func pick(_ count: Int) -> Int { Int(random.next() % UInt64(count)) }

  /// Small whole numbers make for many ties, repeats and degenerate vertices.
  private mutating func makeConstraint() -> LinearConstraint {
    if isLarge, pick(2) == 0 {
      let first = pick(variableCount - 1)
      let link = [Term(first), Term(first + 1, times: -1)]
      return LinearConstraint(link, .equal, Double(pick(3)), strength: .required)
    }
    let factors: [Double] = [1, -1, 1, -1, 2, 0.5, -3]
    let terms = (0...pick(3)).map { _ in Term(pick(variableCount), times: factors[pick(7)]) }
    let relations: [LinearConstraint.Relation] = [.atMost, .equal, .atLeast]
    let strength =
      pick(isLarge ? 4 : 2) == 0 ? .required : Strength(priority: Self.priorities[pick(3)])
    return LinearConstraint(terms, relations[pick(3)], Double(pick(9) - 4), strength: strength)
  }

  /// The set that is named must be one that cannot hold, with no member to spare.
  private mutating func check(_ conflict: Solver.Conflict, of constraint: LinearConstraint) {
    conflictCount += 1
    let set = live.filter { conflict.others.contains($0.handle) }.map(\.constraint) + [constraint]
    #expect(
      set.count == conflict.others.count + 1 && leastErrors(of: set)[0] > 1e-6, "seed \(seed)")
    for index in set.indices {
      var fewer = set
      fewer.remove(at: index)
      #expect(leastErrors(of: fewer)[0] < 1e-6, "seed \(seed)")
    }
  }

  /// The error of the required constraints, and then that at each priority.
  private static func errors(of constraints: [LinearConstraint], at point: [Double]) -> [Double] {
    var errors: [Double] = [0, 0, 0, 0]
    for constraint in constraints {
      var excess = -constraint.constant
      for term in constraint.terms { excess += term.coefficient * point[term.variable] }
      let level = priorities.firstIndex(of: constraint.strength.priority).map { $0 + 1 } ?? 0
      switch constraint.relation {
      case .equal: errors[level] += abs(excess)
      case .atMost: errors[level] += max(excess, 0)
      case .atLeast: errors[level] += max(-excess, 0)
      }
    }
    return errors
  }

  /// The errors are convex, and linear between the constraints' planes. So they are least at a point
  /// where planes meet, and along any direction that those leave free they do not change.
  private func leastErrors(of constraints: [LinearConstraint]) -> [Double] {
    if isLarge { return errorsOfFreshSolver(of: constraints) }
    var least = [Double](repeating: .infinity, count: 4)
    for subset in 0..<1 << constraints.count where subset.nonzeroBitCount <= variableCount {
      let planes = constraints.indices.filter { subset >> $0 & 1 == 1 }.map { constraints[$0] }
      guard let point = meet(planes) else { continue }
      let errors = Self.errors(of: constraints, at: point)
      if let (new, old) = zip(errors, least).first(where: { abs($0 - $1) > 1e-8 }), new < old {
        least = errors
      }
    }
    return least
  }

  /// Required constraints are given as the strongest optional ones, so that no dummy is involved.
  private func errorsOfFreshSolver(of constraints: [LinearConstraint]) -> [Double] {
    var fresh = Solver()
    let variables = (0..<variableCount).map { _ in fresh.makeVariable() }
    for var constraint in constraints.reversed() {
      if constraint.strength == .required { constraint.strength = Strength(priority: 1000) }
      _ = try? fresh.add(constraint)
    }
    fresh.updateValues()
    return Self.errors(of: constraints, at: variables.map(fresh.value))
  }

  /// A point on all the planes, by Gauss-Jordan elimination; nil if they are not independent.
  private func meet(_ planes: [LinearConstraint]) -> [Double]? {
    var rows = planes.map { plane in
      var row = [Double](repeating: 0, count: variableCount) + [plane.constant]
      for term in plane.terms { row[term.variable] += term.coefficient }
      return row
    }
    var pivots: [Int] = []
    for index in rows.indices {
      guard let column = rows[index].dropLast().firstIndex(where: { abs($0) > 1e-9 }) else {
        return nil
      }
      let unit = rows[index].map { $0 / rows[index][column] }
      for other in rows.indices {
        let factor = rows[other][column]
        rows[other] = other == index ? unit : zip(rows[other], unit).map { $0 - factor * $1 }
      }
      pivots.append(column)
    }
    var point = [Double](repeating: 0, count: variableCount)
    for (row, column) in zip(rows, pivots) { point[column] = row[variableCount] }
    return point
  }
}

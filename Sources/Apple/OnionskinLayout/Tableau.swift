import OnionskinSupport

/// The simplex tableau: rows whose subjects and terms are all slacks, errors and dummies.
///
/// A variable that is the subject of no row is 0. Both simplex methods choose by Bland's rule, the
/// lowest-numbered variable among equals, under which they cannot cycle.
struct Tableau {
  /// How far a value may be out of its range, in the caller's units, and still count as inside.
  static let tolerance = 1e-7
  /// Rounding voids Bland's guarantee, so pivots are counted. Real systems take about one a row.
  private static let mostPivotsPerRow = 200

  var table = RowTable()
  var objective = Objective()
  /// For each variable, whether it must be 0. The others that are in rows must not be negative.
  private(set) var isDummy: [Bool] = []
  /// Variables whose values may have changed.
  var touched: [Variable] = []
  /// Whether rounding has kept a method from finishing.
  private(set) var hasStalled = false
  /// Holds at least every subject that is out of its range.
  private var suspects = Heap<Variable>()

  private var mostPivots: Int { Self.mostPivotsPerRow * (table.rows.count + 1) }

  mutating func addColumn(isDummy: Bool) {
    self.isDummy.append(isDummy)
    table.addColumn()
    objective.addColumn(isDummy: isDummy)
  }

  func value(of variable: Variable) -> Double {
    table.index(ofRowFor: variable).map { table.rows[$0].constant } ?? 0
  }

  mutating func insert(_ row: Row) {
    table.insert(row)
    noteChange(ofRowAt: table.rows.count - 1)
  }

  /// Adds a multiple of a variable to the objective.
  mutating func charge(for error: Variable, strength: Strength, times factor: Double) {
    let terms = table.index(ofRowFor: error).map { table.rows[$0].terms } ?? [Term(error)]
    objective.add(terms, strength: strength, times: factor)
  }

  /// Rewrites the rows for a variable that is now less than it was by `amount`.
  mutating func lower(_ variable: Variable, by amount: Double) {
    if let index = table.index(ofRowFor: variable) {
      table.shift(at: index, by: -amount)
      return noteChange(ofRowAt: index)
    }
    for index in table.column(of: variable) {
      table.shift(at: index, by: amount * table.rows[index].coefficient(of: variable))
      noteChange(ofRowAt: index)
    }
  }

  /// The primal method: lowers the objective while every variable stays in its range.
  mutating func optimize() {
    for _ in 0..<mostPivots {
      guard let entering = objective.takeImprovingVariable() else { return }
      // No error is negative, so only rounding can make the objective seem to fall without end.
      if let index = firstRowToReachZero(as: entering, movesBy: 1) {
        pivot(at: index, to: entering)
      }
    }
    hasStalled = true
  }

  /// The dual method: brings every variable into its range while the objective stays least.
  /// - Returns: Nil, or a row that cannot be met. The pivots are then undone.
  mutating func restoreFeasibility() -> Row? {
    var undoing: [(index: Int, subject: Variable)] = []
    while let subject = suspects.popLeast() {
      guard let index = table.index(ofRowFor: subject), needsPivot(at: index) else { continue }
      if undoing.count == mostPivots {
        hasStalled = true
        return nil
      }
      if let entering = cheapestVariable(toMend: table.rows[index]) {
        undoing.append((index, subject))
        pivot(at: index, to: entering)
      } else if abs(table.rows[index].constant) > Self.tolerance {
        let conflict = table.rows[index]
        for step in undoing.reversed() where hasTerm(step.subject, at: step.index) {
          pivot(at: step.index, to: step.subject)
        }
        return conflict
      }
    }
    return nil
  }

  /// Takes out the one equation that a variable came with, and keeps the others in their ranges.
  /// - Returns: That equation, solved for the variable; nil if no row has the variable.
  mutating func eliminate(_ marker: Variable) -> Row? {
    if table.index(ofRowFor: marker) == nil {
      // A dummy's row says that its constraint follows from others, and now it may not.
      let redundant = table.column(of: marker).first { isDummy[table.rows[$0].subject] }
      let index =
        redundant ?? firstRowToReachZero(as: marker, movesBy: 1)
        ?? firstRowToReachZero(as: marker, movesBy: -1)
      if let index { pivot(at: index, to: marker) }
    }
    return table.index(ofRowFor: marker).map { table.remove(at: $0) }
  }

  private func hasTerm(_ variable: Variable, at index: Int) -> Bool {
    table.rows[index].coefficient(of: variable) != 0
  }

  /// A dummy may be the subject only of a row of dummies, which no other pivot can change.
  private func needsPivot(at index: Int) -> Bool {
    isDummy[table.rows[index].subject] || table.rows[index].constant < -Self.tolerance
  }

  private func cheapestVariable(toMend row: Row) -> Variable? {
    let isMet = abs(row.constant) <= Self.tolerance
    // A dummy that is already 0 may leave by either side.
    return cheapestVariable(in: row, toRaise: row.constant < 0)
      ?? (isMet ? cheapestVariable(in: row, toRaise: row.constant >= 0) : nil)
  }

  private func cheapestVariable(in row: Row, toRaise: Bool) -> Variable? {
    var best: Term?
    for term in row.terms where !isDummy[term.variable] && (term.coefficient > 0) == toRaise {
      if let best, !objective.isCheaper(term, than: best) { continue }
      best = term
    }
    return best?.variable
  }

  private mutating func firstRowToReachZero(as variable: Variable, movesBy step: Double) -> Int? {
    var best: (index: Int, distance: Double, subject: Variable)?
    for index in table.column(of: variable) {
      let rate = step * table.rows[index].coefficient(of: variable)
      guard rate < 0 else { continue }
      let subject = table.rows[index].subject
      let distance = max(table.rows[index].constant, 0) / -rate
      if let best, (best.distance, best.subject) < (distance, subject) { continue }
      best = (index, distance, subject)
    }
    return best?.index
  }

  private mutating func pivot(at index: Int, to entering: Variable) {
    touched.append(table.rows[index].subject)
    table.solve(at: index, for: entering)
    let row = table.rows[index]
    objective.substitute(row)
    noteChange(ofRowAt: index)
    let changed = table.substitute(row)
    guard row.constant != 0 else { return }
    for index in changed { noteChange(ofRowAt: index) }
  }

  private mutating func noteChange(ofRowAt index: Int) {
    touched.append(table.rows[index].subject)
    if needsPivot(at: index) { suspects.insert(table.rows[index].subject) }
  }
}

import OnionskinSupport

/// Finds the values that best meet linear constraints, and keeps them best as those change.
///
/// The method is that of Badros, Borning and Stuckey, "The Cassowary Linear Arithmetic Constraint
/// Solving Algorithm" (2001). Each constraint becomes the equation
///
///     terms - constant + sign * (marker - error) = 0
///
/// The marker is an inequality's slack, a required equality's dummy, or an optional equality's
/// second error. A required constraint has no error. No choice depends on hash order, so the same
/// calls give the same answer.
package struct Solver {
  /// Names a constraint in the solver.
  package typealias Handle = Int

  /// Required constraints that cannot all hold, though any fewer of them can.
  package struct Conflict: Error {
    /// Those besides the one that was being added or changed, oldest first.
    package let others: [Handle]
  }

  private struct Record {
    let marker: Variable
    let error: Variable?
    let sign: Double
    /// The variables that the objective counts.
    let charged: [Variable]
    var constraint: LinearConstraint

    var strength: Strength { constraint.strength }
  }

  /// A definition of up to this many terms is copied into those that rest on it.
  private static let shortRow = 6

  private var tableau = Tableau()
  private var definitions = Definitions()
  /// Sums of dummies, each of which stands in the other rows as one dummy. A length that follows from
  /// n required equalities would otherwise put n terms into every row that names it.
  private var bundles = Definitions()
  private var records: [Record?] = []
  /// For each variable, the constraint that it came with; nil for the caller's own and for bundles.
  private var owners: [Handle?] = []
  private var values: [Double] = []
  private var isStale: [Bool] = []
  private var hasDrifted = false
  /// How many constraints may be checked, in return for the work done since the last check.
  private var checkingCredit = 0

  package init() {}

  /// Whether rounding has kept the solver from an answer, as wildly unlike coefficients might.
  package var hasStalled: Bool { tableau.hasStalled || hasDrifted }

  /// Makes a variable, which is 0 until a constraint needs it to be something else.
  package mutating func makeVariable() -> Variable { makeVariable(owner: nil, isDummy: false) }

  /// A variable's value at the last `updateValues()`.
  package func value(of variable: Variable) -> Double { values[variable] }

  /// Adds a constraint. If that throws, the solver is as it was.
  package mutating func add(_ constraint: LinearConstraint) throws(Conflict) -> Handle {
    let handle = records.count
    let record = makeRecord(for: constraint)
    records.append(record)
    var row = Row(constant: -constraint.constant)
    for term in constraint.terms { row.add(term.variable, times: term.coefficient) }
    let subject = chooseSubject(of: &row, preferring: constraint.terms)
    row.add(record.marker, times: record.sign)
    if let error = record.error { row.add(error, times: -record.sign) }
    if let subject {
      row.solve(for: subject)
      definitions.table.insert(row)
      tableau.touched.append(subject)
    } else {
      let isMarkerNegative = row.constant * record.sign > 0
      row.solve(for: isMarkerNegative ? record.error ?? record.marker : record.marker)
      tableau.insert(row)
    }
    if let conflict = tableau.restoreFeasibility() {
      defer { remove(handle) }
      throw self.conflict(in: conflict, besides: handle)
    }
    for error in record.charged { tableau.charge(for: error, strength: record.strength, times: 1) }
    tableau.optimize()
    return handle
  }

  /// Removes a constraint, unless it has already gone.
  package mutating func remove(_ handle: Handle) {
    guard let record = exchange(&records[handle], with: nil) else { return }
    for error in record.charged { tableau.charge(for: error, strength: record.strength, times: -1) }
    unbundle(record.marker)
    // The two stand in every equation as their difference, so they leave together.
    let pair = [record.marker] + (record.error.map { [$0] } ?? [])
    let leaving = pair.first { tableau.table.index(ofRowFor: $0) != nil } ?? record.marker
    if let row = tableau.eliminate(leaving) {
      substituteInDefinitions(row)
    } else if let (freed, row) = definitions.eliminate(leaving) {
      tableau.touched.append(freed)
      substituteInDefinitions(row)
    }
    for variable in pair {
      // Rounding may have left a trace of it.
      let zero = Row(subject: variable)
      substituteInDefinitions(zero)
      _ = tableau.table.substitute(zero)
      tableau.objective.substitute(zero)
    }
    tableau.optimize()
  }

  /// Changes a constraint's constant. If that throws, the solver is as it was.
  package mutating func setConstant(of handle: Handle, to constant: Double) throws(Conflict) {
    guard let record = records[handle], record.constraint.constant != constant else { return }
    let amount = (record.constraint.constant - constant) * record.sign
    unbundle(record.marker)
    lower(record.marker, by: amount)
    if let conflict = tableau.restoreFeasibility() {
      lower(record.marker, by: -amount)
      throw self.conflict(in: conflict, besides: handle)
    }
    records[handle]?.constraint.constant = constant
  }

  /// Works out the values that the changes so far can have reached.
  /// - Returns: The caller's variables whose values are new.
  @discardableResult package mutating func updateValues() -> [Variable] {
    var stale: [Variable] = []
    var waiting = exchange(&tableau.touched, with: [])
    while let variable = waiting.popLast() {
      guard !exchange(&isStale[variable], with: true) else { continue }
      stale.append(variable)
      for index in definitions.table.column(of: variable) {
        waiting.append(definitions.table.rows[index].subject)
      }
    }
    let oldValues = stale.map { values[$0] }
    for variable in stale { values[variable] = tableau.value(of: variable) }
    for index in definitions.search(from: stale, where: { [isStale] in isStale[$0] }) {
      let row = definitions.table.rows[index]
      values[row.subject] = row.terms.reduce(row.constant) {
        $0 + $1.coefficient * values[$1.variable]
      }
    }
    for variable in stale { isStale[variable] = false }
    checkAnswer(afterUpdating: stale.count)
    return zip(stale, oldValues).filter { isCallers($0) && values[$0] != $1 }.map(\.0)
  }

  /// Whether a variable has another value in an answer that is as good at every priority.
  package func isAmbiguous(_ variable: Variable) -> Bool {
    let weakest = Strength(priority: -.greatestFiniteMagnitude)
    return [-1.0, 1.0].contains { step in
      var probe = self
      probe.updateValues()
      let value = probe.value(of: variable)
      _ = try? probe.add(
        LinearConstraint([Term(variable)], .equal, value + step, strength: weakest))
      probe.updateValues()
      return abs(probe.value(of: variable) - value) > Tableau.tolerance
    }
  }

  /// Tests the answer against the required constraints as they were given. A large system is tested
  /// less often than it changes, so that a small change stays cheap.
  private mutating func checkAnswer(afterUpdating count: Int) {
    let freeCredit = 500
    let creditPerValue = 8
    let tolerance = 0.01
    checkingCredit += freeCredit + creditPerValue * count
    guard checkingCredit >= records.count else { return }
    checkingCredit = 0
    for case let record? in records where record.strength.isRequired {
      if !record.constraint.holds(for: values, tolerance: tolerance) { hasDrifted = true }
    }
  }

  private mutating func makeVariable(owner: Handle?, isDummy: Bool) -> Variable {
    tableau.addColumn(isDummy: isDummy)
    definitions.addColumn()
    bundles.addColumn()
    owners.append(owner)
    values.append(0)
    isStale.append(false)
    return owners.count - 1
  }

  private mutating func makeRecord(for constraint: LinearConstraint) -> Record {
    let isRequired = constraint.strength.isRequired
    let isEquality = constraint.relation == .equal
    let marker = makeVariable(owner: records.count, isDummy: isRequired && isEquality)
    let error = isRequired ? nil : makeVariable(owner: records.count, isDummy: false)
    return Record(
      marker: marker, error: error, sign: constraint.relation == .atLeast ? -1 : 1,
      charged: error.map { isEquality ? [marker, $0] : [$0] } ?? [],
      constraint: constraint)
  }

  /// A free variable of the caller's that a new row can define. Unless one stands in the row itself,
  /// the row is expanded.
  private mutating func chooseSubject(of row: inout Row, preferring terms: [Term]) -> Variable? {
    let variables = terms.map(\.variable).filter { row.coefficient(of: $0) != 0 }
    let free = variables.filter { !definitions.isDefined($0) }
    if let first = free.first {
      guard definitions.table.uses(first) else { return first }
      _ = definitions.search(from: variables.filter(definitions.isDefined))
      if let unreached = free.first(where: { !definitions.wasReached($0) }) { return unreached }
    }
    definitions.cancelNeighbors(in: &row)
    shortenDefinitions(under: row)
    row = definitions.expand(row, with: tableau.table)
    bundleDummies(of: &row)
    // The newest is likely to be the last that another constraint names, which expands it again.
    return row.terms.last { isCallers($0.variable) }?.variable
  }

  private func isCallers(_ variable: Variable) -> Bool {
    owners[variable] == nil && !tableau.isDummy[variable]
  }

  /// Flattens the definitions that a row rests on, where that leaves them short, so that the next
  /// expansion need not walk as far.
  private mutating func shortenDefinitions(under row: Row) {
    for index in definitions.search(from: row.terms.map(\.variable)) {
      guard var flat = definitions.flattened(at: index, most: Self.shortRow),
        flat.terms.count(where: { !tableau.isDummy[$0.variable] }) <= Self.shortRow - 2
      else { continue }
      bundleDummies(of: &flat)
      definitions.table.replace(at: index, with: flat)
    }
  }

  /// Leaves a row with at most two dummies. One that is the subject of a row is not a parameter,
  /// and stays as it is.
  private mutating func bundleDummies(of row: inout Row) {
    func isBundled(_ term: Term) -> Bool {
      tableau.isDummy[term.variable] && tableau.table.index(ofRowFor: term.variable) == nil
    }
    let dummies = row.terms.filter(isBundled)
    guard dummies.count > 2 else { return }
    row.terms.removeAll(where: isBundled)
    let bundle = makeVariable(owner: nil, isDummy: true)
    bundles.table.insert(Row(subject: bundle, terms: dummies))
    row.add(bundle, times: 1)
  }

  /// Takes a dummy out of the bundles, and writes it beside them in the rows where they stand.
  private mutating func unbundle(_ dummy: Variable) {
    guard bundles.table.uses(dummy) else { return }
    var shares: [Variable: Double] = [dummy: 1]
    // A bundle is newer than its members.
    for bundle in bundles.dependents(of: dummy).ordered() {
      let members = bundles.table.index(ofRowFor: bundle).map { bundles.table.rows[$0].terms } ?? []
      let share = members.reduce(0) { sum($0, $1.coefficient * (shares[$1.variable] ?? 0)) }
      guard share != 0 else { continue }
      shares[bundle] = share
      let term = Term(dummy, times: share)
      tableau.table.add(term, beside: bundle)
      tableau.objective.add(term, beside: bundle)
      definitions.table.add(term, beside: bundle)
    }
    _ = bundles.table.substitute(Row(subject: dummy))
  }

  private mutating func substituteInDefinitions(_ row: Row) {
    for index in definitions.table.substitute(row) {
      tableau.touched.append(definitions.table.rows[index].subject)
    }
  }

  /// Rewrites every row for a marker that is now less than it was by `amount`.
  private mutating func lower(_ marker: Variable, by amount: Double) {
    tableau.lower(marker, by: amount)
    for index in definitions.table.column(of: marker) {
      let rate = definitions.table.rows[index].coefficient(of: marker)
      definitions.table.shift(at: index, by: amount * rate)
      tableau.touched.append(definitions.table.rows[index].subject)
    }
  }

  private mutating func conflict(in row: Row, besides handle: Handle) -> Conflict {
    let markers = [row.subject] + bundles.expand(row, with: nil).terms.map(\.variable)
    return Conflict(others: markers.compactMap { owners[$0] }.filter { $0 != handle }.ordered())
  }
}

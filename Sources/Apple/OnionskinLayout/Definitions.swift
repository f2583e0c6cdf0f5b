import OnionskinSupport

/// Rows that define variables which the simplex methods never choose, such as the caller's.
///
/// Those methods never read these rows, so they are not kept in terms of the tableau's
/// parameters. Each may name any other variable, so long as none leads back to itself. A chain of n
/// boxes is then n short rows, where substitution would make n²/2 terms.
struct Definitions {
  var table = RowTable()
  /// For each variable, the last search that met it.
  private var lastSearches: [Int] = []
  private var searchCount = 0
  /// The coefficients of a sum that is being expanded, and otherwise 0.
  private var scratch: [Double] = []

  mutating func addColumn() {
    table.addColumn()
    lastSearches.append(0)
    scratch.append(0)
  }

  func isDefined(_ variable: Variable) -> Bool { table.index(ofRowFor: variable) != nil }

  /// Whether the last search met a variable.
  func wasReached(_ variable: Variable) -> Bool { lastSearches[variable] == searchCount }

  /// The rows that some variables rest on, each after those that it rests on itself.
  /// - Parameter isWanted: Whether the search goes on into a variable's row.
  mutating func search(
    from variables: [Variable], where isWanted: (Variable) -> Bool = { _ in true }
  ) -> [Int] {
    searchCount += 1
    var order: [Int] = []
    // A chain may be longer than the call stack is deep.
    var path: [(index: Int, next: Int)] = []
    func enter(_ variable: Variable) {
      guard lastSearches[variable] != searchCount else { return }
      lastSearches[variable] = searchCount
      if let index = table.index(ofRowFor: variable), isWanted(variable) { path.append((index, 0)) }
    }
    for variable in variables {
      enter(variable)
      while let (index, next) = path.last {
        if next < table.rows[index].terms.count {
          path[path.count - 1].next += 1
          enter(table.rows[index].terms[next].variable)
        } else {
          order.append(index)
          path.removeLast()
        }
      }
    }
    return order
  }

  /// The subjects of the rows that rest on a variable.
  mutating func dependents(of variable: Variable) -> [Variable] {
    searchCount += 1
    var found: [Variable] = []
    var waiting = [variable]
    while let next = waiting.popLast() {
      for index in table.column(of: next) where !wasReached(table.rows[index].subject) {
        let subject = table.rows[index].subject
        lastSearches[subject] = searchCount
        found.append(subject)
        waiting.append(subject)
      }
    }
    return found
  }

  /// Replaces each variable of a row whose definition names another of them, which may then cancel.
  /// The distance between two links of a chain is thus found without a walk along it.
  func cancelNeighbors(in row: inout Row) {
    for term in row.terms {
      guard let index = table.index(ofRowFor: term.variable) else { continue }
      let definition = table.rows[index]
      let hasNeighbor = row.terms.contains {
        isDefined($0.variable) && definition.coefficient(of: $0.variable) != 0
      }
      if hasNeighbor { row.add(definition, times: row.remove(term.variable)) { _ in } }
    }
  }

  /// A row in terms of variables that have no definition; nil if that takes more than one step, or
  /// if there are more than `most` of them in a row that it rests on.
  func flattened(at index: Int, most: Int) -> Row? {
    func definition(of term: Term) -> Row? {
      table.index(ofRowFor: term.variable).map { table.rows[$0] }
    }
    func isFlat(_ row: Row) -> Bool {
      row.terms.count <= most && !row.terms.contains { isDefined($0.variable) }
    }
    var row = table.rows[index]
    guard row.terms.allSatisfy({ definition(of: $0).map(isFlat) ?? true }) else { return nil }
    for term in row.terms {
      if let inner = definition(of: term) {
        row.add(inner, times: row.remove(term.variable)) { _ in }
      }
    }
    return row
  }

  /// The same right side, in terms of variables that are the subject of no row, here or in `others`.
  mutating func expand(_ row: Row, with others: RowTable?) -> Row {
    var expanded = Row()
    var met: [Variable] = []
    func add(_ row: Row, times factor: Double) {
      guard factor != 0 else { return }
      expanded.constant = sumOfConstants(expanded.constant, factor * row.constant)
      for term in row.terms {
        if scratch[term.variable] == 0 { met.append(term.variable) }
        scratch[term.variable] = sum(scratch[term.variable], factor * term.coefficient)
      }
    }
    func take(_ variable: Variable) -> Double {
      defer { scratch[variable] = 0 }
      return scratch[variable]
    }
    add(row, times: 1)
    for index in search(from: row.terms.map(\.variable)).reversed() {
      add(table.rows[index], times: take(table.rows[index].subject))
    }
    for variable in met {
      guard let others, let index = others.index(ofRowFor: variable) else { continue }
      add(others.rows[index], times: take(variable))
    }
    for variable in met.ordered() where scratch[variable] != 0 {
      expanded.terms.append(Term(variable, times: take(variable)))
    }
    return expanded
  }

  /// Takes out the one equation that a variable came with. The subject of its row becomes free.
  /// - Returns: That subject, and the equation solved for the variable; nil if no row has it.
  mutating func eliminate(_ marker: Variable) -> (freed: Variable, row: Row)? {
    let users = table.column(of: marker)
    // The chosen row is substituted in the others, so it must rest on none of them.
    let order = users.count > 1 ? search(from: users.map { table.rows[$0].subject }) : users
    guard let index = order.first(where: { table.rows[$0].coefficient(of: marker) != 0 })
    else { return nil }
    var row = table.remove(at: index)
    let freed = row.subject
    row.solve(for: marker)
    return (freed, row)
  }
}

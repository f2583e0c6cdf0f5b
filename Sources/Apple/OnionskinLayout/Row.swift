/// The sum of two coefficients, or exactly 0 if they cancel but for rounding. What rounding leaves
/// must never be pivoted on, and a multiplier that came from a `Float` is no more exact than this.
func sum(_ first: Double, _ second: Double) -> Double {
  let relativeNoise = 1e-7
  let total = first + second
  return abs(total) <= relativeNoise * abs(first) ? 0 : total
}

/// The sum of two constants, or exactly 0 if they cancel but for rounding, so that ties stay ties.
func sumOfConstants(_ first: Double, _ second: Double) -> Double {
  let noise = 1e-10
  let total = first + second
  return abs(total) <= noise ? 0 : total
}

/// The equation `subject = constant + terms`.
struct Row {
  /// Up to this many terms are added one by one, which leaves the rest of a long row untouched.
  private static let fewTerms = 8

  /// The subject of a row that is not in use.
  static let noSubject: Variable = -1

  var subject = Row.noSubject
  var constant = 0.0
  /// In the order of their variables. No coefficient is 0.
  var terms: [Term] = []

  func coefficient(of variable: Variable) -> Double {
    let index = place(of: variable)
    return index < terms.count && terms[index].variable == variable ? terms[index].coefficient : 0
  }

  /// - Returns: The coefficient that the variable had.
  @discardableResult mutating func remove(_ variable: Variable) -> Double {
    let index = place(of: variable)
    guard index < terms.count, terms[index].variable == variable else { return 0 }
    return terms.remove(at: index).coefficient
  }

  /// - Returns: Whether the variable is new to the row.
  @discardableResult mutating func add(_ variable: Variable, times coefficient: Double) -> Bool {
    guard coefficient != 0 else { return false }
    let index = place(of: variable)
    guard index < terms.count, terms[index].variable == variable else {
      terms.insert(Term(variable, times: coefficient), at: index)
      return true
    }
    terms[index].coefficient = sum(terms[index].coefficient, coefficient)
    if terms[index].coefficient == 0 { terms.remove(at: index) }
    return false
  }

  /// Adds a multiple of another row's right side, and calls `didGain` with each new variable.
  mutating func add(_ other: Row, times factor: Double, didGain: (Variable) -> Void) {
    constant = sumOfConstants(constant, factor * other.constant)
    guard other.terms.count > Self.fewTerms else {
      for term in other.terms where add(term.variable, times: factor * term.coefficient) {
        didGain(term.variable)
      }
      return
    }
    var merged: [Term] = []
    merged.reserveCapacity(terms.count + other.terms.count)
    var index = 0
    for term in other.terms {
      while index < terms.count, terms[index].variable < term.variable {
        merged.append(terms[index])
        index += 1
      }
      var coefficient = factor * term.coefficient
      if index < terms.count, terms[index].variable == term.variable {
        coefficient = sum(terms[index].coefficient, coefficient)
        index += 1
      } else {
        didGain(term.variable)
      }
      if coefficient != 0 { merged.append(Term(term.variable, times: coefficient)) }
    }
    merged.append(contentsOf: terms[index...])
    terms = merged.count < merged.capacity / 4 ? merged.map { $0 } : merged
  }

  /// Makes one of the terms' variables the subject. A row with no subject says `0 = right side`.
  mutating func solve(for variable: Variable) {
    if subject != Self.noSubject { add(subject, times: -1) }
    let divisor = -remove(variable)
    constant /= divisor
    for index in terms.indices { terms[index].coefficient /= divisor }
    subject = variable
  }

  /// The index of the first term whose variable is not before this one.
  private func place(of variable: Variable) -> Int {
    var low = 0
    var high = terms.count
    while low < high {
      let middle = (low + high) / 2
      if terms[middle].variable < variable { low = middle + 1 } else { high = middle }
    }
    return low
  }
}

/// Sparse rows, with an index of the rows that each variable is a term of.
struct RowTable {
  private(set) var rows: [Row] = []
  /// For each variable, the index of the row that it is the subject of.
  private var homes: [Int?] = []
  /// For each variable, the indices of the rows that have it. A row that has lost it stays listed
  /// until the column is next read, so that losing a term costs nothing.
  private var columns: [[Int]] = []
  /// For each row, the last reading of a column that met it.
  private var lastReadings: [Int] = []
  private var readingCount = 0

  mutating func addColumn() {
    homes.append(nil)
    columns.append([])
  }

  func index(ofRowFor subject: Variable) -> Int? { homes[subject] }

  mutating func insert(_ row: Row) {
    homes[row.subject] = rows.count
    for term in row.terms { columns[term.variable].append(rows.count) }
    rows.append(row)
    lastReadings.append(0)
  }

  mutating func remove(at index: Int) -> Row {
    let row = rows[index]
    homes[row.subject] = nil
    rows[index] = Row()
    return row
  }

  mutating func shift(at index: Int, by amount: Double) {
    rows[index].constant = sumOfConstants(rows[index].constant, amount)
  }

  mutating func replace(at index: Int, with row: Row) {
    for term in row.terms { columns[term.variable].append(index) }
    rows[index] = row
  }

  /// Adds a term wherever a variable stands, times the variable's coefficient there.
  mutating func add(_ term: Term, beside variable: Variable) {
    for index in column(of: variable) {
      let coefficient = term.coefficient * rows[index].coefficient(of: variable)
      if rows[index].add(term.variable, times: coefficient) { columns[term.variable].append(index) }
    }
  }

  /// Whether any row has a variable among its terms.
  mutating func uses(_ variable: Variable) -> Bool {
    while let last = columns[variable].last, rows[last].coefficient(of: variable) == 0 {
      columns[variable].removeLast()
    }
    return !columns[variable].isEmpty
  }

  /// The indices of the rows that have a variable among their terms.
  mutating func column(of variable: Variable) -> [Int] {
    readingCount += 1
    var live: [Int] = []
    for index in columns[variable] where lastReadings[index] != readingCount {
      lastReadings[index] = readingCount
      if rows[index].coefficient(of: variable) != 0 { live.append(index) }
    }
    columns[variable] = live
    return live
  }

  /// Gives a row another subject, which the other rows still have among their terms.
  mutating func solve(at index: Int, for variable: Variable) {
    let old = rows[index].subject
    homes[old] = nil
    columns[old].append(index)
    rows[index].solve(for: variable)
    homes[variable] = index
  }

  /// Puts a row's right side in the place of its subject, everywhere.
  /// - Returns: The indices of the rows that changed.
  mutating func substitute(_ row: Row) -> [Int] {
    let changed = column(of: row.subject)
    for index in changed {
      let factor = rows[index].remove(row.subject)
      rows[index].add(row, times: factor) { columns[$0].append(index) }
    }
    columns[row.subject] = []
    return changed
  }
}

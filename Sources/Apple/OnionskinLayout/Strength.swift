/// How much it matters that a constraint holds.
package struct Strength: Equatable, Sendable {
  /// The error at one priority outranks any error at all lower ones. Errors at one priority add up.
  package var priority: Double
  /// What a unit of error costs among answers that are equally good at every priority. It may be
  /// negative.
  package var tieCost: Double

  /// A constraint that must hold exactly.
  package static let required = Strength(priority: .infinity)

  package init(priority: Double, tieCost: Double = 0) {
    self.priority = priority
    self.tieCost = tieCost
  }

  package var isRequired: Bool { priority == .infinity }
}

/// An unknown of one solver. Variables are numbered from 0 in the order of their making.
package typealias Variable = Int

/// A multiple of a variable.
package struct Term: Sendable {
  package var variable: Variable
  package var coefficient: Double

  package init(_ variable: Variable, times coefficient: Double = 1) {
    self.variable = variable
    self.coefficient = coefficient
  }
}

/// Says how the sum of some terms compares with a constant. All its numbers must be finite.
package struct LinearConstraint: Sendable {
  package enum Relation: Sendable { case atMost, equal, atLeast }

  /// Where there is a choice, it is the earlier variables that move to meet the constraint.
  package var terms: [Term]
  package var relation: Relation
  package var constant: Double
  package var strength: Strength

  package init(_ terms: [Term], _ relation: Relation, _ constant: Double, strength: Strength) {
    self.terms = terms
    self.relation = relation
    self.constant = constant
    self.strength = strength
  }

  /// Whether some values meet the constraint, to within a tolerance.
  func holds(for values: [Double], tolerance: Double) -> Bool {
    let excess = terms.reduce(-constant) { $0 + $1.coefficient * values[$1.variable] }
    return (relation == .atLeast || excess <= tolerance)
      && (relation == .atMost || excess >= -tolerance)
  }

  /// Whether the two differ at most in their constants.
  package func isParallel(to other: LinearConstraint) -> Bool {
    guard relation == other.relation, strength == other.strength else { return false }
    return terms.elementsEqual(other.terms) {
      $0.variable == $1.variable && sum($0.coefficient, -$1.coefficient) == 0
    }
  }
}

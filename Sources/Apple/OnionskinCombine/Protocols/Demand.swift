extension Subscribers {
  /// How many values a subscriber wants.
  public struct Demand: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
    /// The number, or nil if there is no limit.
    public let max: Int?

    /// As many values as there are.
    public static let unlimited: Demand = Demand(max: nil)
    /// No values.
    public static let none: Demand = Demand(max: 0)

    /// A number of values. A negative number is a finding, and counts as 0.
    public static func max(_ value: Int) -> Demand {
      if value < 0 {
        reportMistake(
          .invalidValue,
          "A demand cannot be negative, and this one is \(value). Use .none to ask for no values.")
      }
      return Demand(max: Swift.max(0, value))
    }

    /// The demand as it is written in code.
    public var description: String { max.map { "max(\($0))" } ?? "unlimited" }

    /// Whether the first is for fewer values.
    public static func < (lhs: Demand, rhs: Demand) -> Bool {
      rhs.max.map { lhs < $0 } ?? (lhs.max != nil)
    }

    /// The sum, which is unlimited if it is too large to count.
    public static func + (lhs: Demand, rhs: Demand) -> Demand {
      rhs.max.map { lhs + $0 } ?? .unlimited
    }

    /// The difference, which is never negative. An unlimited demand stays so.
    public static func - (lhs: Demand, rhs: Demand) -> Demand {
      lhs == .unlimited ? lhs : rhs.max.map { lhs - $0 } ?? .none
    }

    /// The sum, which is unlimited if it is too large to count.
    public static func + (lhs: Demand, rhs: Int) -> Demand {
      lhs.changed { $0.addingReportingOverflow(rhs) }
    }

    /// The difference, which is never negative.
    public static func - (lhs: Demand, rhs: Int) -> Demand {
      lhs.changed { $0.subtractingReportingOverflow(rhs) }
    }

    /// The product, which is unlimited if it is too large to count.
    public static func * (lhs: Demand, rhs: Int) -> Demand {
      lhs.changed { $0.multipliedReportingOverflow(by: rhs) }
    }

    /// Adds a demand.
    public static func += (lhs: inout Demand, rhs: Demand) { lhs = lhs + rhs }

    /// Adds a number.
    public static func += (lhs: inout Demand, rhs: Int) { lhs = lhs + rhs }

    /// Takes a demand away.
    public static func -= (lhs: inout Demand, rhs: Demand) { lhs = lhs - rhs }

    /// Takes a number away.
    public static func -= (lhs: inout Demand, rhs: Int) { lhs = lhs - rhs }

    /// Multiplies by a number.
    public static func *= (lhs: inout Demand, rhs: Int) { lhs = lhs * rhs }

    private func changed(by change: (Int) -> (partialValue: Int, overflow: Bool)) -> Demand {
      guard let result = max.map(change), !result.overflow else { return .unlimited }
      return Demand(max: Swift.max(0, result.partialValue))
    }
  }
}

// MARK: Comparing with a number

extension Subscribers.Demand {
  /// Whether the demand is for exactly so many values.
  public static func == (lhs: Self, rhs: Int) -> Bool { lhs.max == rhs }
  /// Whether the demand is for exactly so many values.
  public static func == (lhs: Int, rhs: Self) -> Bool { rhs == lhs }
  /// Whether the demand is for other than so many values.
  public static func != (lhs: Self, rhs: Int) -> Bool { lhs.max != rhs }
  /// Whether the demand is for other than so many values.
  public static func != (lhs: Int, rhs: Self) -> Bool { rhs != lhs }
  /// Whether the demand is for fewer than so many values.
  public static func < (lhs: Self, rhs: Int) -> Bool { lhs.max.map { $0 < rhs } ?? false }
  /// Whether the demand is for fewer than so many values.
  public static func > (lhs: Int, rhs: Self) -> Bool { rhs < lhs }
  /// Whether the demand is for at most so many values.
  public static func <= (lhs: Self, rhs: Int) -> Bool { !(lhs > rhs) }
  /// Whether the demand is for at most so many values.
  public static func >= (lhs: Int, rhs: Self) -> Bool { rhs <= lhs }
  /// Whether the demand is for more than so many values.
  public static func > (lhs: Self, rhs: Int) -> Bool { lhs.max.map { $0 > rhs } ?? true }
  /// Whether the demand is for more than so many values.
  public static func < (lhs: Int, rhs: Self) -> Bool { rhs > lhs }
  /// Whether the demand is for at least so many values.
  public static func >= (lhs: Self, rhs: Int) -> Bool { !(lhs < rhs) }
  /// Whether the demand is for at least so many values.
  public static func <= (lhs: Int, rhs: Self) -> Bool { rhs >= lhs }
}

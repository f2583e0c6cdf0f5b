/// Which sequences of events an interruption sweep tries.
public struct SweepPlan: Sendable {
  /// The seconds between the instants that are tried, besides those round each boundary.
  public var spacing: Double
  /// How many longer, seeded sequences follow the pairs.
  public var sequences: Int
  /// The most events in one of those.
  public var length: Int
  /// Picks those sequences.
  public var seed: UInt64
  var only: [(time: Double, event: String)]?

  /// Creates a plan that tries every event and every pair of events, and then longer sequences.
  public init(spacing: Double = 0.01, sequences: Int = 200, length: Int = 8, seed: UInt64 = 1) {
    self.spacing = spacing
    self.sequences = sequences
    self.length = length
    self.seed = seed
  }

  /// A plan of one sequence, as a failed sweep prints it.
  public static func replay(_ events: [(time: Double, event: String)]) -> SweepPlan {
    var plan = SweepPlan()
    plan.only = events
    return plan
  }
}

import OnionskinTesting

private func use(_ x: inout OnionskinTesting.Settled<Int>, setUp: (Stage) throws -> Void) throws {
  _ = x as Settled<Int>
  reads(x, \.component, Int.self)
  reads(x, \.events, [String].self)
  _ = try x.looks(like: setUp) as Bool
}

private func use(_ x: inout OnionskinTesting.SweepPlan) {
  _ = x as SweepPlan
  _ =
    SweepPlan(
      spacing: any(Double.self), sequences: any(Int.self), length: any(Int.self),
      seed: any(UInt64.self)) as SweepPlan
  _ = SweepPlan() as SweepPlan
  writes(&x.length, Int.self)
  writes(&x.seed, UInt64.self)
  writes(&x.sequences, Int.self)
  writes(&x.spacing, Double.self)
  _ = SweepPlan.replay(any([(time: Double, event: String)].self)) as SweepPlan
  isSendable(x)
}

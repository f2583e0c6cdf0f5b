import OnionskinMotion

private func use(_ x: inout OnionskinMotion.AnimatedValue<Double>) {
  _ = x as AnimatedValue<Double>
  _ = AnimatedValue<Double>(any(Double.self)) as AnimatedValue<Double>
  reads(x, \.target, Double.self)
  x.animate(
    to: any(Double.self), at: any(Double.self), duration: any(Double.self),
    curve: any(TimingCurve.self))
  x.animate(to: any(Double.self), at: any(Double.self))
  _ = x.value(at: any(Double.self)) as Double
  isSendable(x)
}

private func use(_ x: inout Double) {
  _ = x.blended(to: any(Double.self), by: any(Double.self)) as Double
  isSendable(x)
  _ = x as any Interpolatable
}

private func use<T: OnionskinMotion.Interpolatable>(_ x: inout T) {
  isSendable(x)
  _ = x.blended(to: any(T.self), by: any(Double.self)) as T
}

private func use(_ x: inout OnionskinMotion.TimingCurve) {
  _ = x as TimingCurve
  _ =
    TimingCurve(any(Double.self), any(Double.self), any(Double.self), any(Double.self))
    as TimingCurve
  _ = TimingCurve.easeIn as TimingCurve
  _ = TimingCurve.easeInOut as TimingCurve
  _ = TimingCurve.easeOut as TimingCurve
  _ = TimingCurve.linear as TimingCurve
  _ = TimingCurve.standard as TimingCurve
  _ = x.value(at: any(Double.self)) as Double
  isSendable(x)
  _ = x as any Hashable
}

private struct ClientInterpolatable: Interpolatable {
  func blended(to other: ClientInterpolatable, by fraction: Double) -> ClientInterpolatable {
    any()
  }
}

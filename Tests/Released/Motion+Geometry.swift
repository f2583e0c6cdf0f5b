import OnionskinGeometry
import OnionskinMotion

private func use(_ x: inout Point) {
  isSendable(x)
  _ = x as any Interpolatable
}

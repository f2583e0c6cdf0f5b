import OnionskinDrawing
import OnionskinEffects

private func use(_ x: inout OnionskinEffects.SplitMorphButton) {
  _ = x.drawing(at: any(Double.self)) as Drawing
}

private func use(_ x: inout OnionskinEffects.SplitMorphStyle) {
  writes(&x.color, Color.self)
}

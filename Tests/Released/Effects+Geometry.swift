import OnionskinEffects
import OnionskinGeometry

private func use(_ x: inout OnionskinEffects.SplitMorphButton) {
  _ =
    SplitMorphButton(
      frame: any(Rect.self), style: any(SplitMorphStyle.self), isPlaying: any(Bool.self),
      action: any((() -> Void).self)) as SplitMorphButton
  writes(&x.frame, Rect.self)
  _ = x.contains(any(Point.self)) as Bool
  _ = x.path(shift: any(Double.self)) as Path
}

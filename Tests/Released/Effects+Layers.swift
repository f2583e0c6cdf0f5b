import OnionskinEffects
import OnionskinLayers

private func use(_ x: inout OnionskinEffects.EqualizerLayer) {
  _ = x as CALayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinEffects.EqualizerStyle) {
  writes(&x.background, CGColor.self)
  writes(&x.loopDuration, CFTimeInterval.self)
  writes(&x.stepDuration, CFTimeInterval.self)
  writes(&x.tint, CGColor.self)
}

private func use(_ x: inout OnionskinEffects.GoalBurstLayer) {
  _ = x as CALayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinEffects.GoalBurstStyle) {
  writes(&x.background, CGColor.self)
  writes(&x.burstDuration, CFTimeInterval.self)
  writes(&x.burstTime, CFTimeInterval.self)
  writes(&x.captionColor, CGColor.self)
  writes(&x.cleanupTime, CFTimeInterval.self)
  writes(&x.color, CGColor.self)
  writes(&x.fadeDelay, CFTimeInterval.self)
  writes(&x.fadeDuration, CFTimeInterval.self)
  writes(&x.fillDuration, CFTimeInterval.self)
  writes(&x.groupDuration, CFTimeInterval.self)
  writes(&x.pulseDuration, CFTimeInterval.self)
  writes(&x.revealDuration, CFTimeInterval.self)
  writes(&x.revealTime, CFTimeInterval.self)
  writes(&x.trackColor, CGColor.self)
}

private func use(_ x: inout OnionskinEffects.HeroRaysStyle) {
  writes(&x.background, CGColor.self)
  writes(&x.labelColor, CGColor.self)
  writes(&x.period, CFTimeInterval.self)
  writes(&x.rayColor, CGColor.self)
  writes(&x.strokeColor, CGColor?.self)
}

private func use(_ x: inout OnionskinEffects.HeroRaysView) {
  _ = x as UIView
}

@MainActor private func useOnMainActor(_ x: inout OnionskinEffects.HeroRaysView) {
  x.willMove(toSuperview: any(UIView?.self))
  _ = x as any CALayerDelegate
}

private func use(_ x: inout OnionskinEffects.MorphStudyLayer) {
  _ = x as CAShapeLayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinEffects.MorphStudyLayer.Technique) {
  _ = x.paths(style: any(MorphStudyStyle.self)) as (triangle: CGPath, bar: CGPath)
  _ = x.paths() as (triangle: CGPath, bar: CGPath)
}

private func use(_ x: inout OnionskinEffects.MorphStudyStyle) {
  writes(&x.color, CGColor.self)
  writes(&x.duration, CFTimeInterval.self)
}

private func use(_ x: inout OnionskinEffects.PlayButtonLayer) {
  _ = x as CALayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinEffects.PlayButtonStyle) {
  writes(&x.bufferingDuration, CFTimeInterval.self)
  writes(&x.hoverDuration, CFTimeInterval.self)
  writes(&x.pauseBackground, CGColor.self)
  writes(&x.pauseTint, CGColor.self)
  writes(&x.playBackground, CGColor.self)
  writes(&x.playTint, CGColor.self)
  writes(&x.pressDuration, CFTimeInterval.self)
  writes(&x.stepDuration, CFTimeInterval.self)
}

private func use(_ x: inout OnionskinEffects.SlideSwapStyle) {
  writes(&x.color, CGColor.self)
}

private func use(_ x: inout OnionskinEffects.SlideSwapView) {
  _ = x as UIView
}

@MainActor private func useOnMainActor(_ x: inout OnionskinEffects.SlideSwapView) {
  _ = x as any CALayerDelegate
}

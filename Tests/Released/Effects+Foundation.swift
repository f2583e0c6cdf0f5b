import Foundation
import OnionskinEffects

private func use(_ x: inout OnionskinEffects.EqualizerLayer) {
  _ = EqualizerLayer(coder: any(NSCoder.self))! as EqualizerLayer
}

private func use(_ x: inout OnionskinEffects.EqualizerStyle) {
  writes(&x.barHeight, CGFloat.self)
  writes(&x.barPitch, CGFloat.self)
  writes(&x.barWidth, CGFloat.self)
}

private func use(_ x: inout OnionskinEffects.GoalBurstLayer) {
  _ = GoalBurstLayer(coder: any(NSCoder.self))! as GoalBurstLayer
}

private func use(_ x: inout OnionskinEffects.GoalBurstStyle) {
  writes(&x.discRadius, CGFloat.self)
  writes(&x.fontSize, CGFloat.self)
  writes(&x.pulseScale, CGFloat.self)
  writes(&x.ringRadius, CGFloat.self)
  writes(&x.ringWidth, CGFloat.self)
  writes(&x.starEndRadius, CGFloat.self)
  writes(&x.starEndScale, CGFloat.self)
  writes(&x.starInnerRadius, CGFloat.self)
  writes(&x.starSize, CGFloat.self)
  writes(&x.starSpin, CGFloat.self)
  writes(&x.starStartRadius, CGFloat.self)
}

private func use(_ x: inout OnionskinEffects.HeroRaysStyle) {
  writes(&x.fontSize, CGFloat.self)
  writes(&x.strokeWidth, CGFloat.self)
  writes(&x.tickAngle, CGFloat.self)
}

@MainActor private func useOnMainActor(_ x: inout OnionskinEffects.HeroRaysView) {
  _ = HeroRaysView(coder: any(NSCoder.self))! as HeroRaysView
  _ = HeroRaysView(style: any(HeroRaysStyle.self), frame: any(CGRect.self)) as HeroRaysView
}

private func use(_ x: inout OnionskinEffects.MorphStudyLayer) {
  _ = MorphStudyLayer(coder: any(NSCoder.self))! as MorphStudyLayer
}

private func use(_ x: inout OnionskinEffects.MorphStudyStyle) {
  writes(&x.barThickness, CGFloat.self)
  writes(&x.cornerRadius, CGFloat.self)
}

private func use(_ x: inout OnionskinEffects.PlayButtonLayer) {
  _ = PlayButtonLayer(coder: any(NSCoder.self))! as PlayButtonLayer
  writes(&x.tilt, CGPoint.self)
}

private func use(_ x: inout OnionskinEffects.PlayButtonStyle) {
  writes(&x.barCornerRadius, CGFloat.self)
  writes(&x.barLength, CGFloat.self)
  writes(&x.barThickness, CGFloat.self)
  writes(&x.discPan, CGFloat.self)
  writes(&x.discRadius, CGFloat.self)
  writes(&x.eyeDistance, CGFloat.self)
  writes(&x.focusScale, CGFloat.self)
  writes(&x.focusShadowOffset, CGSize.self)
  writes(&x.focusShadowRadius, CGFloat.self)
  writes(&x.glyphPan, CGFloat.self)
  writes(&x.highlightScale, CGFloat.self)
  writes(&x.hoverScale, CGFloat.self)
  writes(&x.pauseOffset, CGFloat.self)
  writes(&x.pressScale, CGFloat.self)
  writes(&x.squareCornerRadius, CGFloat.self)
  writes(&x.squareSize, CGFloat.self)
  writes(&x.tiltAngle, CGFloat.self)
  writes(&x.triangleCornerRadius, CGFloat.self)
  writes(&x.triangleWidth, CGFloat.self)
}

private func use(_ x: inout OnionskinEffects.SlideSwapStyle) {
  writes(&x.barGap, CGFloat.self)
  writes(&x.duration, TimeInterval.self)
  writes(&x.symbolSize, CGFloat.self)
}

@MainActor private func useOnMainActor(_ x: inout OnionskinEffects.SlideSwapView) {
  _ = SlideSwapView(coder: any(NSCoder.self))! as SlideSwapView
}

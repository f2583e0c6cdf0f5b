import OnionskinEffects

private func use(_ x: inout OnionskinEffects.EqualizerLayer) {
  _ = x as EqualizerLayer
  _ = EqualizerLayer() as EqualizerLayer
  _ = EqualizerLayer(layer: any(Any.self)) as EqualizerLayer
  _ = EqualizerLayer(style: any(EqualizerStyle.self), isPlaying: any(Bool.self)) as EqualizerLayer
  _ = EqualizerLayer(style: any(EqualizerStyle.self)) as EqualizerLayer
  reads(x, \.isPlaying, Bool.self)
  x.setPlaying(any(Bool.self), animated: any(Bool.self))
  x.setPlaying(any(Bool.self))
}

private func use(_ x: inout OnionskinEffects.EqualizerStyle) {
  _ = x as EqualizerStyle
  _ = EqualizerStyle() as EqualizerStyle
  isSendable(x)
}

private func use(_ x: inout OnionskinEffects.GoalBurstLayer) {
  _ = x as GoalBurstLayer
  _ = GoalBurstLayer() as GoalBurstLayer
  _ = GoalBurstLayer(layer: any(Any.self)) as GoalBurstLayer
  _ = GoalBurstLayer(style: any(GoalBurstStyle.self)) as GoalBurstLayer
  x.start()
}

private func use(_ x: inout OnionskinEffects.GoalBurstStyle) {
  _ = x as GoalBurstStyle
  _ = GoalBurstStyle() as GoalBurstStyle
  writes(&x.celebration, GoalBurstStyle.Celebration.self)
  writes(&x.count, Int.self)
  writes(&x.goal, Int.self)
  writes(&x.seed, Int.self)
  writes(&x.starCount, Int.self)
  isSendable(x)
}

private func use(_ x: inout OnionskinEffects.GoalBurstStyle.Celebration) {
  _ = x as GoalBurstStyle.Celebration
  switch x {
  case .confetti, .stars: break
  }
  _ = GoalBurstStyle.Celebration(rawValue: any(String.self))! as GoalBurstStyle.Celebration
  isSendable(x)
  _ = x as any CaseIterable & Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinEffects.HeroRaysStyle) {
  _ = x as HeroRaysStyle
  _ = HeroRaysStyle() as HeroRaysStyle
  writes(&x.driver, HeroRaysStyle.Driver.self)
  writes(&x.label, String.self)
  writes(&x.missRate, Double.self)
  writes(&x.rayCount, Int.self)
  writes(&x.seed, Int.self)
  isSendable(x)
}

private func use(_ x: inout OnionskinEffects.HeroRaysStyle.Driver) {
  _ = x as HeroRaysStyle.Driver
  switch x {
  case .animation, .displayLink, .timer: break
  }
  _ = HeroRaysStyle.Driver(rawValue: any(String.self))! as HeroRaysStyle.Driver
  isSendable(x)
  _ = x as any CaseIterable & Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinEffects.HeroRaysView) {
  _ = x as HeroRaysView
  isSendable(x)
}

@MainActor private func useOnMainActor(_ x: inout OnionskinEffects.HeroRaysView) {
  _ = HeroRaysView() as HeroRaysView
  x.layoutSubviews()
}

private func use(_ x: inout OnionskinEffects.MorphStudyLayer) {
  _ = x as MorphStudyLayer
  _ =
    MorphStudyLayer(any(MorphStudyLayer.Technique.self), style: any(MorphStudyStyle.self))
    as MorphStudyLayer
  _ = MorphStudyLayer(any(MorphStudyLayer.Technique.self)) as MorphStudyLayer
  _ = MorphStudyLayer(layer: any(Any.self)) as MorphStudyLayer
  reads(x, \.showsBar, Bool.self)
  x.toggle()
}

private func use(_ x: inout OnionskinEffects.MorphStudyLayer.Technique) {
  _ = x as MorphStudyLayer.Technique
  switch x {
  case .automatic, .naive, .overSpecified, .tuned: break
  }
  _ = MorphStudyLayer.Technique(rawValue: any(String.self))! as MorphStudyLayer.Technique
  isSendable(x)
  _ = x as any CaseIterable & Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinEffects.MorphStudyStyle) {
  _ = x as MorphStudyStyle
  _ = MorphStudyStyle() as MorphStudyStyle
  isSendable(x)
}

private func use(_ x: inout OnionskinEffects.PlayButtonLayer) {
  _ = x as PlayButtonLayer
  _ = PlayButtonLayer() as PlayButtonLayer
  _ = PlayButtonLayer(layer: any(Any.self)) as PlayButtonLayer
  _ =
    PlayButtonLayer(style: any(PlayButtonStyle.self), mode: any(PlayButtonLayer.Mode.self))
    as PlayButtonLayer
  _ = PlayButtonLayer(style: any(PlayButtonStyle.self)) as PlayButtonLayer
  writes(&x.buttonStyle, PlayButtonStyle.self)
  writes(&x.isEnabled, Bool.self)
  writes(&x.isFocused, Bool.self)
  writes(&x.isHighlighted, Bool.self)
  writes(&x.isHovered, Bool.self)
  writes(&x.isPressed, Bool.self)
  reads(x, \.mode, PlayButtonLayer.Mode.self)
  x.layoutSublayers()
  x.setMode(any(PlayButtonLayer.Mode.self), animated: any(Bool.self))
  x.setMode(any(PlayButtonLayer.Mode.self))
}

private func use(_ x: inout OnionskinEffects.PlayButtonLayer.Mode) {
  _ = x as PlayButtonLayer.Mode
  switch x {
  case .buffering, .pause, .play, .stop: break
  }
  _ =
    PlayButtonLayer.Mode(
      isPlaying: any(Bool.self), isBuffering: any(Bool.self), isAtLiveEdge: any(Bool.self))
    as PlayButtonLayer.Mode
  _ = PlayButtonLayer.Mode(isPlaying: any(Bool.self)) as PlayButtonLayer.Mode
  _ = PlayButtonLayer.Mode(rawValue: any(String.self))! as PlayButtonLayer.Mode
  reads(x, \.accessibilityLabel, String.self)
  isSendable(x)
  _ = x as any CaseIterable & Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinEffects.PlayButtonStyle) {
  _ = x as PlayButtonStyle
  _ = PlayButtonStyle() as PlayButtonStyle
  writes(&x.contentMode, PlayButtonStyle.ContentMode.self)
  writes(&x.disabledOpacity, Float.self)
  writes(&x.focusShadowOpacity, Float.self)
  isSendable(x)
}

private func use(_ x: inout OnionskinEffects.PlayButtonStyle.ContentMode) {
  _ = x as PlayButtonStyle.ContentMode
  switch x {
  case .fill, .fit, .stretch: break
  }
  _ = PlayButtonStyle.ContentMode(rawValue: any(String.self))! as PlayButtonStyle.ContentMode
  isSendable(x)
  _ = x as any CaseIterable & Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinEffects.SlideSwapStyle) {
  _ = x as SlideSwapStyle
  _ = SlideSwapStyle() as SlideSwapStyle
  isSendable(x)
}

private func use(_ x: inout OnionskinEffects.SlideSwapView) {
  _ = x as SlideSwapView
  isSendable(x)
}

@MainActor private func useOnMainActor(_ x: inout OnionskinEffects.SlideSwapView) {
  _ = SlideSwapView(style: any(SlideSwapStyle.self), isPlaying: any(Bool.self)) as SlideSwapView
  _ = SlideSwapView() as SlideSwapView
  reads(x, \.isPlaying, Bool.self)
  x.tap()
}

private func use(_ x: inout OnionskinEffects.SplitMorphButton) {
  _ = x as SplitMorphButton
  _ = SplitMorphButton() as SplitMorphButton
  reads(x, \.accessibilityLabel, String.self)
  reads(x, \.isPlaying, Bool.self)
  writes(&x.style, SplitMorphStyle.self)
  x.tap(at: any(Double.self))
}

private func use(_ x: inout OnionskinEffects.SplitMorphStyle) {
  _ = x as SplitMorphStyle
  _ = SplitMorphStyle() as SplitMorphStyle
  writes(&x.barWidth, Double.self)
  writes(&x.duration, Double.self)
  isSendable(x)
}

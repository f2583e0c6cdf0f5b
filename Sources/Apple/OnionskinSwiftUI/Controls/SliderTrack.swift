/// The value of a slider, as a share of its range.
struct SliderScale {
  let value: Binding<Double>
  let least: Double
  let greatest: Double
  let step: Double?

  private var length: Double { greatest - least }

  /// Whether its numbers describe a slider. On iOS, a step that is not positive traps.
  var isValid: Bool { length.isFinite && step.map { $0 > 0 && $0.isFinite } ?? true }

  /// From 0 to 1.
  var share: Double {
    get {
      let share = (value.wrappedValue - least) / length
      return share.isNaN ? 0 : share.clamped(0, 1)
    }
    nonmutating set {
      guard isValid, !newValue.isNaN else { return }
      let new = min(least + snapped(newValue.clamped(0, 1) * length), greatest)
      if new != value.wrappedValue { value.wrappedValue = new }
    }
  }

  /// The nearest whole number of steps that fits in the range.
  private func snapped(_ distance: Double) -> Double {
    guard let step else { return distance }
    // Rounding error must not lose the last step, as in 0.3 / 0.1.
    let mostSteps = (length / step + 1e-9).rounded(.down)
    return min((distance / step).rounded(), mostSteps) * step
  }
}

/// A slider without its labels. As for a `UISlider`, a finger must go down on the knob.
struct SliderTrack: View {
  let scale: SliderScale
  let onEditingChanged: (Bool) -> Void
  /// Where the knob was when the finger took it.
  @State private var startShare: Double?
  @Environment(\.layoutDirection) private var direction

  var body: some View {
    if !scale.isValid {
      reportMistake(
        .invalidValue, property: "Slider",
        "A slider needs a finite range, and a step that is greater than 0. Until it has them, it does not move."
      )
    }
    let share = scale.share
    return SystemSlider(share: share).allowsHitTesting(false).overlay {
      GeometryReader { proxy in
        Color.clear.contentShape(KnobReach(share: share)).gesture(drag(along: proxy.size.width))
      }
    }
    .contentShape(Rectangle())
  }

  private func drag(along width: CGFloat) -> some Gesture {
    DragGesture(minimumDistance: 0).onChanged { drag in
      if startShare == nil {
        startShare = scale.share
        onEditingChanged(true)
      }
      let travel = drag.translation.width * (direction == .rightToLeft ? -1 : 1)
      guard let startShare, travel != 0, width > KnobReach.knobSide else { return }
      scale.share = startShare + travel / (width - KnobReach.knobSide)
    }
    .onFinished {
      startShare = nil
      onEditingChanged(false)
    }
  }
}

/// Where a finger takes the knob.
private struct KnobReach: Shape {
  static let knobSide: CGFloat = 28
  private static let margin: CGFloat = 8

  let share: Double

  func path(in rect: CGRect) -> Path {
    let left = share * (rect.width - Self.knobSide)
    let knob = CGRect(x: left, y: 0, width: Self.knobSide, height: rect.height)
    return Path(knob.insetBy(dx: -Self.margin, dy: 0))
  }
}

import OnionskinSupport

/// Animates its content through a list of phases: for ever, or once for each change of a trigger.
///
/// Each step starts when the one before is logically complete.
public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
  /// What a chain of steps needs of the latest view.
  private final class Run {
    var animations: [Animation?] = []
    /// Counts starts and stops, so that the steps of an earlier run come to nothing.
    var number = 0
    var cycleStart = Time.zero
  }

  private let phases: [Phase]
  private let trigger: Trigger?
  private let content: (Phase) -> Content
  private let animation: (Phase) -> Animation?
  @State private var index = 0
  @State private var run = Run()

  /// Creates an animator that cycles for ever. `animation` is given the phase being entered.
  public init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.phases = Array(phases)
    trigger = nil
    self.content = content
    self.animation = animation
  }

  /// Creates an animator that goes round once, back to the first phase, when `trigger` changes.
  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.phases = Array(phases)
    self.trigger = Trigger(trigger)
    self.content = content
    self.animation = animation
  }

  /// The content in the current phase.
  public var body: some View {
    run.animations = phases.map(animation)
    return Group { if !phases.isEmpty { content(phases[min(index, phases.count - 1)]) } }
      .onAppear { if trigger == nil { start() } }
      .onChange(of: trigger) { start() }
      .onDisappear { run.number += 1 }
  }

  private func start() {
    run.number += 1
    run.cycleStart = Stage.currentTime
    if run.animations.count > 1 { enter(1, in: run.number) }
  }

  private func enter(_ next: Int, in number: Int) {
    guard number == run.number, !run.animations.isEmpty else { return }
    let next = next % run.animations.count
    withAnimation(run.animations[next]) {
      index = next
    } completion: {
      if next > 0 { enter(next + 1, in: number) } else if trigger == nil { startCycle(in: number) }
    }
  }

  /// A cycle that took no time would repeat without end, so the next one waits for a frame.
  private func startCycle(in number: Int) {
    let now = Stage.currentTime
    guard exchange(&run.cycleStart, with: now) == now else { return enter(1, in: number) }
    Stage.current?.atRefresh { startCycle(in: number) }
  }
}

/// A value of any equatable type.
struct Trigger: Equatable {
  private let value: any Equatable

  init(_ value: some Equatable) { self.value = value }

  static func == (a: Self, b: Self) -> Bool { a.value.isEqual(toAny: b.value) }
}

extension View {
  /// Animates the view through a list of phases, for ever.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(
      phases, content: { content(PlaceholderContentView(self), $0) }, animation: animation)
  }

  /// Animates the view through a list of phases, once for each change of `trigger`.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(
      phases, trigger: trigger, content: { content(PlaceholderContentView(self), $0) },
      animation: animation)
  }
}

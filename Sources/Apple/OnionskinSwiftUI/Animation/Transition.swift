/// Whether a view is being inserted, is in place, or has been removed.
public enum TransitionPhase: Hashable, Sendable {
  /// It is being inserted, and its transition starts from here.
  case willAppear
  /// It is in place.
  case identity
  /// It has been removed, and its transition ends here.
  case didDisappear

  /// Whether the view is in place.
  public var isIdentity: Bool { self == .identity }

  /// -1, 0 or 1, in the order of the phases.
  public var value: Double { self == .willAppear ? -1 : (self == .identity ? 0 : 1) }
}

/// How a view animates when it is inserted or removed.
@preconcurrency @MainActor public protocol Transition {
  /// The type of the view with the transition applied.
  associatedtype Body: View
  /// Stands for the view that comes or goes.
  typealias Content = PlaceholderContentView<Self>

  /// The view as it is in one phase. The change from phase to phase is animated.
  @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body
}

nonisolated extension Transition {
  /// Applies both transitions at once.
  public func combined(with other: some Transition) -> some Transition {
    ErasedTransition(AnyTransition(self).combined(with: AnyTransition(other)))
  }

  /// Gives the transition an animation of its own.
  public func animation(_ animation: Animation?) -> some Transition {
    ErasedTransition(AnyTransition(self).animation(animation))
  }

  /// A view as the transition shows it in one phase.
  public func apply(content: some View, phase: TransitionPhase) -> some View {
    TransitionView(subject: self, content: content, phase: phase)
  }
}

private nonisolated struct TransitionView<Subject: Transition>: ComposedView {
  let subject: Subject
  let content: any View
  let phase: TransitionPhase

  @MainActor func body(of subject: Subject) -> any View {
    subject.body(content: PlaceholderContentView(content), phase: phase)
  }
}

private nonisolated struct ErasedTransition: Transition {
  let base: AnyTransition

  init(_ base: AnyTransition) { self.base = base }

  func body(content: Content, phase: TransitionPhase) -> some View {
    AnyView(base.view(AnyView(content), phase))
  }
}

/// A transition of any type.
public struct AnyTransition {
  /// The view in a phase. Its type is the same for every phase.
  let view: (AnyView, TransitionPhase) -> any View

  private init(view: @escaping (AnyView, TransitionPhase) -> any View) { self.view = view }

  /// Wraps a transition.
  public init(_ transition: some Transition) {
    view = { TransitionView(subject: transition, content: $0, phase: $1) }
  }

  /// Shows and removes a view at once.
  public static var identity: AnyTransition { AnyTransition { content, _ in content } }
  /// Fades a view. It is the transition of a view that names none.
  public static var opacity: AnyTransition { AnyTransition(OpacityTransition()) }
  /// Grows a view from its centre.
  public static var scale: AnyTransition { scale(scale: ScaleTransition.vanishingScale) }
  /// Brings a view in from the leading side, and out by the trailing side.
  public static var slide: AnyTransition { AnyTransition(SlideTransition()) }

  /// Grows or shrinks a view from a scale.
  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
    AnyTransition(ScaleTransition(scale, anchor: anchor))
  }

  /// Moves a view by its own size, from and to one side.
  public static func move(edge: Edge) -> AnyTransition { AnyTransition(MoveTransition(edge: edge)) }

  /// Fades a view in from one side, and out by the other.
  public static func push(from edge: Edge) -> AnyTransition {
    AnyTransition(PushTransition(edge: edge))
  }

  /// Moves a view from and to an offset.
  public static func offset(_ offset: CGSize) -> AnyTransition {
    AnyTransition(OffsetTransition(offset))
  }

  /// Moves a view from and to an offset.
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition {
    offset(CGSize(width: x, height: y))
  }

  /// Goes between two values of a modifier.
  public static func modifier<Effect: ViewModifier>(active: Effect, identity: Effect)
    -> AnyTransition
  {
    AnyTransition { $0.modifier($1.isIdentity ? identity : active) }
  }

  /// Uses one transition to insert a view, and another to remove it.
  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    AnyTransition { content, phase in
      let inserted = insertion.view(content, phase == .willAppear ? phase : .identity)
      return AnyView(removal.view(AnyView(inserted), phase == .didDisappear ? phase : .identity))
    }
  }

  /// Applies both transitions at once.
  public func combined(with other: AnyTransition) -> AnyTransition {
    AnyTransition { AnyView(other.view(AnyView(view($0, $1)), $1)) }
  }

  /// Gives the transition an animation of its own, which plays even if the update has none.
  public func animation(_ animation: Animation?) -> AnyTransition {
    AnyTransition { content, phase in
      content.scoped(TransactionModifier(animating: animation, value: phase)) {
        AnyView(view(AnyView($0), phase))
      }
    }
  }
}

nonisolated struct TransitionTrait: TraitModifier {
  /// Nil for the usual fade.
  let transition: AnyTransition?
}

nonisolated extension View {
  /// Sets how the view animates when it is inserted or removed.
  @_disfavoredOverload public func transition(_ transition: AnyTransition) -> some View {
    modifier(TransitionTrait(transition: transition))
  }

  /// Sets how the view animates when it is inserted or removed.
  public func transition(_ transition: some Transition) -> some View {
    modifier(TransitionTrait(transition: AnyTransition(transition)))
  }
}

/// Which gestures act: the one being added, those of the views inside, both or neither.
public struct GestureMask: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt32

  /// Creates a set from its bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Neither.
  public static let none: GestureMask = []
  /// The gesture being added.
  public static let gesture: GestureMask = GestureMask(rawValue: 1)
  /// The gestures of the views inside.
  public static let subviews: GestureMask = GestureMask(rawValue: 2)
  /// Both.
  public static let all: GestureMask = [.gesture, .subviews]
}

nonisolated extension View {
  /// Adds a gesture that gives way to those of the views inside.
  public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    modifier(AddedGesture(gesture: gesture, rank: .low, mask: mask))
  }

  /// Adds a gesture that gives way to those of the views inside, if it is enabled.
  public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    self.gesture(gesture, including: isEnabled ? .all : .subviews)
  }

  /// Adds a gesture that gives way to those of the views inside. The name has no effect.
  public func gesture(_ gesture: some Gesture, name: String, isEnabled: Bool = true) -> some View {
    self.gesture(gesture, isEnabled: isEnabled)
  }

  /// Adds a gesture that comes before those of the views inside.
  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all)
    -> some View
  {
    modifier(AddedGesture(gesture: gesture, rank: .high, mask: mask))
  }

  /// Adds a gesture that comes before those of the views inside, if it is enabled.
  public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    highPriorityGesture(gesture, including: isEnabled ? .all : .subviews)
  }

  /// Adds a gesture that comes before those of the views inside. The name has no effect.
  public func highPriorityGesture(_ gesture: some Gesture, name: String, isEnabled: Bool = true)
    -> some View
  {
    highPriorityGesture(gesture, isEnabled: isEnabled)
  }

  /// Adds a gesture that acts together with any other.
  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all)
    -> some View
  {
    modifier(AddedGesture(gesture: gesture, rank: .simultaneous, mask: mask))
  }

  /// Adds a gesture that acts together with any other, if it is enabled.
  public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    simultaneousGesture(gesture, including: isEnabled ? .all : .subviews)
  }

  /// Adds a gesture that acts together with any other. The name has no effect.
  public func simultaneousGesture(_ gesture: some Gesture, name: String, isEnabled: Bool = true)
    -> some View
  {
    simultaneousGesture(gesture, isEnabled: isEnabled)
  }
}

/// Where a gesture stands against those of the views inside.
enum GestureRank { case high, low, simultaneous }

private nonisolated struct AddedGesture: ElementModifier {
  let gesture: any Gesture
  let rank: GestureRank
  let mask: GestureMask

  func makeElement(in node: WrapperNode) -> WrapperElement { GestureElement(node: node) }
}

/// The element of a gesture, which watches the touches that land on the elements inside it.
final class GestureElement: WrapperElement {
  private(set) var recognizer = Recognizer()
  /// The contest that it is in.
  weak var contest: GestureContest?

  private var added: AddedGesture? { modifier() }

  var rank: GestureRank { added?.rank ?? .low }

  fileprivate var masksSubviews: Bool { added?.mask.contains(.subviews) == false }

  var canAct: Bool {
    !isGone && !isLeaving && node.environment.isEnabled && added?.mask.contains(.gesture) == true
      && !isMaskedFromTouches
  }

  func enter(_ contest: GestureContest) {
    self.contest = contest
    followLatestGesture()
    recognizer.restart()
  }

  func followLatestGesture() {
    if let added { recognizer = .following(added.gesture, after: recognizer, in: node) }
  }

  override func update() { if contest != nil, !canAct { withdraw() } }

  override func cleanUp() {
    super.cleanUp()
    withdraw()
  }

  /// Its callbacks change state, so they wait for the end of the update.
  private func withdraw() {
    guard let contest, !node.host.hasStopped else { return }
    node.host.perform(for: node) { contest.review() }
  }
}

extension Element {
  /// Whether the mask of a gesture further out keeps touches from it.
  var isMaskedFromTouches: Bool {
    lineage.dropFirst().contains { ($0 as? GestureElement)?.masksSubviews == true }
  }

  /// The gestures that a touch on it reaches: those of high priority from the outside in, and then
  /// the others from the inside out.
  var gesturesByRank: [GestureElement] {
    let reached = lineage.compactMap { $0 as? GestureElement }.filter(\.canAct)
    return reached.filter { $0.rank == .high }.reversed() + reached.filter { $0.rank != .high }
  }
}

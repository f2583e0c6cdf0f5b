/// A finger that moves, from when it has gone far enough until it lifts.
public nonisolated struct DragGesture: BuiltInGesture {
  /// Where a drag has been, and where it is going. Places are in the gesture's space.
  public struct Value: Equatable, Sendable {
    /// A flick is taken to carry on at its speed for this many seconds.
    private static let predictionTime: CGFloat = 0.25

    /// When the finger was there.
    public var time: Date
    /// Where the finger is.
    public var location: CGPoint
    /// Where it went down.
    public var startLocation: CGPoint
    /// The velocity of the finger's last move, in points per second.
    public let velocity: CGSize

    /// How far it is from where it went down.
    public var translation: CGSize { offset(to: location) }

    /// Where a flick from here would come to rest.
    public var predictedEndLocation: CGPoint {
      CGPoint(
        x: location.x + velocity.width * Self.predictionTime,
        y: location.y + velocity.height * Self.predictionTime)
    }

    /// How far that is from where the finger went down.
    public var predictedEndTranslation: CGSize { offset(to: predictedEndLocation) }

    private func offset(to point: CGPoint) -> CGSize {
      CGSize(width: point.x - startLocation.x, height: point.y - startLocation.y)
    }
  }

  /// How far the finger must move before the drag begins. With 0, it begins at the touch.
  public var minimumDistance: CGFloat
  /// The space of its values.
  public var coordinateSpace: CoordinateSpace

  /// Creates the gesture.
  @_disfavoredOverload
  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
    self.minimumDistance = minimumDistance
    self.coordinateSpace = coordinateSpace
  }

  /// Creates the gesture.
  public init(minimumDistance: CGFloat = 10, coordinateSpace: some CoordinateSpaceProtocol) {
    self.minimumDistance = minimumDistance
    self.coordinateSpace = coordinateSpace.coordinateSpace
  }

  func recognizer(reusing old: Recognizer?, in node: Node) -> Recognizer {
    let own = DragRecognizer.reusing(old)
    own.gesture = self
    return own
  }
}

private final class DragRecognizer: FingerRecognizer {
  var gesture = DragGesture()
  private var startLocation = CGPoint.zero
  private var latest: DragGesture.Value?

  override var value: Any? { isRecognized ? latest : nil }
  override var hold: Hold { .loose }
  override var isContinuous: Bool { status == .active }

  override func follow(_ event: TouchEvent, from start: TouchEvent, on element: Element) {
    let space = gesture.coordinateSpace
    let location = element.convert(global: event.location, to: space)
    if event.startsTouch { startLocation = location }
    guard event.kind != .handover, event.kind != .deadline else { return }
    let velocity = element.convert(global: event.location + event.velocity, to: space) - location
    latest = DragGesture.Value(
      time: Date(), location: location, startLocation: startLocation,
      velocity: CGSize(width: velocity.x, height: velocity.y))
    if event.distance(from: start.location) >= gesture.minimumDistance { progress = .active }
    if event.kind == .up { progress = status == .active ? .ended : .failed }
  }
}

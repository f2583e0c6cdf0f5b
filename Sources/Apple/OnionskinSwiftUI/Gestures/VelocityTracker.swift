import OnionskinSupport

extension Transaction {
  private enum VelocityKey: TransactionKey { static let defaultValue = false }

  /// Whether the velocity of unanimated changes is recorded, so that a later spring can start with
  /// it. It is true for the changes that a drag makes.
  public var tracksVelocity: Bool {
    get { self[VelocityKey.self] }
    set { self[VelocityKey.self] = newValue }
  }
}

/// The speed of a value that a series of changes is moving, as a drag does.
struct VelocityTracker<Data: VectorArithmetic> {
  /// A value that has not changed for longer than this has come to rest.
  private static var memory: Time { Time(seconds: 0.1) }

  private var earlier: (value: Data, time: Time)?
  private var latest: (value: Data, time: Time)?

  mutating func note(_ value: Data, at time: Time) {
    if latest?.time != time { earlier = latest }
    latest = (value, time)
  }

  /// The change for each second between the last two values, if they are recent. It forgets them.
  mutating func takeVelocity(at time: Time) -> Data? {
    defer { self = Self() }
    guard let earlier, let latest, time - earlier.time <= Self.memory else { return nil }
    let velocity = (latest.value - earlier.value).scaled(
      by: 1 / (latest.time - earlier.time).seconds)
    return velocity.magnitudeSquared.isFinite ? velocity : nil
  }
}

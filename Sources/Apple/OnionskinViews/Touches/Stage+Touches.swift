import OnionskinSupport

extension Stage {
  /// Simulates a tap: a finger goes down and lifts, in this instant, at a point in the stage's
  /// coordinates.
  public func tap(at point: CGPoint) { drag(from: point, to: point, duration: 0) }

  /// Simulates a press: a finger goes down now, stays still, and lifts after `duration` seconds.
  public func press(at point: CGPoint, duration: Double) {
    drag(from: point, to: point, duration: duration)
  }

  /// Simulates a drag: a finger goes down now at `start`, moves evenly at each refresh of the
  /// display, and lifts at `end` after `duration` seconds.
  public func drag(from start: CGPoint, to end: CGPoint, duration: Double) {
    guard (start.x + start.y + end.x + end.y).isFinite, (0...Limits.duration).contains(duration)
    else {
      return record(
        .limit,
        "A touch needs finite points and a duration of 0 or more, not \(start) to \(end) in \(duration.inSeconds)."
      )
    }
    guard CGRect(origin: .zero, size: size).contains(start) else {
      return record(
        .limit,
        "A touch at \(start) is off the stage, which is \(size.width) by \(size.height) points. Convert the point to stage.view."
      )
    }
    guard Stage.current === self else {
      return record(.limit, "A touch must come from the stage's own closure, or from stage.at.")
    }
    let stroke = Stroke(stage: self, start: start, end: end, duration: Time(seconds: duration))
    stroke.begin()
  }
}

/// The course of one finger.
private final class Stroke {
  private unowned let stage: Stage
  private let start: CGPoint
  private let end: CGPoint
  private let startTime: Time
  private let duration: Time
  private var finger: Finger?

  init(stage: Stage, start: CGPoint, end: CGPoint, duration: Time) {
    self.stage = stage
    self.start = start
    self.end = end
    self.duration = duration
    startTime = stage.now
  }

  func begin() {
    nonisolated(unsafe) let (stroke, stage) = (self, stage)
    // On a device, all that came before a touch has been laid out and shown.
    stage.flush()
    asMainActor { stroke.finger = stage.touchScreen.putDownFinger(at: stroke.start) }
    guard duration > .zero else { return lift() }
    if start != end { stage.atRefresh(1, follow) }
    stage.schedule(after: duration, rank: .ticker, lift)
  }

  private func follow() {
    let share = (stage.now - startTime) / duration
    guard share < 1 else { return }
    move(
      to: CGPoint(x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share))
    stage.atRefresh(1, follow)
  }

  private func move(to point: CGPoint) {
    let finger = finger
    asMainActor { finger?.move(to: point) }
  }

  private func lift() {
    if start != end {
      stage.lastTickerTime = stage.now
      move(to: end)
    }
    stage.flush()
    let finger = finger
    asMainActor { finger?.lift() }
  }
}

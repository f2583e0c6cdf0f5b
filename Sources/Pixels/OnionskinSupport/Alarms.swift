/// At most one time for each of many numbered things, from which the earliest is quickly found.
package struct Alarms {
  private struct Alarm: Comparable {
    let time: Time
    let number: Int

    static func < (a: Alarm, b: Alarm) -> Bool { a.time < b.time }
  }

  private var times: [Int: Time] = [:]
  /// A moved alarm leaves its old entry here. Such entries are dropped when they reach the top.
  private var queue = Heap<Alarm>()

  package init() {}

  /// The earliest time; for ever if there is none.
  package var next: Time { queue.least?.time ?? .forever }

  /// Sets or moves an alarm. A time of `.forever` cancels it.
  package mutating func set(_ number: Int, to time: Time) {
    guard times[number] ?? .forever != time else { return }
    times[number] = time < .forever ? time : nil
    if time < .forever { queue.insert(Alarm(time: time, number: number)) }
    dropMovedAlarms()
  }

  /// Removes the alarms that are due, and returns their numbers in rising order.
  package mutating func take(dueBy time: Time) -> [Int] {
    var due: [Int] = []
    while next <= time, let alarm = queue.popLeast() {
      times[alarm.number] = nil
      due.append(alarm.number)
      dropMovedAlarms()
    }
    return due.ordered()
  }

  private mutating func dropMovedAlarms() {
    while let alarm = queue.least, times[alarm.number] != alarm.time { _ = queue.popLeast() }
  }
}

import OnionskinSupport

/// Work that waits for its time. At one time, actions come before ticks, each in the order added.
struct Agenda {
  enum Rank { case action, tick }

  private struct Entry {
    let time: Time
    let rank: Rank
    let work: () -> Void
  }

  /// Latest first, so that the next comes off the end.
  private var entries: [Entry] = []

  var nextTime: Time { entries.last?.time ?? .forever }

  mutating func add(at time: Time, rank: Rank, _ work: @escaping () -> Void) {
    var (low, high) = (0, entries.count)
    while low < high {
      let middle = (low + high) / 2
      let other = entries[middle]
      let isLater =
        other.time > time || (other.time == time && other.rank == .tick && rank == .action)
      if isLater { low = middle + 1 } else { high = middle }
    }
    entries.insert(Entry(time: time, rank: rank, work: work), at: low)
  }

  mutating func next(dueBy time: Time) -> (() -> Void)? {
    nextTime <= time ? entries.popLast()?.work : nil
  }
}

import OnionskinLayout
import OnionskinSupport

/// A rule that is in a solver, or waits to go in.
@MainActor final class Entry {
  fileprivate(set) var rule: Rule
  fileprivate(set) var linear: LinearConstraint
  fileprivate var handle: Solver.Handle?
  fileprivate var isWanted = true
  /// The rules that it cannot hold along with, if it has been left out for that.
  fileprivate(set) var opponents: [Entry]?
  fileprivate let serial: Int

  fileprivate init(_ rule: Rule, _ linear: LinearConstraint, serial: Int) {
    self.rule = rule
    self.linear = linear
    self.serial = serial
  }
}

/// Keeps a solver in step with the rules of many sources, and settles their conflicts.
@MainActor struct RuleBook {
  private static let leastWear = 2000

  var solver = Solver()
  /// The required rules that have been left out.
  private(set) var broken: [Entry] = []

  /// Each holds its source, whose address could otherwise pass to another object.
  private var sources: [ObjectIdentifier: (source: any RuleSource, entries: [Entry])] = [:]
  private var entriesByHandle: [Solver.Handle: Entry] = [:]
  private var toRemove: [Entry] = [], toChange: [Entry] = [], toAdd: [Entry] = []
  private var entryCount = 0

  /// Whether removed rules have left more behind in the solver than the current ones take up.
  var isWorn: Bool { entryCount > 2 * entriesByHandle.count + broken.count + Self.leastWear }

  /// Replaces a source's rules. One that differs only in its constant keeps its place.
  /// - Parameter count: Hears of each constraint that comes, with 1, or goes, with -1.
  mutating func replaceRules(
    of source: any RuleSource, with new: [(rule: Rule, linear: LinearConstraint)],
    count: (LinearConstraint, Int) -> Void
  ) {
    let key = ObjectIdentifier(source)
    let old = sources[key]?.entries ?? []
    var entries: [Entry] = []
    for (rule, linear) in new {
      if entries.count < old.count, old[entries.count].linear.isParallel(to: linear) {
        let entry = old[entries.count]
        if entry.linear.constant != linear.constant { toChange.append(entry) }
        entry.rule = rule
        entry.linear.constant = linear.constant
        entries.append(entry)
      } else {
        let entry = Entry(rule, linear, serial: entryCount)
        entryCount += 1
        toAdd.append(entry)
        entries.append(entry)
        count(linear, 1)
      }
    }
    for (index, entry) in old.enumerated() where index >= entries.count || entries[index] !== entry
    {
      entry.isWanted = false
      toRemove.append(entry)
      count(entry.linear, -1)
    }
    sources[key] = entries.isEmpty ? nil : (source, entries)
  }

  /// Takes the changes to the solver. All that is old goes before anything new comes, so that there
  /// is no conflict between the two.
  /// - Returns: Whether there were any.
  mutating func flush() -> Bool {
    guard !toRemove.isEmpty || !toChange.isEmpty || !toAdd.isEmpty else { return false }
    for entry in exchange(&toRemove, with: []).reversed() { takeOut(entry) }
    for entry in exchange(&toChange, with: []) {
      guard let handle = entry.handle else { continue }
      if (try? solver.setConstant(of: handle, to: entry.linear.constant)) == nil {
        takeOut(entry)
        toAdd.append(entry)
      }
    }
    // The strongest go first, so that few later ones move what has been placed.
    var byPriority: [Float: [Entry]] = [:]
    for entry in exchange(&broken, with: []) + exchange(&toAdd, with: []) {
      entry.opponents = nil
      if entry.isWanted { byPriority[entry.rule.priority.rawValue, default: []].append(entry) }
    }
    for (_, entries) in byPriority.sorted(by: { $0.key > $1.key }) {
      for entry in entries { putIn(entry) }
    }
    return true
  }

  private mutating func takeOut(_ entry: Entry) {
    guard let handle = entry.handle.take() else { return }
    solver.remove(handle)
    entriesByHandle[handle] = nil
  }

  /// In a conflict it is the newest rule of the last origin that is left out.
  private mutating func putIn(_ entry: Entry) {
    while entry.handle == nil, entry.opponents == nil {
      do {
        let handle = try solver.add(entry.linear)
        entry.handle = handle
        entriesByHandle[handle] = entry
      } catch {
        var members = error.others.compactMap { entriesByHandle[$0] } + [entry]
        members.sort { ($0.rule.origin.rawValue, $0.serial) < ($1.rule.origin.rawValue, $1.serial) }
        let loser = members.removeLast()
        takeOut(loser)
        loser.opponents = members
        broken.append(loser)
      }
    }
  }
}

extension Entry {
  /// The finding for a rule that has been left out.
  var conflict: Flaw {
    let mostListed = 20
    let others = (opponents ?? []).reversed()
    var lines = ([self] + others.prefix(mostListed)).map { "  " + $0.rule.text }
    if others.count > mostListed { lines.append("  and \(others.count - mostListed) more") }
    let advice =
      "These required constraints cannot all hold, so the first was dropped, where iOS might drop "
      + "another. Remove one, or lower its priority."
    let message = ([advice] + lines).joined(separator: "\n")
    return Flaw(kind: .invalidValue, keyPath: constraintsKey, message: message)
  }

  /// Whether the conflict is in the constraints alone. One with a frame or with content may end
  /// before anything is shown, as when a view is laid out before it has been given a size.
  var isLastingConflict: Bool {
    ([self] + (opponents ?? [])).allSatisfy { $0.rule.origin == .constraint }
  }
}

import OnionskinSupport

extension Comparison {
  package init(expected: Footage, actual: Footage) throws {
    self.init(
      expected: Size(width: 0, height: 0, frames: expected.count),
      actual: Size(width: 0, height: 0, frames: actual.count))
    times = actual.label?.seconds ?? expected.label?.seconds
    let players = try (expected.play(), actual.play())
    var map: ChangeMap?
    for _ in 0..<min(expected.count, actual.count) {
      let (old, new) = try (players.0().bitmap(), players.1().bitmap())
      (self.expected.width, self.expected.height) = (old.width, old.height)
      (self.actual.width, self.actual.height) = (new.width, new.height)
      guard old.width == new.width, old.height == new.height else { break }
      map = map ?? ChangeMap(width: old.width, height: old.height)
      var (changed, drawn) = (0, 0)
      for (index, (a, b)) in zip(old.pixels, new.pixels).enumerated() where (a | b) >> 24 != 0 {
        drawn += 1
        guard a != b else { continue }
        changed += 1
        map?.add(index % old.width..<index % old.width + 1, y: index / old.width)
        for shift in [0, 8, 16, 24] {
          largestDelta = max(largestDelta, abs(Int(a >> shift & 255) - Int(b >> shift & 255)))
        }
      }
      framePixels.append(changed)
      if changed > 0 { drawnPixels += drawn }
    }
    let clusters = map?.clusters ?? []
    regions = clusters.prefix(8).map(Region.init)
    bounds = clusters.isEmpty ? nil : Region(clusters.reduce(.empty) { $0.union($1) })
    if self.expected != self.actual {
      mismatch = "The sizes differ: expected \(self.expected), actual \(self.actual)."
    } else if let old = expected.label?.seconds, let new = actual.label?.seconds,
      let frame = old.indices.first(where: { old[$0] != new[$0] })
    {
      mismatch =
        "The times differ: frame \(frame) was at \(old[frame].formatted(places: 9)) s, and is at \(new[frame].formatted(places: 9)) s."
    }
  }
}

import OnionskinSupport

extension Gradient {
  /// The most that a channel may stray from Oklab's midway between two stops, which is half a level.
  private static let oklabTolerance = 0.5 / 255
  /// How often the stretch between two stops is halved. Once could miss a curve shaped like an S.
  private static let halvings = 2...7

  /// Stops whose blend in sRGB follows the blend of the given ones in Oklab.
  ///
  /// Colours are weighted by their alpha, so a clear stop lends its neighbours no colour.
  package static func stops(blendingInOklab stops: [Stop]) -> [Stop] {
    var result = Array(stops.prefix(1))
    for (first, second) in zip(stops, stops.dropFirst()) {
      guard first.location < second.location, first.color != second.color, first.color.isFinite,
        second.color.isFinite
      else {
        result.append(second)
        continue
      }
      let (from, to) = (Oklab(first.color), Oklab(second.color))
      func stop(at share: Double) -> Stop {
        let blend = from.blended(to: to, by: share).color
        let channels = blend.channels.clamped(lowerBound: .zero, upperBound: .one)
        let location = first.location + (second.location - first.location) * share
        return Stop(Color(channels), at: share == 1 ? second.location : location)
      }
      func add(from low: (Double, Stop), to high: (Double, Stop), depth: Int) {
        let share = (low.0 + high.0) / 2
        let middle = stop(at: share)
        let error = middle.color.channels - (low.1.color.channels + high.1.color.channels) / 2
        let isClose = max(error.max(), -error.min()) <= oklabTolerance
        if depth >= halvings.upperBound || (isClose && depth >= halvings.lowerBound) {
          return result.append(high.1)
        }
        add(from: low, to: (share, middle), depth: depth + 1)
        add(from: (share, middle), to: high, depth: depth + 1)
      }
      let start = stop(at: 0)
      if start != result.last { result.append(start) }
      add(from: (0, start), to: (1, stop(at: 1)), depth: 0)
    }
    return result
  }
}

import OnionskinSupport

extension Stage {
  package static let usualDisplayRate = 60

  /// Runs `work` at the display's `count`th refresh after now. The first of all is at time 0.
  package func atRefresh(_ count: Int = 1, _ work: @escaping () -> Void) {
    func time(ofRefresh index: Double) -> Time {
      Self.origin + Time(seconds: index / Double(displayRate))
    }
    let nearest = (self.time * Double(displayRate)).rounded()
    let last = time(ofRefresh: nearest) <= now ? nearest : nearest - 1
    schedule(after: time(ofRefresh: last + Double(count)) - now, rank: .ticker) {
      self.lastTickerTime = self.now
      work()
    }
  }
}

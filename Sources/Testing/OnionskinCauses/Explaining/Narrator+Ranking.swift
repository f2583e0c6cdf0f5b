/// A difference that accounts for some of the changed pixels.
struct Proof {
  let difference: Difference
  /// How much of the error it stands for.
  let weight: Int
  /// The first failing frame that it may show in.
  let onset: Int

  init(_ difference: Difference, weight: Int, failingFrames: [Int]) {
    self.difference = difference
    self.weight = weight
    onset = failingFrames.first(where: difference.mayShow) ?? 0
  }
}

extension Narrator {
  private static let mostCauses = 5
  /// Ranking needs each one's account, which takes time.
  private static let mostRanked = 50

  /// The most telling first. A change to layers that are numbered alike, such as `dot[0]` and
  /// `dot[1]`, is told once.
  func accounts(of proofs: [Proof]) -> [Account] {
    let byEffect = proofs.ordered { ($0.onset, $1.weight) < ($1.onset, $0.weight) }
    var groups = Dictionary(grouping: byEffect) { topic(of: $0.difference) }
    let leaders = byEffect.compactMap { proof in
      groups.removeValue(forKey: topic(of: proof.difference)).map { (proof, others: $0.count - 1) }
    }
    let told = leaders.prefix(Self.mostRanked).map { proof, others in
      var account = account(of: proof.difference)
      if others > 0 { account.cause.change += "; \(others) more like it" }
      return (onset: proof.onset, account: account)
    }
    return told.ordered { ($0.onset, $0.account.rank) < ($1.onset, $1.account.rank) }
      .prefix(Self.mostCauses).map(\.account)
  }

  private func topic(of difference: Difference) -> [String] {
    let layer = title(of: difference).replacing(/\[[0-9]+\]/, with: "")
    guard case .value(let property) = difference.kind else { return [layer, "\(difference.kind)"] }
    return [layer, "", difference.part?.name ?? property.key]
  }
}

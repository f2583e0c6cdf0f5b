import OnionskinSupport

/// Hears of each change to what a stage shows.
package protocol StageObserver: AnyObject {
  /// The tree, or a layer's clock, is about to change. Neither waits for a commit.
  func willRearrange()

  /// A layer has put new values or animations on screen, at a time on its own clock.
  func didCommit(_ layer: CALayer, replacing old: Commit?, adding added: [Timeline], at time: Time)
}

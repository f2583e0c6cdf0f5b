import OnionskinLayers

/// A resting shape of the play button. The poses form a tree, and a transition walks its edges:
///
///     triangle ── bar ── upright ── pause
///                           └────── stop
enum PlayButtonPose: Pose {
  case triangle, bar, upright, pause, stop

  func next(towards target: PlayButtonPose) -> PlayButtonPose? {
    switch (self, target) {
    case _ where self == target: nil
    case (.triangle, _): .bar
    case (.bar, .triangle): .triangle
    case (.bar, _), (.pause, _), (.stop, _): .upright
    case (.upright, .pause), (.upright, .stop): target
    case (.upright, _): .bar
    }
  }
}

extension PlayButtonStyle {
  static let artwork = CGRect(x: 0, y: 0, width: 44, height: 44)

  /// The values of a pose, for the disc and then each glyph layer.
  func look(of pose: PlayButtonPose) -> [[(keyPath: String, value: Any)]] {
    let paths: [CGPath] =
      switch pose {
      case .triangle: [triangle, triangle]
      case .bar, .upright: [bar(), bar()]
      case .pause: [bar(offset: pauseOffset), bar(offset: -pauseOffset)]
      case .stop: [square, square]
      }
    let isUpright = pose != .triangle && pose != .bar
    let transform = CATransform3DMakeRotation(isUpright ? .pi / 2 : 0, 0, 0, 1)
    let (background, tint) = isUpright ? (pauseBackground, pauseTint) : (playBackground, playTint)
    return [[("fillColor", background)]]
      + paths.map { [("path", $0), ("transform", transform), ("fillColor", tint)] }
  }

  /// Bar, right dot, bar, left dot, bar.
  var bufferingPaths: [CGPath] { [bar(), dot(at: 1), bar(), dot(at: -1), bar()] }

  /// Its circumcentre is the disc's centre, which makes it look centred.
  var triangle: CGPath {
    let square = CGRect(center: Self.artwork.center, width: triangleWidth, height: triangleWidth)
    return GlyphPaths.triangle(
      in: square.offsetBy(dx: triangleWidth / 8, dy: 0), radius: triangleCornerRadius)
  }

  func bar(offset: CGFloat = 0) -> CGPath {
    let rect = CGRect(center: Self.artwork.center, width: barLength, height: barThickness)
    return GlyphPaths.box(
      rect.offsetBy(dx: 0, dy: offset), radius: barCornerRadius, helperOffset: 0)
  }

  private var helperOffset: CGFloat { GlyphPaths.helperOffset(cornerRadius: triangleCornerRadius) }

  private var square: CGPath {
    let rect = CGRect(center: Self.artwork.center, width: squareSize, height: squareSize)
    return GlyphPaths.box(rect, radius: squareCornerRadius, helperOffset: helperOffset)
  }

  private func dot(at end: CGFloat) -> CGPath {
    let rect = CGRect(center: Self.artwork.center, width: barThickness, height: barThickness)
    return GlyphPaths.box(
      rect.offsetBy(dx: end * (barLength - barThickness) / 2, dy: 0), radius: barCornerRadius,
      helperOffset: helperOffset)
  }
}

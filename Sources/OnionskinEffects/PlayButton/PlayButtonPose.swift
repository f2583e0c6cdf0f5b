import OnionskinLayers

/// A resting shape of the play button. The poses form a tree, and a transition walks its edges:
///
///     triangle ── bar ── upright ── pause
///                           └────── stop
enum PlayButtonPose {
  case triangle, bar, upright, pause, stop

  /// The neighbour that lies on the way to `target`; nil when already there.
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

/// The values of the play button's layers that a step animates.
struct PlayButtonLook {
  /// One for each of the two glyph layers.
  var paths: [CGPath?]
  var transform: CATransform3D
  var background: CGColor?
  var tint: CGColor?
}

extension PlayButtonStyle {
  static let artwork = CGRect(x: 0, y: 0, width: 44, height: 44)

  func look(of pose: PlayButtonPose) -> PlayButtonLook {
    let paths: [CGPath] =
      switch pose {
      case .triangle: [triangle, triangle]
      case .bar, .upright: [bar(), bar()]
      case .pause: [bar(offset: pauseOffset), bar(offset: -pauseOffset)]
      case .stop: [square, square]
      }
    let isUpright = pose != .triangle && pose != .bar
    return PlayButtonLook(
      paths: paths, transform: CATransform3DMakeRotation(isUpright ? .pi / 2 : 0, 0, 0, 1),
      background: isUpright ? pauseBackground : playBackground,
      tint: isUpright ? pauseTint : playTint)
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

import OnionskinLayers

/// The colours, sizes and times of a play button. Sizes are in its 44 x 44 artwork.
public struct PlayButtonStyle: Sendable {
  /// How the artwork is placed in bounds of another size. It is always centred.
  public enum ContentMode: String, CaseIterable, Sendable {
    /// As large as fits inside the bounds.
    case fit
    /// As small as covers the bounds.
    case fill
    /// Scaled to the bounds on each axis.
    case stretch
  }

  /// The colour of the disc while showing play or buffering.
  public var playBackground: CGColor = UIColor(white: 170 / 255, alpha: 1).cgColor
  /// The colour of the glyph while showing play or buffering.
  public var playTint: CGColor = .black
  /// The colour of the disc while showing pause or stop.
  public var pauseBackground: CGColor = UIColor(white: 170 / 255, alpha: 1).cgColor
  /// The colour of the glyph while showing pause or stop.
  public var pauseTint: CGColor = .black
  /// The radius of the disc.
  public var discRadius: CGFloat = 22
  /// The width and height of the triangle before its corners are rounded.
  public var triangleWidth: CGFloat = 20
  /// The radius of the triangle's corners.
  public var triangleCornerRadius: CGFloat = 1.5
  /// The length of a bar.
  public var barLength: CGFloat = 20
  /// The thickness of a bar.
  public var barThickness: CGFloat = 6
  /// The radius of a bar's corners, up to half its thickness.
  public var barCornerRadius: CGFloat = 3
  /// How far each bar of the pause symbol is from the centre.
  public var pauseOffset: CGFloat = 6
  /// The side of the stop symbol.
  public var squareSize: CGFloat = 15
  /// The radius of the stop symbol's corners.
  public var squareCornerRadius: CGFloat = 1.5
  /// The time from one pose to the next. A transition takes up to three steps.
  public var stepDuration: CFTimeInterval = 0.2
  /// The time of one buffering loop.
  public var bufferingDuration: CFTimeInterval = 1
  /// The scale while highlighted.
  public var highlightScale: CGFloat = 0.92
  /// The opacity while disabled.
  public var disabledOpacity: Float = 0.5
  /// The scale while the pointer is over it.
  public var hoverScale: CGFloat = 1.1
  /// The time to gain or lose hover or focus.
  public var hoverDuration: CFTimeInterval = 0.3
  /// The scale while focused.
  public var focusScale: CGFloat = 1.1
  /// The opacity of the black shadow while focused.
  public var focusShadowOpacity: Float = 0.3
  /// How far the shadow is moved.
  public var focusShadowOffset: CGSize = CGSize(width: 5, height: 25)
  /// The shadow's blur.
  public var focusShadowRadius: CGFloat = 5
  /// The scale while pressed.
  public var pressScale: CGFloat = 0.95
  /// The time to press or release.
  public var pressDuration: CFTimeInterval = 0.1
  /// The turn about each axis at full tilt, in radians.
  public var tiltAngle: CGFloat = 0.1
  /// The distance of the eye, which sets the strength of the perspective.
  public var eyeDistance: CGFloat = 200
  /// How far the disc moves at full tilt.
  public var discPan: CGFloat = 2
  /// How far the glyph moves at full tilt.
  public var glyphPan: CGFloat = 1
  /// How the artwork is placed in the bounds.
  public var contentMode: ContentMode = .fit

  /// Creates the standard style.
  public init() {}
}

import OnionskinDrawing
import OnionskinMotion

/// The look of a split morph.
public struct SplitMorphStyle: Sendable {
  /// The colour of the symbols.
  public var color: Color = .black
  /// The width of a pause bar as a fraction of the button's.
  public var barWidth: Double = 11.0 / 34
  /// The time from one symbol to the other.
  public var duration: Double = 0.3

  /// Creates the standard style.
  public init() {}
}

/// A play triangle that splits into two pause bars. Like a SwiftUI shape, it is a function of time
/// and has no layers. After Hayder Al-Husseini's Netflix-style button.
public struct SplitMorphButton {
  /// The rectangle that the symbols fill.
  public var frame: Rect
  /// The colour, proportions and time.
  public var style: SplitMorphStyle
  /// Whether the pause symbol is shown, or on its way.
  public private(set) var isPlaying: Bool
  private var shift: AnimatedValue<Double>
  private let action: () -> Void

  /// Creates a button whose taps also call `action`.
  public init(
    frame: Rect = Rect(width: 128, height: 128), style: SplitMorphStyle = SplitMorphStyle(),
    isPlaying: Bool = false,
    action: @escaping () -> Void = {}
  ) {
    self.frame = frame
    self.style = style
    self.isPlaying = isPlaying
    self.action = action
    shift = AnimatedValue(isPlaying ? 1 : 0)
  }

  /// What a screen reader should call the button.
  public var accessibilityLabel: String { isPlaying ? "Pause" : "Play" }

  /// Whether a touch hits the button. The whole rectangle counts, not just the symbol.
  public func contains(_ point: Point) -> Bool {
    point.x >= frame.x && point.x < frame.x + frame.width && point.y >= frame.y
      && point.y < frame.y + frame.height
  }

  /// Starts animating to the other symbol at `time`, and calls the action.
  public mutating func tap(at time: Double) {
    isPlaying.toggle()
    shift.animate(to: isPlaying ? 1 : 0, at: time, duration: style.duration)
    action()
  }

  /// Both halves as one path, so that no seam shows where they meet.
  /// - Parameter shift: 0 for play and 1 for pause.
  public func path(shift: Double) -> Path {
    let play: [[(Double, Double)]] = [
      [(0, 0), (0.5, 0.25), (0.5, 0.75), (0, 1)], [(0.5, 0.25), (1, 0.5), (1, 0.5), (0.5, 0.75)],
    ]
    var path = Path()
    for (half, corners) in play.enumerated() {
      let left = Double(half) / 2 + (0.5 - style.barWidth) / 2
      let pause = [(left, 0.0), (left + style.barWidth, 0), (left + style.barWidth, 1), (left, 1)]
      path.append(
        Path(
          polygon: zip(corners, pause).map {
            Point(x: $0.0, y: $0.1).blended(to: Point(x: $1.0, y: $1.1), by: shift)
          }))
    }
    return path.applying(
      Transform.scale(x: frame.width, y: frame.height).then(
        .translation(Point(x: frame.x, y: frame.y))))
  }

  /// What the button looks like at a time.
  public func drawing(at time: Double) -> Drawing {
    Drawing { $0.fill(path(shift: shift.value(at: time)), with: style.color) }
  }
}

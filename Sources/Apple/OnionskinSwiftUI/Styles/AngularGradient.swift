/// Colours that blend around a point, with angles counted clockwise from three o'clock.
///
/// If the angles span more than a full turn, only the last turn shows. If they span less, each end
/// colour fills half of the gap.
public struct AngularGradient: ShapeStyle, InkSource {
  fileprivate var gradient: AnyGradient
  private let layout: GradientLayout

  /// Creates a gradient between two angles from a gradient.
  public init(
    gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero
  ) {
    self.gradient = AnyGradient(gradient)
    layout = .angular(center: center, start: startAngle.radians, end: endAngle.radians)
  }

  /// Creates a gradient between two angles from evenly spaced colours.
  public init(
    colors: [Color], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero
  ) {
    self.init(
      gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle
    )
  }

  /// Creates a gradient between two angles from colours at their own places.
  public init(
    stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero
  ) {
    self.init(
      gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Creates a gradient of one whole turn from a gradient.
  public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
    self.init(
      gradient: gradient, center: center, startAngle: angle, endAngle: angle + .degrees(360))
  }

  /// Creates a gradient of one whole turn from evenly spaced colours.
  public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
  }

  /// Creates a gradient of one whole turn from colours at their own places.
  public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
  }

  func ink(for context: StyleContext) -> Ink { gradient.ink(for: context, layout: layout) }
}

extension AngularGradient: View {
  /// A rectangle filled with the gradient.
  public var body: _ShapeView<Rectangle, Self> { Rectangle().fill(self) }
}

extension ShapeStyle where Self == AngularGradient {
  /// A gradient between two angles from a gradient.
  public static func angularGradient(
    _ gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero
  ) -> Self {
    Self(gradient: gradient, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// A gradient between two angles from evenly spaced colours.
  public static func angularGradient(
    colors: [Color], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero
  ) -> Self {
    Self(colors: colors, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// A gradient between two angles from colours at their own places.
  public static func angularGradient(
    stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero
  ) -> Self {
    Self(stops: stops, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// A gradient between two angles from a gradient of any kind.
  public static func angularGradient(
    _ gradient: AnyGradient, center: UnitPoint = .center, startAngle: Angle = .zero,
    endAngle: Angle = .zero
  ) -> Self {
    var style = Self(colors: [], center: center, startAngle: startAngle, endAngle: endAngle)
    style.gradient = gradient
    return style
  }

  /// A gradient of one whole turn from a gradient.
  public static func conicGradient(_ gradient: Gradient, center: UnitPoint, angle: Angle = .zero)
    -> Self
  {
    Self(gradient: gradient, center: center, angle: angle)
  }

  /// A gradient of one whole turn from evenly spaced colours.
  public static func conicGradient(colors: [Color], center: UnitPoint, angle: Angle = .zero) -> Self
  {
    Self(colors: colors, center: center, angle: angle)
  }

  /// A gradient of one whole turn from colours at their own places.
  public static func conicGradient(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero)
    -> Self
  {
    Self(stops: stops, center: center, angle: angle)
  }

  /// A gradient of one whole turn from a gradient of any kind.
  public static func conicGradient(
    _ gradient: AnyGradient, center: UnitPoint = .center, angle: Angle = .zero
  ) -> Self {
    var style = Self(colors: [], center: center, angle: angle)
    style.gradient = gradient
    return style
  }
}

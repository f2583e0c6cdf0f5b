import OnionskinGeometry

extension GraphicsContext {
  /// What a mark is painted with.
  public struct Shading: Sendable {
    private struct Layer {
      let style: AnyShapeStyle
      /// Whether its unit points are points of the context, and not shares of the mark's frame.
      var isInPoints = false
    }

    /// Never empty. A symbol takes one for each of its layers, and any other mark the first.
    private let layers: [Layer]
    /// What of it is not drawn.
    let flaws: [Flaw]
    /// Whether it leaves all levels of the foreground style as they are.
    private(set) var isForeground = false

    private init(layers: [Layer], flaws: [Flaw] = []) {
      self.layers = layers
      self.flaws = flaws
    }

    private init(gradient: AnyGradient, layout: GradientLayout, options: GradientOptions) {
      let style = AnyShapeStyle(PlacedGradient(gradient: gradient, layout: layout))
      let flaw = Flaw(
        unsupported: "GradientOptions",
        "Gradients do not repeat, mirror or blend in linear light. Pass no options, and repeat the stops."
      )
      self.init(layers: [Layer(style: style, isInPoints: true)], flaws: options == [] ? [] : [flaw])
    }

    private init(unsupported name: String, _ detail: String) {
      self.init(layers: Self.color(.clear).layers, flaws: [Flaw(unsupported: name, detail)])
    }

    /// The foreground style of the canvas.
    public static var foreground: Shading {
      var shading = style(ForegroundStyle())
      shading.isForeground = true
      return shading
    }

    /// What lies behind the canvas. It is not drawn, and is a finding.
    public static var backdrop: Shading {
      Shading(
        unsupported: "backdrop", "A canvas cannot paint with what is behind it. Use a colour.")
    }

    /// One shading for each layer of a symbol. Any other mark takes the first.
    public static func palette(_ array: [Shading]) -> Shading {
      guard !array.isEmpty else { return color(.clear) }
      return Shading(layers: array.map { $0.layers[0] }, flaws: array.flatMap(\.flaws))
    }

    /// One colour.
    public static func color(_ color: Color) -> Shading { style(color) }

    /// One colour, from its channels.
    public static func color(
      _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
      opacity: Double = 1
    ) -> Shading {
      color(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
    }

    /// One grey.
    public static func color(
      _ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1
    ) -> Shading {
      color(Color(colorSpace, white: white, opacity: opacity))
    }

    /// A style, whose unit points are of the box around each mark.
    public static func style<S: ShapeStyle>(_ style: S) -> Shading {
      Shading(layers: [Layer(style: AnyShapeStyle(style))])
    }

    /// Copies of an image. They are not drawn, and are a finding.
    public static func tiledImage(
      _ image: Image, origin: CGPoint = .zero,
      sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) -> Shading {
      Shading(unsupported: "tiledImage", "Clip, and draw a resizable image that tiles.")
    }

    /// The styles for a mark whose frame starts at some point of the context.
    func styles(forFrameAt origin: Point) -> [AnyShapeStyle] {
      let unitSquare = CGRect(x: -origin.x, y: -origin.y, width: 1, height: 1)
      return layers.map { $0.isInPoints ? AnyShapeStyle($0.style.in(unitSquare)) : $0.style }
    }
  }

  /// The shading itself, which takes its colours from the environment when it is drawn.
  public func resolve(_ shading: Shading) -> Shading { shading }
}

extension GraphicsContext.Shading {
  /// Colours that blend along a line between two points.
  public static func linearGradient(
    _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint,
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    linearGradient(
      AnyGradient(gradient), startPoint: startPoint, endPoint: endPoint, options: options)
  }

  /// Colours that blend along a line between two points, from a gradient of any kind.
  public static func linearGradient(
    _ gradient: AnyGradient, startPoint: CGPoint, endPoint: CGPoint,
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    let layout = GradientLayout.linear(start: UnitPoint(startPoint), end: UnitPoint(endPoint))
    return Self(gradient: gradient, layout: layout, options: options)
  }

  /// Colours that blend outwards between two circles.
  public static func radialGradient(
    _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    radialGradient(
      AnyGradient(gradient), center: center, startRadius: startRadius, endRadius: endRadius,
      options: options)
  }

  /// Colours that blend outwards between two circles, from a gradient of any kind.
  public static func radialGradient(
    _ gradient: AnyGradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    let layout = GradientLayout.radial(
      center: UnitPoint(center), start: startRadius, end: endRadius)
    return Self(gradient: gradient, layout: layout, options: options)
  }

  /// Colours that blend clockwise around a point.
  public static func conicGradient(
    _ gradient: Gradient, center: CGPoint, angle: Angle = Angle(),
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    conicGradient(AnyGradient(gradient), center: center, angle: angle, options: options)
  }

  /// Colours that blend clockwise around a point, from a gradient of any kind.
  public static func conicGradient(
    _ gradient: AnyGradient, center: CGPoint, angle: Angle = Angle(),
    options: GraphicsContext.GradientOptions = []
  ) -> Self {
    let layout = GradientLayout.angular(
      center: UnitPoint(center), start: angle.radians, end: angle.radians + 2 * .pi)
    return Self(gradient: gradient, layout: layout, options: options)
  }
}

private struct PlacedGradient: ShapeStyle, InkSource {
  let gradient: AnyGradient
  let layout: GradientLayout

  func ink(for context: StyleContext) -> Ink { gradient.ink(for: context, layout: layout) }
}

extension UnitPoint {
  /// The unit point with this point's numbers. In a 1 x 1 frame at the origin, the two coincide.
  fileprivate init(_ point: CGPoint) { self.init(x: point.x, y: point.y) }
}

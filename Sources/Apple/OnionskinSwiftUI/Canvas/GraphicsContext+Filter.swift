import OnionskinDrawing
import OnionskinRaster

extension GraphicsContext {
  /// An effect, such as a blur or a shadow, that is applied to each drawing operation before it is
  /// blended.
  public struct Filter: Sendable {
    fileprivate enum Kind {
      case projection(Transform)
      case shadow(Color, radius: Double, offset: Point, BlendMode, ShadowOptions)
      case blur(radius: Double, BlurOptions)
      /// It changes the colour of each shape, and leaves alpha as it is.
      case colors(ColorFilter)
      case multiply(Color)
      /// It reads or changes alpha, and so must see the mark as pixels.
      case pixels(ColorFilter)
      case threshold(least: Double, greatest: Double, Color)
    }

    fileprivate let kind: Kind

    private init(_ kind: Kind) { self.kind = kind }

    /// Puts each mark in perspective.
    public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
      Filter(.projection(matrix.plane))
    }

    /// Draws a shadow with each mark. Its blur has a standard deviation of `radius`.
    public static func shadow(
      color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
      y: CGFloat = 0, blendMode: BlendMode = .normal, options: ShadowOptions = ShadowOptions()
    ) -> Filter {
      Filter(.shadow(color, radius: radius, offset: Point(x: x, y: y), blendMode, options))
    }

    /// Blurs each mark, with a standard deviation of `radius`.
    public static func blur(radius: CGFloat, options: BlurOptions = BlurOptions()) -> Filter {
      Filter(.blur(radius: radius, options))
    }

    /// Multiplies each channel, and the opacity, by a colour's.
    public static func colorMultiply(_ color: Color) -> Filter { Filter(.multiply(color)) }

    /// Changes each pixel by a matrix.
    public static func colorMatrix(_ matrix: ColorMatrix) -> Filter {
      Filter(.pixels(matrix.filter))
    }

    /// Turns every hue.
    public static func hueRotation(_ angle: Angle) -> Filter {
      Filter(.colors(.hueRotation(angle.radians)))
    }

    /// Makes colours greyer below 1, and stronger above.
    public static func saturation(_ amount: Double) -> Filter {
      Filter(.colors(.saturation(amount < 0 ? 0 : amount)))
    }

    /// Adds an amount to each channel.
    public static func brightness(_ amount: Double) -> Filter {
      Filter(.colors(.brightness(amount)))
    }

    /// Scales each channel about its middle.
    public static func contrast(_ amount: Double) -> Filter { Filter(.colors(.contrast(amount))) }

    /// Moves each channel a fraction of the way to its opposite.
    public static func colorInvert(_ amount: Double = 1) -> Filter { contrast(1 - 2 * amount) }

    /// Makes colours greyer, and wholly grey at 1.
    public static func grayscale(_ amount: Double) -> Filter { saturation(1 - max(amount, 0)) }

    /// Makes each mark black, and as opaque as it was bright.
    public static var luminanceToAlpha: Filter { Filter(.pixels(.luminanceToAlpha)) }

    /// Gives one colour to the pixels whose opacity is in a range, and clears the others.
    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = Color.black)
      -> Filter
    {
      Filter(.threshold(least: min, greatest: max, color))
    }
  }

  /// Applies a filter to all later drawing, before the filters that the context already has.
  public mutating func addFilter(_ filter: Filter, options: FilterOptions = FilterOptions()) {
    if options.contains(.linearColor) {
      surface.note([
        Flaw(unsupported: "linearColor", "Filters do not work in linear light. Pass no options.")
      ])
    }
    effects.append(.filter(filter, placement))
  }
}

extension GraphicsContext.Filter {
  /// Points. Ink from further away than this is left out.
  private static let greatestReach = 4096.0
  /// A slope that takes alpha from 0 to 1 in far less than one of its levels.
  private static let steepness = 1e6

  /// From how far it can bring ink, in the canvas's points.
  func reach(under placement: Transform) -> Double {
    let own: Double =
      switch kind {
      case .shadow(_, let radius, let offset, _, _):
        (Drawing.blurReach * radius + abs(offset.x) + abs(offset.y)) * placement.zoom
      case .blur(let radius, _): Drawing.blurReach * radius * placement.zoom
      case .projection: Self.greatestReach
      default: 0
      }
    return own > 0 ? min(own, Self.greatestReach) : 0
  }

  /// - Parameters:
  ///   - mark: What to filter, in the canvas's coordinates.
  ///   - placement: Maps the filter's own lengths to those.
  ///   - visible: The result need only be right inside this rectangle.
  ///   - surface: Takes any flaw.
  func apply(to mark: Drawing, under placement: Transform, visible: Rect, on surface: CanvasSurface)
    -> Drawing
  {
    func shade(_ color: Color) -> OnionskinDrawing.Color {
      let ink = color.ink(in: surface.environment)
      surface.note(ink.flaws)
      return ink.color ?? .clear
    }
    switch kind {
    case .projection(let projection):
      return mark.applying((placement.inverse ?? .identity).then(projection).then(placement))
    case .shadow(let color, let radius, let offset, let blendMode, let options):
      surface.note(blendMode.flaws)
      let surroundings = visible.inset(by: -reach(under: placement))
      var shadow = Drawing()
      shadow.drawShadow(
        of: options.contains(.invertsAlpha) ? mark.inverted(in: surroundings) : mark,
        color: shade(color), offset: placement.apply(to: offset) - placement.apply(to: .zero),
        radius: max(radius, 0) * placement.zoom)
      return Self.joining(blendMode.blending(shadow), to: mark, options: options)
    case .blur(let radius, let options):
      var edge: Rect?
      if options.contains(.opaque), case .within(let box) = mark.extent { edge = box }
      return surface.attempt {
        try mark.blurred(
          sigma: radius * placement.zoom, scale: surface.scale, visible: visible, opaqueIn: edge)
      }
    case .colors(let filter): return mark.filtered(by: filter)
    case .multiply(let color): return mark.tinted(by: shade(color))
    case .pixels(let filter):
      if filter.apply(to: .clear).alpha > 0 {
        surface.note([Flaw(unsupported: "colorMatrix", "Clear pixels stay clear. Set a5 to 0.")])
      }
      return surface.rasterized(mark, within: visible).filtered(by: filter)
    case .threshold(let least, let greatest, let color):
      let pixels = surface.rasterized(mark, within: visible)
      return Self.band(of: pixels, from: least, to: greatest).tinted(by: shade(color))
    }
  }

  private static func joining(
    _ shadow: Drawing, to mark: Drawing, options: GraphicsContext.ShadowOptions
  ) -> Drawing {
    let parts =
      options.contains(.shadowOnly)
      ? [shadow] : options.contains(.shadowAbove) ? [mark, shadow] : [shadow, mark]
    let both = Drawing { for part in parts { $0.draw(part) } }
    let isGrouped = both.blendsWithBackdrop && !options.contains(.disablesGroup)
    return Drawing { $0.draw(both, isIsolated: isGrouped) }
  }

  /// White where the alpha of some pixels is in a range.
  private static func band(of pixels: Drawing, from least: Double, to greatest: Double) -> Drawing {
    // The new alpha is slope × (alpha − edge) + 1, clamped: it is 1 from the edge on.
    func step(at edge: Double, slope: Double) -> Drawing {
      let white: [Double] = [0, 0, 0, 0, 1]
      let alpha = [0, 0, 0, slope, 1 - slope * edge]
      return pixels.filtered(by: ColorFilter(numbers: white + white + white + alpha))
    }
    let above = step(at: least, slope: steepness)
    if greatest >= 1 { return above }
    return Drawing { $0.draw(above, mask: step(at: greatest, slope: -steepness)) }
  }
}

extension Transform {
  /// How many times longer it makes lengths, on average.
  fileprivate var zoom: Double {
    let origin = apply(to: .zero)
    let (across, down) = (
      apply(to: Point(x: 1, y: 0)) - origin, apply(to: Point(x: 0, y: 1)) - origin
    )
    return abs(across.x * down.y - across.y * down.x).squareRoot()
  }
}

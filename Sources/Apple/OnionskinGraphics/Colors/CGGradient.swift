import OnionskinDrawing
import OnionskinSupport

/// Whether a gradient's end colours go on past its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt32
  /// Creates options from their bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }
  /// The first colour goes on before the start.
  public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
  /// The last colour goes on after the end.
  public static let drawsAfterEndLocation: Self = Self(rawValue: 2)
}

/// Colours that blend from one to the next, for a context to draw.
public final class CGGradient: Sendable {
  /// In sRGB, in rising order of place.
  let stops: [Gradient.Stop]

  /// A blend in another space is followed by this many straight steps in sRGB.
  private static let steps = 64

  /// Creates a gradient that blends in `space`, or else in sRGB.
  /// - Parameters:
  ///   - space: Where the colours blend.
  ///   - colors: `CGColor`s. With none, or with anything else, there is no gradient.
  ///   - locations: The place of each colour, from 0 to 1; evenly spread if nil.
  public convenience init?(
    colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?
  ) {
    guard let colors = colors as? [CGColor] else { return nil }
    let encoding = space?.encoding ?? .sRGB
    self.init(colors.map { encoding.levels(of: $0.color) }, in: encoding, locations: locations)
  }

  /// Creates a gradient from the components of `count` colours in turn, each with its alpha.
  public convenience init?(
    colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
    locations: UnsafePointer<CGFloat>?, count: Int
  ) {
    let levels = (0..<max(0, count)).map {
      space.levels(from: components + $0 * (space.numberOfComponents + 1))
    }
    self.init(levels, in: space.encoding, locations: locations)
  }

  private init?(
    _ levels: [SIMD4<Double>], in encoding: ColorEncoding, locations: UnsafePointer<CGFloat>?
  ) {
    let given = levels.indices.map { index in
      let even = Double(index) / Double(max(1, levels.count - 1))
      return (levels: levels[index], place: locations?[index].native ?? even)
    }.ordered { $0.place < $1.place }
    guard let first = given.first else { return nil }
    var stops = [Gradient.Stop(encoding.color(of: first.levels), at: first.place)]
    let steps = encoding.isStandard ? 1 : Self.steps
    for (from, to) in zip(given, given.dropFirst()) {
      stops += (1...steps).map { step in
        let rest = 1 - Double(step) / Double(steps)
        let color = encoding.color(of: to.levels + (from.levels - to.levels) * rest)
        return Gradient.Stop(color, at: to.place + (from.place - to.place) * rest)
      }
    }
    self.stops = stops
  }
}

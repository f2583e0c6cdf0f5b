import OnionskinDrawing

/// One kind of particle. A layer takes the values that its cells have when `emitterCells` is set.
/// Each value with a range is uniform over its mean plus or minus half of that range.
open class CAEmitterCell: NSObject {
  /// A name for your own use.
  open var name: String?
  /// The picture, a `CGImage`. Without one, particles are invisible.
  open var contents: Any?
  /// The picture's pixels to a point.
  open var contentsScale: CGFloat = 1
  /// Whether the cell emits.
  open var isEnabled: Bool = true
  /// Particles a second.
  open var birthRate: Float = 0
  /// Seconds that a particle lasts, and their range.
  open var lifetime: Float = 0, lifetimeRange: Float = 0
  /// Points a second at birth, and their range.
  open var velocity: CGFloat = 0, velocityRange: CGFloat = 0
  /// Points a second squared.
  open var xAcceleration: CGFloat = 0, yAcceleration: CGFloat = 0
  /// The heading, clockwise from the emitter's own, and how far it may stray to either side.
  open var emissionLongitude: CGFloat = 0, emissionRange: CGFloat = 0
  /// The size at birth, its range, and its change a second.
  open var scale: CGFloat = 1, scaleRange: CGFloat = 0, scaleSpeed: CGFloat = 0
  /// Radians a second, and their range.
  open var spin: CGFloat = 0, spinRange: CGFloat = 0
  /// Multiplies the picture's colours.
  open var color: CGColor? = .white
  /// The range of each channel of `color`.
  open var redRange: Float = 0, greenRange: Float = 0, blueRange: Float = 0, alphaRange: Float = 0
  /// The change a second of each channel of `color`.
  open var redSpeed: Float = 0, greenSpeed: Float = 0, blueSpeed: Float = 0, alphaSpeed: Float = 0
  /// Not drawn: particles stay in the layer's plane, and any other value than 0 is a finding.
  open var emissionLatitude: CGFloat = 0, zAcceleration: CGFloat = 0
  /// Not drawn: cells that particles emit are a finding.
  open var emitterCells: [CAEmitterCell]?

  /// Creates a cell that emits nothing.
  public override init() {}
}

/// The values of a cell at one moment.
struct ParticleKind {
  /// A mean and a range.
  typealias Spread = (mean: Double, range: Double)

  /// Centred on the origin, in points.
  let picture: Drawing
  let birthRate: Double
  let lifetime: Spread, velocity: Spread, heading: Spread, scale: Spread, spin: Spread
  let acceleration: Point
  let scaleSpeed: Double
  let color: SIMD4<Double>, colorRange: SIMD4<Double>, colorSpeed: SIMD4<Double>

  init(_ cell: CAEmitterCell) {
    picture = Drawing { drawing in
      guard let image = unwrapped(cell.contents) as? CGImage else { return }
      let (width, height) = (
        Double(image.width) / cell.contentsScale.native,
        Double(image.height) / cell.contentsScale.native
      )
      drawing = image.drawing(in: Rect(x: -width / 2, y: -height / 2, width: width, height: height))
    }
    birthRate = cell.isEnabled ? Double(cell.birthRate) : 0
    lifetime = (Double(cell.lifetime), Double(cell.lifetimeRange))
    velocity = (cell.velocity.native, cell.velocityRange.native)
    heading = (cell.emissionLongitude.native, 2 * min(.pi, cell.emissionRange.native))
    scale = (cell.scale.native, cell.scaleRange.native)
    spin = (cell.spin.native, cell.spinRange.native)
    acceleration = Point(x: cell.xAcceleration, y: cell.yAcceleration)
    scaleSpeed = cell.scaleSpeed
    color = (cell.color?.color ?? .white).channels
    colorRange = SIMD4(SIMD4(cell.redRange, cell.greenRange, cell.blueRange, cell.alphaRange))
    colorSpeed = SIMD4(SIMD4(cell.redSpeed, cell.greenSpeed, cell.blueSpeed, cell.alphaSpeed))
  }
}

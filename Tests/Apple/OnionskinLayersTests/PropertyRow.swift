import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// A property, two values of it, and a scene in which the difference shows.
struct PropertyRow {
  enum Halfway {
    /// The picture is that of this model value.
    case value(Any)
    case mixOfBothEnds
    case notAnimatable
    /// iOS animates it, and Onionskin does not.
    case unsupported
  }

  let key: String
  let start: Any
  let end: Any
  let halfway: Halfway
  let make: () -> CALayer
  let get: (CALayer) -> Any?
  let set: (CALayer, Any) -> Void

  init<Layer: CALayer, Stored>(
    _ key: String, _ path: ReferenceWritableKeyPath<Layer, Stored>, _ values: [Stored],
    in make: @escaping () -> Layer, halfway: Halfway? = nil
  ) {
    self.key = key
    start = values[0]
    end = values[values.count - 1]
    self.halfway = halfway ?? (values.count == 3 ? .value(values[1]) : .notAnimatable)
    self.make = make
    get = { ($0 as? Layer)?[keyPath: path] }
    set = { layer, value in
      if let layer = layer as? Layer, let value = value as? Stored { layer[keyPath: path] = value }
    }
  }

  func rehearse(_ change: (CALayer) -> Void) throws -> Rehearsal {
    try Rehearsal(width: 64, height: 64) { stage in
      let layer = make()
      stage.root.sublayerTransform.m34 = -1 / 100
      stage.root.addSublayer(layer)
      change(layer)
    }
  }

  func picture(_ change: (CALayer) -> Void) throws -> Bitmap {
    let rehearsal = try rehearse(change)
    #expect(try rehearsal.findings().isEmpty, "\(key)")
    return try rehearsal.bitmap(at: 0.5)
  }

  static var all: [PropertyRow] { plain + picture + shape + gradient + replicator + text + emitter }
}

private func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }
private func square(_ side: CGFloat) -> CGSize { CGSize(width: side, height: side) }
private func green(_ level: CGFloat) -> CGColor {
  CGColor(srgbRed: 0, green: level, blue: 1, alpha: 1)
}
private func shift(_ x: CGFloat) -> CATransform3D { CATransform3DMakeTranslation(x, 0, 0) }

private func disc(_ side: CGFloat) -> CGPath {
  CGPath(ellipseIn: CGRect(origin: .zero, size: square(side)), transform: nil)
}

private func image(_ color: UIColor) -> CGImage? {
  let renderer = UIGraphicsImageRenderer(size: square(2))
  return renderer.image {
    color.setFill()
    $0.fill(CGRect(x: 0, y: 0, width: 2, height: 1))
  }.cgImage
}

private let greens: [CGColor?] = [green(0), green(0.5), green(1)]
private let points = [point(0, 0), point(0.25, 0.25), point(0.5, 0.5)]
private let shifts = [shift(4), shift(8), shift(12)]
/// A flag counts as set from the first instant of its animation.
private let flags = [false, true, true]

extension PropertyRow {
  private static var plain: [PropertyRow] {
    func card() -> CALayer {
      let layer = box(12, 12, 40, 40)
      layer.addSublayer(box(-4, 10, 10, 10, .white))
      layer.cornerRadius = 10
      layer.borderWidth = 1
      layer.shadowOpacity = 0.5
      return layer
    }
    func card(_ change: @escaping (CALayer) -> Void) -> () -> CALayer {
      {
        let layer = card()
        change(layer)
        return layer
      }
    }
    func turned() -> CALayer {
      let layer = card()
      layer.transform = CATransform3DMakeRotation(.pi, 0, 1, 0)
      return layer
    }
    let rects = [20, 24, 28].map { CGRect(x: $0 - 20, y: 0, width: $0, height: 20) }
    return [
      Self("bounds", \.bounds, rects, in: card),
      Self("position", \.position, [point(30, 30), point(32, 31), point(34, 32)], in: card),
      Self("zPosition", \.zPosition, [0, 8, 16], in: card),
      Self("anchorPoint", \.anchorPoint, points, in: card),
      Self("anchorPointZ", \.anchorPointZ, [0, 8, 16], in: card),
      Self("transform", \.transform, shifts, in: card),
      Self("sublayerTransform", \.sublayerTransform, shifts, in: card),
      Self("hidden", \.isHidden, flags, in: card),
      Self("doubleSided", \.isDoubleSided, flags, in: turned),
      Self("masksToBounds", \.masksToBounds, flags, in: card),
      Self("opacity", \.opacity, [0.25, 0.5, 0.75], in: card),
      Self("backgroundColor", \.backgroundColor, greens, in: card),
      Self("cornerRadius", \.cornerRadius, [0, 4, 8], in: card),
      Self("cornerCurve", \.cornerCurve, [.circular, .continuous], in: card),
      Self(
        "maskedCorners", \.maskedCorners, [.layerMinXMinYCorner, .layerMaxXMaxYCorner], in: card),
      Self("borderWidth", \.borderWidth, [1, 2, 3], in: card),
      Self("borderColor", \.borderColor, greens, in: card),
      Self("shadowColor", \.shadowColor, greens, in: card),
      Self("shadowOpacity", \.shadowOpacity, [0.25, 0.5, 0.75], in: card),
      Self("shadowOffset", \.shadowOffset, [square(0), square(2), square(4)], in: card),
      Self("shadowRadius", \.shadowRadius, [1, 2, 3], in: card),
      Self("shadowPath", \.shadowPath, [disc(40), disc(44), disc(48)], in: card),
      Self(
        "contents", \.contents, [image(.green), image(.blue)], in: card, halfway: .mixOfBothEnds),
      Self("geometryFlipped", \.isGeometryFlipped, [false, true], in: card),
      Self(
        "allowsGroupOpacity", \.allowsGroupOpacity, [false, true], in: card { $0.opacity = 0.5 }),
      Self(
        "compositingFilter", \.compositingFilter, ["normalBlendMode", "destOut"], in: card,
        halfway: .unsupported),
      Self("shouldRasterize", \.shouldRasterize, flags, in: card { $0.rasterizationScale = 0.5 }),
      Self(
        "rasterizationScale", \.rasterizationScale, [0.25, 0.5, 0.75],
        in: card { $0.shouldRasterize = true }),
    ]
  }

  private static var picture: [PropertyRow] {
    func framed(scale: CGFloat = 1, gravity: CALayerContentsGravity = .resize) -> () -> CALayer {
      {
        let layer = box(12, 12, 40, 40, nil)
        layer.contents =
          UIGraphicsImageRenderer(size: square(8)).image {
            $0.cgContext.fillEllipse(in: CGRect(x: 1, y: 1, width: 6, height: 5))
          }.cgImage
        layer.contentsScale = scale
        layer.contentsGravity = gravity
        return layer
      }
    }
    let parts = [0, 0.125, 0.25].map { CGRect(x: $0, y: $0, width: 0.5, height: 0.5) }
    return [
      Self("contentsRect", \.contentsRect, parts, in: framed()),
      Self("contentsCenter", \.contentsCenter, parts, in: framed()),
      Self("contentsGravity", \.contentsGravity, [.left, .right], in: framed()),
      Self("contentsScale", \.contentsScale, [1, 2, 3], in: framed(gravity: .center)),
      Self("magnificationFilter", \.magnificationFilter, [.linear, .nearest], in: framed()),
      Self(
        "minificationFilter", \.minificationFilter, [.trilinear, .nearest],
        in: framed(scale: 3, gravity: .center)),
    ]
  }

  private static var shape: [PropertyRow] {
    /// An open five-pointed star, which has ends, sharp corners, and a middle enclosed twice.
    func star() -> CAShapeLayer {
      let layer = box(12, 12, 40, 40, nil, as: CAShapeLayer())
      let path = CGMutablePath()
      path.addLines(between: [
        point(20, 0), point(32, 38), point(0, 14), point(40, 14), point(8, 38),
      ])
      layer.path = path
      layer.strokeColor = .red
      layer.lineWidth = 3
      return layer
    }
    func dashed() -> CAShapeLayer {
      let layer = star()
      layer.lineDashPattern = [6, 6]
      return layer
    }
    return [
      Self("path", \.path, [disc(20), disc(24), disc(28)], in: star),
      Self("fillColor", \.fillColor, greens, in: star),
      Self("fillRule", \.fillRule, [.nonZero, .evenOdd], in: star),
      Self("strokeColor", \.strokeColor, greens, in: star),
      Self("strokeStart", \.strokeStart, [0, 0.25, 0.5], in: star),
      Self("strokeEnd", \.strokeEnd, [0.5, 0.75, 1], in: star),
      Self("lineWidth", \.lineWidth, [1, 2, 3], in: star),
      Self("miterLimit", \.miterLimit, [1, 5, 9], in: star),
      Self("lineCap", \.lineCap, [.round, .square], in: star),
      Self("lineJoin", \.lineJoin, [.round, .bevel], in: star),
      Self("lineDashPattern", \.lineDashPattern, [[2, 2], [5, 3]], in: star),
      Self("lineDashPhase", \.lineDashPhase, [0, 2, 4], in: dashed),
    ]
  }

  private static var gradient: [PropertyRow] {
    func ramp() -> CAGradientLayer {
      let layer = box(12, 12, 40, 40, nil, as: CAGradientLayer())
      layer.colors = [CGColor.red, CGColor.blue]
      layer.endPoint = point(1, 1)
      return layer
    }
    let colors: [[Any]?] = [0, 0.5, 1].map { [CGColor.red, green($0)] }
    return [
      Self("colors", \.colors, colors, in: ramp),
      Self("locations", \.locations, [[0, 1], [0.25, 1], [0.5, 1]], in: ramp),
      Self("startPoint", \.startPoint, points, in: ramp),
      Self("endPoint", \.endPoint, points, in: ramp),
      Self("type", \.type, [.radial, .conic], in: ramp),
    ]
  }

  private static var replicator: [PropertyRow] {
    func row() -> CAReplicatorLayer {
      let layer = box(12, 12, 40, 40, nil, as: CAReplicatorLayer())
      let dot = box(0, 0, 4, 4, .white)
      dot.add(basic("position.y", by: 32), forKey: nil)
      layer.addSublayer(dot)
      layer.instanceCount = 3
      layer.instanceTransform = shift(8)
      return layer
    }
    let offsets: [Float] = [0, -0.125, -0.25]
    return [
      Self("instanceCount", \.instanceCount, [1, 2, 3], in: row),
      Self("instanceDelay", \.instanceDelay, [0, 0.0625, 0.125], in: row),
      Self("instanceTransform", \.instanceTransform, shifts, in: row),
      Self("instanceColor", \.instanceColor, greens, in: row),
      Self("instanceRedOffset", \.instanceRedOffset, offsets, in: row),
      Self("instanceGreenOffset", \.instanceGreenOffset, offsets, in: row),
      Self("instanceBlueOffset", \.instanceBlueOffset, offsets, in: row),
      Self("instanceAlphaOffset", \.instanceAlphaOffset, offsets, in: row),
      Self("preservesDepth", \.preservesDepth, [false, true]) { () -> CAReplicatorLayer in
        let layer = row()
        layer.instanceTransform = CATransform3DMakeTranslation(8, 0, 20)
        return layer
      },
    ]
  }

  private static var text: [PropertyRow] {
    func label() -> CATextLayer {
      let layer = box(12, 12, 40, 40, nil, as: CATextLayer())
      layer.string = "one two three"
      layer.fontSize = 12
      return layer
    }
    return [
      Self("string", \.string, ["a", "b"], in: label),
      Self("font", \.font, ["Georgia", "Menlo-Bold"], in: label),
      Self("fontSize", \.fontSize, [10, 12, 14], in: label),
      Self("foregroundColor", \.foregroundColor, greens, in: label),
      Self("alignmentMode", \.alignmentMode, [.center, .right], in: label),
      Self("truncationMode", \.truncationMode, [.start, .end], in: label),
      Self("wrapped", \.isWrapped, [false, true], in: label),
    ]
  }

  private static var emitter: [PropertyRow] {
    func fountain() -> CAEmitterLayer {
      let cell = CAEmitterCell()
      cell.contents = image(.gray)
      cell.birthRate = 100
      cell.lifetime = 0.8
      cell.velocity = 10
      cell.spin = 1
      let layer = box(12, 12, 40, 40, nil, as: CAEmitterLayer())
      layer.emitterCells = [cell]
      layer.emitterShape = .rectangle
      layer.emitterPosition = point(20, 20)
      layer.emitterSize = square(16)
      return layer
    }
    let both = Halfway.mixOfBothEnds
    let factors: [Float] = [0.25, 2]
    return [
      Self(
        "emitterPosition", \.emitterPosition, [point(10, 10), point(30, 30)], in: fountain,
        halfway: both),
      Self("emitterSize", \.emitterSize, [square(4), square(30)], in: fountain, halfway: both),
      Self("emitterShape", \.emitterShape, [.line, .circle], in: fountain),
      Self("emitterMode", \.emitterMode, [.points, .outline], in: fountain),
      Self("renderMode", \.renderMode, [.oldestFirst, .additive], in: fountain),
      Self("birthRate", \.birthRate, factors, in: fountain, halfway: both),
      Self("lifetime", \.lifetime, factors, in: fountain, halfway: both),
      Self("velocity", \.velocity, factors, in: fountain, halfway: both),
      Self("scale", \.scale, factors, in: fountain, halfway: both),
      Self("spin", \.spin, factors, in: fountain, halfway: both),
      Self("seed", \.seed, [1, 2], in: fountain),
    ]
  }
}

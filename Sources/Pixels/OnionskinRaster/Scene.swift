import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// A drawing compiled to device space, so that any band of it can be painted on its own.
final class Scene {
  struct Step: BitwiseCopyable {
    enum Kind: BitwiseCopyable {
      case fill(Outline, color: UInt32, isEvenOdd: Bool)
      /// A fill of every pixel in the scene.
      case flood(color: UInt32)
      /// Pixels from the shader at this index.
      case shade(Int)
      /// The steps after this one are its content up to `maskStart`, and then its mask.
      case group(opacity: UInt32, maskStart: Int?, isAdditive: Bool)
    }

    /// The pixels that the step can change.
    var box: PixelBox
    /// The index of the next step that is not part of this one.
    var next: Int
    var kind: Kind
  }

  var steps = Buffer<Step>()
  /// The outermost steps that touch band b are `bandSteps[bandStarts[b]..<bandStarts[b + 1]]`.
  private(set) var bandSteps = Buffer<Int32>()
  private(set) var bandStarts = Buffer<Int>()
  var outlines = OutlineStore()
  /// Each writes premultiplied pixels over the whole of the canvas that it is given.
  private(set) var shaders: [(Canvas) -> Void] = []
  private var frame = PixelBox.empty
  private var kernels = KernelTable.portable
  private(set) var budget = SceneBudget()

  /// Replaces the scene, and returns the pixels that it can change.
  @discardableResult
  func compile(
    _ drawing: Drawing, transform: Transform, frame: PixelBox, kernels: KernelTable,
    budget: SceneBudget
  ) throws -> PixelBox {
    steps.count = 0
    self.frame = frame
    self.kernels = kernels
    self.budget = budget
    outlines.reset(width: frame.width, height: frame.height)
    let box = try add(drawing, transform: transform)
    sortIntoBands()
    return box
  }

  /// Frees what the shaders hold, which would otherwise stay in the pool with the scene.
  func releaseShaders() { shaders = [] }

  /// A counting sort, so that a band costs nothing for the steps that miss it.
  private func sortIntoBands() {
    func forEachTouch(_ visit: (_ step: Int, _ band: Int) -> Void) {
      var index = 0
      while index < steps.count {
        let box = steps[index].box
        if !box.isEmpty {
          for band in box.top / PixelGrid.bandHeight...(box.bottom - 1) / PixelGrid.bandHeight {
            visit(index, band)
          }
        }
        index = steps[index].next
      }
    }
    let count = frame.height / PixelGrid.bandHeight + 3
    bandStarts.count = 0
    bandStarts.reserveZeroed(count)
    let starts = bandStarts.base
    forEachTouch { starts[$1 + 2] += 1 }
    for band in 2..<count { starts[band] += starts[band - 1] }
    bandSteps.reserve(starts[count - 1])
    let sorted = bandSteps.base
    forEachTouch { step, band in
      sorted[starts[band + 1]] = Int32(step)
      starts[band + 1] += 1
    }
  }

  private func add(_ drawing: Drawing, transform: Transform) throws -> PixelBox {
    var box = PixelBox.empty
    for item in drawing.items { box = box.union(try add(item, transform: transform)) }
    return box
  }

  private func add(_ item: Drawing.Item, transform: Transform) throws -> PixelBox {
    switch item {
    case .fill(let path, let rule, let color):
      return try addFill(path, rule: rule, color: color, transform: transform)
    case .stroke(let path, let style, let color):
      let outline = try path.outline(of: style, tolerance: 2 * path.tolerance(under: transform))
      try budget.spend(strokeVertices: outline.elements.count)
      return try addFill(outline, rule: .nonZero, color: color, transform: transform)
    case .gradient(let path, let rule, let gradient):
      guard let inverse = transform.inverse else { return .empty }
      return try addGroup(
        content: { addShader(over: frame) { Self.shade($0, with: gradient, from: inverse) } },
        mask: { try addFill(path, rule: rule, color: .white, transform: transform) })
    case .shadow(let caster, let sigma, let color):
      let shadow = try Shadow(
        of: caster, sigma: sigma, color: color, transform: transform, frame: frame,
        kernels: kernels, budget: budget)
      return shadow.map { addShader(over: $0.box, $0.shade) } ?? .empty
    case .group(let group):
      let (inner, opacity) = (group.transform.then(transform), Self.level(group.opacity))
      guard opacity < 255 || group.mask != nil || group.isAdditive else {
        return try add(group.content, transform: inner)
      }
      return try addGroup(
        opacity: opacity, isAdditive: group.isAdditive,
        content: { try add(group.content, transform: inner) },
        mask: { try group.mask.map { try add($0, transform: inner) } })
    }
  }

  private func addFill(_ path: Path, rule: FillRule, color: Color, transform: Transform) throws
    -> PixelBox
  {
    guard let (outline, box) = try outlines.add(path, transform: transform) else { return .empty }
    let color = Self.pack(color.premultiplied)
    let kind: Step.Kind =
      outline.coversCanvas
      ? .flood(color: color) : .fill(outline, color: color, isEvenOdd: rule == .evenOdd)
    steps.append(Step(box: box, next: steps.count + 1, kind: kind))
    return box
  }

  private func addShader(over box: PixelBox, _ shader: @escaping (Canvas) -> Void) -> PixelBox {
    steps.append(Step(box: box, next: steps.count + 1, kind: .shade(shaders.count)))
    shaders.append(shader)
    return box
  }

  private func addGroup(
    opacity: UInt32 = 255, isAdditive: Bool = false, content: () throws -> PixelBox,
    mask: () throws -> PixelBox?
  ) throws -> PixelBox {
    let start = steps.count
    steps.append(Step(box: .empty, next: 0, kind: .flood(color: 0)))
    let drawn = try content()
    var maskStart: Int? = steps.count
    let masked = try mask()
    if masked == nil {
      maskStart = nil
    } else if maskStart == steps.count - 1,
      case .flood(0xFF00_0000...) = steps[steps.count - 1].kind
    {
      // A clip that hides nothing, as when a view that fills the frame clips to its bounds.
      (steps.count, maskStart) = (steps.count - 1, nil)
    }
    let box = drawn.intersection(masked ?? drawn)
    steps[start] = Step(
      box: box, next: steps.count,
      kind: .group(opacity: opacity, maskStart: maskStart, isAdditive: isAdditive))
    return box
  }

  private static func shade(_ canvas: Canvas, with gradient: Gradient, from device: Transform) {
    for y in canvas.box.rows {
      let line = canvas.address(x: 0, y: y)
      for x in canvas.box.columns {
        line[x] = pack(
          gradient.color(at: device.apply(to: Point(x: Double(x) + 0.5, y: Double(y) + 0.5)))
            .premultiplied)
      }
    }
  }

  /// A fraction in 8 bits. The nudge keeps values that should be exactly halfway, such as an
  /// opacity of 0.5 reached by different sums, from rounding both ways.
  static func level(_ fraction: Double) -> UInt32 { UInt32(fraction.clamped(0, 1) * 255 + 0.5001) }

  static func pack(_ color: SIMD4<Double>) -> UInt32 {
    level(color.x) | level(color.y) << 8 | level(color.z) << 16 | level(color.w) << 24
  }
}

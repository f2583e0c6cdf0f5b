import OnionskinDrawing
import OnionskinImage
import OnionskinSupport

/// A drawing compiled to the pixels of a frame, so that any band of it can be painted on its own.
///
/// Each method that adds steps returns the pixels that they can change.
final class Scene {
  private(set) var steps = Buffer<Step>()
  private(set) var bands = BandIndex()
  private(set) var outlines = OutlineStore()
  private(set) var shaders: [Shader] = []
  private(set) var budget = SceneBudget()
  private var frame = PixelBox.empty
  /// The kernels that paint the casters of shadows.
  private var kernels = KernelTable.portable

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
    bands.rebuild(from: steps, frame: frame)
    return box
  }

  /// Frees what the shaders hold, which would otherwise stay in the pool with the scene.
  func releaseShaders() { shaders = [] }

  private func add(_ drawing: Drawing, transform: Transform) throws -> PixelBox {
    var box = PixelBox.empty
    for item in drawing.items { box = box.union(try add(item, transform: transform)) }
    return box
  }

  private func add(_ item: Drawing.Item, transform: Transform) throws -> PixelBox {
    switch item {
    case .shape(let shape, let paint, let mode):
      return try add(shape, paint: paint, mode: mode, transform: transform)
    case .shadow(let caster, let sigma, let color):
      let shadow = try Shadow(
        of: caster, sigma: sigma, color: color, transform: transform, frame: frame,
        kernels: kernels, budget: budget)
      return shadow.map { add(.shadow($0), over: $0.box, mode: .normal) } ?? .empty
    case .clip(let content, let shape):
      return try addGroup(
        .inPlace, content: { try add(content, transform: transform) },
        mask: { try addFill(of: shape, color: .white, transform: transform) })
    case .group(let group):
      return try add(group, transform: group.transform.then(transform))
    }
  }

  private func add(_ shape: Drawing.Shape, paint: Paint, mode: BlendMode, transform: Transform)
    throws -> PixelBox
  {
    if mode == .normal, case .color(let color) = paint {
      return try addFill(of: shape, color: color, transform: transform)
    }
    if mode == .plusLighter {
      // A pixel that is half covered gains half of the light, even if all of it would saturate.
      return try addGroup(
        .isolated(mode),
        content: { try add(shape, paint: paint, mode: .normal, transform: transform) },
        mask: { nil })
    }
    guard let shader = Shader(paint, transform: transform) else { return .empty }
    // Source-over can take coverage as part of the paint's alpha. In general, coverage is the share
    // of a pixel in which the mode acts at all, and the rest keeps its backdrop.
    return try addGroup(
      mode == .normal ? .isolated(.normal) : .inPlace,
      content: { add(shader, over: frame, mode: mode) },
      mask: { try addFill(of: shape, color: .white, transform: transform) })
  }

  /// - Parameter transform: Maps the group's content and mask to the frame.
  private func add(_ group: Drawing.Group, transform: Transform) throws -> PixelBox {
    let opacity = Color.level(of: group.opacity)
    if !group.isIsolated && opacity == 255 && group.mask == nil {
      return try add(group.content, transform: transform)
    }
    return try addGroup(
      group.isIsolated ? .isolated(group.blendMode) : .inPlace, opacity: opacity,
      content: { try add(group.content, transform: transform) },
      mask: { try group.mask.map { try add($0, transform: transform) } })
  }

  private func addFill(of shape: Drawing.Shape, color: Color, transform: Transform) throws
    -> PixelBox
  {
    switch shape {
    case .fill(let path, let rule):
      return try addFill(path, rule: rule, color: color, transform: transform)
    case .stroke(let path, let style):
      let outline = try path.outline(of: style, tolerance: 2 * path.tolerance(under: transform))
      try budget.spend(strokeVertices: outline.elements.count)
      return try addFill(outline, rule: .nonZero, color: color, transform: transform)
    }
  }

  private func addFill(_ path: Path, rule: FillRule, color: Color, transform: Transform) throws
    -> PixelBox
  {
    guard let (outline, box) = try outlines.add(path, transform: transform) else { return .empty }
    let color = UInt32(packing: color.premultiplied)
    let kind: Step.Kind =
      outline.coversCanvas
      ? .flood(color: color) : .fill(outline, color: color, isEvenOdd: rule == .evenOdd)
    steps.append(Step(box: box, next: steps.count + 1, kind: kind))
    return box
  }

  private func add(_ shader: Shader, over box: PixelBox, mode: BlendMode) -> PixelBox {
    steps.append(Step(box: box, next: steps.count + 1, kind: .shade(shaders.count, mode)))
    shaders.append(shader)
    return box
  }

  /// - Parameter mask: Adds the steps of the mask, or returns nil if there is none.
  private func addGroup(
    _ compositing: Step.Compositing, opacity: UInt32 = 255, content: () throws -> PixelBox,
    mask: () throws -> PixelBox?
  ) throws -> PixelBox {
    // The group's own step is filled in once its extent is known.
    let start = steps.count
    steps.append(Step(box: .empty, next: 0, kind: .flood(color: 0)))
    var box = try content()
    var maskStart: Int?
    let contentEnd = steps.count
    if let maskBox = try mask() {
      box = box.intersection(maskBox)
      if isOpaqueFlood(from: contentEnd) {
        // A mask that hides nothing, as when a view that fills the frame clips to its bounds.
        steps.count = contentEnd
      } else {
        maskStart = contentEnd
      }
    }
    if case .isolated(let mode) = compositing, mode.erasesUnderTransparency { box = frame }
    steps[start] = Step(
      box: box, next: steps.count, kind: .group(compositing, opacity: opacity, maskStart: maskStart)
    )
    return box
  }

  /// Whether the steps from `start` on are just one, which makes every pixel opaque.
  private func isOpaqueFlood(from start: Int) -> Bool {
    guard steps.count == start + 1, case .flood(let color) = steps[start].kind else { return false }
    return color.alpha == 255
  }
}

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
  private(set) var caches: [GroupCache] = []
  private(set) var budget = SceneBudget()
  private var frame = PixelBox.empty
  private(set) var kernels = KernelTable()

  /// Replaces the scene, and returns the pixels that it can change.
  @discardableResult
  func compile(
    _ drawing: Drawing, transform: Transform, frame: PixelBox, kernels: KernelTable,
    budget: SceneBudget
  ) throws -> PixelBox {
    begin(frame: frame, kernels: kernels, budget: budget)
    let box = try add(drawing, transform: transform)
    finish()
    return box
  }

  /// Empties the scene. Once its steps are added, `finish` makes it ready to paint.
  func begin(frame: PixelBox, kernels: KernelTable, budget: SceneBudget) {
    steps.count = 0
    releaseShaders()
    self.frame = frame
    self.kernels = kernels
    self.budget = budget
    outlines.reset(width: frame.width, height: frame.height)
  }

  func finish() {
    outlines.finish()
    bands.rebuild(from: steps, frame: frame)
  }

  /// Frees what the shaders and caches hold, which would otherwise stay in the pool with the scene.
  func releaseShaders() {
    shaders = []
    caches = []
  }

  private func add(_ drawing: Drawing, transform: Transform) throws -> PixelBox {
    var box = PixelBox.empty
    for item in drawing.items { box = box.union(try add(item, transform: transform)) }
    return box
  }

  func add(_ item: Drawing.Item, transform: Transform) throws -> PixelBox {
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
      let inner = group.transform.then(transform)
      return try add(
        group, content: { try add(group.content, transform: inner) },
        mask: { try add($0, transform: inner) })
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

  /// - Parameters:
  ///   - content: Adds the steps of the group's content.
  ///   - mask: Adds those of its mask, if it has one.
  func add(
    _ group: Drawing.Group, content: () throws -> PixelBox, mask: (Drawing) throws -> PixelBox
  )
    throws -> PixelBox
  {
    let opacity = Color.level(of: group.opacity)
    if !group.isIsolated && opacity == 255 && group.mask == nil { return try content() }
    return try addGroup(
      group.isIsolated ? .isolated(group.blendMode) : .inPlace, opacity: opacity, content: content,
      mask: { try group.mask.map(mask) })
  }

  func addFill(of shape: Drawing.Shape, color: Color, transform: Transform) throws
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
    steps.append(Step(box: box, kind: kind))
    return box
  }

  private func add(_ shader: Shader, over box: PixelBox, mode: BlendMode) -> PixelBox {
    steps.append(Step(box: box, kind: .shade(shaders.count, mode)))
    shaders.append(shader)
    return box
  }

  /// - Parameter mask: Adds the steps of the mask, or returns nil if there is none.
  func addGroup(
    _ compositing: Step.Compositing, opacity: UInt32 = 255, content: () throws -> PixelBox,
    mask: () throws -> PixelBox?
  ) throws -> PixelBox {
    // The group's own step is filled in once its extent is known.
    let start = steps.count
    steps.append(Step(box: .empty, kind: .flood(color: 0)))
    var box = try content()
    let contentEnd = steps.count
    var isMasked = false
    if let maskBox = try mask() {
      box = box.intersection(maskBox)
      // A mask may hide nothing, as when a view that fills the frame clips to its bounds.
      isMasked = !isOpaqueFlood(from: contentEnd)
    }
    if case .isolated(let mode) = compositing, mode.erasesUnderTransparency { box = frame }
    let group = Step.Group(
      compositing: compositing, opacity: opacity, contentLength: contentEnd - start - 1,
      isMasked: isMasked)
    steps[start] = Step(box: box, length: steps.count - start, kind: .group(group))
    return box
  }

  /// Whether the steps from `start` on are just one, which makes every pixel opaque.
  private func isOpaqueFlood(from start: Int) -> Bool {
    guard steps.count == start + 1, case .flood(let color) = steps[start].kind else { return false }
    return color.alpha == 255
  }
}

// MARK: Reuse

extension Scene {
  /// All that one shape or shadow added to a scene, which the next frame's can copy.
  struct Part {
    /// The pixels that it can change.
    let box: PixelBox
    fileprivate let steps: Range<Int>
    fileprivate let shaders: Range<Int>
    fileprivate let outlines: (start: OutlineStore.Mark, end: OutlineStore.Mark)
    fileprivate let cost: SceneBudget.Cost
  }

  /// Has the group at a step take its content from a cache, and leave it there.
  func attach(_ cache: GroupCache, toGroupAt index: Int) {
    guard case .group(var group) = steps[index].kind else { return }
    group.cache = Int32(caches.count)
    steps[index].kind = .group(group)
    caches.append(cache)
  }

  /// Notes what `add` adds.
  func record(_ add: () throws -> PixelBox) rethrows -> Part {
    let (firstStep, firstShader) = (steps.count, shaders.count)
    let firstOutline = outlines.mark
    let spent = budget.spent
    let box = try add()
    return Part(
      box: box, steps: firstStep..<steps.count, shaders: firstShader..<shaders.count,
      outlines: (firstOutline, outlines.mark), cost: budget.spent.since(spent))
  }

  /// Adds a part of another scene of the same frame. It counts against the limits as it did there.
  func copy(_ part: Part, from other: Scene) throws -> Part {
    try record {
      try budget.spend(part.cost)
      let bandShift = outlines.mark.bands - part.outlines.start.bands
      let shaderShift = shaders.count - part.shaders.lowerBound
      try outlines.copy(from: part.outlines.start, to: part.outlines.end, of: other.outlines)
      for index in part.shaders { shaders.append(other.shaders[index]) }
      for index in part.steps {
        var step = other.steps[index]
        switch step.kind {
        case .fill(var outline, let color, let isEvenOdd):
          outline.bandOffset += bandShift
          step.kind = .fill(outline, color: color, isEvenOdd: isEvenOdd)
        case .shade(let shader, let mode): step.kind = .shade(shader + shaderShift, mode)
        case .flood, .group: break
        }
        steps.append(step)
      }
      return part.box
    }
  }
}

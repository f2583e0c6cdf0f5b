import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

/// A film paints only what changed. A stale pixel would be a false pass.
@Suite struct FilmTests {
  /// A tree of items, of which any part can be edited between frames.
  indirect enum Node {
    case shape(Drawing.Shape, Paint, BlendMode)
    case shadow([Node], radius: Double, Color)
    case clip([Node], Drawing.Shape)
    case group([Node], Transform, opacity: Double, mask: [Node]?, mode: BlendMode?)
  }

  struct Editor {
    var maker: WildItemTests.Maker

    static func drawing(_ nodes: [Node]) -> Drawing {
      var result = Drawing()
      for node in nodes {
        switch node {
        case .shape(let shape, let paint, let mode):
          result.draw(shape, with: paint, blendMode: mode)
        case .shadow(let caster, let radius, let color):
          result.drawShadow(of: drawing(caster), color: color, radius: radius)
        case .clip(let content, let shape): result.draw(drawing(content), clippedTo: shape)
        case .group(let content, let transform, let opacity, let mask, let mode?):
          result.draw(
            drawing(content), transform: transform, opacity: opacity, mask: mask.map(drawing),
            blendMode: mode)
        case .group(let content, let transform, let opacity, let mask, nil):
          result.draw(
            drawing(content), transform: transform, opacity: opacity, mask: mask.map(drawing),
            isIsolated: false)
        }
      }
      return result
    }

    /// Mostly small, so that most of a frame is not damaged.
    mutating func shape(isLarge: Bool = false) -> Drawing.Shape {
      if maker.parts.chance(0.03) {
        return .fill(Path(rect: Rect(width: 999, height: 999)), .nonZero)
      }
      let size = isLarge ? 2 : maker.parts.number(0.1, 0.7)
      let place = Point(
        x: maker.number(-9, isLarge ? 20 : 90), y: maker.number(-9, isLarge ? 20 : 90))
      let path = maker.shape().path.applying(Transform.scale(size).then(.translation(place)))
      return maker.parts.chance(0.8)
        ? .fill(path, maker.parts.rule()) : .stroke(path, StrokeStyle(width: maker.number(1, 5)))
    }

    mutating func mode() -> BlendMode {
      maker.parts.chance(0.8) ? .normal : maker.parts.pick(BlendMode.allCases)
    }

    mutating func transform() -> Transform {
      if maker.parts.chance(0.2) { return maker.transform() }
      return .translation(Point(x: Double(maker.parts.whole(-9, 9)), y: maker.number(-9, 9)))
    }

    mutating func opacity() -> Double { maker.parts.chance(0.2) ? 1 : maker.number(0.1, 1) }

    mutating func mask() -> [Node]? {
      guard maker.parts.chance(0.4) else { return nil }
      let shape = Node.shape(shape(isLarge: true), .color(.black), .normal)
      return maker.parts.chance(0.5) ? [shape] : [shape] + nodes(depth: 0)
    }

    mutating func nodes(depth: Int) -> [Node] {
      (0..<maker.parts.whole(1, 4)).map { _ in node(depth: depth) }
    }

    mutating func node(depth: Int) -> Node {
      switch depth == 0 ? 0 : maker.parts.whole(0, 5) {
      case 0, 1: .shape(shape(), maker.paint(), mode())
      case 2: .shadow(nodes(depth: 0), radius: maker.number(0, 5), maker.color())
      case 3: .clip(nodes(depth: depth - 1), shape(isLarge: true))
      default:
        .group(
          nodes(depth: depth - 1), transform(), opacity: opacity(), mask: mask(),
          mode: maker.parts.chance(0.7) ? mode() : nil)
      }
    }

    mutating func edited(_ nodes: [Node]) -> [Node] {
      guard !nodes.isEmpty else { return [node(depth: 1)] }
      var nodes = nodes
      let index = maker.parts.whole(0, nodes.count - 1)
      switch maker.parts.whole(0, 11) {
      case 0: nodes.insert(node(depth: 1), at: maker.parts.whole(0, nodes.count))
      case 1: nodes.remove(at: index)
      case 2: nodes.swapAt(index, maker.parts.whole(0, nodes.count - 1))
      case 3: nodes[index] = node(depth: 1)
      default: nodes[index] = edited(nodes[index])
      }
      return nodes
    }

    mutating func edited(_ node: Node) -> Node {
      let choice = maker.parts.whole(0, 7)
      switch node {
      case .shape(let old, let paint, let oldMode):
        return .shape(
          choice < 3 ? shape() : old, (3...5).contains(choice) ? maker.paint() : paint,
          choice > 5 ? maker.parts.pick(BlendMode.allCases) : oldMode)
      case .shadow(let caster, let radius, let color):
        return .shadow(
          choice < 4 ? edited(caster) : caster, radius: choice == 4 ? maker.number(0, 5) : radius,
          choice > 4 ? maker.color() : color)
      case .clip(let content, let old):
        return choice < 5 ? .clip(edited(content), old) : .clip(content, shape(isLarge: true))
      case .group(let content, let place, let fade, let oldMask, let oldMode):
        return .group(
          choice < 3 ? edited(content) : content, choice == 3 ? transform() : place,
          opacity: choice == 4 ? opacity() : fade,
          mask: choice == 5 ? mask() : (choice == 6 ? oldMask.map { edited($0) } : oldMask),
          mode: choice == 7 ? maker.parts.pick([nil, .normal, .multiply, .copy]) : oldMode)
      }
    }

    /// Fades the groups, so that those whose content stays are drawn from their caches.
    static func faded(_ nodes: [Node], by factor: Double) -> [Node] {
      nodes.map { node in
        guard case .group(let content, let place, let opacity, let mask, let mode) = node else {
          return node
        }
        return .group(content, place, opacity: opacity * factor, mask: mask, mode: mode)
      }
    }
  }

  @Test(arguments: [0, 0.01]) func anyFrameEqualsThatFrameDrawnAlone(wildness: Double) throws {
    let (width, height) = (117, 109)
    var (partial, changed) = (0, 0)
    for seed in 0..<120 {
      var editor = Editor(maker: .init(parts: DrawingMaker(seed: seed), wildness: wildness))
      var nodes = editor.nodes(depth: 3) + editor.nodes(depth: 2)
      let film = FilmRasterizer(width: width, height: height)
      var last: Bitmap?
      for frame in 0..<20 {
        for _ in 0..<editor.maker.parts.whole(0, 2) { nodes = editor.edited(nodes) }
        let fade = seed % 3 == 0 ? 1 - Double(frame) / 40 : 1
        var drawing = Editor.drawing(Editor.faded(nodes, by: fade))
        if seed % 6 == 0 { drawing = drawing.faded(to: fade) }
        let scale = frame == 15 ? 1.1 : 1
        let painted = try? film.draw(drawing, scale: scale)
        let alone = try? Bitmap(drawing, width: width, height: height, scale: scale)
        try #require((painted == nil) == (alone == nil), "seed \(seed), frame \(frame)")
        guard let painted, let alone else { continue }
        let isEqual = film.bitmap == alone
        try #require(isEqual, "seed \(seed), frame \(frame)")
        if alone != last {
          changed += 1
          if painted.width * painted.height < width * height / 2 { partial += 1 }
        }
        last = alone
      }
    }
    // The films must both change and keep pixels, or they would prove nothing.
    #expect(changed > 1000 && partial > 300)
  }

  func square(at x: Double, color: Color = .black) -> Drawing {
    Drawing { $0.fill(Path(rect: Rect(x: x, y: 40, width: 8, height: 8)), with: color) }
  }

  @Test func onlyWhereSomethingWasAndIsGetsPainted() throws {
    let film = FilmRasterizer(width: 200, height: 100)
    func draw(_ squares: [Double]) throws -> PixelBox {
      let parts = Drawing { for x in squares { $0.draw(square(at: x)) } }
      return try film.draw(Drawing { $0.draw(parts, opacity: 0.5) }, scale: 1)
    }
    #expect(try draw([0, 80, 160]) == PixelBox(width: 200, height: 100))
    #expect(try draw([0, 80, 160]).isEmpty)
    #expect(try draw([0, 88, 160]) == PixelBox(left: 80, top: 40, right: 96, bottom: 48))
    #expect(try draw([0, 160]) == PixelBox(left: 88, top: 40, right: 96, bottom: 48))
    #expect(try draw([0, 16, 160]) == PixelBox(left: 16, top: 40, right: 24, bottom: 48))
  }

  @Test func aFrameThatIsHeldDoesNotChange() throws {
    let film = FilmRasterizer(width: 50, height: 50)
    try film.draw(square(at: 0), scale: 1)
    let held = film.bitmap
    try film.draw(square(at: 20), scale: 1)
    #expect(try held == Bitmap(square(at: 0), width: 50, height: 50) && held != film.bitmap)
  }

  @Test func shadowsThatAreKeptStillCountAgainstTheLimit() throws {
    let rasterizer = Rasterizer(shadows: ShadowAllowance(casterCells: 300))
    let film = FilmRasterizer(width: 200, height: 100, rasterizer: rasterizer)
    var drawing = Drawing()
    let accepted = (0..<6).map { index in
      drawing.drawShadow(of: square(at: Double(16 * index)), color: .black, radius: 4)
      let alone = try? rasterizer.bitmap(of: drawing, width: 200, height: 100, scale: 1)
      #expect(((try? film.draw(drawing, scale: 1)) == nil) == (alone == nil))
      return alone != nil
    }
    #expect(accepted.first == true && accepted.last == false)
  }
}

import OnionskinDrawing
import OnionskinSupport

/// A hash of something too large to describe, such as a path. Its numbers are rounded first, since
/// the last digit of a user's `sin` differs between machines.
package struct Digest {
  private var hash: UInt64 = 0

  package init(_ build: (inout Digest) -> Void) { build(&self) }

  /// Twenty bits. Two values that share them only leave a change unexplained.
  package var short: Int { Int(hash >> 44) }

  /// Multiplying by an odd constant carries every bit upwards, and the shift brings them down again.
  mutating func add(bits: UInt64) {
    hash = (hash ^ bits ^ (hash >> 32)) &* 0x9E37_79B9_7F4A_7C15 &+ 1
  }

  package mutating func add(_ text: String) { add(bits: Fingerprint.hash(Array(text.utf8))) }

  package mutating func add(_ count: Int) { add(bits: UInt64(truncatingIfNeeded: count)) }

  mutating func add(_ numbers: [Double]) {
    for number in numbers { add(Reading.count(of: number)) }
  }

  mutating func add(_ path: Path) {
    for element in path.elements {
      switch element {
      case .move(let end): add([0, end.x, end.y])
      case .line(let end): add([1, end.x, end.y])
      case .quadCurve(let end, let control): add([2, end.x, end.y, control.x, control.y])
      case .curve(let end, let first, let second):
        add([3, end.x, end.y, first.x, first.y, second.x, second.y])
      case .close: add(4)
      }
    }
  }

  mutating func add(_ drawing: Drawing) {
    // Such a drawing will be refused, and walking it could take exponential time.
    guard drawing.totalItemCount <= Limits.shapes else { return }
    add(drawing.items.count)
    for item in drawing.items { add(item) }
  }

  private mutating func add(_ item: Drawing.Item) {
    switch item {
    case .shape(let shape, let paint, let mode):
      add(shape)
      add(paint)
      add(mode)
    case .shadow(let caster, let sigma, let color):
      add(caster)
      add([sigma] + color.numbers)
    case .clip(let content, let shape):
      add(content)
      add(shape)
    case .group(let group):
      add(group.content)
      add(group.mask ?? Drawing())
      add(group.transform)
      add([group.opacity, group.isIsolated ? 1 : 0])
      add(group.blendMode)
    }
  }

  private mutating func add(_ shape: Drawing.Shape) {
    add(shape.path)
    switch shape {
    case .fill(_, let rule): add(rule == .nonZero ? 0 : 1)
    case .stroke(_, let style):
      add([style.width, style.miterLimit, style.dashPhase] + style.dashes)
      add("\(style.cap) \(style.join)")
    }
  }

  private mutating func add(_ paint: Paint) {
    switch paint {
    case .color(let color): add(color.numbers)
    case .backdrop(let backdrop): add([backdrop.sigma, backdrop.saturation])
    case .gradient(let gradient):
      add("\(gradient.kind)")
      add([gradient.start.x, gradient.start.y, gradient.end.x, gradient.end.y])
      add(gradient.radii.map { [$0.start, $0.end] } ?? [])
      add(gradient.stops.flatMap { $0.color.numbers + [$0.location] })
    case .image(let image):
      add(bits: image.texture.digest)
      add(image.transform)
      add(image.tint.numbers)
    }
  }

  private mutating func add(_ map: Transform) {
    add([map.a, map.b, map.c, map.d, map.tx, map.ty, map.p, map.q])
  }

  private mutating func add(_ mode: BlendMode) { if mode != .normal { add("\(mode)") } }
}

extension Color {
  var numbers: [Double] { [red, green, blue, alpha] }
}

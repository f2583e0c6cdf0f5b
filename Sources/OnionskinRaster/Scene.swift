import OnionskinDrawing
import OnionskinSupport

/// A drawing compiled to device space, so that any band of it can be painted on its own.
final class Scene {
  struct Step: BitwiseCopyable {
    enum Kind: BitwiseCopyable {
      case fill(Outline, color: UInt32, isEvenOdd: Bool)
      /// A fill of every pixel in the scene.
      case flood(color: UInt32)
      /// The steps after this one are its content up to `maskStart`, and then its mask.
      case group(opacity: UInt32, maskStart: Int?)
    }

    /// The pixels that the step can change.
    var box: PixelBox
    /// The index of the next step that is not part of this one.
    var next: Int
    var kind: Kind
  }

  var steps = Buffer<Step>()
  var outlines = OutlineStore()

  /// Replaces the scene, and returns the pixels that it can change.
  @discardableResult
  func compile(_ drawing: Drawing, transform: Transform, width: Int, height: Int) throws -> PixelBox
  {
    steps.count = 0
    outlines.reset(width: width, height: height)
    return try add(drawing, transform: transform, depth: 0)
  }

  private func add(_ drawing: Drawing, transform: Transform, depth: Int) throws -> PixelBox {
    // One layer can take a few nested groups.
    guard depth <= 4 * Limits.depth else {
      throw Problem("The drawing nests groups more than \(4 * Limits.depth) deep. Flatten it.")
    }
    var box = PixelBox.empty
    for item in drawing.items {
      switch item {
      case .fill(let path, let rule, let color):
        box = box.union(try addFill(path, rule: rule, color: color, transform: transform))
      case .group(let group):
        box = box.union(
          try add(group, transform: group.transform.then(transform), depth: depth + 1))
      }
    }
    return box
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

  private func add(_ group: Drawing.Group, transform: Transform, depth: Int) throws -> PixelBox {
    let opacity = Self.level(group.opacity)
    guard opacity < 255 || group.mask != nil else {
      return try add(group.content, transform: transform, depth: depth)
    }
    let start = steps.count
    steps.append(Step(box: .empty, next: 0, kind: .group(opacity: 0, maskStart: nil)))
    var box = try add(group.content, transform: transform, depth: depth)
    var maskStart = group.mask.map { _ in steps.count }
    if let mask = group.mask {
      box = box.intersection(try add(mask, transform: transform, depth: depth))
    }
    // A clip that hides nothing, as when a view that fills the frame clips to its bounds.
    if maskStart == steps.count - 1, case .flood(0xFF00_0000...) = steps[steps.count - 1].kind {
      (steps.count, maskStart) = (steps.count - 1, nil)
    }
    steps[start] = Step(
      box: box, next: steps.count, kind: .group(opacity: opacity, maskStart: maskStart))
    return box
  }

  /// A fraction in 8 bits. The nudge keeps values that should be exactly halfway, such as an
  /// opacity of 0.5 reached by different sums, from rounding both ways.
  static func level(_ fraction: Double) -> UInt32 { UInt32(fraction.clamped(0, 1) * 255 + 0.5001) }

  static func pack(_ color: SIMD4<Double>) -> UInt32 {
    level(color.x) | level(color.y) << 8 | level(color.z) << 16 | level(color.w) << 24
  }
}

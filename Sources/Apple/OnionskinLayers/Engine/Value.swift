import OnionskinDrawing
import OnionskinMotion
import OnionskinSupport

/// The value of any animatable property.
enum Value: Equatable, Interpolatable {
  /// What a short list of numbers stands for.
  enum Form { case number, flag, point, size, rect }

  case numbers(SIMD4<Double>, Form)
  case color(Color?)
  case path(Path?)
  indirect case transform(Transform3D)
  case colors([Color])
  case stops([Double])

  static func number(_ value: Double) -> Value { .numbers(SIMD4(value, 0, 0, 0), .number) }

  func blended(to other: Value, by t: Double) -> Value {
    if t == 0 || t == 1 { return t == 0 ? self : other }
    func mix(_ a: Color, _ b: Color) -> Color { Color(a.channels + (b.channels - a.channels) * t) }
    switch (self, other) {
    case (.numbers(let a, let form), .numbers(let b, _)): return .numbers(a + (b - a) * t, form)
    case (.color(let a), .color(let b)):
      // No colour is the other colour made transparent, so a fade does not pass through grey.
      guard let from = a ?? b?.faded(by: 0), let to = b ?? a?.faded(by: 0) else { return self }
      return .color(mix(from, to))
    case (.path(let a?), .path(let b?)):
      return .path(a.blended(to: b, by: t) ?? a.blendedByPadding(to: b, by: t))
    case (.transform(let a), .transform(let b)): return .transform(a.blended(to: b, by: t))
    case (.colors(let a), .colors(let b)) where a.count == b.count:
      return .colors(zip(a, b).map(mix))
    case (.stops(let a), .stops(let b)) where a.count == b.count:
      return .stops(zip(a, b).map { $0.blended(to: $1, by: t) })
    default: return other
    }
  }

  /// Whether additive, cumulative and by-value animations mean anything for this kind of value.
  var isAddable: Bool {
    switch self {
    case .numbers, .color, .transform: true
    case .path, .colors, .stops: false
    }
  }

  /// This value with `other` added `count` times. Transforms multiply, `other` acting first.
  func adding(_ other: Value, times count: Double = 1) -> Value {
    switch (self, other) {
    case (.numbers(let a, let form), .numbers(let b, _)): return .numbers(a + b * count, form)
    case (.color(let a), .color(let b?)):
      return .color(Color((a ?? .clear).channels + b.channels * count))
    case (.transform(var product), .transform(let b)):
      var power = count < 0 ? b.inverse ?? Transform3D() : b
      var bits = Int(abs(count).clamped(0, 1e15))
      while bits > 0 {
        if bits & 1 == 1 { product = power.then(product) }
        (power, bits) = (power.then(power), bits >> 1)
      }
      return .transform(product)
    default: return self
    }
  }

  /// The value of this kind that adds nothing.
  var zero: Value {
    if case .transform = self { return .transform(Transform3D()) }
    return adding(self, times: -1)
  }

  /// What must be added to `base` to give this value.
  func offset(from base: Value) -> Value {
    guard case .transform(let whole) = self, case .transform(let part) = base else {
      return adding(base, times: -1)
    }
    return .transform(whole.then(part.inverse ?? Transform3D()))
  }

  /// A missing colour as `other` made transparent, since to an animation nil means "not given".
  func visible(like other: Value) -> Value {
    guard case .color(nil) = self, case .color(let color) = other else { return self }
    return .color(color?.faded(by: 0))
  }

  /// The measure by which paced keyframes share out time; 1 where there is no natural one.
  func distance(to other: Value) -> Double {
    func length(_ v: SIMD4<Double>) -> Double {
      (v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w).squareRoot()
    }
    switch (self, other) {
    case (.numbers(let a, _), .numbers(let b, _)): return length(a - b)
    case (.color(let a?), .color(let b?)): return length(a.channels - b.channels)
    default: return 1
    }
  }

  var isFinite: Bool {
    switch self {
    case .numbers(let v, _): (v * 0).sum() == 0
    case .color(let color): color?.isFinite ?? true
    case .path(let path): path?.isFinite ?? true
    case .transform(let m): (m.x + m.y + m.z + m.w).sum().isFinite
    case .colors(let colors): colors.allSatisfy(\.isFinite)
    case .stops(let stops): stops.allSatisfy(\.isFinite)
    }
  }
}

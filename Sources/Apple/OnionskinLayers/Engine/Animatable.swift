import OnionskinDrawing

/// A stored type that an animation can read and write as a `Value`.
protocol Animatable {
  var value: Value { get }
  /// Takes a value of the same kind as its own; ignores any other.
  mutating func assign(_ value: Value)
}

extension Double: Animatable {
  var value: Value { .number(self) }
  mutating func assign(_ value: Value) { if case .numbers(let v, _) = value { self = v.x } }
}

extension Bool: Animatable {
  var value: Value { .numbers(SIMD4(self ? 1 : 0, 0, 0, 0), .flag) }
  mutating func assign(_ value: Value) { if case .numbers(let v, _) = value { self = v.x != 0 } }
}

extension Point: Animatable {
  var value: Value { .numbers(SIMD4(x, y, 0, 0), .point) }
  mutating func assign(_ value: Value) {
    if case .numbers(let v, _) = value { self = Point(x: v.x, y: v.y) }
  }
}

extension CGSize: Animatable {
  var value: Value { .numbers(SIMD4(width.native, height.native, 0, 0), .size) }
  mutating func assign(_ value: Value) {
    if case .numbers(let v, _) = value { self = CGSize(width: v.x, height: v.y) }
  }
}

extension Rect: Animatable {
  var value: Value { .numbers(SIMD4(x, y, width, height), .rect) }
  mutating func assign(_ value: Value) {
    if case .numbers(let v, _) = value { self = Rect(x: v.x, y: v.y, width: v.z, height: v.w) }
  }
}

/// A transform, and the parts that animations have set in it.
///
/// Angles cannot always be read back from a matrix, so while several animations each set one
/// part, the parts are kept.
struct LayerTransform: Animatable {
  private(set) var matrix = Transform3D()
  private var remembered: Remembered?

  private final class Remembered {
    let parts: Transform3D.Parts, angles: SIMD3<Double>
    init(_ parts: Transform3D.Parts, _ angles: SIMD3<Double>) {
      (self.parts, self.angles) = (parts, angles)
    }
  }

  init(_ matrix: Transform3D = Transform3D()) { self.matrix = matrix }

  var value: Value { .transform(matrix) }
  mutating func assign(_ value: Value) {
    if case .transform(let new) = value { self = LayerTransform(new) }
  }

  var angles: SIMD3<Double> {
    get { remembered?.angles ?? matrix.parts.angles }
    set {
      var parts = parts
      parts.angles = newValue
      (matrix, remembered) = (Transform3D(parts), Remembered(parts, newValue))
    }
  }

  var parts: Transform3D.Parts {
    get { remembered?.parts ?? matrix.parts }
    set { (remembered, matrix) = (Remembered(newValue, angles), Transform3D(newValue)) }
  }

  var scale: Double {
    get { parts.scale.sum() / 3 }
    set { parts.scale = SIMD3(repeating: newValue) }
  }

  var planeScale: Double {
    get { (parts.scale.x + parts.scale.y) / 2 }
    set { parts.scale = SIMD3(newValue, newValue, parts.scale.z) }
  }

  var translation: CGSize {
    get { CGSize(width: matrix.w.x, height: matrix.w.y) }
    set { parts.translation = SIMD3(newValue.width.native, newValue.height.native, matrix.w.z) }
  }
}

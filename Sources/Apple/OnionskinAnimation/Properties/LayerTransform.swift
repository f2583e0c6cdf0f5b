import OnionskinGeometry

/// A transform, and the parts that animations have set in it.
///
/// Angles cannot always be read back from a matrix, so while several animations each set one
/// part, the parts are kept.
package struct LayerTransform: Equatable, Sendable {
  private final class Remembered: Sendable {
    let parts: Transform3D.Parts
    let angles: SIMD3<Double>

    init(_ parts: Transform3D.Parts, angles: SIMD3<Double>) {
      self.parts = parts
      self.angles = angles
    }
  }

  package private(set) var matrix: Transform3D
  private var remembered: Remembered?

  init(_ matrix: Transform3D) { self.matrix = matrix }

  package static func == (a: LayerTransform, b: LayerTransform) -> Bool { a.matrix == b.matrix }

  var remembersParts: Bool { remembered != nil }

  var angles: SIMD3<Double> {
    get { remembered?.angles ?? matrix.parts.angles }
    set {
      var parts = parts
      parts.angles = newValue
      matrix = Transform3D(parts)
      remembered = Remembered(parts, angles: newValue)
    }
  }

  var parts: Transform3D.Parts {
    get { remembered?.parts ?? matrix.parts }
    set {
      remembered = Remembered(newValue, angles: angles)
      matrix = Transform3D(newValue)
    }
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

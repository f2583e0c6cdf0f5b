/// A 4 x 4 matrix that acts on row vectors, with the translation in its last row.
package struct Transform3D: Hashable, Sendable {
  package typealias Row = SIMD4<Double>
  package var x = Row(1, 0, 0, 0), y = Row(0, 1, 0, 0), z = Row(0, 0, 1, 0), w = Row(0, 0, 0, 1)

  package init() {}

  package init(x: Row, y: Row, z: Row, w: Row) {
    self.x = x
    self.y = y
    self.z = z
    self.w = w
  }

  package init(translation: SIMD3<Double>) { w = Row(translation, 1) }

  package init(translation: Point, z: Double = 0) { w = Row(translation.x, translation.y, z, 1) }

  package init(scale: SIMD3<Double>) { (x.x, y.y, z.z) = (scale.x, scale.y, scale.z) }

  /// A map of the plane that leaves z alone.
  package init(_ flat: Transform) {
    x = Row(flat.a, flat.b, 0, flat.p)
    y = Row(flat.c, flat.d, 0, flat.q)
    w = Row(flat.tx, flat.ty, 0, flat.w)
  }

  /// A turn about `axis` by Rodrigues' formula; no turn if the axis has no length.
  package init(angle: Double, axis: SIMD3<Double>) {
    guard axis.length > 0 else { return }
    let (sin, cos) = Math.sinCos(angle)
    let u = axis / axis.length
    func row(_ e: SIMD3<Double>) -> Row {
      let along = u * u.dot(e)
      return Row(along + (e - along) * cos + u.cross(e) * sin, 0)
    }
    x = row([1, 0, 0])
    y = row([0, 1, 0])
    z = row([0, 0, 1])
  }

  package func apply(to v: Row) -> Row {
    let (first, second) = (x * v.x + y * v.y, z * v.z + w * v.w)
    return first + second
  }

  /// This transform followed by `next`.
  package func then(_ next: Transform3D) -> Transform3D {
    Transform3D(
      x: next.apply(to: x), y: next.apply(to: y), z: next.apply(to: z), w: next.apply(to: w))
  }

  /// The same transform acting about `pivot` and not the origin.
  package func about(_ pivot: Point) -> Transform3D {
    Transform3D(translation: pivot * -1).then(self).then(Transform3D(translation: pivot))
  }

  /// The inverse by Gauss-Jordan elimination, if there is one.
  package var inverse: Transform3D? {
    let unit = Transform3D()
    var (left, right) = ([x, y, z, w], [unit.x, unit.y, unit.z, unit.w])
    for column in 0..<4 {
      let best = (column..<4).max { abs(left[$0][column]) < abs(left[$1][column]) } ?? column
      left.swapAt(column, best)
      right.swapAt(column, best)
      let pivot = left[column][column]
      guard abs(pivot) > 0 else { return nil }
      left[column] /= pivot
      right[column] /= pivot
      for row in 0..<4 where row != column {
        let factor = left[row][column]
        left[row] -= left[column] * factor
        right[row] -= right[column] * factor
      }
    }
    return Transform3D(x: right[0], y: right[1], z: right[2], w: right[3])
  }

  /// What the transform does to the plane z = 0, seen along z.
  package var flattened: Transform {
    var flat = Transform(a: x.x, b: x.y, c: y.x, d: y.y, tx: w.x, ty: w.y)
    flat.p = x.w
    flat.q = y.w
    flat.w = w.w
    return flat
  }
}

extension SIMD3<Double> {
  package var length: Double { dot(self).squareRoot() }

  package func dot(_ other: Self) -> Double { x * other.x + y * other.y + z * other.z }

  func cross(_ other: Self) -> Self {
    Self(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
  }
}

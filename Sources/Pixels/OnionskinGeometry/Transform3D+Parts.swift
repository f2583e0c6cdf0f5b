extension Transform3D {
  /// A matrix as scale, then shear, then rotation, then translation, with perspective set aside.
  package struct Parts: Sendable {
    package var scale: SIMD3<Double>
    /// How much of x is in y, of x in z, and of y in z.
    package var shear: SIMD3<Double>
    /// The images of the three axes: orthonormal and right-handed.
    var axes: (x: SIMD3<Double>, y: SIMD3<Double>, z: SIMD3<Double>)
    package var translation: SIMD3<Double>
    /// The last column, once the affine part is divided out.
    package var perspective: Row
  }

  /// Splits the matrix by Gram-Schmidt. An axis scaled to nothing keeps its place and has scale 0.
  package var parts: Parts {
    func head(_ row: Row) -> SIMD3<Double> { SIMD3(row.x, row.y, row.z) }
    func unit(_ candidates: SIMD3<Double>...) -> SIMD3<Double> {
      candidates.first { $0.length > 1e-150 }.map { $0 / $0.length } ?? [1, 0, 0]
    }
    let (rx, ry, rz) = (head(x), head(y), head(z))
    var ax = unit(rx, ry.cross(rz))
    // A mirror is put down to the axis that it most nearly reverses.
    let isMirrored = rx.dot(ry.cross(rz)) < 0
    let least = min(ax.x, unit(ry).y, unit(rz).z)
    if isMirrored && ax.x == least { ax = -ax }
    var ay = unit(ry - ax * ax.dot(ry), rz.cross(ax), SIMD3(0, 0, 1).cross(ax), [0, 1, 0])
    if isMirrored && ax.dot(rx) > 0 && unit(ry).y == least { ay = -ay }
    let az = ax.cross(ay)
    let scale = SIMD3(ax.dot(rx), ay.dot(ry), az.dot(rz))
    func ratio(_ a: Double, _ b: Double) -> Double { b == 0 ? 0 : a / b }
    var perspective = Row(x.w, y.w, z.w, w.w)
    if perspective != Row(0, 0, 0, 1) {
      let affine = Transform3D(x: Row(rx, 0), y: Row(ry, 0), z: Row(rz, 0), w: Row(head(w), 1))
      if let rest = affine.inverse?.then(self) {
        perspective = Row(rest.x.w, rest.y.w, rest.z.w, rest.w.w)
      }
    }
    return Parts(
      scale: scale,
      shear: [ratio(ax.dot(ry), scale.y), ratio(ax.dot(rz), scale.z), ratio(ay.dot(rz), scale.z)],
      axes: (ax, ay, az), translation: head(w), perspective: perspective)
  }

  package init(_ parts: Parts) {
    let axes = parts.axes
    let shear = parts.shear
    let p = parts.perspective
    let shearedY = axes.y + axes.x * shear.x
    let lean = axes.x * shear.y + axes.y * shear.z
    let affine = Transform3D(
      x: Row(axes.x * parts.scale.x, 0), y: Row(shearedY * parts.scale.y, 0),
      z: Row((axes.z + lean) * parts.scale.z, 0), w: Row(parts.translation, 1))
    self = affine.then(
      Transform3D(
        x: Row(1, 0, 0, p.x), y: Row(0, 1, 0, p.y), z: Row(0, 0, 1, p.z), w: Row(0, 0, 0, p.w)))
  }

  /// Blends part by part, turning the short way round.
  package func blended(to other: Transform3D, by t: Double) -> Transform3D {
    if t == 0 || self == other { return self }
    if t == 1 { return other }
    if let start = FlatParts(self), let end = FlatParts(other) {
      return start.blended(to: end, by: t).matrix
    }
    var result = parts
    let end = other.parts
    result.scale += (end.scale - result.scale) * t
    result.shear += (end.shear - result.shear) * t
    result.translation += (end.translation - result.translation) * t
    result.perspective += (end.perspective - result.perspective) * t
    let (angle, axis) = result.turn(to: end)
    result.rotation = result.rotation.then(Transform3D(angle: angle * t, axis: axis))
    return Transform3D(result)
  }
}

extension Transform3D.Parts {
  /// Turns about x, then y, then z, in radians.
  package var angles: SIMD3<Double> {
    get {
      let level = Point(x: axes.x.x, y: axes.x.y)
      let pitch = Math.atan2(-axes.x.z, level.length)
      guard level.length > 1e-9 else { return [Math.atan2(-axes.z.y, axes.y.y), pitch, 0] }
      return [Math.atan2(axes.y.z, axes.z.z), pitch, level.angle]
    }
    set {
      rotation = Transform3D(angle: newValue.x, axis: [1, 0, 0])
        .then(Transform3D(angle: newValue.y, axis: [0, 1, 0]))
        .then(Transform3D(angle: newValue.z, axis: [0, 0, 1]))
    }
  }

  fileprivate var rotation: Transform3D {
    get {
      Transform3D(x: SIMD4(axes.x, 0), y: SIMD4(axes.y, 0), z: SIMD4(axes.z, 0), w: [0, 0, 0, 1])
    }
    set {
      let m = newValue
      axes = ([m.x.x, m.x.y, m.x.z], [m.y.x, m.y.y, m.y.z], [m.z.x, m.z.y, m.z.z])
    }
  }

  /// The least turn that takes these axes to those of `end`.
  ///
  /// A half turn could go either way. On iOS one about x brings the top edge forward, so like a flat
  /// one it leaves the unturned pose the negative way. The way back retraces that.
  fileprivate func turn(to end: Self) -> (angle: Double, axis: SIMD3<Double>) {
    let pairs = [(axes.x, end.axes.x), (axes.y, end.axes.y), (axes.z, end.axes.z)]
    // Over three orthonormal vectors, the sums of a x b and a . b are 2 sin(θ) u and 1 + 2 cos(θ).
    let twiceSine = pairs.reduce(SIMD3<Double>.zero) { $0 + $1.0.cross($1.1) }
    let trace = pairs.reduce(0) { $0 + $1.0.dot($1.1) }
    if twiceSine.length > 1e-9 || trace > 0 {
      return (Math.atan2(twiceSine.length, trace - 1), twiceSine)
    }
    let axis = pairs.map { $0.0 + $0.1 }.max { $0.length < $1.length } ?? [0, 0, 1]
    let positive = axis.max() < -axis.min() ? -axis : axis
    func uprightness(_ parts: Self) -> Double { parts.axes.x.x + parts.axes.y.y + parts.axes.z.z }
    return (uprightness(self) >= uprightness(end) ? -.pi : .pi, positive)
  }
}

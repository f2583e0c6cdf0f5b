import OnionskinDrawing
import OnionskinSupport

/// How one copy of a layer's sublayers differs from the original.
package struct Replica: Sendable {
  var transform = Transform3D()
  var delay = Time.zero
  var tint = Color.white

  /// The copies that a node draws: one, unless it is a replicator's.
  package static func all(
    of content: RenderNode.Content, _ values: PropertyValues, named name: @autoclosure () -> String
  ) throws -> [Replica] {
    guard case .replicas = content else { return [Replica()] }
    let own = replicatorProperties
    let count = values[own.instanceCount]
    guard count <= Double(Limits.replicas) else {
      throw Problem(
        "\(name()) has an instanceCount past the limit of \(Limits.replicas). Lower it.")
    }
    let step = values[own.instanceTransform].about(values[layerProperties.bounds].center)
    let delay = values[own.instanceDelay]
    let color = values[own.instanceColor] ?? .white
    let drift = SIMD4(
      values[own.instanceRedOffset], values[own.instanceGreenOffset],
      values[own.instanceBlueOffset], values[own.instanceAlphaOffset])
    var transform = Transform3D()
    return (0..<Int(max(0, count))).map { index in
      defer { transform = transform.then(step) }
      return Replica(
        transform: transform, delay: Time(seconds: delay * Double(index)),
        tint: Color(color.channels + drift * Double(index)))
    }
  }
}

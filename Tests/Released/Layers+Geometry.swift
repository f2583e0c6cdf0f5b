import OnionskinGeometry
import OnionskinLayers

private func use(_ x: inout OnionskinLayers.CGMutablePath) {
  _ = CGMutablePath(any(Path.self)) as CGMutablePath
}

private func use(_ x: inout OnionskinLayers.CGPath) {
  _ = CGPath(any(Path.self)) as CGPath
}

private func use(_ x: inout Path) {
  _ = Path(any(CGPath.self)) as Path
}

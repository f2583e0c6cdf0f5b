// Layer code did not see the rasteriser or the comparison either.
import Neighbour
import OnionskinEffects
import OnionskinLayers

private func use(_: Bitmap, _: Tolerance) {}

// A client's own types go on hiding all others.
private enum Path { case own }
private enum Color { case own }
private enum Point { case own }

private func use() {
  _ = (Path.own, Color.own, Point.own)
}

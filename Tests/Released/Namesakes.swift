// Neither these products nor OnionskinXCTest brought in geometry, drawing or motion, so another
// module's types of the same names are not ambiguous beside them.
import Neighbour
import OnionskinDiff
import OnionskinEffects
import OnionskinLayers
import OnionskinRaster
import OnionskinTesting

private func use(_: Path, _: Point, _: Rect, _: Transform, _: StrokeStyle, _: FillRule, _: Math) {}

private func use(_: Color, _: Drawing, _: Gradient, _: TimingCurve) {}

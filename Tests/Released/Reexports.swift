// A re-exported module can be named, and lends its names to the one that re-exports it.
import OnionskinTesting

private func use(_: OnionskinLayers.CALayer, _: OnionskinLayers.UIView, _: OnionskinLayers.CGPath) {
}

private func use(_: OnionskinRaster.Bitmap, _: OnionskinDiff.Tolerance, _: OnionskinDiff.Bitmap) {}

private func use(_: Foundation.Date, _: OnionskinLayers.CGRect, _: OnionskinLayers.Finding) {}

import struct OnionskinDiff.Tolerance
import struct OnionskinDrawing.Color
import class OnionskinLayers.CALayer
import class OnionskinLayers.CGPath
import struct OnionskinLayers.Finding
import class OnionskinLayers.UIView
import struct OnionskinRaster.Bitmap

private func use(_: Tolerance, _: Color, _: CALayer, _: CGPath, _: Finding, _: UIView, _: Bitmap) {}

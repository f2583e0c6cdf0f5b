import OnionskinLayers
import OnionskinRaster
import TestSupport

// Short ways to set a scene and to measure it.

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
  CGRect(x: x, y: y, width: width, height: height)
}

extension SIMD4<UInt8> {
  static let red: Self = [255, 0, 0, 255], green: Self = [0, 255, 0, 255],
    blue: Self = [0, 0, 255, 255]
  static let black: Self = [0, 0, 0, 255], white: Self = [255, 255, 255, 255]
}

/// An image of the given rows of pixels, in straight alpha.
func makeImage(_ rows: [[SIMD4<UInt8>]]) -> CGImage {
  let bytes = Data(rows.joined().flatMap { [$0.x, $0.y, $0.z, $0.w] })
  let image = CGDataProvider(data: bytes as CFData).flatMap {
    CGImage(
      width: rows[0].count, height: rows.count, bitsPerComponent: 8, bitsPerPixel: 32,
      bytesPerRow: 4 * rows[0].count, space: CGColorSpaceCreateDeviceRGB(),
      bitmapInfo: CGBitmapInfo(rawValue: CGImageAlphaInfo.last.rawValue), provider: $0, decode: nil,
      shouldInterpolate: true, intent: .defaultIntent)
  }
  return image ?? .empty
}

/// A stage that shows an image from its top left corner, pixel for pixel.
func showing(_ image: CGImage?) throws -> Rehearsal {
  let layer = box(0, 0, Double(image?.width ?? 1), Double(image?.height ?? 1), nil)
  layer.contents = image
  return try Rehearsal(layer)
}

/// What some calls draw in one of UIKit's contexts, of 100 by 100 pixels.
func drawnImage(scale: CGFloat = 1, _ draw: (CGContext) -> Void) -> CGImage? {
  let format = UIGraphicsImageRendererFormat.default()
  format.scale = scale
  let size = CGSize(width: 100 / scale, height: 100 / scale)
  return UIGraphicsImageRenderer(size: size, format: format).image { draw($0.cgContext) }.cgImage
}

func drawn(scale: CGFloat = 1, _ draw: (CGContext) -> Void) throws -> Bitmap {
  try showing(drawnImage(scale: scale, draw)).bitmap()
}

/// A red view on the stage.
@MainActor @discardableResult
func addView<View: UIView>(_ frame: CGRect, to stage: Stage, as view: View = UIView()) -> View {
  view.frame = frame
  if View.self == UIView.self { view.backgroundColor = .red }
  stage.view.addSubview(view)
  return view
}

extension Bitmap {
  /// The box round the pixels that are more than half opaque.
  var ink: CGRect {
    var box = CGRect.null
    for index in pixels.indices where pixels[index] >> 24 > 127 {
      box = box.union(rect(CGFloat(index % width), CGFloat(index / width), 1, 1))
    }
    return box
  }
}

extension Rehearsal {
  /// The shown value of a numeric key path at each time.
  func shown(_ keyPath: String, of layer: CALayer, at times: Double...) throws -> [Double] {
    try times.map {
      try at($0) { layer.presentation()?.value(forKeyPath: keyPath) as? Double ?? .nan }
    }
  }

  func pixels(x: Int, y: Int, at times: Double...) throws -> [SIMD4<UInt8>] {
    try times.map { try bitmap(at: $0)[x, y] }
  }
}

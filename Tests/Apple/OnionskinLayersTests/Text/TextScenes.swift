import OnionskinLayers
import OnionskinRaster
import TestSupport

/// Short ways to set text and to look at it.
@MainActor enum TextScenes {
  typealias Attributes = [NSAttributedString.Key: Any]

  nonisolated static let fox = "The quick brown fox jumps over the lazy dog"

  static func label(_ text: String, size: CGFloat = 17, _ setUp: (UILabel) -> Void = { _ in })
    -> UILabel
  {
    let label = UILabel()
    label.font = .systemFont(ofSize: size)
    label.text = text
    setUp(label)
    return label
  }

  /// A stage that one label fills.
  static func stage(
    _ text: String, width: Double = 120, height: Double = 50, scale: Double = 2,
    _ setUp: (UILabel) -> Void = { _ in }
  ) throws -> Rehearsal {
    try Rehearsal(width: width, height: height, scale: scale) { stage in
      addView(rect(0, 0, width, height), to: stage, as: label(text, size: 17, setUp))
    }
  }

  static func picture(
    _ text: String, width: Double = 120, height: Double = 50, scale: Double = 2,
    _ setUp: (UILabel) -> Void = { _ in }
  ) throws -> Bitmap {
    try stage(text, width: width, height: height, scale: scale, setUp).bitmap()
  }

  /// A stage with a label of any number of lines, whose whole text has some attributes.
  static func stage(_ text: String, _ attributes: Attributes) throws -> Rehearsal {
    try stage("", width: 120, height: 120) {
      $0.numberOfLines = 0
      $0.attributedText = NSAttributedString(string: text, attributes: attributes)
    }
  }

  static func paragraph(_ setUp: (NSMutableParagraphStyle) -> Void) -> Attributes {
    let style = NSMutableParagraphStyle()
    setUp(style)
    return [.paragraphStyle: style, .font: UIFont.systemFont(ofSize: 17)]
  }

  nonisolated static func width(_ text: String, _ font: UIFont) -> Double {
    text.size(withAttributes: [.font: font]).width.native
  }

  /// A PNG of a string in a square of 1.4 ems, or as many times that across.
  nonisolated static func pixels(_ text: String, _ font: UIFont, squares: CGFloat = 1) -> Data? {
    let side = (1.4 * font.pointSize).rounded(.up)
    let image = UIGraphicsImageRenderer(size: CGSize(width: side * squares, height: side)).image {
      _ in
      text.draw(at: CGPoint(x: 1, y: 0), withAttributes: [.font: font])
    }
    return image.pngData()
  }
}

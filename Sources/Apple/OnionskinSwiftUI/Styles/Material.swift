import OnionskinDrawing

/// A blur of what lies beneath, under a tint. It is drawn as `UIBlurEffect` is, and only resembles
/// Apple's.
public struct Material: ShapeStyle, InkSource {
  /// The place in UIKit's list of materials.
  private let index: Int
  /// How much shows through the tint, compared with UIKit's.
  private var clearness = 1.0

  /// The materials, from the one that shows the most of what is beneath to the one that shows least.
  public static let ultraThin: Material = Material(index: 0), thin: Material = Material(index: 1),
    regular: Material = Material(index: 2), thick: Material = Material(index: 3),
    ultraThick: Material = Material(index: 3, clearness: 0.5)
  /// The material of the system's bars.
  public static let bar: Material = Material(index: 4)

  func ink(for context: StyleContext) -> Ink {
    let schemes = UIBlurEffect.materials[index]
    let glass = context.environment.colorScheme == .dark ? schemes.dark : schemes.light
    var tint = glass.tint.color
    tint.alpha += (1 - tint.alpha) * (1 - clearness)
    return Ink(.glass(glass.backdrop, tint: tint, opacity: context.levelOpacity))
  }
}

extension ShapeStyle where Self == Material {
  /// The clearest material.
  public static var ultraThinMaterial: Material { Material.ultraThin }
  /// A material that is clearer than the regular one.
  public static var thinMaterial: Material { Material.thin }
  /// The usual material.
  public static var regularMaterial: Material { Material.regular }
  /// A material that is more opaque than the regular one.
  public static var thickMaterial: Material { Material.thick }
  /// The most opaque material.
  public static var ultraThickMaterial: Material { Material.ultraThick }
  /// The material of the system's bars.
  public static var bar: Material { Material.bar }
}

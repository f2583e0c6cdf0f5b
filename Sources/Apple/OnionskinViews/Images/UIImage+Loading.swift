import OnionskinSupport

extension UIImage {
  // MARK: By name

  /// Creates an image from the program's asset catalogues or files. It fails if there is none.
  public convenience init?(named name: String) { self.init(named: name, in: nil, with: nil) }

  /// Creates an image from a bundle, in the variant for some traits.
  public convenience init?(
    named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?
  ) {
    self.init(named: name, in: bundle, with: traitCollection?.imageConfiguration)
  }

  /// Creates an image from a bundle, in the variant for a configuration.
  public convenience init?(
    named name: String, in bundle: Bundle?, with configuration: Configuration?
  ) {
    guard let found = Resources.image(named: name, in: bundle) else { return nil }
    self.init(ImageRecipe(loading: found, configuration: configuration))
  }

  /// Creates an image from a bundle. `variableValue` affects only a symbol.
  public convenience init?(
    named name: String, in bundle: Bundle? = nil, variableValue: Double,
    configuration: Configuration? = nil
  ) {
    self.init(named: name, in: bundle, with: configuration)
  }

  // MARK: Symbols

  /// Creates the stand-in for an SF Symbol. It fails only for text that is not in the form of a
  /// symbol's name.
  public convenience init?(systemName name: String) {
    self.init(systemName: name, withConfiguration: nil)
  }

  /// Creates the stand-in for an SF Symbol, for some traits.
  public convenience init?(
    systemName name: String, compatibleWith traitCollection: UITraitCollection?
  ) {
    self.init(systemName: name, withConfiguration: traitCollection?.imageConfiguration)
  }

  /// Creates the stand-in for an SF Symbol, in a size, weight and colours.
  public convenience init?(systemName name: String, withConfiguration configuration: Configuration?)
  {
    self.init(systemName: name, variableValue: 1, configuration: configuration)
  }

  /// Creates the stand-in for an SF Symbol. The fraction `variableValue` of its width is in full
  /// colour, and the rest is pale.
  public convenience init?(
    systemName name: String, variableValue: Double, configuration: Configuration? = nil
  ) {
    guard let symbol = Symbol(name: name, level: variableValue) else { return nil }
    self.init(ImageRecipe(symbol, configuration: configuration))
  }

  /// The stand-ins for the system's standard images.
  public class var actions: UIImage { standard("ellipsis.circle.fill", nil) }
  /// A plus in a green disc.
  public class var add: UIImage { standard("plus.circle.fill", .systemGreen) }
  /// A minus in a red disc.
  public class var remove: UIImage { standard("minus.circle.fill", .systemRed) }
  /// A check mark in a disc.
  public class var checkmark: UIImage { standard("checkmark.circle.fill", nil) }
  /// A check mark in a ring.
  public class var strokedCheckmark: UIImage { standard("checkmark.circle", nil) }

  private static func standard(_ name: String, _ color: UIColor?) -> UIImage {
    let image = UIImage(systemName: name) ?? UIImage()
    return color.map { image.withTintColor($0, renderingMode: .alwaysOriginal) } ?? image
  }

  // MARK: Animated images

  /// An image whose frames an image view plays for ever; nil if there are none.
  public class func animatedImage(with images: [UIImage], duration: TimeInterval) -> UIImage? {
    images.first.map { first in
      UIImage(first.recipe.with { $0.animation = .init(frames: images, duration: duration) })
    }
  }

  /// An animated image of those whose names are `name` and a number, counting from 0 or 1.
  public class func animatedImageNamed(_ name: String, duration: TimeInterval) -> UIImage? {
    let lastNumber = 1024
    var frames: [UIImage] = []
    for number in 0...lastNumber {
      if let frame = UIImage(named: "\(name)\(number)") {
        frames.append(frame)
      } else if number > 0 {
        break
      }
    }
    return animatedImage(with: frames, duration: duration)
  }

  /// An animated image from numbered names, whose edges keep their size and whose middle is tiled.
  public class func animatedResizableImageNamed(
    _ name: String, capInsets: UIEdgeInsets, duration: TimeInterval
  ) -> UIImage? {
    animatedImageNamed(name, duration: duration)?.resizableImage(withCapInsets: capInsets)
  }

  /// An animated image from numbered names, whose edges keep their size.
  public class func animatedResizableImageNamed(
    _ name: String, capInsets: UIEdgeInsets, resizingMode: ResizingMode, duration: TimeInterval
  ) -> UIImage? {
    animatedImageNamed(name, duration: duration)?
      .resizableImage(withCapInsets: capInsets, resizingMode: resizingMode)
  }

  // MARK: Writing

  /// The image as a PNG file; nil if it has no pixels. As on iOS, its orientation is lost.
  public func pngData() -> Data? {
    let upright = recipe.with { $0.orientation = .up }
    guard let bitmap = ImagePicture(upright, traits: .current)?.bitmap else { return nil }
    // PNG data cannot carry the image's flaws with it, so they are reported now.
    bitmap.reportFlaws()
    return bitmap.pngData
  }

  /// A finding, as JPEG is not written. The bytes are those of `pngData()`.
  public func jpegData(compressionQuality: CGFloat) -> Data? {
    reportMistake(
      .unsupported, property: "jpegData", "Onionskin does not write JPEG. Use pngData().")
    return pngData()
  }
}

extension ImageRecipe {
  init?(data: Data, scale: CGFloat) {
    let bytes = [UInt8](data)
    guard ImageFormat(of: bytes) != nil else { return nil }
    let image = CGImage.decoding(bytes, path: nil)
    image.reportFlaws()
    self.init(image, scale: scale)
  }

  /// A file that cannot be read is a finding at once, as its size is wrong even if it never shows.
  /// Its flaw also stays with it, for the films that find it already loaded.
  init(loading images: ImageSet, configuration: UIImage.Configuration?) {
    self = UIImageAsset(images).recipe(with: configuration)
    for flaw in artwork(for: .current)?.flaws ?? [] { flaw.report() }
  }
}

extension CGImage {
  fileprivate func reportFlaws() { for flaw in flaws { flaw.report() } }
}

extension Flaw {
  /// Makes it a finding now, whether or not it reaches the screen.
  func report() { reportMistake(kind, property: keyPath, message) }
}

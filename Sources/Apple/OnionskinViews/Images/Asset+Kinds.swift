import OnionskinDrawing
import OnionskinFiles

// The three kinds of asset that are read: images, colours and data.

extension ImageSet {
  private static let intentKey = "template-rendering-intent"
  private static let vectorKey = "preserves-vector-representation"

  /// Nil if all of the asset's slots are empty.
  init?(_ asset: Asset) throws {
    guard !asset.path.hasSuffix(".symbolset") else {
      let detail = "\(asset.path) is a custom symbol. Use an image set."
      self.init(Flaw(unsupported: "imageFormat", detail))
      return
    }
    let keys = ["filename", "resizing", "alignment-insets", "compression-type", Self.intentKey]
    let (entries, properties) = try asset.entries("images", keys: keys)
    guard !entries.isEmpty else { return nil }
    try properties?.allowOnly(
      [Self.intentKey, Self.vectorKey, "auto-scaling"] + AssetRecord.buildSettings)
    let isScalable = try properties?.flag(Self.vectorKey) ?? false
    // Images for only one direction are mirrored for the other.
    let directions = Set(entries.map { $0.traits.values[.direction] })
    let onlyDirection = directions.count == 1 ? entries[0].traits.values[.direction] : nil
    let variants: [Variant] = try entries.map { record, traits in
      var traits = traits
      let file = try asset.file(of: record)
      var recipe = try ImageRecipe(file: file, record: record, scale: traits.scale, isScalable)
      recipe.renderingMode = try Self.mode(in: record) ?? Self.mode(in: properties) ?? .automatic
      if let onlyDirection {
        traits.values[.direction] = nil
        recipe.flipsForRightToLeft = true
        recipe.orientation = onlyDirection == "right-to-left" ? .upMirrored : .up
      }
      return Variant(traits, recipe)
    }
    self.init(variants: variants)
  }

  private static func mode(in record: AssetRecord?) throws -> UIImage.RenderingMode? {
    try record?.choice(intentKey, of: ["original", "template"]).map {
      $0 == "template" ? .alwaysTemplate : .alwaysOriginal
    }
  }
}

extension ImageRecipe {
  /// - Parameter scale: Nil if one file serves for every scale.
  fileprivate init(file: String, record: AssetRecord, scale: CGFloat?, _ isScalable: Bool) throws {
    let isVector = [".pdf", ".svg"].contains { file.lowercased().hasSuffix($0) }
    let pixelsPerPoint = isVector ? 1 : scale ?? 1
    var artwork =
      isVector
      ? Artwork.reading(vectorFile: file, isScalable: isScalable)
      : Artwork(.reading(file), scale: pixelsPerPoint)
    self.init(.nothing)
    alignmentInsets = try record.insets("alignment-insets", scale: pixelsPerPoint) ?? .zero
    if let resizing = try record.record("resizing"), artwork.flaws.isEmpty {
      slicing = try resizing.slicing(scale: pixelsPerPoint)
      artwork = try resizing.cutting(artwork, isVector: isVector)
    }
    source = .artwork(artwork)
  }
}

extension AssetRecord {
  fileprivate func insets(_ key: String, scale: CGFloat) throws -> UIEdgeInsets? {
    guard let sides = try record(key) else { return nil }
    try sides.allowOnly(["top", "left", "bottom", "right"])
    func side(_ name: String) throws -> CGFloat { CGFloat(try sides.number(name) ?? 0) / scale }
    return try UIEdgeInsets(
      top: side("top"), left: side("left"), bottom: side("bottom"), right: side("right"))
  }

  private func caps(scale: CGFloat) throws -> UIEdgeInsets {
    let caps = try insets("cap-insets", scale: scale) ?? insets("capInsets", scale: scale)
    guard let caps, min(caps.top, caps.left, caps.bottom, caps.right) >= 0 else {
      throw problem("has a resizing whose cap-insets are missing or below 0")
    }
    return caps
  }

  fileprivate func slicing(scale: CGFloat) throws -> Slicing {
    try allowOnly(["mode", "center", "cap-insets", "capInsets"])
    _ = try choice("mode", of: ["9-part", "3-part-horizontal", "3-part-vertical"])
    let center = try record("center")
    try center?.allowOnly(["mode", "width", "height"])
    let mode = try center?.choice("mode", of: ["tile", "stretch", "fill"]) ?? "tile"
    return Slicing(caps: try caps(scale: scale), mode: mode == "tile" ? .tile : .stretch)
  }

  /// Xcode leaves out what lies between the centre slice and the far cap.
  fileprivate func cutting(_ artwork: Artwork, isVector: Bool) throws -> Artwork {
    let caps = try caps(scale: 1)
    let center = try record("center")
    let pixelsPerPoint = isVector ? 1 : artwork.scale
    func kept(of points: CGFloat, head: CGFloat, tail: CGFloat, key: String) throws -> [Double] {
      let count = (points * pixelsPerPoint).rounded().native
      let middle = try center?.number(key) ?? count - head.native - tail.native
      guard middle > 0, head.native + middle + tail.native <= count else {
        throw problem("has slices that do not fit the image's \(key)")
      }
      return stride(from: 0, to: count, by: 1).filter {
        $0 < head.native + middle || $0 >= count - tail.native
      }
    }
    let size = artwork.size
    let columns = try kept(of: size.width, head: caps.left, tail: caps.right, key: "width")
    let rows = try kept(of: size.height, head: caps.top, tail: caps.bottom, key: "height")
    guard isVector else {
      return Artwork(artwork.bitmap().picking(columns: columns, rows: rows), scale: artwork.scale)
    }
    guard CGSize(width: columns.count, height: rows.count) == size else {
      throw problem("slices a part out of a vector image, which Onionskin does not do")
    }
    return artwork
  }
}

extension UIColor {
  /// Creates a colour from the program's asset catalogues. It fails if there is none.
  public convenience init?(named name: String) {
    self.init(named: name, in: nil, compatibleWith: nil)
  }

  /// Creates a colour from a bundle's asset catalogues. It follows the traits that it is used with.
  public convenience init?(
    named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?
  ) {
    do {
      guard let asset = try Resources.asset(named: name, kinds: ["colorset"], in: bundle) else {
        return nil
      }
      let entries = try asset.entries("colors", keys: ["color"]).entries
      let traits = entries.map(\.traits)
      let colors = try entries.map { try $0.record.color() }
      guard ImageTraits.best(of: traits, for: traitCollection ?? .current) != nil else {
        return nil
      }
      self.init(dynamicProvider: { colors[ImageTraits.best(of: traits, for: $0) ?? 0] })
    } catch {
      // It may be kept for other films, so each use is a finding too.
      let flaw = Flaw(damage: error)
      flaw.report()
      self.init(dynamicProvider: { _ in
        flaw.report()
        return .magenta
      })
    }
  }
}

extension AssetRecord {
  private static let spaces: KeyValuePairs<String, String> = [
    "srgb": CGColorSpace.sRGB, "display-p3": CGColorSpace.displayP3,
    "extended-srgb": CGColorSpace.extendedSRGB,
    "extended-linear-srgb": CGColorSpace.extendedLinearSRGB,
    "gray-gamma-22": CGColorSpace.genericGrayGamma2_2, "extended-gray": CGColorSpace.extendedGray,
  ]

  private static let systemColors: [String: UIColor] = [
    "label": .label, "secondaryLabel": .secondaryLabel, "tertiaryLabel": .tertiaryLabel,
    "quaternaryLabel": .quaternaryLabel, "placeholderText": .placeholderText, "link": .link,
    "separator": .separator, "opaqueSeparator": .opaqueSeparator, "darkText": .darkText,
    "lightText": .lightText, "systemRed": .systemRed, "systemOrange": .systemOrange,
    "systemYellow": .systemYellow, "systemGreen": .systemGreen, "systemMint": .systemMint,
    "systemTeal": .systemTeal, "systemCyan": .systemCyan, "systemBlue": .systemBlue,
    "systemIndigo": .systemIndigo, "systemPurple": .systemPurple, "systemPink": .systemPink,
    "systemBrown": .systemBrown, "systemGray": .systemGray, "systemGray2": .systemGray2,
    "systemGray3": .systemGray3, "systemGray4": .systemGray4, "systemGray5": .systemGray5,
    "systemGray6": .systemGray6, "systemBackground": .systemBackground,
    "secondarySystemBackground": .secondarySystemBackground,
    "tertiarySystemBackground": .tertiarySystemBackground,
    "systemGroupedBackground": .systemGroupedBackground,
    "secondarySystemGroupedBackground": .secondarySystemGroupedBackground,
    "tertiarySystemGroupedBackground": .tertiarySystemGroupedBackground,
    "systemFill": .systemFill, "secondarySystemFill": .secondarySystemFill,
    "tertiarySystemFill": .tertiarySystemFill, "quaternarySystemFill": .quaternarySystemFill,
  ]

  fileprivate func color() throws -> UIColor {
    guard let color = try record("color") else { throw problem("has no 'color'") }
    if let reference = try color.text("reference") {
      try color.allowOnly(["reference", "platform"])
      guard let system = Self.systemColors[reference.replacing("Color", with: "")] else {
        throw problem("refers to '\(reference)', which is no system colour of iOS")
      }
      return system
    }
    try color.allowOnly(["color-space", "components", "platform"])
    let spaceName = try color.choice("color-space", of: Self.spaces.map(\.key))
    guard let (key, name) = Self.spaces.first(where: { $0.key == spaceName }),
      let space = CGColorSpace(name: name), let components = try color.record("components")
    else { throw problem("has a colour without a color-space, or without components") }
    let channels = space.model == .monochrome ? ["white"] : ["red", "green", "blue"]
    try components.allowOnly(channels + ["alpha"])
    let levels = try channels.map {
      try components.level($0, isExtended: key.hasPrefix("extended"))
    }
    let alpha = try components.level("alpha", isExtended: false)
    let all = SIMD4(levels[0], levels[levels.count / 2], levels[levels.count - 1], alpha)
    return UIColor(cgColor: CGColor(all, in: space))
  }

  /// "0.557" is a fraction, "0x8E" is hexadecimal, and "142" is out of 255, except as an alpha.
  private func level(_ key: String, isExtended: Bool) throws -> Double {
    var level = try? number(key)
    if level == nil, let text = try text(key) {
      if text.hasPrefix("0x") {
        level = UInt8(text.dropFirst(2), radix: 16).map { Double($0) / 255 }
      } else if let whole = Int(text), key != "alpha" {
        level = Double(whole) / 255
      } else {
        level = Double(text)
      }
    }
    guard let level, level.isFinite, isExtended || (0...1).contains(level) else {
      throw problem(
        "has no '\(key)' from \"0.000\" to \"1.000\", \"0\" to \"255\" or \"0x00\" to \"0xFF\"")
    }
    return level
  }
}

/// The name of a data asset.
public typealias NSDataAssetName = String

/// The contents of a file in an asset catalogue's data set.
open class NSDataAsset: NSObject, @unchecked Sendable {
  /// The asset's name.
  public let name: NSDataAssetName
  /// The file's contents; empty if the asset is damaged, which is a finding.
  public var data: Data {
    flaw?.report()
    return contents
  }
  /// The uniform type identifier that the catalogue gives, or else `public.data`.
  public private(set) var typeIdentifier: String = "public.data"
  private var contents = Data()
  private var flaw: Flaw?

  /// Creates an asset from the program's catalogues. It fails if there is none.
  public convenience init?(name: NSDataAssetName) { self.init(name: name, bundle: .main) }

  /// Creates an asset from a bundle's catalogues. It fails if there is none.
  public init?(name: NSDataAssetName, bundle: Bundle) {
    let typeKey = "universal-type-identifier"
    self.name = name
    do {
      guard let asset = try Resources.asset(named: name, kinds: ["dataset"], in: bundle) else {
        return nil
      }
      let entries = try asset.entries("data", keys: ["filename", typeKey]).entries
      guard let index = ImageTraits.best(of: entries.map(\.traits), for: .current) else {
        return nil
      }
      contents = Data(try File.read(try asset.file(of: entries[index].record)))
      typeIdentifier = try entries[index].record.text(typeKey) ?? typeIdentifier
    } catch {
      flaw = Flaw(damage: error)
      flaw?.report()
    }
  }
}

import OnionskinDrawing
import OnionskinSupport

/// The edges of an image that keep their size, and what becomes of the rest.
struct Slicing: Equatable {
  /// Points, beyond which a cap is no different.
  static let greatestCap = Double(Limits.imageSide)

  var caps: UIEdgeInsets
  let mode: UIImage.ResizingMode
}

/// An image as it is shown: upright, tinted, and in the variant for its surroundings.
struct ImagePicture {
  /// All that decides the pixels. They need not be made again while it stays the same.
  struct Plan: Equatable {
    let artwork: Artwork
    var orientation: UIImage.Orientation
    var tint: Color?
    var slicing: Slicing?
    /// The size in points at which shapes are drawn, if it is not their own.
    private(set) var drawnSize: CGSize?

    /// - Parameter templateColor: The colour of a template, unless it has one of its own.
    init(_ recipe: ImageRecipe, artwork: Artwork, traits: UITraitCollection, templateColor: Color?)
    {
      self.artwork = artwork
      orientation = recipe.orientation
      slicing = recipe.slicing
      guard !recipe.hasSymbolColors else { return }
      let ownColor = recipe.tint?.resolvedColor(with: traits).cgColor.color
      tint = ownColor ?? (recipe.isTemplate ? templateColor : nil)
    }

    /// The image's own size in points.
    var size: CGSize { artwork.size.turned(by: orientation) }

    /// Has shapes drawn at the size that they will be seen in, so that they stay sharp.
    mutating func enlarge(to size: CGSize) {
      let sides = [size.width * artwork.scale, size.height * artwork.scale]
      guard artwork.isScalable, slicing == nil, size != self.size,
        sides.allSatisfy({ (1...Self.longestSharpSide).contains($0) })
      else { return }
      drawnSize = size.turned(by: orientation)
    }

    mutating func mirror() {
      orientation = orientation.mirrored
      guard let caps = slicing?.caps else { return }
      slicing?.caps.left = caps.right
      slicing?.caps.right = caps.left
    }

    /// Pixels. Shapes that are shown larger than this are stretched as pixels are.
    private static let longestSharpSide: CGFloat = 4096
  }

  let bitmap: CGImage
  let scale: CGFloat
  private let slicing: Slicing?

  init(_ plan: Plan) {
    var image = plan.drawnSize.map(plan.artwork.bitmap(of:)) ?? plan.artwork.bitmap()
    let steps = plan.orientation.steps
    if steps.transposes { image = image.transposed }
    if steps.flipsAcross || steps.flipsDown {
      func places(_ count: Int, isReversed: Bool) -> [Double] {
        (0..<count).map { Double(isReversed ? count - 1 - $0 : $0) }
      }
      image = image.picking(
        columns: places(image.width, isReversed: steps.flipsAcross),
        rows: places(image.height, isReversed: steps.flipsDown))
    }
    if let caps = plan.slicing?.caps, !(caps.top + caps.left + caps.bottom + caps.right).isFinite {
      image = image.adding([
        Flaw(kind: .invalidValue, keyPath: "capInsets", message: Finding.notFinite)
      ])
    }
    bitmap = plan.tint.map(image.tinted(by:)) ?? image
    scale = plan.artwork.scale
    slicing = plan.slicing
  }

  /// The picture at its own size; nil for an empty image.
  init?(_ recipe: ImageRecipe, traits: UITraitCollection) {
    guard let artwork = recipe.artwork(for: traits) else { return nil }
    self.init(Plan(recipe, artwork: artwork, traits: traits, templateColor: nil))
  }

  /// The picture for a context, in whose fill colour a template is drawn.
  init?(_ recipe: ImageRecipe, drawnIn context: CGContext, size: CGSize) {
    let traits = UITraitCollection.current
    guard let artwork = recipe.artwork(for: traits) else { return nil }
    var plan = Plan(recipe, artwork: artwork, traits: traits, templateColor: context.templateColor)
    let map = context.userSpaceToDeviceSpaceTransform
    let zoom = abs(map.a * map.d - map.b * map.c).squareRoot() / artwork.scale
    plan.enlarge(to: CGSize(width: abs(size.width) * zoom, height: abs(size.height) * zoom))
    self.init(plan)
  }

  // MARK: Resizing

  private var columns: SlicedAxis {
    let caps = slicing?.caps ?? .zero
    return SlicedAxis(count: bitmap.width, head: caps.left * scale, tail: caps.right * scale)
  }

  private var rows: SlicedAxis {
    let caps = slicing?.caps ?? .zero
    return SlicedAxis(count: bitmap.height, head: caps.top * scale, tail: caps.bottom * scale)
  }

  /// The part that stretches, with the image as a unit square; nil if that part must be tiled.
  var stretchedPart: CGRect? {
    guard let slicing, bitmap.width > 0 else { return CGRect(x: 0, y: 0, width: 1, height: 1) }
    let (across, down) = (columns.middle, rows.middle)
    guard slicing.mode == .stretch || bitmap.isUniform(columns: across, rows: down) else {
      return nil
    }
    let (width, height) = (CGFloat(bitmap.width), CGFloat(bitmap.height))
    return CGRect(
      x: CGFloat(across.lowerBound) / width, y: CGFloat(down.lowerBound) / height,
      width: CGFloat(across.count) / width, height: CGFloat(down.count) / height)
  }

  /// The pixels to stretch over a size in points. Only a resizable image's differ from `bitmap`.
  func resized(to size: CGSize) -> CGImage {
    let width = (abs(size.width) * scale).rounded(.up).native
    let height = (abs(size.height) * scale).rounded(.up).native
    guard let slicing, bitmap.width > 0, width > 0, height > 0 else { return bitmap }
    guard max(width, height) <= Double(Limits.frameSide),
      width * height <= Double(Limits.framePixels)
    else {
      let message =
        "A resizable image of \(width) x \(height) pixels is too large: each side must be at most \(Limits.frameSide). Draw it in parts."
      return bitmap.adding([Flaw(kind: .limit, keyPath: nil, message: message)])
    }
    return bitmap.picking(
      columns: columns.places(filling: Int(width), mode: slicing.mode),
      rows: rows.places(filling: Int(height), mode: slicing.mode))
  }
}

/// The pixels along one axis of a resizable image: a cap, a middle of at least one, and a cap.
private struct SlicedAxis {
  private let count: Int
  let middle: Range<Int>

  init(count: Int, head: CGFloat, tail: CGFloat) {
    self.count = count
    let start = Int(head.native.rounded().clamped(0, Double(count - 1)))
    let end = count - Int(tail.native.rounded().clamped(0, Double(count)))
    middle = start..<max(end, start + 1)
  }

  /// For each pixel of a new length, its place among the old ones.
  func places(filling length: Int, mode: UIImage.ResizingMode) -> [Double] {
    let (head, tail) = (middle.lowerBound, count - middle.upperBound)
    let room = length - head - tail
    guard room >= 0 else {
      // The caps shrink together.
      return Self.stretching(0..<head + tail, to: length).map {
        $0 < Double(head) - 0.5
          ? min($0, Double(head - 1)) : max($0, Double(head)) + Double(middle.count)
      }
    }
    let inner =
      mode == .tile
      ? (0..<room).map { Double(head + $0 % middle.count) } : Self.stretching(middle, to: room)
    let first = (0..<head).map { Double($0) }
    let last = (middle.upperBound..<count).map { Double($0) }
    return first + inner + last
  }

  /// Matches the centres of the new pixels to those of the old.
  private static func stretching(_ old: Range<Int>, to length: Int) -> [Double] {
    let step = Double(old.count) / Double(length)
    return (0..<length).map { index in
      let offset = (Double(index) + 0.5) * step - 0.5
      return Double(old.lowerBound) + offset.clamped(0, Double(old.count - 1))
    }
  }
}

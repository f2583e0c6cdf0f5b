import OnionskinGoldens
import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

private func block(_ color: SIMD4<UInt8>, width: Int = 20, height: Int = 20, scale: CGFloat = 1)
  -> UIImage
{
  let rows = Array(repeating: Array(repeating: color, count: width), count: height)
  return UIImage(cgImage: makeImage(rows), scale: scale, orientation: .up)
}

/// An image view at the top left of a stage.
@MainActor private func staged(_ image: UIImage?, _ setUp: (UIImageView) -> Void = { _ in }) throws
  -> (view: UIImageView, film: Rehearsal)
{
  var view: UIImageView?
  let film = try Rehearsal { stage in
    let new = addView(rect(0, 0, 20, 20), to: stage, as: UIImageView(image: image))
    setUp(new)
    view = new
  }
  return (try #require(view), film)
}

private final class DrawingImageView: UIImageView {
  var invalidations = 0

  override func draw(_ rect: CGRect) { UIRectFill(rect) }

  override func invalidateIntrinsicContentSize() {
    super.invalidateIntrinsicContentSize()
    invalidations += 1
  }
}

@MainActor @Suite("Image views") struct ImageViewTests {
  private let frames = [block(.red), block(.green), block(.blue)]

  @Test(
    arguments: [
      (.scaleToFill, rect(30, 30, 40, 40)), (.redraw, rect(30, 30, 40, 40)),
      (.scaleAspectFit, rect(30, 40, 40, 20)), (.scaleAspectFill, rect(10, 30, 80, 40)),
      (.center, rect(40, 45, 20, 10)), (.top, rect(40, 30, 20, 10)),
      (.bottom, rect(40, 60, 20, 10)),
      (.left, rect(30, 45, 20, 10)), (.right, rect(50, 45, 20, 10)),
      (.topLeft, rect(30, 30, 20, 10)), (.topRight, rect(50, 30, 20, 10)),
      (.bottomLeft, rect(30, 60, 20, 10)), (.bottomRight, rect(50, 60, 20, 10)),
    ] as [(UIView.ContentMode, CGRect)])
  func placesItsImage(mode: UIView.ContentMode, ink: CGRect) throws {
    let (_, film) = try staged(block(.red, width: 40, height: 20, scale: 2)) {
      $0.frame = rect(30, 30, 40, 40)
      $0.contentMode = mode
    }
    #expect(try film.bitmap().ink == ink)
  }

  @Test func hasItsImagesSize() {
    let image = block(.red, width: 40, height: 20, scale: 2)
    #expect(UIImageView(image: image).frame == rect(0, 0, 20, 10))
    let view = DrawingImageView()
    #expect(
      view.intrinsicContentSize == CGSize(width: -1, height: -1) && !view.isUserInteractionEnabled)
    view.image = image
    #expect(view.intrinsicContentSize == image.size && view.invalidations == 1)
    view.image = image.withAlignmentRectInsets(UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4))
    #expect(view.intrinsicContentSize == CGSize(width: 14, height: 6) && view.invalidations == 2)
    view.sizeToFit()
    #expect(view.bounds.size == image.size)
  }

  @Test func aTemplateFollowsTheTintAndTheAppearance() throws {
    let (view, film) = try staged(block(.red).withTintColor(.green, renderingMode: .alwaysTemplate))
    #expect(try film.bitmap()[5, 5] == [0, 122, 255, 255])
    try film.at(1) { view.superview?.tintColor = .label }
    #expect(try film.bitmap(at: 1)[5, 5] == .black)
    try film.at(2) { view.superview?.overrideUserInterfaceStyle = .dark }
    #expect(try film.bitmap(at: 2)[5, 5] == .white)
    try film.at(3) { view.image = block(.red).withTintColor(.green) }
    #expect(try film.bitmap(at: 3)[5, 5] == .green)
  }

  @Test func aTintAnimatesInABlock() throws {
    let (view, film) = try staged(block(.red).withRenderingMode(.alwaysTemplate)) {
      $0.tintColor = .black
    }
    try film.at(1) {
      UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) { view.tintColor = .white }
    }
    #expect(try film.pixels(x: 5, y: 5, at: 1, 1.2, 2).map(\.x) == [0, 51, 255])
  }

  @Test func showsItsHighlightedImageAndAnswersToKeys() throws {
    let (view, film) = try staged(block(.red)) { $0.isHighlighted = true }
    #expect(try film.bitmap()[5, 5] == .red)
    try film.at(1) { view.setValue(block(.green), forKey: "highlightedImage") }
    #expect(try film.bitmap(at: 1)[5, 5] == .green)
    try film.at(2) { view.setValue(false, forKey: "highlighted") }
    #expect(
      try film.bitmap(at: 2)[5, 5] == .red && view.value(forKey: "image") as? UIImage === view.image
    )
    try film.at(3) { view.image = nil }
    #expect(try film.bitmap(at: 3).ink.isNull)
    #expect(UIImageView(image: nil, highlightedImage: block(.red)).bounds.width == 20)
  }

  @Test func showsTheVariantThatWasRegistered() throws {
    let image = block(.red)
    let dark = UITraitCollection(userInterfaceStyle: .dark)
    image.imageAsset?.register(block(.blue), with: dark)
    let (view, film) = try staged(image)
    #expect(try film.bitmap()[5, 5] == .red)
    try film.at(1) { view.overrideUserInterfaceStyle = .dark }
    #expect(try film.bitmap(at: 1)[5, 5] == .blue)
    let light = UITraitCollection(userInterfaceStyle: .light).imageConfiguration
    try film.at(2) { view.image = image.withConfiguration(light) }
    #expect(try film.bitmap(at: 2)[5, 5] == .red)
    #expect(try showing(image.imageAsset?.image(with: dark).cgImage).bitmap()[0, 0] == .blue)
    image.imageAsset?.unregister(imageWith: dark)
    #expect(try showing(image.imageAsset?.image(with: dark).cgImage).bitmap()[0, 0] == .red)
  }

  @Test func mirrorsOnlyAnImageThatAsksForIt() throws {
    let image = UIImage(cgImage: makeImage([[.red, .blue]]))
    for (image, left) in [
      (image, SIMD4<UInt8>.red), (image.imageFlippedForRightToLeftLayoutDirection(), .blue),
    ] {
      let (view, film) = try staged(image)
      #expect(try film.bitmap()[0, 5] == .red)
      try film.at(1) { view.semanticContentAttribute = .forceRightToLeft }
      #expect(try film.bitmap(at: 1)[0, 5] == left)
    }
  }

  @Test func keepsCapsAndTiles() throws {
    let image = UIImage(cgImage: makeImage([[.red, .black, .white, .blue]]))
    let caps = UIEdgeInsets(top: 0, left: 1, bottom: 0, right: 1)
    func row(_ film: Rehearsal, at time: Double, _ columns: Int...) throws -> [SIMD4<UInt8>] {
      let bitmap = try film.bitmap(at: time)
      return columns.map { bitmap[$0, 5] }
    }
    let stretched = try staged(image.resizableImage(withCapInsets: caps, resizingMode: .stretch))
      .film
    #expect(try row(stretched, at: 0, 0, 19) == [.red, .blue] && stretched.bitmap()[2, 5].y < 30)
    let (view, film) = try staged(image.resizableImage(withCapInsets: caps))
    #expect(
      try row(film, at: 0, 0, 1, 2, 17, 18, 19) == [.red, .black, .white, .black, .white, .blue])
    try film.at(1) { view.frame.size.width = 40 }
    #expect(
      try row(film, at: 1, 37, 38, 39) == [.black, .white, .blue] && film.findings(at: 1).isEmpty)
    try film.at(2) { UIView.animate(withDuration: 1) { view.frame.size.width = 80 } }
    #expect(try film.findings(at: 2.5).map(\.property) == ["resizingMode"])
  }

  @Test func playsThirtyFramesASecondForEver() throws {
    let (view, film) = try staged(block(.white)) { $0.animationImages = frames }
    #expect(try film.bitmap()[5, 5] == .white && !view.isAnimating)
    try film.at(1) { view.startAnimating() }
    let seen = try film.pixels(x: 5, y: 5, at: 1, 1.033, 1 + 1 / 30, 1.07, 1.1, 50.05)
    #expect(seen == [.red, .red, .green, .blue, .red, .green] && view.isAnimating)
    try film.at(51) { view.stopAnimating() }
    #expect(try film.bitmap(at: 51)[5, 5] == .white && !view.isAnimating)
  }

  @Test(arguments: [1, 3]) func playsAsOftenAsAsked(count: Int) throws {
    let (view, film) = try staged(block(.white)) {
      $0.animationImages = frames
      $0.animationDuration = 3
      $0.animationRepeatCount = count
      $0.startAnimating()
    }
    let seen = try (0...3 * count).map { try film.bitmap(at: Double($0))[5, 5] }
    #expect(
      seen == (0..<count).flatMap { _ in [.red, .green, .blue] } + [.white] && !view.isAnimating)
    try film.at(20) { view.tintColor = .red }
    #expect(try film.bitmap(at: 20)[5, 5] == .white)
    try film.at(21) { view.startAnimating() }
    #expect(try film.bitmap(at: 22)[5, 5] == .green)
  }

  @Test(arguments: [0, 1, 3]) func framesAreNoJumps(count: Int) throws {
    let shot = try Shot(size: CGSize(width: 20, height: 20), scale: 1, duration: 1, fps: 30)
    let film = try Film(inspecting: shot, cuts: []) { stage in
      let view = addView(rect(0, 0, 20, 20), to: stage, as: UIImageView(image: frames[2]))
      view.animationImages = frames
      view.animationRepeatCount = count
      view.startAnimating()
      for time in [1.0 / 30, 0.05, 0.1] { stage.at(time) { view.tag += 1 } }
      stage.at(0.9) { view.frame.origin.x = 10 }
    }
    var seen: Set<Bitmap> = []
    try film.forEachFrame { seen.insert($0.bitmap) }
    #expect(film.findings().map(\.time) == [0.9] && seen.count >= 4)
  }

  @Test func takesPartInLayout() throws {
    let insets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
    let (view, film) = try staged(block(.red).withAlignmentRectInsets(insets)) { view in
      guard let parent = view.superview else { return }
      view.translatesAutoresizingMaskIntoConstraints = false
      view.leftAnchor.constraint(equalTo: parent.leftAnchor, constant: 10).isActive = true
      view.lastBaselineAnchor.constraint(equalTo: parent.topAnchor, constant: 50).isActive = true
    }
    #expect(try film.bitmap().ink == rect(8, 33, 20, 20))
    try film.at(1) { view.image = block(.red, width: 30).withBaselineOffset(fromBottom: 5) }
    #expect(try film.bitmap(at: 1).ink == rect(10, 35, 30, 20))
  }

  @Test func framesKeepTheirBeatWhenTheyChange() throws {
    let (view, film) = try staged(nil) {
      $0.animationImages = frames
      $0.highlightedAnimationImages = [block(.white), block(.black), block(.white, scale: 2)]
      $0.animationDuration = 3
      $0.contentMode = .topLeft
      $0.startAnimating()
    }
    try film.at(1.5) { view.isHighlighted = true }
    #expect(
      try film.bitmap(at: 1.6)[5, 5] == .black && film.bitmap(at: 2).ink == rect(0, 0, 10, 10))
  }

  @Test func anAnimatedImagePlaysByItself() throws {
    let image = try #require(UIImage.animatedImage(with: frames, duration: 3))
    #expect(image.images == frames && image.duration == 3 && image.size == frames[0].size)
    let (view, film) = try staged(image)
    #expect(try film.pixels(x: 5, y: 5, at: 0, 1, 2, 3) == [.red, .green, .blue, .red])
    try film.at(4) { view.image = image.withTintColor(.black) }
    #expect(try film.bitmap(at: 5)[5, 5] == .black)
    try film.at(6) { view.image = block(.white) }
    #expect(try film.bitmap(at: 7)[5, 5] == .white && !view.isAnimating)
  }

  @Test func neverCallsDraw() throws {
    let film = try Rehearsal { stage in
      let view = addView(rect(0, 0, 40, 20), to: stage, as: DrawingImageView(image: block(.red)))
      view.contentMode = .left
      view.backgroundColor = .green
    }
    #expect(try film.bitmap()[5, 5] == .red && film.bitmap()[30, 5] == .green)
  }

  @Test func refusesWhatItDoesNotDraw() throws {
    var finished: Bool?
    let (view, film) = try staged(UIImage(systemName: "star")) {
      $0.adjustsImageSizeForAccessibilityContentSizeCategory = true
      $0.removeAllSymbolEffects()
    }
    #expect(try film.findings().isEmpty)
    try film.at(1) {
      view.addSymbolEffect(.bounce.up, options: .repeating.speed(2)) { finished = $0.isFinished }
      view.traitOverrides.preferredContentSizeCategory = .accessibilityLarge
    }
    let features = try film.findings(at: 2).map(\.property)
    #expect(features == ["symbolEffect", "adjustsImageSizeForAccessibilityContentSizeCategory"])
    #expect(finished == false)
  }
}

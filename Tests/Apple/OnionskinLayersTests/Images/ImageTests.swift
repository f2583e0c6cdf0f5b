import OnionskinLayers
import OnionskinPNG
import OnionskinRaster
import TestSupport
import Testing

/// Red and green above blue and white.
private let quarters = makeImage([[.red, .green], [.blue, .white]])
private let clear = SIMD4<UInt8>.zero

private func rows(of image: CGImage?) throws -> [[SIMD4<UInt8>]] {
  let bitmap = try showing(image).bitmap()
  return (0..<(image?.height ?? 0)).map { y in (0..<(image?.width ?? 0)).map { bitmap[$0, y] } }
}

/// What some calls draw, a pixel to a point.
private func rows(width: Int, height: Int, _ draw: () -> Void) throws -> [[SIMD4<UInt8>]] {
  let format = UIGraphicsImageRendererFormat(for: UITraitCollection(displayScale: 1))
  let renderer = UIGraphicsImageRenderer(size: CGSize(width: width, height: height), format: format)
  return try rows(of: renderer.image { _ in draw() }.cgImage)
}

private func findings(_ body: () -> Void) throws -> [Finding] {
  try Rehearsal { _ in body() }.findings()
}

@Suite("Images") struct ImageTests {
  @Test(
    arguments: [
      (1, 0, [0b1000_0000], [SIMD4<UInt8>.white, .black]),
      (8, 0, [0, 100], [.black, [100, 100, 100, 255]]),
      (16, 0, [255, 255, 100, 100], [.white, [100, 100, 100, 255]]),
      (8, 2, [255, 0, 0, 0, 0, 255], [.red, .blue]),
      (2, 3, [0b0100_0000], [.green, [255, 0, 0, 51]]),
      (8, 4, [255, 51, 0, 255], [[255, 255, 255, 51], .black]),
      (8, 6, [0, 255, 0, 51, 9, 9, 9, 0], [[0, 255, 0, 51], .zero]),
    ] as [(UInt8, UInt8, [UInt8], [SIMD4<UInt8>])])
  func readsEveryColourType(depth: UInt8, type: UInt8, row: [UInt8], pixels: [SIMD4<UInt8>]) throws
  {
    let palette: [(String, [UInt8])] = [("PLTE", [255, 0, 0, 0, 255, 0]), ("tRNS", [51])]
    let file = png(
      width: 2, depth: depth, type: type, rows: [row], chunks: type == 3 ? palette : [])
    let image = try #require(UIImage(data: Data(file), scale: 2))
    #expect(image.size == CGSize(width: 1, height: 0.5) && image.scale == 2)
    #expect(try rows(of: image.cgImage) == [pixels])
  }

  @Test func convertsDisplayP3AndRefusesOtherProfiles() throws {
    func image(primaries: UInt8) -> CGImage? {
      let chunk: (String, [UInt8]) = ("cICP", [primaries, 13, 0, 1])
      let file = png(width: 1, depth: 8, type: 2, rows: [[234, 51, 35]], chunks: [chunk])
      return UIImage(data: Data(file))?.cgImage
    }
    // sRGB's red is (234, 51, 35) in Display P3.
    let red = try rows(of: image(primaries: 12))[0][0]
    #expect(red.x >= 254 && red.y <= 2 && red.z <= 2)
    #expect(try rows(of: image(primaries: 1)) == [[[234, 51, 35, 255]]])
    #expect(try showing(image(primaries: 9)).findings().map(\.property) == ["colorProfile"])
  }

  @Test func whatIsNoImageIsNil() {
    #expect(UIImage(data: Data()) == nil && UIImage(data: Data("<html>".utf8)) == nil)
    #expect(UIImage(named: "no such image") == nil && UIImage(named: "") == nil)
    #expect(UIImage(contentsOfFile: "/no/such.png") == nil && UIImage(contentsOfFile: "/") == nil)
    #expect(UIImage().size == .zero && UIImage().cgImage == nil && UIImage().pngData() == nil)
  }

  @Test(
    arguments: [
      ("a.jpg", [0xFF, 0xD8, 0xFF, 0xE0], "JPEG"), ("a.gif", Array("GIF89a".utf8), "GIF"),
      ("a.heic", Array("....ftypheic".utf8), "HEIC"), ("a.png", [], "is empty"),
      ("a.png", Array("version https://git-lfs.github.com".utf8), "git lfs pull"),
      ("a.png", Array(png(width: 1, depth: 8, type: 0, rows: [[0]]).dropLast(20)), "truncated"),
      ("a.png", png(width: 20_000, depth: 1, type: 0, rows: [[0]]), "too large"),
    ] as [(String, [UInt8], String)])
  func aFileThatIsNotReadIsAFindingInEveryFilm(name: String, bytes: [UInt8], cause: String) throws {
    let scratch = Scratch()
    try scratch.write(bytes, to: name)
    var image: UIImage?
    let atLoading = try findings { image = UIImage(contentsOfFile: scratch[name]) }
    let later = try showing(try #require(image).cgImage).findings()
    let drawn = try showing(drawnImage { _ in image?.withTintColor(.red).draw(at: .zero) })
      .findings()
    for found in [atLoading, later, drawn] {
      #expect(found.count == 1)
      #expect(found.allSatisfy { $0.message.contains(scratch[name]) && $0.message.contains(cause) })
    }
  }

  @Test func noDamageToAFileTrapsOrPassesUnseen() throws {
    let file = png(width: 2, depth: 8, type: 2, rows: [[255, 0, 0, 0, 0, 255]])
    for index in file.indices {
      var flipped = file
      flipped[index] ^= 0x55
      for bytes in [flipped, Array(file[..<index])] {
        var image: UIImage?
        let found = try findings { image = UIImage(data: Data(bytes)) }
        #expect(image == nil || !found.isEmpty)
      }
    }
  }

  @Test func coreGraphicsReadsFiles() throws {
    let scratch = Scratch()
    try scratch.write(png(width: 1, depth: 8, type: 2, rows: [[0, 0, 255]]), to: "a.png")
    try scratch.write([0xFF, 0xD8], to: "b.jpg")
    let first = try #require(CGDataProvider(url: URL(fileURLWithPath: scratch["a.png"]) as CFURL))
    let second = try #require(CGDataProvider(filename: scratch["b.jpg"]))
    func read(_ source: CGDataProvider) -> CGImage? {
      CGImage(
        pngDataProviderSource: source, decode: nil, shouldInterpolate: true, intent: .defaultIntent)
    }
    let jpeg = CGImage(
      jpegDataProviderSource: second, decode: nil, shouldInterpolate: true, intent: .defaultIntent)
    #expect(try rows(of: read(first)) == [[.blue]])
    #expect(read(second) == nil && CGDataProvider(filename: scratch["c.png"]) == nil)
    #expect(try showing(jpeg).findings().first?.message.contains("b.jpg") == true)
  }

  @Test func writesPNG() throws {
    let scratch = Scratch()
    let image = UIImage(cgImage: makeImage([[.red, [0, 0, 255, 51]]]))
    try scratch.write(try #require(image.pngData()), to: "a.png")
    #expect(try Bitmap(contentsOfPNG: scratch["a.png"]).rgba == [255, 0, 0, 255, 0, 0, 255, 51])
    let renderer = UIGraphicsImageRenderer(
      bounds: rect(5, 0, 1, 1), format: image.imageRendererFormat)
    let data = renderer.pngData { context in
      UIColor.green.setFill()
      context.fill(context.format.bounds)
      #expect(context.currentImage.size == CGSize(width: 1, height: 1))
    }
    #expect(try rows(of: UIImage(data: data)?.cgImage) == [[.green]])
    let found = try findings { _ = renderer.jpegData(withCompressionQuality: 1) { _ in } }
    #expect(found.map(\.property) == ["jpegData"])
  }

  /// The pictures of Exif's orientations 1, 3, 8, 6, 2, 4, 5 and 7.
  @Test(
    arguments: [
      (.up, [.red, .green, .blue, .white]), (.down, [.white, .blue, .green, .red]),
      (.left, [.green, .white, .red, .blue]), (.right, [.blue, .red, .white, .green]),
      (.upMirrored, [.green, .red, .white, .blue]), (.downMirrored, [.blue, .white, .red, .green]),
      (.leftMirrored, [.red, .blue, .green, .white]),
      (.rightMirrored, [.white, .green, .blue, .red]),
    ] as [(UIImage.Orientation, [SIMD4<UInt8>])])
  func turnsAndMirrors(orientation: UIImage.Orientation, pixels: [SIMD4<UInt8>]) throws {
    let image = UIImage(cgImage: quarters, scale: 1, orientation: orientation)
    let drawn = try rows(width: 2, height: 2) { image.draw(at: .zero) }
    #expect(Array(drawn.joined()) == pixels && image.imageOrientation == orientation)
    let mirrored = try rows(width: 2, height: 2) {
      image.withHorizontallyFlippedOrientation().draw(at: .zero)
    }
    #expect(mirrored == drawn.map { $0.reversed() })
  }

  @Test func aQuarterTurnExchangesTheSides() {
    let image = UIImage(cgImage: makeImage([[.red, .red]]), scale: 2, orientation: .left)
    #expect(image.size == CGSize(width: 0.5, height: 1))
  }

  @Test func tints() throws {
    let image = UIImage(cgImage: makeImage([[.red, [0, 255, 0, 51], clear]]))
    func drawn(_ image: UIImage) throws -> [SIMD4<UInt8>] {
      try rows(width: 3, height: 1) {
        UIColor.white.setFill()
        image.draw(at: .zero)
      }[0]
    }
    #expect(try drawn(image.withTintColor(.blue)) == [.blue, [0, 0, 255, 51], clear])
    #expect(try drawn(image.withRenderingMode(.alwaysTemplate))[0] == .white)
    #expect(try drawn(image.withRenderingMode(.alwaysOriginal))[0] == .red)
    #expect(try rows(of: image.withTintColor(.blue).cgImage)[0][0] == .red)
    #expect(
      image.withTintColor(.blue) == image.withTintColor(.blue)
        && image != image.withTintColor(.blue))
  }

  @Test func resizes() throws {
    let image = UIImage(cgImage: makeImage([[.red, .black, .white, .blue]]))
    let caps = UIEdgeInsets(top: 0, left: 1, bottom: 0, right: 1)
    func drawn(_ image: UIImage, width: Int) throws -> [SIMD4<UInt8>] {
      try rows(width: width, height: 1) { image.draw(in: rect(0, 0, CGFloat(width), 1)) }[0]
    }
    let tiled = image.resizableImage(withCapInsets: caps)
    let stretched = image.resizableImage(withCapInsets: caps, resizingMode: .stretch)
    let old = image.stretchableImage(withLeftCapWidth: 1, topCapHeight: 0)
    #expect(try drawn(tiled, width: 7) == [.red, .black, .white, .black, .white, .black, .blue])
    #expect(try drawn(stretched, width: 6).map(\.y) == [0, 0, 64, 191, 255, 0])
    #expect(try drawn(old, width: 6) == [.red, .black, .black, .black, .white, .blue])
    #expect(try drawn(tiled, width: 2) == [.red, .blue])
    #expect(tiled.capInsets == caps && tiled.resizingMode == .tile && old.resizingMode == .stretch)
    #expect(old.leftCapWidth == 1 && old.topCapHeight == 0)
  }

  @Test func drawsPatternsThumbnailsAndBlends() throws {
    let image = UIImage(cgImage: quarters)
    let pattern = try rows(width: 4, height: 3) { image.drawAsPattern(in: rect(1, 1, 3, 2)) }
    #expect(pattern[0] == [clear, clear, clear, clear])
    #expect(
      pattern[1] == [clear, .white, .blue, .white] && pattern[2] == [clear, .green, .red, .green])
    let thumbnail = image.preparingThumbnail(of: CGSize(width: 1, height: 1))
    #expect(try rows(of: thumbnail?.cgImage) == [[[128, 128, 128, 255]]])
    let erased = try rows(width: 1, height: 1) {
      image.draw(at: .zero)
      image.draw(at: .zero, blendMode: .destinationOut, alpha: 0.8)
    }
    #expect(erased == [[[255, 0, 0, 51]]])
  }

  @MainActor @Test(arguments: [CGFloat.nan, .infinity, -.infinity, -1, 0, 1e300, 1e-300])
  func noNumberTraps(_ number: CGFloat) throws {
    let caps = UIEdgeInsets(top: number, left: number, bottom: number, right: 1)
    let plain = UIImage(cgImage: quarters)
    let size = UIImage.SymbolConfiguration(pointSize: number)
    let images = [
      UIImage(cgImage: quarters, scale: number, orientation: .left),
      plain.resizableImage(withCapInsets: caps), plain.resizableImage(withCapInsets: .zero),
      plain.stretchableImage(withLeftCapWidth: .max, topCapHeight: .min),
      plain.withTintColor(UIColor(white: number, alpha: number)),
      UIImage.animatedImage(with: [plain, UIImage()], duration: number.native),
      UIImage(systemName: "star", variableValue: number.native, configuration: size),
    ]
    var count = 0
    for image in images.compactMap({ $0 }) {
      // Some of these end the film with an error, as they should.
      _ = try? Rehearsal { stage in
        _ = drawnImage { _ in
          image.draw(in: rect(0, 0, number, 5))
          image.drawAsPattern(in: rect(0, 0, 5, number))
        }
        addView(rect(0, 0, number, 5), to: stage, as: UIImageView(image: image)).sizeToFit()
        count += image.leftCapWidth >= 0 ? 1 : 0
      }.bitmap(at: 0.1)
    }
    #expect(count == images.count)
  }

  @Test func aWrongScaleAndAMissingLiteralAreFindings() throws {
    let image = UIImage(cgImage: quarters, scale: -1, orientation: .up)
    #expect(try showing(image.cgImage).findings().map(\.property) == ["scale"])
    let found = try findings { _ = #imageLiteral(resourceName: "no such literal") }
    #expect(found.first?.message.contains("'no such literal'") == true)
  }
}

import OnionskinDrawing
import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

@Suite struct ContextTests {
  private let blackToRed = CGGradient(
    colorsSpace: nil, colors: [CGColor.black, CGColor.red] as CFArray, locations: nil)

  private static let modes: [(CGBlendMode, BlendMode)] = [
    (.normal, .normal), (.multiply, .multiply), (.screen, .screen), (.overlay, .overlay),
    (.darken, .darken), (.lighten, .lighten), (.colorDodge, .colorDodge), (.colorBurn, .colorBurn),
    (.softLight, .softLight), (.hardLight, .hardLight), (.difference, .difference),
    (.exclusion, .exclusion), (.hue, .hue), (.saturation, .saturation), (.color, .color),
    (.luminosity, .luminosity), (.clear, .clear), (.copy, .copy), (.sourceIn, .sourceIn),
    (.sourceOut, .sourceOut), (.sourceAtop, .sourceAtop), (.destinationOver, .destinationOver),
    (.destinationIn, .destinationIn), (.destinationOut, .destinationOut),
    (.destinationAtop, .destinationAtop), (.xor, .xor), (.plusDarker, .plusDarker),
    (.plusLighter, .plusLighter),
  ]

  @Test(arguments: modes) func aBlendModeFollowsItsFormulaOnlyInsideTheShapeAndTheClip(
    apple: CGBlendMode, mode: BlendMode
  ) throws {
    let backdrop = Color(red: 0.25, green: 0.75, blue: 0.5, alpha: 0.8)
    let source = Color(red: 1, green: 1.0 / 3, blue: 2.0 / 3, alpha: 0.6)
    let bitmap = try drawn { context in
      context.setFillColor(CGColor(backdrop))
      context.fill(rect(0, 0, 30, 10))
      context.clip(to: rect(0, 0, 20, 10))
      context.setBlendMode(apple)
      context.setAlpha(source.alpha)
      context.setFillColor(red: source.red, green: source.green, blue: source.blue, alpha: 1)
      context.fill(rect(10, 0, 20, 10))
    }
    let expected = oracleBlend(mode, source: source, backdrop: backdrop).map { min(1, $0) * 255 }
    #expect(largestGap(premultiplied(bitmap[15, 5]), expected) < 1.5)
    #expect([bitmap[5, 5], bitmap[25, 5]] == [[64, 191, 128, 204], [64, 191, 128, 204]])
  }

  private func premultiplied(_ pixel: SIMD4<UInt8>) -> [Double] {
    (0..<3).map { Double(pixel[$0]) * Double(pixel.w) / 255 } + [Double(pixel.w)]
  }

  @Test func clearErasesOnlyInsideTheClip() throws {
    let bitmap = try drawn { context in
      context.fill(rect(0, 0, 40, 40))
      UIBezierPath(rect: rect(10, 10, 10, 10)).addClip()
      context.clear(rect(0, 0, 40, 40))
    }
    #expect(bitmap.area == 1500)
  }

  @Test func uiKitsFillsReplaceUnlessTheyAreToldOtherwise() throws {
    let glass = UIColor.blue.withAlphaComponent(0.2)
    let bitmap = try drawn { context in
      UIColor.red.setFill()
      UIRectFill(rect(0, 0, 100, 100))
      glass.set()
      UIRectFill(rect(0, 0, 10, 10))
      UIRectFillUsingBlendMode(rect(10, 0, 10, 10), .normal)
      UIRectFrame(rect(20, 0, 10, 10))
      UIRectFrameUsingBlendMode(rect(30, 0, 10, 10), .normal)
      UIBezierPath(rect: rect(40, 0, 10, 10)).fill(with: .copy, alpha: 0.5)
      UIBezierPath(rect: rect(50.5, 0.5, 9, 9)).stroke(with: .copy, alpha: 0.5)
      UIRectClip(rect(0, 50, 10, 10))
      context.clip(to: rect(5, 50, 10, 10))
      UIRectFill(rect(0, 0, 100, 100))
    }
    let (replaced, blended, halved): (SIMD4<UInt8>, SIMD4<UInt8>, SIMD4<UInt8>) = (
      [0, 0, 255, 51], [204, 0, 51, 255], [0, 0, 255, 26]
    )
    #expect(
      [0, 10, 20, 21, 30, 40, 50].map { bitmap[$0, 5] } == [
        replaced, blended, replaced, .red, blended, halved, halved,
      ])
    #expect([4, 5, 10].map { bitmap[$0, 55] } == [.red, replaced, .red])
  }

  @Test(
    arguments: [[], .drawsBeforeStartLocation, .drawsAfterEndLocation] as [CGGradientDrawingOptions]
  )
  func aLinearGradientIsSquareToItsAxis(options: CGGradientDrawingOptions) throws {
    let gradient = try #require(blackToRed)
    let bitmap = try drawn(scale: 2) {
      $0.drawLinearGradient(
        gradient, start: CGPoint(x: 10, y: 10), end: CGPoint(x: 40, y: 20), options: options)
    }
    try check(bitmap, options: options) { x, y in ((x - 20) * 60 + (y - 20) * 20) / 4000 }
  }

  @Test(
    arguments: [[], .drawsBeforeStartLocation, .drawsAfterEndLocation] as [CGGradientDrawingOptions]
  )
  func aRadialGradientRunsBetweenTwoCircles(options: CGGradientDrawingOptions) throws {
    let gradient = try #require(blackToRed)
    let bitmap = try drawn {
      $0.drawRadialGradient(
        gradient, startCenter: CGPoint(x: 40, y: 50), startRadius: 10,
        endCenter: CGPoint(x: 50, y: 50), endRadius: 40, options: options)
    }
    try check(bitmap, options: options) { x, y in
      // The circles nest, so the one through a point is found by bisection.
      var (low, high) = (-1.0 / 3, 9.0)
      for _ in 0..<50 {
        let t = (low + high) / 2
        if Point(x: x - 40 - 10 * t, y: y - 50).length > 10 + 30 * t { low = t } else { high = t }
      }
      return low
    }
  }

  private func check(
    _ bitmap: Bitmap, options: CGGradientDrawingOptions, place: (Double, Double) -> Double
  ) throws {
    var (actual, expected): ([Double], [Double]) = ([], [])
    for y in stride(from: 0, to: 100, by: 3) {
      for x in stride(from: 0, to: 100, by: 3) {
        let t = place(Double(x) + 0.5, Double(y) + 0.5)
        let isDrawn =
          (t >= 0 || options == .drawsBeforeStartLocation)
          && (t <= 1 || options == .drawsAfterEndLocation)
        expected += isDrawn ? [255 * min(max(t, 0), 1), 255] : [0, 0]
        actual += [Double(bitmap[x, y].x), Double(bitmap[x, y].w)]
      }
    }
    #expect(largestGap(actual, expected) <= 0.501)
  }

  @Test func aGradientBlendsInItsOwnSpaceBetweenSortedLocations() throws {
    let linear = try #require(CGColorSpace(name: CGColorSpace.linearGray))
    let gradient = try #require(
      CGGradient(
        colorSpace: linear, colorComponents: [1, 1, 0, 1], locations: [0.6, 0.2], count: 2))
    let bitmap = try drawn {
      $0.drawLinearGradient(
        gradient, start: CGPoint(x: 0.5, y: 0), end: CGPoint(x: 100.5, y: 0), options: [])
    }
    // sRGB encodes half of white's light as 188.
    #expect([10, 40, 70].map { bitmap[$0, 0].y } == [0, 188, 255])
    #expect(CGGradient(colorsSpace: nil, colors: [UIColor.red], locations: nil) == nil)
  }

  @Test func aGradientThatCopiesLeavesWhatItDoesNotReach() throws {
    let gradient = try #require(blackToRed)
    let bitmap = try drawn { context in
      context.fill(rect(0, 0, 100, 100))
      context.setBlendMode(.copy)
      context.drawLinearGradient(gradient, start: .zero, end: CGPoint(x: 10, y: 0), options: [])
    }
    #expect(bitmap.area == 10_000 && bitmap[9, 0].x == 242)
  }

  @Test func aShadowIsAGaussianOfHalfItsBlurThatTransformsLeaveAlone() throws {
    let bitmap = try drawn(scale: 2) { context in
      context.scaleBy(x: 5, y: -5)
      context.setShadow(offset: CGSize(width: 0, height: 15), blur: 4, color: .blue)
      context.fill(rect(-10, -2, 30, 12))
    }
    // The edge is at 20 pixels, and its shadow's at 50 with a deviation of 4.
    let expected = (40..<60).map { (y: Int) -> Double in
      let deviations: Double = (Double(y) - 49.5) / 4
      return 127.5 * erfc(deviations / 2.0.squareRoot())
    }
    #expect(largestGap((40..<60).map { Double(bitmap[50, $0].w) }, expected) < 2)
    #expect(bitmap[50, 10] == .black && bitmap[50, 30] == .blue)
  }

  @Test func aShadowIsAThirdBlackUnlessItIsGivenAColour() throws {
    let bitmap = try drawn { context in
      context.setShadow(offset: CGSize(width: 10, height: 0), blur: 0)
      context.fill(rect(0, 0, 10, 10))
      context.setShadow(offset: CGSize(width: 10, height: 0), blur: 0, color: nil)
      context.fill(rect(0, 10, 10, 10))
    }
    #expect(bitmap[15, 5] == [0, 0, 0, 85] && bitmap[15, 15] == .zero)
  }

  @Test func aTransparencyLayerIsFadedShadowedAndErasedAsOne() throws {
    let bitmap = try drawn { context in
      context.fill(rect(0, 5, 2, 2))
      context.setAlpha(0.2)
      context.setShadow(offset: CGSize(width: 0, height: 20), blur: 0, color: .blue)
      context.beginTransparencyLayer(in: rect(0, 0, 25, 10), auxiliaryInfo: nil)
      context.setFillColor(.red)
      context.fill([rect(0, 0, 20, 10), rect(10, 0, 20, 10)])
      context.clear(rect(0, 0, 5, 10))
      context.restoreGState()
      context.endTransparencyLayer()
      context.fill(rect(50, 0, 10, 10))
    }
    #expect(
      [1, 15, 27, 55].map { bitmap[$0, 6] } == [.black, [255, 0, 0, 51], .zero, [0, 0, 0, 51]])
    #expect(bitmap[15, 25] == [0, 0, 255, 51])
  }

  @Test func anImageIsBilinearOrNearestAndUpsideDownInUIKit() throws {
    let image = makeImage([[.black, .red], [.black, .black]])
    func enlarged(_ quality: CGInterpolationQuality) throws -> Bitmap {
      try drawn { context in
        context.interpolationQuality = quality
        context.draw(image, in: rect(0, 0, 40, 40))
      }
    }
    func share(_ pixel: Int) -> Double { min(max((Double(pixel) + 0.5 - 10) / 20, 0), 1) }
    let pixels = (0..<1600).map { (x: $0 % 40, y: $0 / 40) }
    let (smooth, nearest) = try (enlarged(.high), enlarged(.none))
    #expect(
      largestGap(
        pixels.map { Double(smooth[$0.x, $0.y].x) }, pixels.map { 255 * share($0.x) * share($0.y) })
        <= 0.501)
    #expect(pixels.allSatisfy { nearest[$0.x, $0.y] == (min($0.x, $0.y) >= 20 ? .red : .black) })
  }

  @Test func aReducedImageIsItsMeanAndAUIImageIsUpright() throws {
    let image = UIImage(cgImage: makeImage([[.red, .red], [.blue, .zero]]))
    let bitmap = try drawn { _ in
      image.draw(at: CGPoint(x: 10, y: 0))
      image.draw(in: rect(0, 0, 1, 1))
      image.draw(at: CGPoint(x: 20, y: 0), alpha: 0.2)
      image.draw(at: CGPoint(x: 11, y: 0), blendMode: .clear)
    }
    #expect(bitmap[0, 0] == [171, 0, 85, 191])
    #expect(
      [bitmap[10, 0], bitmap[10, 1], bitmap[11, 0], bitmap[20, 0]] == [
        .red, .blue, .zero, [255, 0, 0, 51],
      ])
  }

  @Test func tilesFillTheClip() throws {
    let bitmap = try drawn { context in
      context.clip(to: [rect(0, 0, 6, 1), rect(0, 1, 2, 1)])
      context.draw(makeImage([[.red, .blue]]), in: rect(51, 50, 2, 1), byTiling: true)
    }
    #expect(
      (0..<7).map { bitmap[$0, 0] } == [.blue, .red, .blue, .red, .blue, .red, .zero]
        && bitmap.area == 8)
  }

  @Test func aMaskClipsByAlphaByBrightnessOrAsAStencil() throws {
    let provider = try #require(CGDataProvider(data: Data([51, 255]) as CFData))
    let gray = CGImage(
      width: 1, height: 2, bitsPerComponent: 8, bitsPerPixel: 8, bytesPerRow: 1,
      space: CGColorSpaceCreateDeviceGray(),
      bitmapInfo: .byteOrderDefault, provider: provider, decode: nil, shouldInterpolate: false,
      intent: .perceptual)
    let stencil = try #require(
      CGImage(
        maskWidth: 1, height: 2, bitsPerComponent: 8, bitsPerPixel: 8, bytesPerRow: 1,
        provider: provider, decode: nil, shouldInterpolate: false))
    let masks = [makeImage([[[0, 0, 0, 51]], [.black]]), try #require(gray), stencil]
    let bitmap = try drawn { context in
      context.setFillColor(.red)
      for (index, mask) in masks.enumerated() {
        context.saveGState()
        context.clip(to: rect(CGFloat(index), 0, 1, 2), mask: mask)
        context.fill(rect(0, 0, 100, 100))
        context.restoreGState()
      }
      context.draw(stencil, in: rect(3, 0, 1, 2))
    }
    #expect(
      (0..<5).map { [bitmap[$0, 1].w, bitmap[$0, 0].w] } == [
        [51, 255], [51, 255], [204, 0], [204, 0], [0, 0],
      ])
    #expect(
      bitmap[3, 1].x == 255 && stencil.isMask && !stencil.shouldInterpolate
        && stencil.colorSpace == nil)
    let masked = try showing(makeImage([[.blue], [.blue]]).masking(stencil)).bitmap()
    #expect([masked[0, 0], masked[0, 1]] == [[0, 0, 255, 204], .zero])
  }

  @Test func thePathAndTheClipReadBackInTheCoordinatesInUse() throws {
    let bitmap = try drawn(scale: 2) { context in
      #expect(context.ctm == CGAffineTransform(a: 2, b: 0, c: 0, d: -2, tx: 0, ty: 100))
      #expect(context.userSpaceToDeviceSpaceTransform == CGAffineTransform(scaleX: 2, y: 2))
      #expect(context.isPathEmpty && context.path == nil)
      context.clip()
      context.clip(to: rect(10, 10, 90, 20))
      context.addRects([rect(20, 20, 10, 10)])
      context.translateBy(x: 10, y: 0)
      #expect(context.boundingBoxOfClipPath == rect(0, 10, 40, 20))
      #expect(
        context.boundingBoxOfPath == rect(10, 20, 10, 10)
          && context.currentPointOfPath == CGPoint(x: 10, y: 20))
      let points = [CGPoint(x: 15, y: 25), CGPoint(x: 9.75, y: 25)]
      #expect(points.map { context.pathContains($0, mode: .fill) } == [true, false])
      #expect(points.map { context.pathContains($0, mode: .stroke) } == [false, true])
      context.resetClip()
      context.replacePathWithStrokedPath()
      context.fillPath()
    }
    #expect(bitmap.area == 4 * (11 * 11 - 9 * 9))
  }

  @Test func strokesAndColoursByEveryCall() throws {
    let bitmap = try drawn { context in
      context.setStrokeColor(gray: 0.2, alpha: 1)
      context.stroke(rect(10, 10, 10, 10), width: 4)
      context.setStrokeColorSpace(CGColorSpaceCreateDeviceRGB())
      context.setStrokeColor([0, 1, 0, 1])
      context.strokeLineSegments(between: [0, 10, 20, 30].map { CGPoint(x: $0, y: 50.5) })
      context.setFillColor(gray: 0.4, alpha: 1)
      context.fill(rect(50, 0, 1, 1))
      context.setFillColorSpace(CGColorSpaceCreateDeviceRGB())
      context.setFillColor([0, 0, 1, 1])
      context.fill(rect(51, 0, 1, 1))
      context.flush()
      context.synchronize()
    }
    // A frame from 6 to 14 wide, two lines of 10, and two pixels.
    #expect(bitmap.area == 182)
    #expect(
      [bitmap[9, 9], bitmap[5, 50], bitmap[50, 0], bitmap[51, 0]] == [
        [51, 51, 51, 255], .green, [102, 102, 102, 255], .blue,
      ])
  }

  @Test func whatAContextCannotDrawIsAFindingOfTheLayerThatShowsIt() throws {
    func features(_ draw: (CGContext) -> Void) throws -> [String?] {
      let inner = drawnImage(draw) ?? .empty
      return try showing(drawnImage { $0.draw(inner, in: rect(0, 0, 9, 9)) }).findings().map(
        \.property)
    }
    for turnOff in [CGContext.setShouldAntialias, CGContext.setAllowsAntialiasing] {
      for (x, expected) in [(0.5, ["setShouldAntialias"]), (1, [])] {
        let found = try features { context in
          turnOff(context)(false)
          context.fill(rect(x, 0, 5, 5))
        }
        #expect(found == expected)
      }
    }
    let found = try features { context in
      context.setBlendMode(.sourceIn)
      context.setShadow(offset: .zero, blur: 2)
      context.fill(rect(0, 0, 5, 5))
    }
    #expect(found == ["setShadow"])
  }

  @Test func aDrawingPastALimitIsAnErrorAndNoTrap() {
    let vast = UIGraphicsImageRenderer(size: CGSize(width: 1e7, height: 1e7)).image {
      $0.fill(rect(0, 0, 1, 1))
    }
    let tiled = drawnImage {
      $0.draw(makeImage([[.red]]), in: rect(0, 0, 1e-3, 1e-3), byTiling: true)
    }
    #expect(failure { try showing(vast.cgImage).bitmap() }.contains("pixels is too large"))
    #expect(failure { try showing(tiled).bitmap() }.contains("tiled more than"))
  }

  @Test func aPathsStrokeDashesAndElements() throws {
    let line = CGMutablePath()
    line.addLines(between: [CGPoint(x: 10, y: 20), CGPoint(x: 50, y: 20)])
    let shape = CAShapeLayer()
    shape.path = line.copy(
      strokingWithWidth: 10, lineCap: .round, lineJoin: .bevel, miterLimit: 1,
      transform: CGAffineTransform(scaleX: 1, y: 2))
    #expect(abs(try Rehearsal(shape).bitmap().area - 2 * (400 + 25 * .pi)) < 0.5)
    var ends: [CGFloat] = []
    withUnsafeMutablePointer(to: &ends) { ends in
      line.copy(dashingWithPhase: 5, lengths: [10, 15]).apply(info: ends) { info, element in
        info?.assumingMemoryBound(to: [CGFloat].self).pointee.append(element.pointee.points[0].x)
      }
    }
    #expect(largestGap(ends.map(\.native), [10, 15, 30, 40]) < 1e-9)
    var found = CGRect.zero
    #expect(
      CGPath(rect: rect(1, 2, 3, 4), transform: nil).isRect(&found) && found == rect(1, 2, 3, 4))
    #expect(!line.isRect(nil) && !CGPath(ellipseIn: found, transform: nil).isRect(nil))
  }

  @Test func theInfiniteRectangleCoversAllUnderAnyTransform() throws {
    let image = drawnImage(scale: 4) { context in
      let outside = UIBezierPath(rect: .infinite)
      outside.append(UIBezierPath(rect: rect(5, 5, 5, 5)))
      outside.usesEvenOddFillRule = true
      outside.addClip()
      context.rotate(by: 1)
      context.beginTransparencyLayer(in: .infinite, auxiliaryInfo: nil)
      context.fill(.infinite)
      context.endTransparencyLayer()
    }
    #expect(try showing(image).bitmap().area == 9600 && showing(image).findings().isEmpty)
  }

  @Test func tilesOfAFractionalSizeLeaveNoSeam() throws {
    let bitmap = try drawn {
      $0.draw(makeImage([[.red]]), in: rect(0, 0, 2.5, 100), byTiling: true)
    }
    #expect(bitmap.alphas.min() == 255)
  }

  @Test(arguments: [(CGInterpolationQuality.default, true), (.low, false)])
  func anImageThatDoesNotInterpolateIsBlockyByDefault(
    quality: CGInterpolationQuality, isBlocky: Bool
  ) throws {
    let provider = try #require(CGDataProvider(data: Data([0, 255]) as CFData))
    let image = try #require(
      CGImage(
        width: 2, height: 1, bitsPerComponent: 8, bitsPerPixel: 8, bytesPerRow: 2,
        space: CGColorSpaceCreateDeviceGray(), bitmapInfo: [], provider: provider, decode: nil,
        shouldInterpolate: false, intent: .defaultIntent))
    let bitmap = try drawn { context in
      context.interpolationQuality = quality
      context.draw(image, in: rect(0, 0, 100, 100))
    }
    #expect((bitmap[45, 50] == .black) == isBlocky)
  }

  @Test(arguments: [(0.5, ["setShouldAntialias"]), (1, [])] as [(CGFloat, [String?])])
  func aJaggedClipIsAFinding(inset: CGFloat, features: [String?]) throws {
    let image = drawnImage { context in
      context.setShouldAntialias(false)
      context.clip(to: rect(inset, 0, 10, 10))
    }
    #expect(try showing(image).findings().map(\.property) == features)
  }

  @Test(arguments: [
    rect(.nan, 0, 1, 1), rect(0, 0, .nan, 1), rect(-.infinity, 0, .infinity, 1), .null,
  ])
  func croppingToNoRectangleGivesNoImage(part: CGRect) {
    #expect(makeImage([[.red]]).cropping(to: part) == nil)
  }

  @Test(arguments: [0, 10] as [CGFloat]) func anImageContextNeedsASize(side: CGFloat) throws {
    var image: UIImage?
    let rehearsal = try Rehearsal { _ in
      UIGraphicsBeginImageContext(CGSize(width: side, height: 10))
      UIGraphicsBeginImageContextWithOptions(CGSize(width: 1, height: 1), true, 3)
      #expect(UIGraphicsGetImageFromCurrentImageContext()?.cgImage?.width == 3)
      UIGraphicsEndImageContext()
      image = UIGraphicsGetImageFromCurrentImageContext()
      UIGraphicsEndImageContext()
    }
    #expect(image?.size.width == side && UIGraphicsGetCurrentContext() == nil)
    #expect(try rehearsal.findings().map(\.kind) == (side == 0 ? [.invalidValue] : []))
  }

  @Test func aContentsScaleOfZeroIsAFinding() throws {
    let text = box(0, 0, 50, 50, as: CATextLayer())
    text.contentsScale = 0
    #expect(try Rehearsal(text).findings().map(\.property) == ["contentsScale"])
  }
}

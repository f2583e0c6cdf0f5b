import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// How images, drawings and their changes show in a layer.
@Suite struct ContentsTests {
  let layer = box(10, 10, 40, 20, nil)

  @Test(
    arguments: [
      (.resize, rect(10, 10, 40, 20)), (.resizeAspect, rect(25, 10, 10, 20)),
      (.resizeAspectFill, rect(10, 0, 40, 60)),
      (.center, rect(29, 18, 2, 4)), (.left, rect(10, 18, 2, 4)), (.right, rect(48, 18, 2, 4)),
      (.top, rect(29, 26, 2, 4)), (.bottom, rect(29, 10, 2, 4)), (.topLeft, rect(10, 26, 2, 4)),
      (.topRight, rect(48, 26, 2, 4)), (.bottomLeft, rect(10, 10, 2, 4)),
      (.bottomRight, rect(48, 10, 2, 4)),
    ] as [(CALayerContentsGravity, CGRect)])
  func gravityPlacesTheImage(gravity: CALayerContentsGravity, expected: CGRect) throws {
    layer.contents = makeImage([[.red], [.red]])
    layer.contentsScale = 0.5
    layer.contentsGravity = gravity
    #expect(try Rehearsal(layer).bitmap().ink == expected)
  }

  @Test func contentsRectPicksAPart() throws {
    layer.contents = makeImage([[.red, .green], [.black, .blue]])
    layer.contentsRect = rect(0.5, 0, 0.5, 1)
    layer.magnificationFilter = .nearest
    let bitmap = try Rehearsal(layer).bitmap()
    #expect([bitmap[10, 10], bitmap[49, 29]] == [.green, .blue] && bitmap.area == 800)
  }

  @Test(arguments: [1.0 / 3, 0]) func onlyTheCentreStretchesAndLeavesNoSeam(side: CGFloat) throws {
    layer.contents = makeImage([
      [.red, .green, .red], [.black, .blue, .black], [.red, .green, .red],
    ])
    layer.contentsCenter = rect(0.5 - side / 2, 0.5 - side / 2, side, side)
    let rehearsal = try Rehearsal(layer) { $0.at(1) { layer.position.x += 0.5 } }
    let bitmap = try rehearsal.bitmap()
    #expect([10, 11, 48, 49].map { bitmap[$0, 10] } == [.red, .green, .green, .red])
    #expect([10, 11, 48, 49].map { bitmap[$0, 11] } == [.black, .blue, .blue, .black])
    #expect(try rehearsal.bitmap(at: 2)[11, 20].w == 255)
  }

  @Test(arguments: [false, true]) func newContentsCrossFadeUnlessActionsAreOff(
    disablesActions: Bool
  ) throws {
    layer.contents = makeImage([[.red]])
    let rehearsal = try Rehearsal(layer) { stage in
      stage.at(1) {
        CATransaction.setDisableActions(disablesActions)
        CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
        layer.contents = makeImage([[.blue]])
      }
    }
    #expect(
      try rehearsal.pixels(x: 20, y: 20, at: 1.05, 1.25) == [
        disablesActions ? .blue : [204, 0, 51, 255], .blue,
      ])
  }

  @Test func contentsAnimateAsFrames() throws {
    let frames = CAKeyframeAnimation(keyPath: "contents")
    frames.values = [makeImage([[.red]]), makeImage([[.blue]])]
    frames.calculationMode = .discrete
    frames.duration = 1
    layer.add(frames, forKey: nil)
    #expect(try Rehearsal(layer).pixels(x: 20, y: 20, at: 0.4, 0.6, 1) == [.red, .blue, .zero])
  }

  @Test(arguments: [false, true]) func newTextFadesByTheTransactionThatSetIt(disablesActions: Bool)
    throws
  {
    let text = box(0, 0, 100, 50, nil, as: CATextLayer())
    let rehearsal = try Rehearsal(text) { stage in
      stage.at(1) {
        CATransaction.begin()
        CATransaction.setDisableActions(disablesActions)
        text.string = "Hi"
        CATransaction.commit()
      }
    }
    let areas = try [1, 2].map { try rehearsal.bitmap(at: $0).area }
    #expect(areas[1] > 100 && areas[0] == (disablesActions ? areas[1] : 0))
  }

  @Test func aTextLayersOverrideOfDrawMovesItsText() throws {
    final class Lowered: CATextLayer {
      override func draw(in context: CGContext) {
        context.translateBy(x: 0, y: 20)
        super.draw(in: context)
      }
    }
    let inks = try [CATextLayer(), Lowered()].map { text in
      text.frame = rect(0, 0, 100, 100)
      text.string = "H"
      return try Rehearsal(text).bitmap().ink
    }
    #expect(!inks[0].isEmpty && inks[1] == inks[0].offsetBy(dx: 0, dy: 20))
  }

  @Test(arguments: [
    (CATextLayerTruncationMode.start, "…000"), (.middle, "8…00"), (.end, "888…"),
  ])
  func textThatDoesNotFitIsCutShort(mode: CATextLayerTruncationMode, expected: String) throws {
    func picture(_ string: String, _ mode: CATextLayerTruncationMode) throws -> Bitmap {
      let text = box(0, 0, 54, 30, nil, as: CATextLayer())
      text.string = string
      text.fontSize = 20
      text.truncationMode = mode
      return try Rehearsal(text).bitmap()
    }
    #expect(try picture("88880000", mode) == picture(expected, .none))
  }

  @Test(arguments: [(1, 191), (2, 255)] as [(CGFloat, UInt8)])
  func aDrawingOrARasterisedLayerIsBlurredAtScaleOne(scale: CGFloat, edge: UInt8) throws {
    let gauge = Gauge()
    gauge.level = 5
    gauge.contentsScale = scale
    let cached = box(0, 20, 5, 10)
    cached.shouldRasterize = true
    cached.rasterizationScale = scale
    let bitmap = try Rehearsal(scale: 2) { $0.root.sublayers = [gauge, cached] }.bitmap()
    #expect([bitmap[9, 10].w, bitmap[9, 50].w] == [edge, edge])
  }

  @Test func anOpaqueLayerIsBlackWhereItDrawsNothing() throws {
    let gauge = Gauge()
    gauge.level = 5
    gauge.isOpaque = true
    #expect(try Rehearsal(gauge).bitmap().area == 600)
  }

  @Test func aDelegateMaySetTheContentsAndHearsBeforeDrawing() throws {
    final class Painter: CALayerDelegate {
      var calls: [String] = []
      func layerWillDraw(_ layer: CALayer) { calls.append("will") }
      func draw(_ layer: CALayer, in context: CGContext) { calls.append("draw") }
    }
    final class Supplier: CALayerDelegate {
      func display(_ layer: CALayer) { layer.contents = makeImage([[.blue]]) }
    }
    let (painter, supplier) = (Painter(), Supplier())
    let pixels = try [supplier as any CALayerDelegate, painter].map { delegate in
      let layer = box(0, 0, 5, 5, nil)
      layer.contents = makeImage([[.red]])
      layer.delegate = delegate
      layer.setNeedsDisplay()
      return try Rehearsal(layer).bitmap()[0, 0]
    }
    #expect(pixels == [.blue, .zero] && painter.calls == ["will", "draw"])
  }

  @Test func aFlippedLayerMovesItsSublayersAndKeepsImagesUpright() throws {
    let child = box(0, 0, 1, 2, nil)
    child.contents = makeImage([[.red], [.blue]])
    child.isDoubleSided = false
    layer.addSublayer(child)
    layer.isGeometryFlipped = true
    layer.isDoubleSided = false
    let bitmap = try Rehearsal(layer).bitmap()
    #expect(
      [bitmap[10, 28], bitmap[10, 29]] == [.red, .blue] && layer.frame == rect(10, 10, 40, 20))
    #expect(child.convert(CGPoint.zero, to: nil) == CGPoint(x: 10, y: 30))
    #expect(!child.contentsAreFlipped() && CALayer().contentsAreFlipped())
  }

  @Test func renderDrawsTheModelOrThePresentation() throws {
    let (child, gauge) = (box(0, 0, 10, 10), Gauge())
    layer.sublayers = [child]
    child.add(basic("position.x", from: 5, to: 45), forKey: nil)
    gauge.level = 3
    let images = try Rehearsal(layer).at(0.5) {
      [layer, layer.presentation(), gauge].map { source in drawnImage { source?.render(in: $0) } }
    }
    #expect(
      try images.map { try showing($0).bitmap().ink } == [
        rect(0, 0, 10, 10), rect(20, 0, 10, 10), rect(0, 0, 3, 10),
      ])
    let unstaged = CALayer()
    unstaged.filters = ["blur"]
    #expect(try showing(drawnImage(unstaged.render(in:))).findings().map(\.property) == ["filters"])
  }
}

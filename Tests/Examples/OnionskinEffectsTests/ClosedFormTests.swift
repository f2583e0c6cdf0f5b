import Foundation
import OnionskinDrawing
import OnionskinEffects
import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// Ease-in-out has gone 0.129162 of the way after a quarter of the time.
private let eased = [(0.0, 0.0), (0.25, 0.129162), (0.5, 0.5), (1, 1)]

@Suite struct ClosedFormTests {
  /// Apple's own listings, with end points cut to whole numbers.
  @Test(arguments: [
    (
      MorphStudyLayer.Technique.overSpecified, true,
      "M 300,132; C 320,112; C 329,114; L 464,181; C 475,199; L 475,199; C 464,217; L 329,285; C 302,276; C 300,267; Z"
    ),
    (
      .overSpecified, false,
      "M 300,200; C 325,175; L 325,175; L 475,175; C 500,200; L 500,200; C 475,225; L 325,225; C 300,200; L 300,200; Z"
    ),
    (
      .tuned, true,
      "M 300,132; C 320,112; C 329,114; L 464,181; C 475,199; L 475,199; C 464,217; L 329,285; C 320,287; C 300,267; Z"
    ),
    (
      .tuned, false,
      "M 300,200; C 325,175; L 334,175; L 475,175; C 500,200; L 500,200; C 475,225; L 334,225; L 325,225; C 300,200; Z"
    ),
  ])
  func studiesHaveApplesElements(
    technique: MorphStudyLayer.Technique, isTriangle: Bool, listing: String
  ) {
    let ours = Path(isTriangle ? technique.paths().triangle : technique.paths().bar).listing.map {
      $0.split(separator: " ").dropFirst()
    }
    let apples = listing.split(separator: "; ").map { $0.split(separator: " ")[...] }
    func ends(_ rows: [ArraySlice<Substring>]) -> [Double] {
      rows.flatMap { $0.dropFirst().prefix(1) }.flatMap { $0.split(separator: ",") }.compactMap {
        Double($0)
      }
    }
    #expect(ours.map(\.first) == apples.map(\.first))
    #expect(largestGap(ends(ours), ends(apples)) <= 1.5)
  }

  @Test(arguments: eased) func splitMorph(progress: Double, shift: Double) throws {
    var taps = 0
    var button = SplitMorphButton { taps += 1 }
    button.tap(at: 1)
    let (b, x) = (128.0 * 11 / 34, (64 - 128.0 * 11 / 34) / 2)
    let play = try Path(svg: "M0 0 64 32 64 96 0 128 Z M64 32 128 64 128 64 64 96 Z")
    let pause = try Path(svg: "M\(x) 0 h\(b) v128 h\(-b) Z M\(x + 64) 0 h\(b) v128 h\(-b) Z")
    let expected = oracleCoverage(
      of: try #require(play.blended(to: pause, by: shift)), rule: .nonZero, side: 128,
      linesPerPixel: 64)
    #expect(
      try largestGap(
        Bitmap(button.drawing(at: 1 + 0.3 * progress), width: 128, height: 128).alphas, expected)
        < 1)
    #expect(
      taps == 1 && button.accessibilityLabel == "Pause" && button.contains(Point(x: 127, y: 1)))
  }

  @Test func thePlayTriangleHasNoSeamBetweenPixels() throws {
    let bitmap = try Bitmap(
      SplitMorphButton().drawing(at: 0), width: 129, height: 129, scale: 129.0 / 128)
    #expect((34..<95).allSatisfy { bitmap[64, $0].w == 255 })
  }

  @MainActor @Test(arguments: eased) func slideSwap(progress: Double, t: Double) throws {
    let view = SlideSwapView()
    let bitmap = try Rehearsal(width: 200, height: 200) { stage in
      stage.view.addSubview(view)
      view.tap()
      stage.at(0.1) { view.tap() }
    }.bitmap(at: 0.5 * progress)
    let (left, third) = (70 + 60 * t, 20 * t)
    let shapes = [
      "M\(left) \(70 + 30 * t) l60 \(30 - 30 * t) l-60 \(30 - 30 * t) Z",
      "M\(left - 60) 70 h\(third) v60 h\(-third) Z m\(third + 15) 0 h\(third) v60 h\(-third) Z",
    ]
    let covers = try shapes.map {
      oracleCoverage(of: try Path(svg: $0), rule: .nonZero, side: 200, linesPerPixel: 64)
    }
    #expect(largestGap(bitmap.alphas, zip(covers[0], covers[1]).map { $0 + ($1 - $0) * t }) < 1.5)
  }

  @MainActor
  @Test(arguments: [
    (HeroRaysStyle.Driver.animation, 0.4, 0.4 * Double.pi / 6), (.animation, 13, .pi / 6),
    (.displayLink, 0.5, 0.3),
  ])
  func heroRays(driver: HeroRaysStyle.Driver, time: Double, angle: Double) throws {
    var style = HeroRaysStyle()
    (style.label, style.driver) = ("", driver)
    let bitmap = try Rehearsal(width: 320, height: 200) {
      $0.view.addSubview(HeroRaysView(style: style))
    }.bitmap(at: time)
    var (checked, wrong) = (0, 0)
    for (x, y) in stride(from: 0, to: 64_000, by: 7).map({ ($0 % 320, $0 / 320) }) {
      let offset = Point(x: Double(x) - 159.5, y: Double(y) - 99.5)
      let slice: Double = (atan2(offset.y, offset.x) - angle) / (.pi / 8) + 32
      guard abs(slice - slice.rounded()) * offset.length > 2 else { continue }
      checked += 1
      if bitmap[x, y] != (Int(slice) % 2 == 0 ? [79, 146, 162, 255] : [94, 180, 191, 255]) {
        wrong += 1
      }
    }
    #expect(checked > 8000 && wrong == 0)
  }

  @MainActor @Test func theRaysStayBehindTheLabelWhileResizing() throws {
    let view = HeroRaysView()
    let rehearsal = try Rehearsal { stage in
      stage.view.addSubview(view)
      stage.at(0) {
        UIView.animate(withDuration: 1) {
          view.bounds.size = CGSize(width: 200, height: 320)
          view.layoutIfNeeded()
        }
      }
    }
    let centers = try rehearsal.at(0.5) {
      let hub = view.layer.presentation()?.sublayers?.first
      return hub?.sublayers?.compactMap { hub?.convert($0.position, to: nil) }
    }
    #expect(centers == [CGPoint(x: 160, y: 100), CGPoint(x: 160, y: 100)])
  }

  @Test func theGoalBurstKeepsItsTimetable() throws {
    let rehearsal = try Rehearsal(width: 320, height: 320) { stage in
      let layer = GoalBurstLayer()
      stage.root.addSublayer(layer)
      layer.start()
    }
    let green: SIMD4<UInt8> = [47, 168, 79, 255]
    let quarter = try rehearsal.bitmap(at: 0.25)
    #expect(quarter[209, 110] == green && quarter[209, 209] != green)
    let pulse = try rehearsal.bitmap(at: 1.125)
    #expect(pulse[192, 160] == green && pulse[196, 160] == [255, 255, 255, 255])
    // Ease-out has gone 0.6846 of the way at half time, which puts a star 110.6 from the centre.
    #expect(try rehearsal.bitmap(at: 2.325)[270, 160] == green)
    #expect(try rehearsal.bitmap(at: 3.5) == rehearsal.bitmap(at: 5))
  }

  @Test func bufferingRestartsInTheForeground() throws {
    let button = PlayButtonLayer.Mode(isPlaying: true, isBuffering: true)
    let rehearsal = try Rehearsal(width: 44, height: 44) { stage in
      stage.root.addSublayer(PlayButtonLayer(style: PlayButtonStyle(), mode: button))
      stage.at(0.3) { stage.enterBackground() }
      stage.at(0.6) { stage.enterForeground() }
    }
    let frames = try [0, 0.2, 0.4, 0.8].map(rehearsal.bitmap)
    #expect(frames[0] != frames[1] && frames[2] == frames[0] && frames[3] == frames[1])
  }
}

import Foundation
import OnionskinDrawing
import OnionskinRaster
import TestSupport
import Testing

@Suite struct BlurredDrawingTests {
  private static let red = Color(red: 1, green: 0, blue: 0)
  private static let blue = Color(red: 0, green: 0, blue: 1)

  /// Two squares side by side, from x = 30 to 70 and y = 40 to 60, and then moved to the right.
  private func squares(_ second: Color = blue, shift: Double = 0) -> Drawing {
    Drawing {
      $0.fill(Path(rect: Rect(x: 50 + shift, y: 40, width: 20, height: 20)), with: second)
      $0.fill(Path(rect: Rect(x: 30 + shift, y: 40, width: 20, height: 20)), with: Self.red)
    }
  }

  private func bitmap(_ drawing: Drawing, sigma: Double, visible: Rect? = nil, edge: Rect? = nil)
    throws -> Bitmap
  {
    let blurred = try drawing.blurred(sigma: sigma, scale: 2, visible: visible, opaqueIn: edge)
    return try Bitmap(blurred, width: 200, height: 200, scale: 2)
  }

  /// The share of a Gaussian about a pixel that lies between two coordinates.
  private func share(pixel: Int, from low: Double, to high: Double, sigma: Double) -> Double {
    let center = (Double(pixel) + 0.5) / 2
    // The pixel's own width adds a twelfth of its square to the variance.
    let width = (2 * (sigma * sigma + 0.25 / 12)).squareRoot()
    return (erf((high - center) / width) - erf((low - center) / width)) / 2
  }

  @Test(arguments: [0.6, 0.99, 1, 2.99, 3, 5.99, 6, 13])
  func aBlurIsAGaussianWhereverTheContentIs(sigma: Double) throws {
    for shift in [0, 1.5] {
      let result = try bitmap(squares(shift: shift), sigma: sigma)
      let down = 255 * share(pixel: 100, from: 40, to: 60, sigma: sigma)
      let alphas = (0..<200).map { Double(result[$0, 100].w) }
      let reds = (0..<200).map { Double(result[$0, 100].x) * alphas[$0] / 255 }
      func expected(to right: Double) -> [Double] {
        (0..<200).map { down * share(pixel: $0, from: 30 + shift, to: right + shift, sigma: sigma) }
      }
      #expect(largestGap(alphas, expected(to: 70)) <= 3)
      #expect(largestGap(reds, expected(to: 50)) <= 3)
    }
  }

  @Test func aBlurGrowsSmoothlyFromNothing() throws {
    for drawing in [squares(), squares(Self.red)] {
      #expect(try drawing.blurred(sigma: -1, scale: 2, visible: nil, opaqueIn: nil) == drawing)
      #expect(try bitmap(drawing, sigma: 0.001).distance(to: bitmap(drawing, sigma: 0)) <= 1)
    }
  }

  @Test func oneColourNeedsNoImageAndLooksTheSame() throws {
    let plain = try squares(Self.red).blurred(sigma: 4, scale: 2, visible: nil, opaqueIn: nil)
    #expect(plain == Drawing { $0.drawShadow(of: squares(Self.red), color: Self.red, radius: 4) })
    let nearly = squares(Color(red: 0.999, green: 0, blue: 0))
    #expect(try bitmap(squares(Self.red), sigma: 4).distance(to: bitmap(nearly, sigma: 4)) <= 3)
  }

  @Test func anOpaqueBlurKeepsItsEdges() throws {
    let edge = Rect(x: 30, y: 40, width: 40, height: 10)
    for sigma in [0, 0.5, 4] {
      #expect(try bitmap(squares(), sigma: sigma, edge: edge).area == 1600)
    }
    let result = try bitmap(squares(), sigma: 4, edge: edge)
    let red = 255 * share(pixel: 104, from: 0, to: 50, sigma: 4)
    #expect(result[60, 80] == [255, 0, 0, 255] && abs(Double(result[104, 80].x) - red) <= 2)
  }

  @Test func onlyWhatIsVisibleIsWorkedOn() throws {
    var vast = squares()
    vast.fill(Path(rect: Rect(x: 500, width: 1e6, height: 1e6)), with: .black)
    let seen = try bitmap(vast, sigma: 4, visible: Rect(width: 100, height: 100))
    #expect(try seen.distance(to: bitmap(squares(), sigma: 4)) <= 1)
    #expect(failure { try bitmap(vast, sigma: 4) }.contains("blurred picture is too large"))
  }

  @Test func wildNumbersAreSafe() throws {
    #expect(try !squares().blurred(sigma: .nan, scale: 2, visible: nil, opaqueIn: nil).isFinite)
    #expect(try bitmap(squares(), sigma: 1e300).area == 0)
    #expect(try !squares().blurred(sigma: 2, scale: .nan, visible: nil, opaqueIn: nil).isEmpty)
  }
}

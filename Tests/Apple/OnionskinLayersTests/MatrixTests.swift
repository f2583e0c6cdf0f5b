import OnionskinLayers
import Testing

/// Apple's matrix functions, against the products that their definitions give.
@Suite struct MatrixTests {
  let counting = CATransform3D(
    m11: 1, m12: 2, m13: 3, m14: 4, m21: 5, m22: 6, m23: 7, m24: 8, m31: 9, m32: 10, m33: 11,
    m34: 12, m41: 13, m42: 14, m43: 15, m44: 16)

  private func entries(_ m: CATransform3D) -> [CGFloat] {
    [m.m11, m.m12, m.m13, m.m14, m.m21, m.m22, m.m23, m.m24]
      + [m.m31, m.m32, m.m33, m.m34, m.m41, m.m42, m.m43, m.m44]
  }

  @Test(arguments: [(0.5, 40.0), (0.0001, 20)])
  func aFrameAllowsForAScaleUnlessThatIsNearlyNothing(scale: Double, width: Double) {
    let layer = CALayer()
    layer.transform = CATransform3DMakeScale(scale, scale, scale)
    layer.frame = rect(0, 0, 20, 20)
    #expect(layer.bounds.width.native == width)
  }

  @Test func aNewStepComesFirst() {
    #expect(
      entries(CATransform3DScale(counting, 2, 3, 4)) == [
        2, 4, 6, 8, 15, 18, 21, 24, 36, 40, 44, 48, 13, 14, 15, 16,
      ])
    #expect(
      entries(CATransform3DTranslate(counting, 1, 10, 100)).suffix(4) == [964, 1076, 1188, 1300])
    let double = CGAffineTransform(scaleX: 2, y: 2)
    #expect(
      double.translatedBy(x: 1, y: 3) == CGAffineTransform(a: 2, b: 0, c: 0, d: 2, tx: 2, ty: 6))
    let turned = CGAffineTransform(scaleX: 2, y: 3).rotated(by: .pi / 2)
    #expect(turned.b == 3 && turned.c == -2)
    #expect(CGAffineTransform(translationX: 1, y: 3).concatenating(double).ty == 6)
  }

  @Test func anInverseUndoesAndASingularMatrixStays() {
    let move = CATransform3DScale(CATransform3DMakeTranslation(1, 2, 3), 2, 4, 8)
    #expect(CATransform3DIsIdentity(CATransform3DConcat(move, CATransform3DInvert(move))))
    #expect(!CATransform3DIsIdentity(move) && !CATransform3DEqualToTransform(move, counting))
    let flat = CATransform3DMakeScale(0, 1, 1)
    #expect(CATransform3DEqualToTransform(CATransform3DInvert(flat), flat))
    #expect(
      CGAffineTransform(scaleX: 2, y: 4).inverted() == CGAffineTransform(scaleX: 0.5, y: 0.25))
  }

  @Test func theAffinePartIsSixEntries() {
    let part = CATransform3DGetAffineTransform(counting)
    #expect(part == CGAffineTransform(a: 1, b: 2, c: 5, d: 6, tx: 13, ty: 14))
    let layer = CALayer()
    layer.setAffineTransform(part)
    #expect(CATransform3DIsAffine(layer.transform) && !CATransform3DIsAffine(counting))
    #expect(layer.affineTransform() == part)
  }

  @Test func valuesGiveBackTheirGeometry() {
    #expect(NSValue(cgRect: rect(1, 2, 3, 4)).cgRectValue == rect(1, 2, 3, 4))
    #expect(NSValue(cgSize: CGSize(width: 1, height: 2)).cgSizeValue == CGSize(width: 1, height: 2))
  }
}

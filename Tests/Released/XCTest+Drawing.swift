import OnionskinDrawing
import OnionskinXCTest

private func use(drawing: (Double) throws -> Drawing) {
  assertGolden(
    any(String.self), size: any(CGSize.self), scale: any(CGFloat.self), duration: any(Double.self),
    fps: any(Double.self), tolerance: any(Tolerance.self), allow: any(Set<Finding.Kind>.self),
    file: any(StaticString.self), line: any(UInt.self), function: any(String.self), drawing: drawing
  )
  OnionskinXCTest.assertGolden(any(String.self), size: any(CGSize.self), drawing: drawing)
  assertMotion(
    any(String.self), size: any(CGSize.self), scale: any(CGFloat.self), duration: any(Double.self),
    fps: any(Double.self), cuts: any([Cut].self), allow: any(Set<Finding.Kind>.self),
    file: any(StaticString.self), line: any(UInt.self), function: any(String.self), drawing: drawing
  )
  OnionskinXCTest.assertMotion(size: any(CGSize.self), duration: any(Double.self), drawing: drawing)
}

import OnionskinXCTest

private func use(bitmap: (Double) throws -> Bitmap, setUp: (Stage) throws -> Void) {
  assertGolden(
    any(String.self), bitmap: any(Bitmap.self), tolerance: any(Tolerance.self),
    allow: any(Set<Finding.Kind>.self), file: any(StaticString.self), line: any(UInt.self),
    function: any(String.self))
  OnionskinXCTest.assertGolden(any(String.self), bitmap: any(Bitmap.self))
  assertGolden(
    any(String.self), duration: any(Double.self), fps: any(Double.self),
    tolerance: any(Tolerance.self), allow: any(Set<Finding.Kind>.self),
    file: any(StaticString.self), line: any(UInt.self), function: any(String.self), bitmap: bitmap)
  OnionskinXCTest.assertGolden(any(String.self), duration: any(Double.self), bitmap: bitmap)
  assertGolden(
    any(String.self), framesIn: any(String.self), tolerance: any(Tolerance.self),
    allow: any(Set<Finding.Kind>.self), file: any(StaticString.self), line: any(UInt.self),
    function: any(String.self))
  OnionskinXCTest.assertGolden(any(String.self), framesIn: any(String.self))
  assertGolden(
    any(String.self), size: any(CGSize.self), scale: any(CGFloat.self), duration: any(Double.self),
    fps: any(Double.self), tolerance: any(Tolerance.self), allow: any(Set<Finding.Kind>.self),
    file: any(StaticString.self), line: any(UInt.self), function: any(String.self), setUp)
  OnionskinXCTest.assertGolden(any(String.self), size: any(CGSize.self), setUp)
  assertInterruptible(
    any(String.self), size: any(CGSize.self), scale: any(CGFloat.self),
    settlesWithin: any(Double.self), events: any(KeyValuePairs<String, (Int) -> Void>.self),
    plan: any(SweepPlan.self), cuts: any([Cut].self), allow: any(Set<Finding.Kind>.self),
    file: any(StaticString.self), line: any(UInt.self), function: any(String.self),
    make: any(((Stage) throws -> Int).self), holds: any(((Settled<Int>) throws -> Bool).self))
  OnionskinXCTest.assertInterruptible(
    size: any(CGSize.self), settlesWithin: any(Double.self),
    events: any(KeyValuePairs<String, (Int) -> Void>.self), make: any(((Stage) throws -> Int).self))
  assertMotion(
    any(String.self), size: any(CGSize.self), scale: any(CGFloat.self), duration: any(Double.self),
    fps: any(Double.self), cuts: any([Cut].self), allow: any(Set<Finding.Kind>.self),
    file: any(StaticString.self), line: any(UInt.self), function: any(String.self), setUp)
  OnionskinXCTest.assertMotion(size: any(CGSize.self), duration: any(Double.self), setUp)
}

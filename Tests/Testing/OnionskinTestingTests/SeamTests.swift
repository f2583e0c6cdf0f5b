import OnionskinLayers
import Testing

@Suite struct SeamTests {
  /// A loop in which a repeating child moves the square right and a plain one moves it back left.
  /// It closes only if both start again at the same instant.
  func group(_ curve: CAMediaTimingFunction, childDuration: Double = 0.7, back: Double = -20)
    -> CAAnimationGroup
  {
    let right = animation("position.x", from: 30, to: 50, duration: childDuration)
    right.repeatCount = .infinity
    let left = animation("transform.translation.x", from: 0, to: back, duration: 0.7)
    let group = CAAnimationGroup()
    group.animations = [right, left]
    group.duration = 0.7
    group.repeatCount = .infinity
    group.timingFunction = curve
    return group
  }

  static let curves = [
    CAMediaTimingFunction(name: .easeOut), CAMediaTimingFunction(name: .easeInEaseOut),
    CAMediaTimingFunction(name: .default), CAMediaTimingFunction(name: .linear),
    CAMediaTimingFunction(controlPoints: 0, 1, 0, 1),
  ]

  @Test(arguments: curves, [0.3, 1.5])
  func aRepeatingChildStartsAgainWithItsEasedGroup(curve: CAMediaTimingFunction, film: Double)
    throws
  {
    #expect(try motionFindings(duration: film) { $1.add(group(curve), forKey: nil) } == [])
    let open = try motionFindings(duration: film) { $1.add(group(curve, back: -10), forKey: nil) }
    #expect(open.contains("loop-seam position.x"))
  }

  @Test(arguments: curves) func soDoesOneThatRoundingMakesALittleShorter(
    curve: CAMediaTimingFunction
  ) throws {
    let loop = group(curve, childDuration: 0.7 - 1e-8)
    #expect(try motionFindings(duration: 1.5) { $1.add(loop, forKey: nil) } == [])
  }

  @Test(arguments: curves) func aRepeatingChildTurnsBackWithItsGroup(curve: CAMediaTimingFunction)
    throws
  {
    let loop = group(curve, back: 0)
    loop.autoreverses = true
    #expect(try motionFindings(duration: 1.5) { $1.add(loop, forKey: nil) } == [])
  }

  @Test func aChildThatReallyStartsAgainEarlyIsASeam() throws {
    let loop = group(CAMediaTimingFunction(name: .easeOut), childDuration: 0.6999)
    #expect(try motionFindings { $1.add(loop, forKey: nil) }.first == "loop-seam position.x")
  }

  /// The group's time runs past the child's start and back, all between two frames.
  @Test func aJumpIsFoundWhereACurveOvershoots() throws {
    let late = animation("opacity", from: 0.2, to: 0.2, duration: 1)
    late.beginTime = 0.81
    let group = CAAnimationGroup()
    group.animations = [late]
    group.duration = 0.8
    group.timingFunction = CAMediaTimingFunction(controlPoints: 0.3, 2, 0.6, 1)
    #expect(try motionFindings { $1.add(group, forKey: nil) }.contains("jump opacity"))
  }
}

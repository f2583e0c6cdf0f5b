import OnionskinMotion
import TestSupport
import Testing

@Suite struct SpringTests {
  @Test(arguments: [(10.0, 1.47270033), (1, 13.91321015), (20, 1), (100, 1)])
  func settlingTimesAreApples(damping: Double, seconds: Double) throws {
    #expect(
      try #require(Spring(mass: 1, stiffness: 100, damping: damping, initialVelocity: 0))
        .settlingDuration ≈ seconds)
  }

  @Test(arguments: [4.0, 20 * 2.0.squareRoot(), 60]) func motionSolvesTheEquation(damping: Double)
    throws
  {
    let spring = try #require(
      Spring(mass: 2, stiffness: 100, damping: damping, initialVelocity: 3, allowsOverdamping: true)
    )
    var (position, velocity) = (0.0, 3.0)
    for _ in 0..<50_000 {
      let force: Double = 100 * (1 - position) - damping * velocity
      velocity += force / 2 * 1e-5
      position += velocity * 1e-5
    }
    #expect(abs(spring.travel(after: 0.5) - position) < 1e-4)
  }

  @Test func anInterruptedValueCrossFadesAsInSwiftUI() {
    var value = AnimatedValue(0.0)
    value.animate(to: 1, at: 0, duration: 1)
    value.animate(to: 0, at: 0.5, duration: 1)
    #expect(largestGap([-1, 0.5, 0.75, 1.5].map(value.value), [0, 0.5, 0.758, 0]) < 5e-4)
  }
}

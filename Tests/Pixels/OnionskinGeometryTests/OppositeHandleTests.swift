import OnionskinGeometry
import Testing

/// An arc of negative radius has its handles the other way round. Swinging them made it a pinwheel.
@Test(arguments: [0.25, 0.5, 0.9])
func aCircleOfNegativeRadiusGrowsAsACircle(fraction: Double) throws {
  let unit = Path(ellipseIn: Rect(x: -1, y: -1, width: 2, height: 2))
  func circle(_ radius: Double) -> Path { unit.applying(.scale(radius)) }
  let morph = try #require(circle(-1.5).morphed(to: circle(28), by: fraction))
  #expect(morph.isWithin(1e-9, of: circle(-1.5 + 29.5 * fraction)))
}

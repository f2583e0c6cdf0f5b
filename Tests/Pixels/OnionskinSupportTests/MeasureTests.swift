import TestSupport
import Testing

/// The helpers that other tests measure with must be able to fail.
@Suite struct MeasureTests {
  @Test func theLargestGapIsFound() {
    #expect(largestGap([1, 5, 2], [1, 2, 3]) == 3)
  }

  @Test(arguments: [
    ([Double.nan], [0]), ([0, .nan], [0, 0]), ([0, 0], [.nan, 0]), ([.infinity], [.infinity]),
    ([1], [1, 1]), ([], []),
  ])
  func whatCannotBeMeasuredIsWithinNoBound(a: [Double], b: [Double]) {
    #expect(largestGap(a, b) == .infinity)
  }

  @Test(arguments: [Double.nan, .infinity]) func nothingIsNearWhatIsNotFinite(value: Double) {
    #expect(!(1 ≈ value) && !(value ≈ 1))
  }
}

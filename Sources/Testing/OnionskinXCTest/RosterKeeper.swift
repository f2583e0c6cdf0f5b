import OnionskinAssertions
import XCTest

/// Tells the roster which test is running, as XCTest gives an assertion no way to ask.
final class RosterKeeper: XCTestObservation {
  /// Starts observing, the first time that it is read.
  static let observing: Void = XCTestObservationCenter.shared.addTestObserver(RosterKeeper())

  func testCaseWillStart(_ testCase: XCTestCase) { Roster.xcTestWillStart(testCase.name) }

  func testCaseDidFinish(_ testCase: XCTestCase) { Roster.xcTestDidFinish(testCase.name) }
}

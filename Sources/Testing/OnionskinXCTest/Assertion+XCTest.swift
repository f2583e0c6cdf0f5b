import OnionskinAssertions
import OnionskinDiff
import OnionskinGoldens
import OnionskinLayers
import XCTest

extension Assertion {
  init(
    _ name: String, _ tolerance: Tolerance, _ allowed: Set<Finding.Kind>, file: StaticString,
    line: UInt, function: String
  ) {
    RosterKeeper.observing
    // XCTest does not say which test is running. A helper is told apart by the line it passes on.
    let test = function.hasPrefix("test") ? "\(function) in \(file)" : "\(file):\(line)"
    let caller = Caller(
      framework: .xcTest, test: test, filePath: "\(file)", line: Int(clamping: line))
    self.init(Expectation(name: name, tolerance: tolerance, allowed: allowed), from: caller) {
      message, _ in
      XCTFail(message, file: file, line: line)
    }
  }
}

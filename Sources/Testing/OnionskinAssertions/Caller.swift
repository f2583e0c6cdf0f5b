/// Where an assertion was made.
package struct Caller {
  package enum Framework: String {
    case swiftTesting = "OnionskinTesting"
    case xcTest = "OnionskinXCTest"

    /// SwiftPM runs each framework's tests in a process of its own, and names only one of them.
    static let running: Framework =
      CommandLine.arguments.contains { $0.hasSuffix("swift-testing") } ? .swiftTesting : .xcTest
  }

  let framework: Framework
  /// The calling test, if the framework knows it.
  let test: String?
  let filePath: String
  let line: Int
  /// The arguments of a parameterised test's case, if they are known.
  package var arguments: String?

  package init(framework: Framework, test: String?, filePath: String, line: Int) {
    self.framework = framework
    self.test = test
    self.filePath = filePath
    self.line = line
  }

  var site: String { "\(filePath):\(line)" }

  /// Whether this is one framework's assertion in the other's test, where a failure would be lost.
  var isMisplaced: Bool { framework != Framework.running && (framework == .xcTest || test == nil) }
}

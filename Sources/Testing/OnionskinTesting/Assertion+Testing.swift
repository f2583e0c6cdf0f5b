import OnionskinAssertions
import OnionskinDiff
import OnionskinFiles
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport
import Testing

extension Assertion {
  package init(
    _ name: String, _ tolerance: Tolerance, _ allowed: Set<Finding.Kind>,
    at location: SourceLocation
  ) {
    // A plain thread or a detached task has no test, and an issue recorded there may be lost.
    let test = Test.current.map {
      ([$0.id.moduleName] + $0.id.nameComponents).joined(separator: ".")
    }
    var caller = Caller(
      framework: .swiftTesting, test: test, filePath: location.path, line: location.line)
    caller.arguments = Test.Case.current?.argumentsText
    self.init(Expectation(name: name, tolerance: tolerance, allowed: allowed), from: caller) {
      message, attachments in
      Issue.record(Comment(rawValue: message), sourceLocation: location)
      for (name, path) in attachments {
        if let bytes = try? File.read(path) {
          Attachment.record(bytes, named: name, sourceLocation: location)
        }
      }
    }
  }
}

extension SourceLocation {
  /// The whole path of the file, which Swift 6.2 offers only under an underscored name.
  fileprivate var path: String {
    #if compiler(>=6.3)
      filePath
    #else
      _filePath
    #endif
  }
}

import OnionskinAssertions
import OnionskinDiff
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport
import Testing

extension Assertion {
  package init(
    _ name: String, _ tolerance: Tolerance, _ allowed: Set<Finding.Kind>,
    at location: SourceLocation
  ) {
    self.init(
      Expectation(name: name, tolerance: tolerance, allowed: allowed), filePath: location.filePath
    ) { message, attachments in
      Issue.record(Comment(rawValue: message), sourceLocation: location)
      for (name, path) in attachments {
        if let bytes = try? File.read(path) {
          Attachment.record(bytes, named: name, sourceLocation: location)
        }
      }
    }
  }
}

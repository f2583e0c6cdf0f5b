import OnionskinAssertions
import OnionskinGoldens
import OnionskinTesting
import TestSupport
import Testing

/// Runs `body`, and expects it to fail with `text` at a line of this target.
func expectFailure(
  _ text: String, sourceLocation: SourceLocation = #_sourceLocation, _ body: () -> Void
) {
  withKnownIssue(sourceLocation: sourceLocation) {
    body()
  } matching: { issue in
    issue.comments.first?.rawValue.contains(text) == true
      && issue.sourceLocation?.filePath == sourceLocation.filePath
  }
}

@Suite struct AssertGoldenTests {
  let scratch = Scratch()

  func assertSquare(gray: CGFloat) {
    Assertion.$workspace.withValue(scratch.workspace) {
      assertGolden("square", size: CGSize(width: 4, height: 4)) {
        $0.root.backgroundColor = CGColor(gray: gray, alpha: 1)
      }
    }
  }

  @Test func failsUntilAcceptedAndAgainAfterAChange() throws {
    expectFailure("To accept: swift run onionskin accept square") { assertSquare(gray: 0) }
    try scratch.workspace.accept(scratch.workspace.results.verdict(named: "square"))
    assertSquare(gray: 0)
    expectFailure("64 pixels changed (100% of those drawn), by up to 1/255") {
      assertSquare(gray: 1 / 255)
    }
  }
}

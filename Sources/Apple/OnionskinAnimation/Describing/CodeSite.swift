/// Where in the user's code something was done. It is no part of a value, so all are equal.
package enum CodeSite: Hashable, Sendable {
  case line(file: StaticString, number: Int)
  /// Return addresses, innermost first. Only a failure pays for looking them up.
  case stack([UInt])

  package static func == (a: CodeSite, b: CodeSite) -> Bool { true }

  package func hash(into hasher: inout Hasher) {}

  /// The calling code, unless the stage has no use for it or has noted its fill.
  static func ofCaller() -> CodeSite? {
    guard let stage = Stage.current, stage.codeSitesLeft > 0 else { return nil }
    stage.codeSitesLeft -= 1
    return .stack(Thread.callStackReturnAddresses.map(\.uintValue))
  }
}

/// Why something could not be done, in words for the person who has to put it right.
public struct Problem: Error, Hashable, Sendable, CustomStringConvertible {
  /// The subject, the cause and, where there is one, the remedy.
  public let description: String

  package init(_ description: String) { self.description = description }
}

import OnionskinSupport

/// Something wrong with a layer or an image. Code may correct it before any frame is drawn, so it
/// becomes a finding only if it reaches the screen.
package struct Flaw: Hashable, Sendable {
  package let kind: Finding.Kind
  package let keyPath: String?
  package let message: String

  package init(kind: Finding.Kind, keyPath: String?, message: String) {
    self.kind = kind
    self.keyPath = keyPath
    self.message = message
  }

  /// - Parameters:
  ///   - feature: Apple's name for what is not drawn, by which a test can allow it.
  ///   - detail: The remedy.
  package init(unsupported feature: String, _ detail: String) {
    self.init(
      kind: .unsupported, keyPath: feature,
      message: "Onionskin does not draw this use of '\(feature)'. \(detail)")
  }
}

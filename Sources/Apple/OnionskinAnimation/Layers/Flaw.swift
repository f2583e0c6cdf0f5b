import OnionskinSupport

/// Something wrong with a layer. While it is a state that the layer may leave before any frame, it
/// is only held. It becomes a finding if it reaches the screen.
struct Flaw {
  let kind: Finding.Kind
  let keyPath: String?
  let message: String
}

extension Flaw {
  init(notFinite keyPath: String) {
    self.init(
      kind: .invalidValue, keyPath: keyPath,
      message: "'\(keyPath)' was given a number that is not finite. Look for a division by zero.")
  }

  init(unsupported key: String, _ detail: String) {
    self.init(
      kind: .unsupported, keyPath: key,
      message: "Onionskin does not draw this use of '\(key)'. \(detail)")
  }

  init(undefinedMorphOf keyPath: String, listing: String) {
    self.init(
      kind: .undefinedMorph, keyPath: keyPath,
      message: "The paths' elements do not pair up, so Apple leaves the morph undefined. Give both "
        + "the same elements, as Path.matched(to:) does.\n" + listing)
  }
}

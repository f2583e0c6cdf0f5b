extension ImageComparison {
  /// An explanation of a difference that the pixels bear out.
  public struct Diagnosis: Hashable, Sendable, Codable, CustomStringConvertible {
    /// One of `late`, `early`, `faster`, `slower`, `frozen`, `reversed`, `moved`, `recoloured`,
    /// `edges` and `blank`. Later versions may add others.
    public let kind: String
    /// The explanation as a sentence.
    public let description: String

    init(_ kind: String, _ description: String) {
      self.kind = kind
      self.description = description
    }
  }
}

typealias Diagnosis = ImageComparison.Diagnosis

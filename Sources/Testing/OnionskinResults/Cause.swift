/// A change to a layer that accounts for pixels which differ from the golden.
package struct Cause: Hashable, Sendable, Codable, CustomStringConvertible {
  /// One number of a changed property, at each frame of the golden and of the new film.
  package struct Curve: Hashable, Sendable, Codable {
    /// The number's key path, such as `position.x`.
    package var name: String
    /// Nil at a frame in which the layer is not there.
    package var expected: [Double?]
    package var actual: [Double?]

    package init(name: String, expected: [Double?], actual: [Double?]) {
      self.name = name
      self.expected = expected
      self.actual = actual
    }
  }

  /// The layer's name, or else what the user's code calls it.
  package var layer: String
  /// The key path that changed; nil if the tree itself did.
  package var property: String?
  /// What changed, such as "cornerRadius 4 -> 7" or "a sublayer was added".
  package var change: String
  /// The file and line that added the animation, if the change is to one.
  package var source: String?
  /// Empty unless the property is made of numbers.
  package var curves: [Curve]

  package init(
    layer: String, property: String?, change: String, source: String? = nil, curves: [Curve] = []
  ) {
    self.layer = layer
    self.property = property
    self.change = change
    self.source = source
    self.curves = curves
  }

  package var description: String { "\(layer): \(change)" + (source.map { " (\($0))" } ?? "") }
}

import OnionskinDiff
import OnionskinLayers

/// What one assertion asks for.
package struct Expectation: Sendable {
  package var name: String
  package var tolerance: Tolerance
  package var allowed: Set<Finding.Kind>
  /// Whether a passing film goes into the report's gallery.
  package var isShownOff = false
  /// The test that uses the name, which no other may in the same run.
  package var claimant: String?
  /// What lies beside the film's frames, if they come from a folder.
  package var uncomparedFiles: [String] = []
  /// The colour spaces of such frames, other than sRGB.
  package var colorSpaces: [String] = []

  package init(name: String, tolerance: Tolerance = .exact, allowed: Set<Finding.Kind> = []) {
    self.name = name
    self.tolerance = tolerance
    self.allowed = allowed
  }
}

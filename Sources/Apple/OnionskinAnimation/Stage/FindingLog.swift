import OnionskinSupport

/// The findings of one stage, and the layers whose flaws may yet become findings.
final class FindingLog {
  private struct Suspect { weak var layer: CALayer? }

  /// A mistake in a loop or a ticker would otherwise be listed without end.
  private static let mostFindings = 100

  private(set) var findings: [Finding] = []
  /// By the layers' serials.
  private var suspects: [Int: Suspect] = [:]

  /// Once the log is full, it takes only a finding that `allow:` could tell from all that it has.
  func hasRoom(for kind: Finding.Kind, property: String?) -> Bool {
    findings.count < Self.mostFindings
      || !findings.contains { $0.kind == kind && (kind != .unsupported || $0.property == property) }
  }

  func add(_ finding: Finding) {
    let isKnown = findings.contains { $0.message == finding.message && $0.layer == finding.layer }
    if !isKnown { findings.append(finding) }
  }

  func watchFlaws(of layer: CALayer) { suspects[layer.serial] = Suspect(layer: layer) }

  /// Reports the flaws that have reached the screen. Those of a hidden layer go on waiting.
  func reportShownFlaws(under root: CALayer) {
    for (serial, suspect) in exchange(&suspects, with: [:]).ordered(by: { $0.key < $1.key }) {
      guard let layer = suspect.layer, layer.isInTree(of: root) else { continue }
      for flaw in layer.status.committedFlaws {
        if layer.mayShow(flaw) { layer.report(flaw) } else { suspects[serial] = suspect }
      }
    }
  }
}

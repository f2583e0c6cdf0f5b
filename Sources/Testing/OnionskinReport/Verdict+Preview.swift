import OnionskinResults
import OnionskinSupport

extension Verdict {
  /// The exhibit that shows what the test drew; nil if there is none.
  var ownFilm: Exhibit? {
    // A film with findings that is identical to its golden leaves only the golden.
    let isIdentical = comparison == nil && !findings.isEmpty
    let candidates: [Exhibit] = [.gallery, .actual, .rejected] + (isIdentical ? [.expected] : [])
    return candidates.first { exhibits[$0] != nil }
  }

  /// The verdict with its film, findings and error, and nothing that concerns a golden.
  var previewed: Verdict {
    var preview = Verdict(name: name, status: status, message: status == .error ? message : "")
    preview.findings = findings
    if status != .error { for finding in findings { preview.add(finding.description) } }
    preview.times = times
    preview.scale = scale
    preview.layerNames = layerNames
    preview.exhibits = exhibits.filter { $0.key == ownFilm || $0.key == .layers }
    return preview
  }

  /// Empty unless something is wrong with the film itself.
  var previewHeadline: String { status == .error || !findings.isEmpty ? headline : "" }
}

import OnionskinDiff
import OnionskinFiles
import OnionskinSupport

extension Verdict {
  package init(_ pair: FileComparison) {
    if let error = pair.error {
      self.init(name: pair.name, error: error)
    } else if let comparison = pair.comparison {
      self.init(name: pair.name, comparison: comparison)
    } else if let added = pair.actualPath {
      self.init(name: pair.name, status: .added, message: "\(added) has no expected file.")
    } else {
      self.init(
        name: pair.name, status: .removed,
        message: "\(pair.expectedPath ?? pair.name) has no actual file.")
    }
  }
}

extension ResultsFolder {
  /// Writes the expected side of a failure and its diff.
  package func exhibit(_ pairing: Pairing, for verdict: inout Verdict) throws {
    verdict.exhibits[.expected] = try pairing.expected.write(
      to: makeFile(.expected, of: verdict), size: pairing.comparison.expected)
    verdict.exhibits[.diff] = try pairing.writeDiff(to: makeFile(.diff, of: verdict))
  }

  /// Saves the verdict on two folders of frames. They have no one file to accept.
  package func save(_ verdict: inout Verdict, showing pairing: Pairing) throws {
    if !verdict.passed {
      try exhibit(pairing, for: &verdict)
      verdict.exhibits[.rejected] = try pairing.actual.write(
        to: makeFile(.rejected, of: verdict), size: pairing.comparison.actual)
    }
    try save(verdict)
  }

  /// Saves the verdict on two files, so that `accept` can copy the actual one into `expectedFolder`.
  package func save(_ verdict: inout Verdict, showing pair: FileComparison, expectedFolder: String)
    throws
  {
    verdict.origin = Verdict.Origin(folder: expectedFolder, file: pair.name)
    if let pairing = pair.pairing, !verdict.passed { try exhibit(pairing, for: &verdict) }
    if verdict.status == .removed, let path = pair.expectedPath,
      let layout = try? Footage(file: path).layout
    {
      try copy(path, as: .expected, layout: layout, for: &verdict)
    }
    if !verdict.passed, pair.error == nil, let path = pair.actualPath,
      let layout = try? pair.comparison.map({
        try SheetLayout(
          frameWidth: $0.actual.width, frameHeight: $0.actual.height, count: $0.actual.frames)
      })
        ?? Footage(file: path).layout
    {
      try propose(path, layout: layout, over: pair.expectedPath, for: &verdict)
    }
    try save(verdict)
  }

  /// Makes a copy of the file at `path` one of a verdict's pictures.
  package func copy(
    _ path: String, as exhibit: Verdict.Exhibit, layout: SheetLayout, for verdict: inout Verdict
  ) throws {
    if exhibit == .gallery {
      try copyToGallery(path, for: verdict)
    } else {
      try OpenFile(path).copy(to: makeFile(exhibit, of: verdict))
    }
    verdict.exhibits[exhibit] = layout
  }

  /// Puts a new sheet where `accept` and `cp` look for it.
  /// - Parameter describe: Gives what to add to the copy. The file at `path` is left as it is, since
  ///   another process may be writing the same film there.
  package func propose(
    _ path: String, layout: SheetLayout, over golden: String?,
    describedBy describe: (OpenFile) -> Appendix? = { _ in nil }, for verdict: inout Verdict
  ) throws {
    let old = try golden.map(OpenFile.init)
    // A merge conflict or an unfetched golden hides the picture that would be replaced.
    let exhibit: Verdict.Exhibit =
      try old.flatMap(Placeholder.init(in:)) == nil ? .actual : .rejected
    let copy = try makeFile(exhibit, of: verdict)
    let sheet = try OpenFile(path)
    let digest: String
    var bareDigest: String?
    if exhibit == .actual, let appendix = describe(sheet) {
      bareDigest = try sheet.digest()
      digest = try appendix.add(to: sheet, writing: copy)
    } else {
      digest = try sheet.digest(copyingTo: copy)
      try copy.commit()
    }
    verdict.exhibits[exhibit] = layout
    if exhibit == .actual {
      verdict.proposal = Verdict.Proposal(
        golden: try old?.digest(), sheet: digest, bareSheet: bareDigest)
    }
  }
}

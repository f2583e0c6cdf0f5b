import Glibc
import OnionskinDiff
import OnionskinFiles

/// The gallery holds a copy of each passing film. Most runs change none, so the copies stay in
/// place from run to run, and so do the scripts that the report makes of them.
extension ResultsFolder {
  /// Makes the file at `source` the verdict's film in the gallery.
  func copyToGallery(_ source: String, for verdict: Verdict) throws {
    let film = try OpenFile(source)
    if let copy = try? OpenFile(path(.gallery, of: verdict)), try film.hasSameBytes(as: copy) {
      return
    }
    try removeScripts(of: verdict)
    try film.copy(to: makeFile(.gallery, of: verdict))
  }

  /// Saves a verdict that stands in until its test ends. The film of an earlier pass is left on
  /// disk, unmentioned, for the final verdict to use again.
  package func save(provisional verdict: Verdict) throws {
    try save(verdict, keepsGallery: folder.contains(verdict.file(of: .gallery)))
  }
}

extension OpenFile {
  fileprivate func hasSameBytes(as other: OpenFile) throws -> Bool {
    let partSize = 1 << 18
    guard size == other.size else { return false }
    return try stride(from: 0, to: size, by: partSize).allSatisfy { start in
      let part = start..<min(size, start + partSize)
      return try memcmp(bytes(in: part), other.bytes(in: part), part.count) == 0
    }
  }
}

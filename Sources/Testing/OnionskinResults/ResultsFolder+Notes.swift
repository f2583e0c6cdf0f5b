import OnionskinFiles
import OnionskinSupport

/// A note is a remark on a whole comparison of two trees, which belongs to no one verdict.
extension ResultsFolder {
  private static let notesFolder = "tree-notes"

  /// Replaces the note on the comparison with `expectedFolder`, or removes it if `note` is nil.
  package func save(note: String?, on expectedFolder: String) throws {
    let file = "\(Self.notesFolder)/\(Fingerprint.digest(Array(expectedFolder.utf8))).note"
    if let note {
      try folder.write(Array(note.utf8), to: file)
    } else {
      try folder.remove(file)
    }
  }

  package func notes() throws -> [String] {
    let notes = Folder(folder.path(of: Self.notesFolder))
    return try notes.files { $0.hasSuffix(".note") && !$0.hasPrefix("._") }.map {
      String(decoding: try File.read(notes.path(of: $0), limit: 1 << 16), as: UTF8.self)
    }
  }
}

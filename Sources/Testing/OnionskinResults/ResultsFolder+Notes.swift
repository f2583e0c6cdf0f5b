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
    try noteFiles().map { String(decoding: $0.bytes, as: UTF8.self) }
  }

  func adoptNotes(from other: ResultsFolder) throws {
    for (file, bytes) in try other.noteFiles() { try folder.write(bytes, to: file) }
  }

  private func noteFiles() throws -> [(file: String, bytes: [UInt8])] {
    let names = try Folder(folder.path(of: Self.notesFolder)).files {
      $0.hasSuffix(".note") && !$0.hasPrefix("._")
    }
    return try names.map { "\(Self.notesFolder)/\($0)" }.filter(folder.encloses).map {
      ($0, try File.read(folder.path(of: $0), limit: 1 << 16))
    }
  }
}

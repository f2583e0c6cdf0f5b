import Foundation
import OnionskinSupport

/// The latest verdict for each name, with its sheets. Many processes may write to it at once.
package struct ResultsFolder: Hashable, Sendable {
  package let folder: Folder

  package init(_ path: String) { folder = Folder(path) }

  package var reportPath: String { folder.path(of: "index.html") }

  package static func file(_ exhibit: Verdict.Exhibit, of verdict: Verdict) -> String {
    "\(exhibit.rawValue)/\(verdict.file)"
  }

  package static func verdictFile(of name: String) -> String { "verdicts/\(name).json" }

  /// The report's copy of a failure's sheets, when they do not fit in the page.
  package static func pixelScript(of name: String) -> String { "pixels/\(name).js" }

  package func path(_ exhibit: Verdict.Exhibit, of verdict: Verdict) -> String {
    folder.path(of: Self.file(exhibit, of: verdict))
  }

  package func makeFile(_ exhibit: Verdict.Exhibit, of verdict: Verdict) throws -> AtomicFile {
    try folder.makeFile(Self.file(exhibit, of: verdict))
  }

  /// Refuses a file or folder that holds the results, or that lies where they are written.
  package func requireApart(from path: String) throws {
    let (theirs, ours) = (File.absolute(path) + "/", File.absolute(folder.path) + "/")
    guard !ours.hasPrefix(theirs),
      !Verdict.Exhibit.allCases.contains(where: { theirs.hasPrefix(ours + $0.rawValue + "/") })
    else {
      throw Problem("The results folder \(folder.path) overlaps \(path). Choose another.")
    }
  }

  private static let marker = ".onionskin-results"

  /// Makes the folder ours. One that already holds what we would overwrite is refused.
  package func claim() throws {
    guard !folder.contains(Self.marker) else { return }
    try folder.withLock {
      guard !folder.contains(Self.marker) else { return }
      let ours = Verdict.Exhibit.allCases.map(\.rawValue) + ["index.html", "pixels"]
      // Archives of CI artifacts often drop hidden files, but keep the verdicts.
      let hasVerdicts = (try? verdicts().readable.isEmpty) == false
      if !hasVerdicts, let clash = (ours + ["verdicts"]).first(where: folder.contains) {
        throw Problem(
          "\(folder.path) is not an Onionskin results folder, and its '\(clash)' would be overwritten. Choose another folder."
        )
      }
      try folder.write([], to: Self.marker)
    }
  }

  /// Replaces the verdict of that name, and removes the sheets that it does not mention.
  package func save(_ verdict: Verdict) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    try folder.write(
      Array(try encoder.encode(verdict)) + [0x0A], to: Self.verdictFile(of: verdict.name))
    for exhibit in Verdict.Exhibit.allCases where verdict.exhibits[exhibit] == nil {
      try folder.remove(Self.file(exhibit, of: verdict))
    }
    try folder.remove(Self.pixelScript(of: verdict.name))
  }

  /// Removes a verdict and its sheets.
  package func forget(_ verdict: Verdict) throws {
    try folder.remove(Self.verdictFile(of: verdict.name))
    for exhibit in Verdict.Exhibit.allCases { try folder.remove(Self.file(exhibit, of: verdict)) }
    try folder.remove(Self.pixelScript(of: verdict.name))
  }

  /// Every verdict, by name. A file that cannot be read stands as an error.
  package func verdicts() throws -> (all: [Verdict], readable: [Verdict]) {
    let files = try Folder(folder.path(of: "verdicts")).files {
      $0.hasSuffix(".json") && !$0.hasPrefix("._")
    }
    let read = try Parallel.map(files) { file in
      let name = String(decoding: file.utf8.dropLast(5), as: UTF8.self)
      do { return (try verdict(named: name), true) } catch {
        return (Verdict(name: name, error: error), false)
      }
    }
    return (read.map(\.0), read.filter(\.1).map(\.0))
  }

  package func verdict(named name: String) throws -> Verdict {
    let path = folder.path(of: Self.verdictFile(of: name))
    let verdict = try Verdict(json: File.read(path, limit: 1 << 26), path: path)
    guard verdict.name == name else {
      throw Problem("\(path) holds the result of another name. Run the tests again.")
    }
    return verdict
  }
}

extension Verdict {
  package init(json: [UInt8], path: String) throws {
    struct Header: Decodable { let format: Int }
    let data = Data(json)
    if let verdict = try? JSONDecoder().decode(Verdict.self, from: data),
      verdict.format <= Self.formatVersion
    {
      self = verdict
    } else if let format = try? JSONDecoder().decode(Header.self, from: data).format,
      format > Self.formatVersion
    {
      throw NewerFormat(path: path, format: format, known: Self.formatVersion)
    } else {
      throw Problem("\(path) is not a readable result. Delete it, and run the tests again.")
    }
  }
}

import Foundation
import OnionskinFiles
import OnionskinSupport

/// The latest verdict for each name, with its pictures. Many processes may write to it at once.
package struct ResultsFolder: Hashable, Sendable {
  package let folder: Folder

  package init(_ path: String) { folder = Folder(path) }

  /// Refuses a file or folder that holds the results, or that lies where they are written.
  package func requireApart(from path: String) throws {
    let theirs = File.absolute(path) + "/"
    let ours = File.absolute(folder.path) + "/"
    guard !ours.hasPrefix(theirs),
      !Verdict.Exhibit.allCases.contains(where: { theirs.hasPrefix(ours + $0.rawValue + "/") })
    else {
      throw Problem("The results folder \(folder.path) overlaps \(path). Choose another.")
    }
  }

  private static let marker = ".onionskin-results"

  /// Marks the folder as a results folder. It is refused if that would put other files at risk.
  package func prepare() throws {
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

  /// Replaces the verdict of that name, and removes the pictures that it does not mention.
  package func save(_ verdict: Verdict) throws {
    try save(verdict, keepsGallery: verdict.passed && Array(verdict.exhibits.keys) == [.gallery])
  }

  /// - Parameter keepsGallery: Whether the name's film in the gallery stays, with its scripts.
  func save(_ verdict: Verdict, keepsGallery: Bool) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    try folder.write(
      Array(try encoder.encode(verdict)) + [0x0A], to: verdict.jsonFile, durability: .none)
    for exhibit in Verdict.Exhibit.allCases where verdict.exhibits[exhibit] == nil {
      if exhibit != .gallery || !keepsGallery { try removeIfThere(verdict.file(of: exhibit)) }
    }
    if !keepsGallery { try removeScripts(of: verdict) }
    // A verdict from version 1.0 may be in another file, under a name that some systems refuse.
    for file in Verdict.jsonFiles(of: verdict.name) where file != verdict.jsonFile {
      if let old = try? self.verdict(in: file), old.name == verdict.name { try forget(old) }
    }
  }

  /// Removes a verdict and its pictures.
  package func forget(_ verdict: Verdict) throws {
    try folder.remove(verdict.jsonFile)
    for exhibit in Verdict.Exhibit.allCases { try folder.remove(verdict.file(of: exhibit)) }
    try removeScripts(of: verdict)
    if verdict.hasPortablePaths != true { try folder.remove(verdict.verbatimPixelScript) }
  }

  /// Most of the files are not there, and asking is quicker than removing.
  private func removeIfThere(_ file: String) throws {
    if folder.contains(file) { try folder.remove(file) }
  }

  /// Removes the report's copies of a verdict's pictures.
  func removeScripts(of verdict: Verdict) throws {
    try removeIfThere(verdict.pixelScript)
    // Script 0 is written last and removed first, as it vouches for the others. It is never alone.
    let others = (1...).prefix { folder.contains(verdict.frameScript($0)) }
    guard !others.isEmpty else { return }
    for number in [0] + others.reversed() { try folder.remove(verdict.frameScript(number)) }
  }

  /// Removes the verdict on a golden that is gone.
  /// - Parameter stem: The golden's path without `.png`, which is its name or the portable form.
  package func forget(goldenAt stem: String) throws {
    for file in Verdict.jsonFiles(of: stem) {
      if let verdict = try? verdict(in: file) { try forget(verdict) }
    }
    try forget(Verdict(name: stem, status: .removed))
  }

  /// Every verdict, in order of name. In `all`, an error stands for each file that cannot be read.
  package func verdicts() throws -> (all: [Verdict], readable: [Verdict]) {
    let files = try Folder(folder.path(of: "verdicts")).files {
      $0.hasSuffix(".json") && !$0.hasPrefix("._")
    }
    let read = try Parallel.map(files) { file -> (verdict: Verdict, isReadable: Bool) in
      do {
        return (try verdict(in: "verdicts/" + file), true)
      } catch {
        let name = String(decoding: file.utf8.dropLast(".json".count), as: UTF8.self)
        return (Verdict(name: name, error: error), false)
      }
    }
    return (read.map(\.verdict), read.filter(\.isReadable).map(\.verdict))
  }

  package func verdict(named name: String) throws -> Verdict {
    let files = Verdict.jsonFiles(of: name)
    let file = files.first(where: folder.contains) ?? files[0]
    let verdict = try verdict(in: file)
    guard verdict.name == name else { throw misplacement(of: file) }
    return verdict
  }

  /// When the verdict of a name was last written, since 1970; nil if there is none.
  package func timeOfVerdict(named name: String) -> Duration? {
    Verdict.jsonFiles(of: name).compactMap { File.stamp(folder.path(of: $0))?.modified }.max()
  }

  private func verdict(in file: String) throws -> Verdict {
    let path = folder.path(of: file)
    let verdict = try Verdict(json: File.read(path, limit: 1 << 26), path: path)
    guard verdict.jsonFile == file else { throw misplacement(of: file) }
    return verdict
  }

  private func misplacement(of file: String) -> Problem {
    Problem("\(folder.path(of: file)) holds the result of another name. Run the tests again.")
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

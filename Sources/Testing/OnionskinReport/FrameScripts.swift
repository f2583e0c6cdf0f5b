import Foundation
import OnionskinDiff
import OnionskinFiles
import OnionskinResults
import OnionskinSupport

/// The films of one verdict, cut up so that the page can load a frame at a time.
///
/// Script 0 is an index. Each of the others holds some patches, which are what changed in a frame.
/// A patch that comes again, in the same film or on the other side, is stored once.
struct FrameScripts {
  /// Where a patch goes in its frame, and where it is stored.
  private struct Placement: Encodable {
    let x, y, width, height: Int
    let isSparse: Bool
    let script: Int
    let slot: Int
  }

  private struct Index: Encodable {
    var sheets: [Verdict.Exhibit: Data] = [:]
    var films: [Verdict.Exhibit: [Placement]] = [:]
    /// The path of each script, by its number.
    var scripts: [String] = []
  }

  /// Small patches share a script, so that a long film is not thousands of files.
  private static let leastBytesInScript = 1 << 18

  private let verdict: Verdict
  private let results: ResultsFolder
  private var index = Index()
  /// The script and slot of each patch so far, by its digest.
  private var stored: [String: (script: Int, slot: Int)] = [:]
  /// The patches of the next script.
  private var waiting: [[UInt8]] = []
  private var waitingBytes = 0

  /// Whether a browser cannot take an exhibit whole: it is animated, or a sheet too large to hold.
  static func isNeeded(for path: String, layout: SheetLayout) -> Bool {
    layout.form == .animation || isAnimated(path)
  }

  static func isAnimated(_ path: String) -> Bool {
    (try? PNGReader(possiblyAnimated: path))?.isAnimated == true
  }

  /// - Parameter paths: The file of each exhibit. One that cannot be read is left out.
  static func write(
    _ paths: [Verdict.Exhibit: String], of verdict: Verdict, in results: ResultsFolder
  )
    throws
  {
    var scripts = FrameScripts(verdict: verdict, results: results)
    for exhibit in Verdict.Exhibit.allCases {
      guard let path = paths[exhibit], let layout = verdict.exhibits[exhibit] else { continue }
      if isNeeded(for: path, layout: layout) {
        scripts.index.films[exhibit] = try? scripts.add(Footage(file: path, assuming: layout))
      } else {
        scripts.index.sheets[exhibit] = try? Data(File.read(path))
      }
    }
    try scripts.flush()
    // The index comes last, so that it stands for a whole set.
    try scripts.write(Array(JSONReport.encode(scripts.index, isCompact: true).utf8), as: 0)
  }

  private init(verdict: Verdict, results: ResultsFolder) {
    self.verdict = verdict
    self.results = results
    index.scripts = [verdict.frameScript(0)]
  }

  private mutating func add(_ footage: Footage) throws -> [Placement] {
    var placements: [Placement] = []
    try footage.forEachPatch { patch in
      let (script, slot) = try store(patch.png)
      let box = patch.box
      placements.append(
        Placement(
          x: box.left, y: box.top, width: box.width, height: box.height, isSparse: patch.isSparse,
          script: script, slot: slot)
      )
    }
    return placements
  }

  private mutating func store(_ png: [UInt8]) throws -> (script: Int, slot: Int) {
    let digest = Fingerprint.digest(png)
    if let place = stored[digest] { return place }
    let place = (index.scripts.count, waiting.count)
    stored[digest] = place
    waiting.append(png)
    waitingBytes += png.count
    if waitingBytes >= Self.leastBytesInScript { try flush() }
    return place
  }

  private mutating func flush() throws {
    var list = Array("[".utf8)
    for png in waiting {
      list += "\"".utf8
      Data(png).base64EncodedData().withUnsafeBytes { list.append(contentsOf: $0) }
      list += "\",".utf8
    }
    try write(list + "]".utf8, as: index.scripts.count)
    index.scripts.append(verdict.frameScript(index.scripts.count))
    waiting = []
    waitingBytes = 0
  }

  private func write(_ value: [UInt8], as number: Int) throws {
    try results.folder.write(
      Array("document.currentScript.frames = ".utf8) + value + ";\n".utf8,
      to: verdict.frameScript(number))
  }
}

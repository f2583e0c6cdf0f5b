import OnionskinDiff
import OnionskinFiles
import OnionskinLayers
import TestSupport
import Testing

/// Plays the layer trees that airbnb/lottie-ios (Apache 2.0) builds for its samples, and compares
/// them with the pictures that an iOS simulator drew of them.
@Suite(
  .enabled(
    if: externalData("lottie") != nil, "Lottie's frames are not here: see docs/contributing.md")
)
struct LottieFramesTests {
  private let folder = Folder(externalData("lottie") ?? "")

  @Test func nearlyEveryFrameMatchesApples() throws {
    let table = String(decoding: try File.read(folder.path(of: "frames.tsv")), as: UTF8.self)
    let rows = table.split(separator: "\n").dropFirst().map {
      $0.split(separator: "\t").map(String.init)
    }
    let pictured = rows.filter { folder.contains("apple/\($0[0]).png") }
    var matching: Set<String> = []
    for tree in Set(pictured.map { $0[1] }).sorted() {
      matching.formUnion(try matchingFrames(of: tree))
    }
    for (kind, leastShare) in [("plain", 0.99), ("filter", 0.8)] {
      let frames = pictured.filter { $0[2] == kind }.map { $0[0] }
      let missed = frames.filter { !matching.contains($0) }
      let matchCount = frames.count - missed.count
      print("Lottie, \(kind): \(matchCount) of \(frames.count) frames match. Missed: \(missed)")
      #expect(Double(matchCount) / Double(frames.count) >= leastShare)
    }
  }

  private func matchingFrames(of tree: String) throws -> [String] {
    let archive = try LayerArchive(gzipped: folder.path(of: "trees/\(tree).json.gz"))
    var top = CALayer()
    let rehearsal = try Rehearsal(
      width: archive.size[0], height: archive.size[1], scale: archive.scale
    ) { stage in
      top = archive.makeLayer()
      stage.root.addSublayer(top)
    }
    return try archive.frames.filter { frame in
      let file = "apple/\(frame.name).png"
      guard folder.contains(file) else { return false }
      try rehearsal.at(0) { top.timeOffset = frame.timeOffset }
      return try rehearsal.bitmap().resembles(Bitmap(contentsOfPNG: folder.path(of: file)))
    }.map(\.name)
  }
}

import OnionskinFiles
import OnionskinSupport

extension Workspace {
  /// The path of a golden in its folder. It is the portable form, which any system takes, unless
  /// the golden exists only under its literal name.
  package func goldenFile(named name: String) -> String {
    let verbatim = name + ".png"
    let portable = verbatim.portablePath
    let isStoredVerbatim =
      portable != verbatim && !goldens.contains(portable) && goldens.contains(verbatim)
    return isStoredVerbatim ? verbatim : portable
  }

  /// The file that accepting a verdict would write. One of two compared trees keeps its name, so
  /// that it still pairs with the other.
  package func goldenFile(of verdict: Verdict) -> String {
    verdict.origin?.file ?? goldenFile(named: verdict.name)
  }

  /// The path of each golden in its folder, without `.png`. That is its name, or the portable form.
  package func goldenNames() throws -> [String] {
    try goldens.files { $0.hasSuffix(".png") }
      .map { String(decoding: $0.utf8.dropLast(".png".count), as: UTF8.self) }
      .filter { (try? GoldenName($0)) != nil }
  }

  /// Refuses a new golden whose path differs from an existing one only in case or Unicode form.
  func requireDistinct(_ file: String) throws {
    var folder = goldens.path
    for step in file.split(separator: "/").map(String.init) {
      guard File.exists(folder + "/" + step) else {
        guard let twin = TwinIndex.twin(of: step, in: folder) else { return }
        throw Problem(
          "\(file) collides with \(folder)/\(twin) on a disk that ignores case. Rename one, with `git mv` if it is the old one."
        )
      }
      folder += "/" + step
    }
  }
}

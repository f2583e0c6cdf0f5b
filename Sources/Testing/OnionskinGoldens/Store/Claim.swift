import Foundation
import OnionskinFiles
import OnionskinSupport

/// Which test uses a name in a run, and how often it has. The last claim on a name outlives its run.
struct Claim {
  /// Whose the name is, so that its result can be removed once its tests are gone.
  struct Owner: Codable {
    /// Stands in `tests` for one whose framework has not named it.
    static let unknownTest = ""

    /// The absolute path of the goldens, which tells packages apart.
    let goldens: String
    let build: Build
    var tests: Set<String>
  }

  static let folder = ".claims"

  let run: String
  let name: String
  let test: String
  var uses = 1
  /// Nil unless an assertion made the claim.
  var owner: Owner?

  /// Where in a results folder the claim on a name is. Names that differ in case share one.
  static func file(for name: String) -> String {
    folder + "/" + Fingerprint.digest(Array(name.diskFolded.utf8))
  }

  func write(in results: ResultsFolder) throws {
    var bytes = Array([run, name, test, String(uses)].joined(separator: "\0").utf8)
    if let owner { bytes += try [0] + JSONEncoder().encode(owner) }
    try results.folder.write(bytes, to: Self.file(for: name), durability: .none)
  }
}

extension Claim {
  init?(on name: String, in results: ResultsFolder) {
    self.init(contentsOf: results.folder.path(of: Self.file(for: name)))
  }

  init?(contentsOf path: String) {
    guard let bytes = try? File.read(path) else { return nil }
    let fields = bytes.split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
    guard fields.count >= 3 else { return nil }
    self.init(run: fields[0], name: fields[1], test: fields[2])
    if fields.count > 3, let count = UInt32(fields[3]) { uses = Int(count) }
    if fields.count > 4 {
      owner = try? JSONDecoder().decode(Owner.self, from: Data(fields[4].utf8))
    }
  }
}

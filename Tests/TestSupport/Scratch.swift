import Foundation
import OnionskinFiles
import OnionskinGoldens

/// A temporary folder that is deleted with this object.
package final class Scratch: Sendable {
  package let path = File.absolute(NSTemporaryDirectory()) + "/onionskin-test-" + UUID().uuidString

  package init() { try? Folder(path).create() }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  package subscript(_ relative: String) -> String { path + "/" + relative }

  package func write(_ bytes: some Sequence<UInt8>, to relative: String) throws {
    try Folder(path).write(Array(bytes), to: relative)
  }

  package func text(of relative: String) throws -> String {
    String(decoding: try File.read(self[relative]), as: UTF8.self)
  }

  package func files(in relative: String) throws -> [String] {
    try Folder(self[relative]).files { _ in true }
  }

  package var workspace: Workspace { Workspace(goldens: self["Goldens"], results: self["results"]) }
}

package let packageRoot = Workspace.packageRoot(above: #filePath) ?? "."

/// A folder of other people's test images, which are not in the repository; nil if it is missing.
package func externalData(_ name: String) -> String? {
  let base =
    ProcessInfo.processInfo.environment["ONIONSKIN_TEST_DATA"] ?? packageRoot + "/../shared/data"
  return File.isDirectory(base + "/" + name) ? base + "/" + name : nil
}

import Foundation
import OnionskinDrawing
import OnionskinFiles
import OnionskinSupport

/// A scene in the subset of SVG that the peers kit writes: one `<svg>` that holds `<path>`s.
struct Workload {
  let name: String
  let width: Int
  let height: Int
  private(set) var drawing = Drawing()

  init(path: String) throws {
    let tags = try File.read(path).split(separator: UInt8(ascii: "<")).map {
      String(decoding: $0, as: UTF8.self)
    }
    func attributes(_ tag: String) -> [String: String] {
      let parts = tag.utf8.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
        .map { String(decoding: $0, as: UTF8.self) }
      let pairs = stride(from: 1, to: parts.count, by: 2).map { index in
        (
          String(parts[index - 1].split(whereSeparator: \.isWhitespace).last?.dropLast() ?? ""),
          parts[index]
        )
      }
      return Dictionary(pairs) { $1 }
    }
    let root = tags.first { $0.hasPrefix("svg") }.map(attributes)
    guard let width = root?["width"].flatMap({ Int($0) }),
      let height = root?["height"].flatMap({ Int($0) })
    else {
      throw Problem("\(path) has no <svg> with a whole width and height.")
    }
    (name, self.width, self.height) = (String(File.split(path).leaf.dropLast(4)), width, height)
    for shape in tags.filter({ $0.hasPrefix("path") }).map(attributes) {
      guard let color = Color(hex: shape["fill"] ?? "#000000"),
        let opacity = Double(shape["fill-opacity"] ?? "1")
      else {
        throw Problem("\(path) has a fill that is not #rrggbb, or an opacity that is not a number.")
      }
      drawing.fill(
        try Path(svg: shape["d"] ?? ""),
        with: color.faded(by: (opacity * 255).rounded(.toNearestOrEven) / 255),
        rule: shape["fill-rule"] == "evenodd" ? .evenOdd : .nonZero)
    }
  }

  /// Every workload in or below a folder.
  static func all(in directory: String) throws -> [Workload] {
    let folder = Folder(directory)
    let files = try folder.files { $0.hasSuffix(".svg") }
    guard !files.isEmpty else {
      throw Problem("There are no SVG files in \(directory). Write them with workloads.py.")
    }
    return try files.map { try Workload(path: folder.path(of: $0)) }
  }
}

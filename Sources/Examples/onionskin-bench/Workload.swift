import Foundation
import FoundationXML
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
    let bytes = try File.read(path)
    let document = try? XMLDocument(data: Data(bytes))
    // The elements last only as long as their document.
    defer { withExtendedLifetime(document) {} }
    guard let root = document?.rootElement(), let width = root["width"].flatMap({ Int($0) }),
      let height = root["height"].flatMap({ Int($0) })
    else {
      throw Problem("\(path) is not an SVG file with a whole width and height.")
    }
    name = String(File.split(path).leaf.dropLast(".svg".count))
    self.width = width
    self.height = height
    for case let shape as XMLElement in root.children ?? [] where shape.name == "path" {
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

extension XMLElement {
  /// On Linux, `attribute(forName:)` finds nothing in an element that has a default namespace.
  fileprivate subscript(attribute: String) -> String? {
    attributes?.first { $0.name == attribute }?.stringValue
  }
}

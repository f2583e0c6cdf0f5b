import Foundation
import OnionskinDrawing
import OnionskinFiles

/// A scene with strokes, gradients, clips and groups, in the JSON that `painted.py` writes.
struct PaintedWorkload: Decodable {
  private struct Mark: Decodable {
    let commands: String
    let colour: SIMD4<Double>
    let width: Double?
    let lastColour: SIMD4<Double>?
  }

  private struct Layer: Decodable {
    /// Left, top, width and height.
    let box: SIMD4<Double>
    let marks: [Mark]
    let clips: Bool
    let opacity: Double
  }

  let side: Int
  private let layers: [Layer]

  init(path: String) throws {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    self = try decoder.decode(Self.self, from: Data(File.read(path)))
  }

  func drawing() throws -> Drawing {
    var drawing = Drawing()
    for layer in layers {
      let box = Rect(x: layer.box[0], y: layer.box[1], width: layer.box[2], height: layer.box[3])
      var content = Drawing()
      for mark in layer.marks { try Self.draw(mark, in: box, on: &content) }
      drawing.draw(
        layer.clips ? content.clipped(to: Path(rect: box)) : content, opacity: layer.opacity)
    }
    return drawing
  }

  private static func draw(_ mark: Mark, in box: Rect, on drawing: inout Drawing) throws {
    let path = try Path(svg: mark.commands)
    let color = Color(mark.colour)
    if let width = mark.width {
      drawing.stroke(path, with: color, style: StrokeStyle(width: width, cap: .round, join: .round))
    } else if let last = mark.lastColour {
      let stops = [Gradient.Stop(color, at: 0), Gradient.Stop(Color(last), at: 1)]
      let end = Point(x: box.x + box.width, y: box.y + box.height)
      drawing.fill(path, with: Gradient(stops: stops, start: box.origin, end: end))
    } else {
      drawing.fill(path, with: color)
    }
  }
}

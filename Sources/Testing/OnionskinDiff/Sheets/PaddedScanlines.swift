/// An image at the top left of a larger, transparent one.
final class PaddedScanlines: Scanlines {
  private let source: (any Scanlines)?
  private var row = 0
  let width: Int
  let height: Int
  var isDeep: Bool { source?.isDeep ?? true }

  private init(_ source: (any Scanlines)?, width: Int, height: Int) {
    self.source = source
    self.width = width
    self.height = height
  }

  static func pad(_ source: (any Scanlines)?, width: Int, height: Int) -> any Scanlines {
    if let source, source.width == width, source.height == height { return source }
    return PaddedScanlines(source, width: width, height: height)
  }

  func read(rows: Int, depth: SampleDepth, into output: UnsafeMutableRawPointer) throws {
    let stride = width * depth.bytesPerPixel
    output.initializeMemory(as: UInt8.self, repeating: 0, count: rows * stride)
    for line in 0..<rows where row + line < source?.height ?? 0 {
      try source?.read(rows: 1, depth: depth, into: output + line * stride)
    }
    row += rows
  }
}

import Clibpng
import OnionskinFiles
import OnionskinPNG
import TestSupport
import Testing

/// Reads the files back by the APNG specification, and not by any code of the product's.
@Suite struct APNGWriterTests {
  typealias Chunk = (name: String, data: [UInt8])

  let scratch = Scratch()

  /// Everything changes, then two pixels, then nothing, and then one pixel turns transparent.
  let frames: [[UInt32]] = [
    [1, 2, 3, 4, 5, 6], [1, 9, 3, 4, 5, 8], [1, 9, 3, 4, 5, 8], [1, 9, 3, 0, 5, 8],
  ].map { $0.map { $0 * 0x1C01_0203 } }

  func write(times: [Double]) throws -> [Chunk] {
    let writer = try APNGWriter(to: .at(scratch["a.apng"]), width: 3, height: 2, times: times)
    for pixels in frames {
      #expect(!File.exists(scratch["a.apng"]))
      try writer.append(BitmapScanlines(Bitmap(width: 3, height: 2, pixels: pixels)))
    }
    return try chunks()
  }

  func chunks() throws -> [Chunk] {
    var rest = try File.read(scratch["a.apng"])[...]
    #expect(rest.prefix(8) == [137, 80, 78, 71, 13, 10, 26, 10])
    rest.removeFirst(8)
    var chunks: [Chunk] = []
    while !rest.isEmpty {
      let body = Array(rest.dropFirst(4).prefix(4 + rest.number(at: 0)))
      #expect(rest.number(at: 4 + body.count) == Int(crc32(0, body, uInt(body.count))))
      chunks.append((String(decoding: body.prefix(4), as: UTF8.self), Array(body.dropFirst(4))))
      rest = rest.dropFirst(body.count + 8)
    }
    return chunks
  }

  @Test func chunksComeInOrderAndAreNumberedWithoutAGap() throws {
    let chunks = try write(times: [0, 1, 2, 3])
    let names = chunks.map(\.name).joined(separator: " ")
    #expect(names == "IHDR acTL fcTL IDAT fcTL fdAT fcTL fdAT fcTL fdAT IEND")
    #expect(chunks[0].data == [0, 0, 0, 3, 0, 0, 0, 2, 8, 6, 0, 0, 0])
    #expect(chunks[1].data == [0, 0, 0, 4, 0, 0, 0, 0])
    let numbered = chunks.filter { ["fcTL", "fdAT"].contains($0.name) }
    #expect(numbered.map { $0.data.number(at: 0) } == Array(0...6))
  }

  @Test func aPlayerShowsEveryFrame() throws {
    let chunks = try write(times: [0, 1, 2, 3])
    var canvas = [UInt32](repeating: 0, count: 6)
    var areas: [Int] = []
    for (index, frame) in frames.enumerated() {
      let control = chunks[2 + 2 * index].data
      let (width, height) = (control.number(at: 4), control.number(at: 8))
      let (left, top) = (control.number(at: 12), control.number(at: 16))
      #expect(control.suffix(2) == [0, 0], "The frame replaces its box, and stays.")
      let packed = Array(chunks[3 + 2 * index].data.dropFirst(index == 0 ? 0 : 4))
      let stride = 1 + 4 * width
      var rows = [UInt8](repeating: 0, count: stride * height)
      var size = uLong(rows.count)
      try #require(uncompress(&rows, &size, packed, uLong(packed.count)) == Z_OK)
      for y in 0..<height {
        #expect(rows[y * stride] == 0, "The row is not filtered.")
        for x in 0..<width {
          let rgba = UInt32(rows.number(at: y * stride + 1 + 4 * x))
          canvas[(top + y) * 3 + left + x] = rgba.byteSwapped
        }
      }
      #expect(canvas == frame)
      areas.append(width * height)
    }
    #expect(areas == [6, 4, 1, 1])
  }

  @Test func aFewOpaqueChangesAreLaidOverAndCoveredNowAndThen() throws {
    let count = 62
    let writer = try APNGWriter(
      to: .at(scratch["a.apng"]), width: 9, height: count, times: Array(repeating: 0, count: count))
    var bitmap = Bitmap(
      width: 9, height: count, pixels: Array(repeating: 0xFF00_0001, count: 9 * count))
    for row in 0..<count {
      // The last change is translucent.
      for x in [0, 8] { bitmap.pixels[9 * row + x] = row == count - 1 ? 0xFE00_0002 : 0xFF00_0002 }
      try writer.append(BitmapScanlines(bitmap))
    }
    let controls = try chunks().filter { $0.name == "fcTL" }.map(\.data)
    #expect(controls.map { $0[25] } == [0] + Array(repeating: 1, count: 59) + [0, 0])
    #expect(
      controls.map { $0.number(at: 8) } == [count] + Array(repeating: 1, count: 59) + [60, 1])
  }

  @Test func eachFrameLastsUntilTheNextAndTheLastAsTheFirst() throws {
    let controls = try write(times: [0, 0.025, 2.025, 202.025]).filter { $0.name == "fcTL" }
    let delays = controls.map {
      Double($0.data.number(at: 20, bytes: 2)) / Double($0.data.number(at: 22, bytes: 2))
    }
    #expect(delays == [0.025, 2, 200, 0.025])
  }
}

extension Collection<UInt8> {
  /// A big-endian number.
  fileprivate func number(at offset: Int, bytes: Int = 4) -> Int {
    dropFirst(offset).prefix(bytes).reduce(0) { $0 * 256 + Int($1) }
  }
}

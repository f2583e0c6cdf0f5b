import OnionskinFiles

/// Writes a looping animated PNG that holds only the changed rectangle of each frame.
package final class APNGWriter {
  private let file: AtomicFile
  private let times: [Double]
  private var encoder: PatchEncoder
  private var frame = 0
  /// The number of the next chunk that describes or holds a frame.
  private var sequence = 0

  /// - Parameter times: The time of each frame, in seconds.
  package init(
    to file: AtomicFile, width: Int, height: Int, times: [Double],
    text: (keyword: String, body: String)? = nil
  ) throws {
    self.file = file
    self.times = times
    encoder = PatchEncoder(width: width, height: height)
    let forever = 0
    try file.write(Chunk.signature)
    try write(.header(width: width, height: height))
    try write(Chunk("acTL", [UInt8](bigEndianWords: times.count, forever)))
    if let text { try write(Chunk("tEXt", Array("\(text.keyword)\0\(text.body)".utf8))) }
  }

  /// Adds the next frame. The file appears after the last one.
  package func append(_ image: any Scanlines) throws {
    let (box, isSparse, packed) = try encoder.encode(image)
    let control = FrameControl(box: box, blending: isSparse ? .over : .replace, delay: delay)
    try write(control.chunk(numbered: takeNumber()))
    if frame == 0 {
      try write(Chunk("IDAT", packed))
    } else {
      try write(Chunk("fdAT", [UInt8](bigEndianWords: takeNumber()) + packed))
    }
    frame += 1
    guard frame == times.count else { return }
    try write(Chunk("IEND"))
    try file.commit()
  }

  /// The seconds to the next frame. The last frame lasts as the first.
  private var delay: Double {
    guard times.count > 1 else { return 0 }
    let index = frame + 1 < times.count ? frame : 0
    return times[index + 1] - times[index]
  }

  private func takeNumber() -> Int {
    defer { sequence += 1 }
    return sequence
  }

  private func write(_ chunk: Chunk) throws { try file.write(chunk.bytes) }
}

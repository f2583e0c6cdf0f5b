/// An animated PNG put together by hand, so that the reader is not tested against our own writer.
package struct HandMadeAnimation {
  package struct Frame {
    package var x = 0
    package var y = 0
    package var width: Int
    package var rows: [[UInt8]]
    /// 0 keeps the frame, 1 clears its box, and 2 restores it.
    package var dispose: UInt8 = 0
    /// 0 replaces the box, and 1 lays the frame over it.
    package var blend: UInt8 = 0
    package var delay: [UInt8] = [0, 1, 0, 10]

    package init(width: Int, rows: [[UInt8]]) {
      self.width = width
      self.rows = rows
    }
  }

  /// They may be damaged before the bytes are taken.
  package var chunks: [(name: String, data: [UInt8])]

  /// - Parameters:
  ///   - extra: Chunks to put before the pixels.
  ///   - fallback: The rows of a default image that is no part of the animation.
  package init(
    width: Int, height: Int, depth: UInt8 = 8, type: UInt8 = 6, extra: [(String, [UInt8])] = [],
    fallback: [[UInt8]]? = nil, frames: [Frame]
  ) {
    func packed(_ rows: [[UInt8]]) -> [UInt8] { deflated(rows.flatMap { [0] + $0 }) }
    chunks = [
      ("IHDR", words(width, height) + [depth, type, 0, 0, 0]), ("acTL", words(frames.count, 0)),
    ]
    chunks += extra
    if let fallback { chunks.append(("IDAT", packed(fallback))) }
    var sequence = 0
    for frame in frames {
      let place = words(sequence, frame.width, frame.rows.count, frame.x, frame.y)
      chunks.append(("fcTL", place + frame.delay + [frame.dispose, frame.blend]))
      let isDefaultImage = sequence == 0 && fallback == nil
      sequence += 1
      // Each frame takes two chunks.
      let data = packed(frame.rows)
      for part in [data.prefix(5), data.dropFirst(5)] {
        chunks.append(isDefaultImage ? ("IDAT", Array(part)) : ("fdAT", words(sequence) + part))
        if !isDefaultImage { sequence += 1 }
      }
    }
    chunks.append(("IEND", []))
  }

  package var bytes: [UInt8] { png(chunks: chunks) }
}

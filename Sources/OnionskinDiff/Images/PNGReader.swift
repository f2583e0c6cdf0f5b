import CPNG
import OnionskinSupport

/// A PNG file of any colour type and depth, as RGBA with its stored values.
package final class PNGReader: Scanlines {
  package let path: String
  package let width: Int
  package let height: Int
  package let isDeep: Bool
  /// The chunks before the pixels that carry text, colour space or animation.
  let chunks: [(name: String, data: [UInt8])]
  private let handle: OpaquePointer
  private let isInterlaced: Bool
  private var rowsRead = 0
  private var whole = Buffer<UInt8>()

  package init(path: String) throws {
    guard let handle = cpng_reader_open(try File.open(path)) else {
      throw Problem("Cannot read \(path): out of memory.")
    }
    var header = CPNGHeader()
    guard cpng_reader_read_header(handle, &header) else {
      defer { cpng_reader_close(handle) }
      throw Self.problem(path: path, reason: String(cString: cpng_reader_error(handle)))
    }
    var (chunks, chunk) = ([(name: String, data: [UInt8])](), CPNGChunk())
    while cpng_reader_chunk(handle, Int32(chunks.count), &chunk) {
      let name = withUnsafeBytes(of: chunk.name.bigEndian) { String(decoding: $0, as: UTF8.self) }
      chunks.append((name, Array(UnsafeBufferPointer(start: chunk.data, count: chunk.size))))
    }
    (self.path, self.handle, self.chunks) = (path, handle, chunks)
    (width, height) = (Int(header.width), Int(header.height))
    (isDeep, isInterlaced) = (header.bitDepth == 16, header.isInterlaced)
    let most = isInterlaced ? Limits.framePixels / (isDeep ? 2 : 1) : Limits.imagePixels
    guard max(width, height) <= Limits.imageSide, width * height <= most else {
      throw Problem(
        "\(path) claims \(width) x \(height) pixels, past the limit of \(Limits.imageSide) a side and \(most) in all"
          + (isInterlaced
            ? " for an interlaced file. Save it without interlacing."
            : ". Split it, or replace it if it is damaged."))
    }
    // libpng silently drops chunks once it holds about a thousand, and acTL could be among them.
    guard chunks.count < 990 else {
      throw Problem(
        "\(path) has more than 990 text or colour chunks. Strip them with a PNG optimiser.")
    }
    guard !chunks.contains(where: { $0.name == "acTL" }) else {
      throw Problem(
        "\(path) is an animated PNG. Export its frames to a folder, and compare folders with --sequence."
      )
    }
  }

  deinit { cpng_reader_close(handle) }

  /// The text stored under `keyword`.
  func text(for keyword: String) -> String? {
    let prefix = Array(keyword.utf8) + [0]
    let chunk = chunks.first { $0.name == "tEXt" && $0.data.starts(with: prefix) }
    return chunk.map { String(decoding: $0.data.dropFirst(prefix.count), as: UTF8.self) }
  }

  package func read(rows: Int, depth: SampleDepth, into output: UnsafeMutableRawPointer) throws {
    guard rows > 0 else { return }
    let stride = width * depth.bytesPerPixel
    if rowsRead == 0 {
      try check(
        cpng_reader_start(
          handle, depth == .deep ? .deep : (depth == .rounded ? .rounded : .truncated)))
      if isInterlaced {
        whole.reserve(stride * height)
        try check(cpng_reader_read_rows(handle, whole.base, height))
      }
    }
    if isInterlaced {
      output.copyMemory(from: whole.base + rowsRead * stride, byteCount: rows * stride)
    } else {
      try check(cpng_reader_read_rows(handle, output, rows))
    }
    rowsRead += rows
    if rowsRead == height { try check(cpng_reader_finish(handle)) }
  }

  private func check(_ succeeded: Bool) throws {
    if !succeeded {
      throw Self.problem(path: path, reason: String(cString: cpng_reader_error(handle)))
    }
  }

  /// Looks at the file itself for the usual ways in which it stops being a PNG.
  private static func problem(path: String, reason: String) -> Problem {
    let head = (try? File.read(path, limit: 1 << 16)) ?? []
    func has(_ text: String, at offset: Int = 0) -> Bool {
      head.dropFirst(offset).starts(with: text.utf8)
    }
    let restore = "Restore it from version control, or make it again."
    let other = [
      ("JPEG", head.starts(with: [0xFF, 0xD8, 0xFF])), ("GIF", has("GIF8")),
      ("WebP", has("WEBP", at: 8)), ("HEIC or AVIF", has("ftyp", at: 4)),
    ]
    let explanation: String
    if head.isEmpty {
      explanation = "is empty. \(restore)"
    } else if Placeholder(head) == .largeFilePointer {
      explanation = "is a Git LFS pointer, not the image. Run `git lfs pull`."
    } else if Placeholder(head) == .mergeConflict {
      explanation =
        "holds merge conflict markers. Resolve the conflict with `git checkout --ours` or `--theirs`."
    } else if let (format, _) = other.first(where: \.1) {
      explanation =
        "is a \(format) file, not a PNG. Export it as PNG: renaming does not convert it."
    } else if has("CgBI", at: 12) {
      explanation =
        "is in Xcode's crushed format. Use the original, or `pngcrush -revert-iphone-optimizations`."
    } else if has("PNG", at: 1) && head.count >= 8 && !has("\r\n\u{1A}\n", at: 4) {
      explanation =
        "had its line endings converted. Mark `*.png binary` in .gitattributes and restore it."
    } else if !head.prefix(4).elementsEqual([0x89, 0x50, 0x4E, 0x47].prefix(head.count)) {
      explanation = "is not a PNG file. \(restore)"
    } else if reason == "truncated" {
      explanation = "is truncated: it ends before the image does. \(restore)"
    } else {
      explanation = "is damaged (\(reason)). \(restore)"
    }
    return Problem("\(path) \(explanation)")
  }
}

/// Text that Git leaves where an image should be.
package enum Placeholder {
  case largeFilePointer, mergeConflict

  package init?(_ bytes: [UInt8]) {
    let lines = bytes.prefix(1 << 16).split(separator: 0x0A)
    if lines.contains(where: {
      $0.drop { $0 >= 0x80 }.starts(with: "<<<<<<< ".utf8) || $0.elementsEqual("<<<<<<<".utf8)
    }) {
      self = .mergeConflict
    } else if bytes.drop(while: { $0 >= 0x80 }).starts(with: "version https://git-lfs".utf8) {
      self = .largeFilePointer
    } else {
      return nil
    }
  }
}

extension Bitmap {
  /// Reads a PNG file of any colour type. Samples of 16 bits are rounded to 8.
  /// - Throws: An error that names the file, the cause and the remedy.
  public init(contentsOfPNG path: String) throws { self = try PNGReader(path: path).bitmap() }
}

import CPNG
import OnionskinFiles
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
  /// The first bytes, if they are not in a file.
  private let head: [UInt8]?
  private let isInterlaced: Bool
  private var rowsRead = 0
  private var whole = Buffer<UInt8>()

  /// Whether the file has frames besides the default image, which is all that this reads.
  package var isAnimated: Bool { chunks.contains { $0.name == "acTL" } }

  package convenience init(path: String) throws {
    try self.init(possiblyAnimated: path)
    guard !isAnimated else {
      throw Problem(
        "\(path) is an animated PNG, where one image is needed. Save each frame as a file of its own."
      )
    }
  }

  package convenience init(possiblyAnimated path: String) throws {
    try self.init(cpng_reader_open(try File.open(path)), path: path, head: nil)
  }

  /// Reads from memory. An animated PNG gives its default image.
  /// - Parameters:
  ///   - bytes: The contents of a file.
  ///   - name: What errors call it.
  package convenience init(bytes: [UInt8], name: String) throws {
    let head = Array(bytes.prefix(Self.headSize))
    try self.init(cpng_reader_open_memory(bytes, bytes.count), path: name, head: head)
  }

  private init(_ handle: OpaquePointer?, path: String, head: [UInt8]?) throws {
    guard let handle else { throw Problem("Cannot read \(path): out of memory.") }
    var header = CPNGHeader()
    guard cpng_reader_read_header(handle, &header) else {
      defer { cpng_reader_close(handle) }
      throw Self.problem(path: path, head: head, reason: String(cString: cpng_reader_error(handle)))
    }
    var chunks = [(name: String, data: [UInt8])]()
    var chunk = CPNGChunk()
    while cpng_reader_chunk(handle, Int32(chunks.count), &chunk) {
      let name = withUnsafeBytes(of: chunk.name.bigEndian) { String(decoding: $0, as: UTF8.self) }
      chunks.append((name, Array(UnsafeBufferPointer(start: chunk.data, count: chunk.size))))
    }
    self.path = path
    self.handle = handle
    self.head = head
    self.chunks = chunks
    (width, height) = (Int(header.width), Int(header.height))
    isDeep = header.bitDepth == 16
    isInterlaced = header.isInterlaced
    let most = isInterlaced ? Limits.framePixels / (isDeep ? 2 : 1) : Limits.imagePixels
    guard max(width, height) <= Limits.imageSide, width * height <= most else {
      throw Problem(
        "\(path) claims \(width) x \(height) pixels, past the limit of \(Limits.imageSide) a side and \(most) in all"
          + (isInterlaced
            ? " for an interlaced file. Save it without interlacing."
            : ". Split it, or replace it if it is damaged."))
    }
    // libpng silently drops chunks once it holds about a thousand, and acTL could be among them.
    guard chunks.count <= 990 else {
      throw Problem(
        "\(path) has more than 990 text or colour chunks. Strip them with a PNG optimiser.")
    }
  }

  deinit { cpng_reader_close(handle) }

  /// The text stored under `keyword`.
  package func text(for keyword: String) -> String? {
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
      throw Self.problem(path: path, head: head, reason: String(cString: cpng_reader_error(handle)))
    }
  }
}

extension Bitmap {
  /// Reads a PNG file of any colour type. Samples of 16 bits are rounded to 8.
  /// - Throws: An error that names the file, the cause and the remedy.
  public init(contentsOfPNG path: String) throws { self = try PNGReader(path: path).bitmap() }
}

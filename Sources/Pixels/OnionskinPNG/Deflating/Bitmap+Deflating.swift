import Clibpng
import OnionskinSupport

extension Bitmap {
  enum Effort {
    /// By `PixelMatcher`, which takes about a quarter of the time, and gives a tenth more bytes.
    case quick
    /// By zlib.
    case thorough
  }

  /// The pixels that one core compresses. It is fixed, so the bytes are the same on any number.
  private static var pixelsInStripe: Int { 1 << 19 }

  /// The rows of a box as a PNG file stores them. They are not filtered: on gradients and shadows
  /// as on flat colour, that packs best, and decodes fastest.
  ///
  /// Stripes of rows are compressed on all cores, and joined to one zlib stream.
  func deflated(_ box: PixelBox, effort: Effort) throws -> [UInt8] {
    let stripeHeight = max(1, Self.pixelsInStripe / box.width)
    let tops = Array(stride(from: box.top, to: box.bottom, by: stripeHeight))
    let stripes = try Parallel.map(tops) { top in
      let rows = top..<min(box.bottom, top + stripeHeight)
      return try Stripe(
        scanlines(rows: rows, columns: box.columns), width: box.width, effort: effort,
        isLast: rows.upperBound == box.bottom)
    }
    // Deflate with a window of 32 KB.
    var stream: [UInt8] = [0x78, 0x9C]
    var checksum = adler32(0, nil, 0)
    for stripe in stripes {
      stream += stripe.packed
      checksum = adler32_combine(checksum, stripe.checksum, stripe.length)
    }
    return stream + [UInt8](bigEndianWords: Int(checksum))
  }

  private func scanlines(rows: Range<Int>, columns: Range<Int>) -> [UInt8] {
    let noFilter: UInt8 = 0
    var bytes: [UInt8] = []
    bytes.reserveCapacity(rows.count * (1 + 4 * columns.count))
    for y in rows {
      bytes.append(noFilter)
      pixels[(y * width + columns.lowerBound)...].prefix(columns.count).withUnsafeBytes {
        bytes += $0
      }
    }
    return bytes
  }
}

/// Deflate blocks that end on a whole byte, so that others can follow them.
private struct Stripe {
  let packed: [UInt8]
  /// The Adler-32 and the number of the bytes that were compressed.
  let checksum: uLong
  let length: Int

  init(_ bytes: consuming [UInt8], width: Int, effort: Bitmap.Effort, isLast: Bool) throws {
    length = bytes.count
    checksum = adler32_z(1, bytes, bytes.count)
    switch effort {
    case .quick:
      packed = bytes.withUnsafeBytes { DeflateBlock.bytes(of: $0, width: width, isLast: isLast) }
    case .thorough: packed = try Self.packWithZlib(&bytes, isLast: isLast)
    }
  }

  private static func packWithZlib(_ bytes: inout [UInt8], isLast: Bool) throws -> [UInt8] {
    // zlib keeps the address of the stream, so it must not move.
    let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    stream.initialize(to: z_stream())
    defer { stream.deallocate() }
    // Negative window bits leave out zlib's header and checksum.
    let windowBits: Int32 = -15
    let level: Int32 = 7
    let memoryLevel: Int32 = 8
    let status = deflateInit2_(
      stream, level, Z_DEFLATED, windowBits, memoryLevel, Z_DEFAULT_STRATEGY,
      ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    guard status == Z_OK else { throw Problem("There is no memory left to compress a frame.") }
    defer { deflateEnd(stream) }
    // The bound leaves out the empty block that ends a flush.
    let capacity = Int(deflateBound(stream, uLong(bytes.count))) + 16
    return [UInt8](unsafeUninitializedCapacity: capacity) { output, count in
      bytes.withUnsafeMutableBufferPointer { input in
        stream.pointee.next_in = input.baseAddress
        stream.pointee.avail_in = uInt(input.count)
        stream.pointee.next_out = output.baseAddress
        stream.pointee.avail_out = uInt(capacity)
        deflate(stream, isLast ? Z_FINISH : Z_SYNC_FLUSH)
      }
      count = Int(stream.pointee.total_out)
    }
  }
}

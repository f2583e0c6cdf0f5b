import Clibpng

extension Bitmap {
  /// The contents of a PNG file in sRGB; nil if the bitmap has no pixels.
  package var pngBytes: [UInt8]? {
    var image = png_image()
    image.version = png_uint_32(PNG_IMAGE_VERSION)
    image.width = png_uint_32(clamping: width)
    image.height = png_uint_32(clamping: height)
    image.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
    // The first call only measures.
    var size = 0
    guard !pixels.isEmpty, png_image_write_to_memory(&image, nil, &size, 0, pixels, 0, nil) != 0
    else { return nil }
    var bytes = [UInt8](repeating: 0, count: size)
    return png_image_write_to_memory(&image, &bytes, &size, 0, pixels, 0, nil) == 0 ? nil : bytes
  }
}

extension [UInt8] {
  /// What a zlib stream at the start of the bytes holds; nil if it is damaged, or holds more bytes
  /// than `limit`.
  package func inflated(limit: Int) -> [UInt8]? {
    var capacity = Swift.min(Swift.max(8 * count, 1 << 12), limit)
    while true {
      var output = [UInt8](repeating: 0, count: capacity)
      var size = uLong(capacity)
      let status = uncompress(&output, &size, self, uLong(count))
      if status == Z_OK { return Array(output.prefix(Int(size))) }
      guard status == Z_BUF_ERROR, capacity < limit else { return nil }
      capacity = Swift.min(4 * capacity, limit)
    }
  }
}

import CPNG
import OnionskinFiles
import OnionskinSupport

/// Writes an 8-bit RGBA PNG row by row. The file appears only on `finish`.
package final class PNGWriter {
  private let file: AtomicFile
  private let handle: OpaquePointer

  package init(
    to file: AtomicFile, width: Int, height: Int, text: (keyword: String, body: String)? = nil
  ) throws {
    guard let handle = cpng_writer_open(file.descriptor) else {
      throw Problem("Cannot write \(file.path): out of memory.")
    }
    self.file = file
    self.handle = handle
    try check(
      cpng_writer_start(
        handle, UInt32(clamping: width), UInt32(clamping: height), text?.keyword ?? "", text?.body))
  }

  deinit { cpng_writer_close(handle) }

  package func write(rows: Int, from pixels: UnsafeRawPointer) throws {
    try check(cpng_writer_write_rows(handle, pixels, rows))
  }

  package func finish() throws {
    try check(cpng_writer_finish(handle))
    try file.commit()
  }

  private func check(_ succeeded: Bool) throws {
    if !succeeded {
      throw Problem("Cannot write \(file.path): \(String(cString: cpng_writer_error(handle))).")
    }
  }
}

extension Bitmap {
  /// Writes the bitmap as a PNG file, replacing any at `path` in one step.
  public func writePNG(to path: String) throws {
    let writer = try PNGWriter(to: .at(path), width: width, height: height)
    try writer.write(rows: height, from: pixels)
    try writer.finish()
  }
}

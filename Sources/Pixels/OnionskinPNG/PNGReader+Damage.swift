import OnionskinFiles
import OnionskinSupport

extension PNGReader {
  /// How many bytes are looked at to explain a failure.
  static let headSize = 1 << 16

  /// Looks at the file itself for the usual ways in which it stops being a PNG.
  static func problem(path: String, head: [UInt8]?, reason: String) -> Problem {
    let head = head ?? (try? File.read(path, limit: headSize)) ?? []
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

import OnionskinFiles
import OnionskinSupport

/// Writes a film to one file as its frames arrive. The file appears after the last one.
package struct FilmWriter {
  /// The two ways in which a file holds a film. The raw value is the format in its label.
  package enum Form: Int, Sendable {
    case sheet = 1
    case animation = 2
  }

  /// Adds a frame no larger than the layout's.
  package let append: (any Scanlines) throws -> Void

  /// - Parameter form: Nil for the form that a golden of this size takes.
  package init(to file: AtomicFile, label: SheetLabel, form: Form? = nil) throws {
    let layout = label.layout
    guard form ?? layout.form == .animation else {
      append = try SheetWriter(to: file, label: label).append
      return
    }
    guard layout.frameWidth * layout.frameHeight <= Limits.framePixels else {
      throw Problem(
        "Frames of \(layout.frameWidth) x \(layout.frameHeight) pixels pass the limit of \(Limits.framePixels) for an animation. Scale them down."
      )
    }
    let untimedRate = 30.0
    let writer = try APNGWriter(
      to: file, width: layout.frameWidth, height: layout.frameHeight,
      times: label.seconds ?? (0..<layout.count).map { Double($0) / untimedRate },
      text: (SheetLabel.keyword, label.text(for: .animation)))
    append = {
      try writer.append(
        PaddedScanlines.pad($0, width: layout.frameWidth, height: layout.frameHeight))
    }
  }
}

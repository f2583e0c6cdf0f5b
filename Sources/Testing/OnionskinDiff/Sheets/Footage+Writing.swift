import OnionskinFiles

extension Footage {
  /// Writes the footage as one file: its own, if it has one, or else a sheet.
  package func write(to file: AtomicFile, size: ImageComparison.Size) throws -> SheetLayout {
    let layout = try SheetLayout(frameWidth: size.width, frameHeight: size.height, count: count)
    if let path {
      try file.write(File.read(path))
      try file.commit()
    } else {
      let writer = try SheetWriter(to: file, label: SheetLabel(layout: layout, ticks: nil))
      let next = try play()
      for _ in 0..<count { try writer.append(next()) }
    }
    return layout
  }
}

import OnionskinFiles

extension Footage {
  /// Writes the footage as one file: its own, if it has one, or else as a golden would be.
  package func write(to file: AtomicFile, size: ImageComparison.Size) throws -> SheetLayout {
    let layout = try SheetLayout(frameWidth: size.width, frameHeight: size.height, count: count)
    if let path {
      try OpenFile(path).copy(to: file)
    } else {
      let writer = try FilmWriter(to: file, label: SheetLabel(layout: layout, ticks: nil))
      let next = try play()
      for _ in 0..<count { try writer.append(next()) }
    }
    return layout
  }

  /// Gives what changed in each frame of a file. Those that it stores so are not decoded.
  package func forEachPatch(_ body: (Patch) throws -> Void) throws {
    if label != nil, let animation = try animation(), animation.holdsPatches {
      for index in 0..<count { try body(animation.patch(at: index)) }
    } else if let layout {
      var encoder = PatchEncoder(width: layout.frameWidth, height: layout.frameHeight)
      let next = try play()
      for _ in 0..<count { try body(encoder.patch(for: next())) }
    }
  }
}

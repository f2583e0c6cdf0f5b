import OnionskinSupport

extension ImageComparison {
  /// What the first reading of the frames noticed.
  struct Evidence {
    var isActualTransparent = true, isActualUniform = true
    var kept: (top: Int, expected: [UInt32], actual: [UInt32])?
  }

  /// Looks only inside the box of the changes, so that what did not change cannot drown them.
  mutating func diagnose(expected old: Footage, actual new: Footage, evidence: Evidence) throws {
    if evidence.isActualTransparent {
      return diagnoses = [Diagnosis("blank", "Blank: nothing is drawn.")]
    }
    guard let bounds, bounds.width * bounds.height <= 1 << 22, max(old.count, new.count) <= 2000
    else {
      if evidence.isActualUniform { diagnoses = [Self.flat] }
      return
    }
    let frame = PixelBox(width: expected.width, height: expected.height)
    let box = frame.intersection(
      PixelBox(
        left: bounds.x - 2, top: bounds.y - 2, right: bounds.x + bounds.width + 2,
        bottom: bounds.y + bounds.height + 2))
    var shapes = ShapeDiagnoser(
      touchesBorder: box.width < bounds.width + 4 || box.height < bounds.height + 4)
    var signatures: (old: [Signature], new: [Signature]) = ([], [])
    var hasDetail = false
    var players: (Footage.Player, Footage.Player)?
    let kept = evidence.kept.flatMap {
      $0.top + $0.expected.count / frame.width >= box.bottom && $0.top <= box.top ? $0 : nil
    }
    if kept == nil || new.count > 1 { players = try (old.play(), new.play()) }
    func crop(_ player: Footage.Player?, or rows: [UInt32]?) throws -> Bitmap {
      if let player { return try player().crop(to: box, blanking: tolerance.ignored) }
      let strip = Bitmap(
        width: frame.width, height: (rows?.count ?? 0) / frame.width, pixels: rows ?? [])
      return try BitmapScanlines(strip).crop(
        to: box, startingAt: kept?.top ?? 0, blanking: tolerance.ignored)
    }
    for index in 0..<max(old.count, new.count) {
      let before = index < old.count ? try crop(players?.0, or: kept?.expected) : nil
      let after = index < new.count ? try crop(players?.1, or: kept?.actual) : nil
      if let before, let after, before != after { shapes.add(expected: before, actual: after) }
      hasDetail =
        hasDetail
        || before.map { image in image.pixels.contains { $0 != image.pixels[0] } } ?? false
      guard min(old.count, new.count) >= 3 else { continue }
      if let before { signatures.old.append(Signature(before)) }
      if let after { signatures.new.append(Signature(after)) }
    }
    if evidence.isActualUniform && hasDetail { return diagnoses = [Self.flat] }
    let timing = TimingDiagnoser(expected: signatures.old, actual: signatures.new)?.diagnose()
    lagFrames = timing?.lag ?? 0
    // Steady motion that is late is also moved. Any other remark on shape would only distract.
    let shape = shapes.diagnosis.flatMap { timing == nil || $0.kind == "moved" ? $0 : nil }
    diagnoses = [timing?.diagnosis, shape].compactMap { $0 }
  }

  private static let flat = Diagnosis("blank", "Blank: the whole frame is one colour.")
}

extension Scanlines {
  /// The pixels in `box`, with transparent and ignored ones as zero.
  /// - Parameter start: The row of the frame at which these scanlines begin.
  fileprivate func crop(
    to box: PixelBox, startingAt start: Int = 0, blanking ignored: [PixelRegion]
  )
    throws -> Bitmap
  {
    try skip(rows: box.top - start)
    var line = Buffer<UInt32>()
    line.reserve(width)
    let pixels = try [UInt32](unsafeUninitializedCapacity: box.width * box.height) {
      pixels, count in
      for y in box.rows {
        try read(rows: 1, depth: .rounded, into: line.base)
        guard let target = pixels.baseAddress?.advanced(by: count) else { return }
        let source = line.base + box.left
        for x in 0..<box.width { target[x] = source[x].alpha == 0 ? 0 : source[x] }
        for region in ignored where region.contains(x: region.x, y: y) {
          for x in box.columns where region.contains(x: x, y: y) { target[x - box.left] = 0 }
        }
        count += box.width
      }
    }
    return Bitmap(width: box.width, height: box.height, pixels: pixels)
  }
}

import OnionskinDiff

private func use(_ x: inout Bitmap) throws {
  _ = try Bitmap(contentsOfPNG: any(String.self)) as Bitmap
  try x.writePNG(to: any(String.self))
}

private func use(_ x: inout OnionskinDiff.FileComparison) throws {
  _ = x as FileComparison
  reads(x, \.actualPath, String?.self)
  reads(x, \.comparison, ImageComparison?.self)
  reads(x, \.error, (any Error)?.self)
  reads(x, \.expectedPath, String?.self)
  reads(x, \.isSame, Bool.self)
  reads(x, \.name, String.self)
  _ =
    try FileComparison.all(
      expectedFolder: any(String.self), actualFolder: any(String.self),
      tolerance: any(Tolerance.self)) as [FileComparison]
  _ =
    try FileComparison.all(expectedFolder: any(String.self), actualFolder: any(String.self))
    as [FileComparison]
  isSendable(x)
}

private func use(_ x: inout OnionskinDiff.ImageComparison) throws {
  _ = x as ImageComparison
  _ =
    try ImageComparison(
      expected: any(Bitmap.self), actual: any(Bitmap.self), tolerance: any(Tolerance.self))
    as ImageComparison
  _ = try ImageComparison(expected: any(Bitmap.self), actual: any(Bitmap.self)) as ImageComparison
  _ =
    try ImageComparison(
      expected: any([Bitmap].self), actual: any([Bitmap].self), tolerance: any(Tolerance.self))
    as ImageComparison
  _ =
    try ImageComparison(expected: any([Bitmap].self), actual: any([Bitmap].self)) as ImageComparison
  _ =
    try ImageComparison(
      expectedFile: any(String.self), actualFile: any(String.self), tolerance: any(Tolerance.self))
    as ImageComparison
  _ =
    try ImageComparison(expectedFile: any(String.self), actualFile: any(String.self))
    as ImageComparison
  _ =
    try ImageComparison(
      expectedFrames: any(String.self), actualFrames: any(String.self),
      tolerance: any(Tolerance.self)) as ImageComparison
  _ =
    try ImageComparison(expectedFrames: any(String.self), actualFrames: any(String.self))
    as ImageComparison
  _ = try ImageComparison(from: any((any Decoder).self)) as ImageComparison
  reads(x, \.actual, ImageComparison.Size.self)
  reads(x, \.bounds, PixelRegion?.self)
  reads(x, \.colorSpaces, [String]?.self)
  reads(x, \.diagnoses, [ImageComparison.Diagnosis].self)
  reads(x, \.drawnPixels, Int.self)
  reads(x, \.expected, ImageComparison.Size.self)
  reads(x, \.failingFrames, [Int].self)
  reads(x, \.forgivenPixels, Int.self)
  reads(x, \.framePixels, [Int].self)
  reads(x, \.isSame, Bool.self)
  reads(x, \.lagFrames, Int.self)
  reads(x, \.largestDelta, Int.self)
  reads(x, \.mismatch, String?.self)
  reads(x, \.pixels, Int.self)
  reads(x, \.regions, [PixelRegion].self)
  reads(x, \.summary, String.self)
  reads(x, \.times, [Double]?.self)
  reads(x, \.tolerance, Tolerance.self)
  isSendable(x)
  _ = x as any Decodable & Encodable & Hashable
}

private func use(_ x: inout OnionskinDiff.ImageComparison.Diagnosis) throws {
  _ = x as ImageComparison.Diagnosis
  _ = try ImageComparison.Diagnosis(from: any((any Decoder).self)) as ImageComparison.Diagnosis
  reads(x, \.description, String.self)
  reads(x, \.kind, String.self)
  isSendable(x)
  _ = x as any CustomStringConvertible & Decodable & Encodable & Hashable
}

private func use(_ x: inout OnionskinDiff.ImageComparison.Size) throws {
  _ = x as ImageComparison.Size
  _ = try ImageComparison.Size(from: any((any Decoder).self)) as ImageComparison.Size
  reads(x, \.description, String.self)
  writes(&x.frames, Int.self)
  writes(&x.height, Int.self)
  writes(&x.width, Int.self)
  isSendable(x)
  _ = x as any CustomStringConvertible & Decodable & Encodable & Hashable
}

private func use(_ x: inout OnionskinDiff.PixelRegion) throws {
  _ = x as PixelRegion
  _ = try PixelRegion(from: any((any Decoder).self)) as PixelRegion
  _ =
    PixelRegion(x: any(Int.self), y: any(Int.self), width: any(Int.self), height: any(Int.self))
    as PixelRegion
  reads(x, \.description, String.self)
  writes(&x.height, Int.self)
  writes(&x.width, Int.self)
  writes(&x.x, Int.self)
  writes(&x.y, Int.self)
  isSendable(x)
  _ = x as any CustomStringConvertible & Decodable & Encodable & Hashable
}

private func use(_ x: inout OnionskinDiff.Tolerance) throws {
  _ = x as Tolerance
  _ = try Tolerance(from: any((any Decoder).self)) as Tolerance
  _ =
    Tolerance(
      maxDelta: any(Int.self), maxPixels: any(Int.self), perceptual: any(Double?.self),
      ignoresAntialiasing: any(Bool.self), ignored: any([PixelRegion].self)) as Tolerance
  _ = Tolerance() as Tolerance
  reads(x, \.description, String.self)
  _ = Tolerance.exact as Tolerance
  writes(&x.ignored, [PixelRegion].self)
  writes(&x.ignoresAntialiasing, Bool.self)
  writes(&x.maxDelta, Int.self)
  writes(&x.maxPixels, Int.self)
  writes(&x.perceptual, Double?.self)
  isSendable(x)
  _ = x as any CustomStringConvertible & Decodable & Encodable & Hashable
}

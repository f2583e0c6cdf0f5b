import OnionskinRaster

private func use(_ x: inout OnionskinRaster.Bitmap) throws {
  _ = x as Bitmap
  _ = try Bitmap(width: any(Int.self), height: any(Int.self), rgba: any([UInt8].self)) as Bitmap
  reads(x, \.height, Int.self)
  reads(x, \.rgba, [UInt8].self)
  reads(x, \.width, Int.self)
  _ = x[any(Int.self), any(Int.self)] as SIMD4<UInt8>
  isSendable(x)
  _ = x as any Hashable
}

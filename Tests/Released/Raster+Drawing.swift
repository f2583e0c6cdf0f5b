import OnionskinDrawing
import OnionskinRaster

private func use(_ x: inout OnionskinRaster.Bitmap) throws {
  _ =
    try Bitmap(
      any(Drawing.self), width: any(Int.self), height: any(Int.self), scale: any(Double.self))
    as Bitmap
  _ = try Bitmap(any(Drawing.self), width: any(Int.self), height: any(Int.self)) as Bitmap
}

/// The fixed-point grid that outlines snap to, and the bands of rows that they are painted in.
///
/// The grid is part of the format: a change to it changes pixels. It lives below the rasteriser
/// because debug builds compile file by file, and then inline a constant only from another module.
@usableFromInline package enum PixelGrid {
  /// The bits of a coordinate that lie after the binary point.
  @inlinable package static var shift: Int { 14 }
  /// Grid units in a pixel, and the mean winding of a pixel that is enclosed once.
  @inlinable package static var one: Int { 1 << shift }
  /// Rows of pixels in a band.
  @inlinable package static var bandHeight: Int { 32 }
  /// Shifts a grid y down to the number of its band.
  @inlinable package static var bandShift: Int { shift + bandHeight.trailingZeroBitCount }
}

extension PixelBox {
  /// The numbers of the bands that the box touches.
  @inlinable package var bands: Range<Int> {
    isEmpty ? 0..<0 : (top / PixelGrid.bandHeight)..<((bottom - 1) / PixelGrid.bandHeight + 1)
  }

  /// The box cut up by the bands, from the top.
  @inlinable package var partsInBands: [PixelBox] { bands.map(part(inBand:)) }

  /// The rows of the box that lie in one band.
  @inlinable package func part(inBand band: Int) -> PixelBox {
    PixelBox(
      left: left, top: max(top, band * PixelGrid.bandHeight), right: right,
      bottom: min(bottom, (band + 1) * PixelGrid.bandHeight))
  }
}

import OnionskinSupport

/// What `export` asks of a sheet, whose label may be gone, as after a PNG optimiser.
extension SheetLayout {
  /// Whether one image can hold all the frames.
  package var fitsInOneSheet: Bool { (try? checkSheetSize()) != nil }

  /// The frames of a given size in a sheet, without the unused cells at its end.
  /// Nil if no sheet of such frames has this one's size.
  package init?(of sheet: Bitmap, frameWidth: Int, frameHeight: Int) {
    guard frameWidth > 0, frameHeight > 0 else { return nil }
    let columns = sheet.width / frameWidth
    let rows = sheet.height / frameHeight
    let unused = (0..<columns).reversed().prefix { column in
      rows > 1 && sheet.hasFiller(inLastRowAt: column, width: frameWidth, height: frameHeight)
    }
    try? self.init(
      frameWidth: frameWidth, frameHeight: frameHeight, count: columns * rows - unused.count)
    guard width == sheet.width, height == sheet.height else { return nil }
  }

  /// The frames of a sheet, as its unused cells give them away. Nil if it has none.
  package init?(ofPartlyFilled sheet: Bitmap) {
    let width = sheet.width / Self.mostColumns
    // A cell no larger than one check is plain grey, which any picture may have in its corner.
    let checkSide = 8
    let height = stride(from: sheet.height / 2, to: 0, by: -1).first { height in
      sheet.height % height == 0 && max(width, height) > checkSide
        && sheet.hasFiller(inLastRowAt: Self.mostColumns - 1, width: width, height: height)
    }
    guard let height else { return nil }
    self.init(of: sheet, frameWidth: width, frameHeight: height)
  }
}

extension Bitmap {
  fileprivate func hasFiller(inLastRowAt column: Int, width cellWidth: Int, height cellHeight: Int)
    -> Bool
  {
    (0..<cellHeight).allSatisfy { y in
      let start = (height - cellHeight + y) * width + column * cellWidth
      return (0..<cellWidth).allSatisfy { pixels[start + $0] == SheetLayout.filler(x: $0, y: y) }
    }
  }
}

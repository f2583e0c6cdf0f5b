import OnionskinGeometry
import OnionskinImage
import OnionskinSupport

/// What one thread colours pixels with: the kernels, and rows of numbers for them to work in.
final class Workbench {
  /// The most that any shader or blend mode uses at once.
  private static var rowCount: Int { 5 }

  var kernels = KernelTable()
  private var memory = Buffer<SIMD4<Double>>()
  private var rowLength = 0

  /// Makes each row long enough for `length` elements of up to 32 bytes. All rows are lost.
  func prepareRows(length: Int) {
    // An even length keeps each row on a cache line of its own.
    rowLength = length + length % 2
    memory.reserve(Self.rowCount * rowLength)
  }

  func row<Element: BitwiseCopyable>(_ number: Int, of: Element.Type) -> UnsafeMutablePointer<
    Element
  > {
    UnsafeMutableRawPointer(memory.base + number * rowLength)
      .bindMemory(to: Element.self, capacity: rowLength)
  }

  /// Finds the points to which a map takes the centres of the pixels in one row of a box.
  func mapCenters(
    inRow y: Int, of box: PixelBox, by map: Transform, xs: UnsafeMutablePointer<Double>,
    ys: UnsafeMutablePointer<Double>
  ) {
    let matrix = (
      SIMD3(map.a, map.b, map.p), SIMD3(map.c, map.d, map.q), SIMD3(map.tx, map.ty, map.w)
    )
    kernels.mapCenters(left: box.left, y: y, count: box.width, by: matrix, xs: xs, ys: ys)
  }
}

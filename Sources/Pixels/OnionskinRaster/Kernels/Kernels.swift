/// The inner loops. This folder is compiled twice, the second time for AVX2.
///
/// The linker merges weak symbols across modules, so a generic specialised here could put AVX2
/// code on the portable path. Kernels therefore take only pointers and numbers, and inline all
/// that they use.
package enum Kernels {}

/// The fixed-point grid that outlines snap to.
enum Grid {
  @inline(__always) static var shift: Int { 14 }
  /// Grid units in a pixel, and the mean winding of a pixel that is enclosed once.
  @inline(__always) static var one: Int { 1 << 14 }
  @inline(__always) static var bandHeight: Int { 32 }
  /// Shifts a grid y down to the number of its band.
  @inline(__always) static var bandShift: Int { 19 }
}

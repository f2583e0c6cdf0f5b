import CCPU
import OnionskinRasterAVX2

/// The kernels as compiled for one instruction set. Both tables give identical bytes.
struct KernelTable: Sendable {
  var cut = Kernels.cut
  var accumulate = Kernels.accumulate
  var link = Kernels.link
  var integrate = Kernels.integrate
  var blend = Kernels.blend
  var composite = Kernels.composite
  var flood = Kernels.flood
  var mask = Kernels.mask

  static let portable = KernelTable()

  static let best: KernelTable = {
    guard onionskin_cpu_has_avx2() else { return portable }
    typealias Wide = OnionskinRasterAVX2.Kernels
    return KernelTable(
      cut: Wide.cut, accumulate: Wide.accumulate, link: Wide.link, integrate: Wide.integrate,
      blend: Wide.blend,
      composite: Wide.composite, flood: Wide.flood, mask: Wide.mask)
  }()
}

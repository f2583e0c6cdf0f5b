/// A frame reduced to a hash, and to a thumbnail that changes smoothly as things move.
struct Signature {
  let hash: UInt64
  /// Premultiplied channel means on a grid of at most 12 x 12, in sixteenths of a level.
  let cells: [Int32]

  init(_ bitmap: Bitmap) {
    let (columns, rows) = (min(12, bitmap.width), min(12, bitmap.height))
    // The first pixel of each column of the grid, and the end of the last.
    let edges = (0...columns).map { ($0 * bitmap.width + columns - 1) / columns }
    var sums = [SIMD4<Int>](repeating: .zero, count: columns * rows)
    bitmap.pixels.withUnsafeBufferPointer { pixels in
      for y in 0..<bitmap.height {
        let row = y * rows / bitmap.height * columns
        let line = y * bitmap.width
        for column in 0..<columns {
          let run = pixels[line + edges[column]..<line + edges[column + 1]]
          sums[row + column] &+= Self.premultipliedSum(UnsafeBufferPointer(rebasing: run))
        }
      }
    }
    let divisor = max(1, 255 * bitmap.pixels.count / sums.count / 16)
    hash = bitmap.pixels.withUnsafeBytes(Self.hash)
    cells = (0..<4 * sums.count).map { Int32(sums[$0 / 4][$0 % 4] / divisor) }
  }

  /// Each colour times alpha, and 255 times alpha.
  private static func premultipliedSum(_ pixels: UnsafeBufferPointer<UInt32>) -> SIMD4<Int> {
    // Opaque pixels need no products, and so two channels fit a word for 257 of them.
    if pixels.count <= 257, pixels.reduce(UInt32.max, &).alpha == 255 {
      let lowBytes: UInt32 = 0x00FF_00FF
      let even = pixels.reduce(0) { $0 &+ ($1 & lowBytes) }
      let odd = pixels.reduce(0) { $0 &+ (($1 &>> 8) & lowBytes) }
      return SIMD4(Int(even & 0xFFFF), Int(odd & 0xFFFF), Int(even >> 16), Int(odd >> 16)) &* 255
    }
    var (red, green, blue, alpha) = (0, 0, 0, 0)
    for pixel in pixels {
      red &+= pixel.channel(0) &* pixel.channel(3)
      green &+= pixel.channel(1) &* pixel.channel(3)
      blue &+= pixel.channel(2) &* pixel.channel(3)
      alpha &+= pixel.channel(3)
    }
    return SIMD4(red, green, blue, 255 * alpha)
  }

  /// Four hashes take every fourth word each, so that none waits for another.
  private static func hash(_ bytes: UnsafeRawBufferPointer) -> UInt64 {
    func mix(_ hash: UInt64, _ word: UInt64) -> UInt64 {
      (hash ^ (hash &>> 29) ^ word) &* 0x9E37_79B9_7F4A_7C15 &+ 1
    }
    func word(at offset: Int) -> UInt64 {
      bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
    }
    var (first, second, third, fourth) = (UInt64(0), UInt64(0), UInt64(0), UInt64(0))
    var offset = 0
    while offset &+ 32 <= bytes.count {
      first = mix(first, word(at: offset))
      second = mix(second, word(at: offset &+ 8))
      third = mix(third, word(at: offset &+ 16))
      fourth = mix(fourth, word(at: offset &+ 24))
      offset &+= 32
    }
    return ([first, second, third, fourth] + bytes[offset...].map { UInt64($0) }).reduce(0, mix)
  }

  /// The distance to the thumbnail `share` of the way from `a` to `b`.
  func distance(to a: Signature, towards b: Signature? = nil, share: Double = 0) -> Double {
    let from = a.cells
    let to = (b ?? a).cells
    let weight = Int32(share * 4096)
    var total: Int32 = 0
    cells.withUnsafeBufferPointer { own in
      from.withUnsafeBufferPointer { from in
        to.withUnsafeBufferPointer { to in
          for index in 0..<own.count {
            let gap =
              own[index] &- from[index] &- ((to[index] &- from[index]) &* weight &+ 2048) >> 12
            total &+= gap < 0 ? 0 &- gap : gap
          }
        }
      }
    }
    return Double(total)
  }
}

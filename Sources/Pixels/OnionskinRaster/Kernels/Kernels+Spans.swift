#if WIDE_KERNELS
  import _Builtin_intrinsics.intel
#endif

/// Eight pixels, or eight cells.
private typealias Block = SIMD8<UInt32>
/// Two of the four channels of eight pixels, with room for a product.
private typealias Lanes = SIMD16<UInt16>

// Copies of `PixelGrid`, as kernels import nothing.
private var shift: Int32 { 14 }
private var one: Int32 { 1 << shift }

/// Bytes in a block of pixels. A block of cells is twice that: its covers, and then its areas.
private var blockSize: Int { 32 }

extension Kernels {
  /// Turns covers into running sums, and areas into each pixel's mean winding.
  ///
  /// A closed outline's covers sum to zero in every row, so the sum runs on from row to row.
  @inline(never) package static func integrate(
    _ cells: UnsafeMutablePointer<Int32>, dirty: UnsafePointer<UInt64>, words: Int
  ) {
    var carry = Block.zero
    var word = 0
    while word < words {
      var bits = dirty[word]
      while bits != 0 {
        let block = takeLowest(of: &bits, inWord: word)
        let covers = UnsafeMutableRawPointer(cells) + block &* 2 &* blockSize
        let areas = covers + blockSize
        let sum = runningSum(load(covers), carry: &carry)
        store(sum, covers)
        store(sum &- load(areas), areas)
      }
      word &+= 1
    }
  }

  /// Paints `color` by the coverage in the cells, and leaves cells and dirty bits zero. Cells that
  /// are not integrated yet are integrated on the way.
  ///
  /// Cells have `blocks` blocks to a row. The canvas begins `left` blocks and `top` rows into them,
  /// and is `width` blocks by `height` rows.
  @inline(never) package static func blend(
    _ cells: UnsafeMutablePointer<Int32>, dirty: UnsafeMutablePointer<UInt64>, words: Int,
    blocks: Int, left: Int, width: Int, top: Int, height: Int,
    on canvas: UnsafeMutablePointer<UInt32>, stride: Int, color: UInt32, isEvenOdd: Bool,
    isIntegrated: Bool
  ) {
    let source = Block(repeating: color)
    // Multiplying by this and shifting divides by `blocks`, at a fraction of the cost.
    let reciprocal = (1 << 32) / blocks &+ 1
    // Between dirty blocks the winding is a whole number, and these bits of it mean inside.
    let insideBits: UInt32 = isEvenOdd ? one.magnitude : .max
    var carry = Block.zero
    var isSpanInside = false
    var spanStart = 0
    var word = 0
    while word < words {
      var bits = dirty[word]
      dirty[word] = 0
      while bits != 0 {
        let block = takeLowest(of: &bits, inWord: word)
        let row = (block &* reciprocal) >> 32
        let column = block &- (row &* blocks) &- left
        let visibleBlocks = isIndex(row &- top, below: height) ? width : 0
        let line = UnsafeMutableRawPointer(canvas + (row &- top) &* stride)
        if isSpanInside {
          let spanEnd = min(column, visibleBlocks)
          fill(line + spanStart &* blockSize, blocks: spanEnd &- spanStart, source)
        }
        let covers = UnsafeMutableRawPointer(cells) + block &* 2 &* blockSize
        let areas = covers + blockSize
        let sum = isIntegrated ? load(covers) : runningSum(load(covers), carry: &carry)
        if isIndex(column, below: visibleBlocks) {
          let winding = isIntegrated ? load(areas) : sum &- load(areas)
          let covered = scale(source, by: alpha(of: winding, isEvenOdd: isEvenOdd))
          let pixels = line + column &* blockSize
          store(over(covered, load(pixels)), pixels)
        }
        isSpanInside = (sum[7] & insideBits) != 0
        spanStart = max(0, column &+ 1)
        store(.zero, covers)
        store(.zero, areas)
      }
      word &+= 1
    }
  }

  /// Lays `count` pixels of `source`, faded by `opacity`, over `canvas`, or adds them to it.
  @inline(never) package static func composite(
    _ source: UnsafePointer<UInt32>, on canvas: UnsafeMutablePointer<UInt32>, count: Int,
    opacity: UInt32, adds: Bool
  ) {
    var index = 0
    while index < count {
      let faded = scale(load(source + index), by: Block(repeating: opacity))
      let backdrop = load(canvas + index)
      store(adds ? saturatingSum(faded, backdrop) : over(faded, backdrop), canvas + index)
      index &+= 8
    }
  }

  /// Moves `count` pixels of `canvas` towards those of `target`, by `opacity` times the alpha of `mask`.
  @inline(never) package static func crossfade(
    _ canvas: UnsafeMutablePointer<UInt32>, to target: UnsafePointer<UInt32>,
    mask: UnsafePointer<UInt32>?, count: Int, opacity: UInt32
  ) {
    var index = 0
    while index < count {
      var share = Block(repeating: opacity)
      if let mask { share = scale(share, by: load(mask + index) &>> 24) }
      store(mix(load(canvas + index), load(target + index), by: share), canvas + index)
      index &+= 8
    }
  }

  /// Lays `color` over `count` pixels of `canvas`, or with `replaces` stores it there.
  @inline(never) package static func flood(
    _ canvas: UnsafeMutablePointer<UInt32>, count: Int, color: UInt32, replaces: Bool
  ) {
    fill(canvas, blocks: count >> 3, Block(repeating: color), replaces: replaces)
  }

  /// Multiplies `count` pixels of `canvas` by the alpha of `mask`.
  @inline(never) package static func mask(
    _ canvas: UnsafeMutablePointer<UInt32>, by mask: UnsafePointer<UInt32>, count: Int
  ) {
    var index = 0
    while index < count {
      store(scale(load(canvas + index), by: load(mask + index) &>> 24), canvas + index)
      index &+= 8
    }
  }
}

/// Clears the lowest bit that is set in a word of dirty bits, and returns the number of its block.
@inline(__always) private func takeLowest(of bits: inout UInt64, inWord word: Int) -> Int {
  let block = (word << 6) &+ bits.trailingZeroBitCount
  bits &= bits &- 1
  return block
}

/// Whether `index` is in `0..<count`, by one comparison: a negative number is vast when unsigned.
@inline(__always) private func isIndex(_ index: Int, below count: Int) -> Bool {
  UInt(bitPattern: index) < UInt(bitPattern: count)
}

@inline(__always) private func load(_ address: UnsafeRawPointer) -> Block {
  address.assumingMemoryBound(to: Block.self).pointee
}

@inline(__always) private func store(_ block: Block, _ address: UnsafeMutableRawPointer) {
  address.assumingMemoryBound(to: Block.self).pointee = block
}

/// Each cover plus all before it, in three steps that each double the reach.
@inline(__always) private func runningSum(_ covers: Block, carry: inout Block) -> Block {
  var sum = covers
  sum &+= Block(0, sum[0], sum[1], sum[2], 0, sum[4], sum[5], sum[6])
  sum &+= Block(0, 0, sum[0], sum[1], 0, 0, sum[4], sum[5])
  sum &+= Block(0, 0, 0, 0, sum[3], sum[3], sum[3], sum[3])
  defer { carry &+= Block(repeating: sum[7]) }
  return sum &+ carry
}

/// Coverage from 0 to 255 for mean windings in grid units.
///
/// It is all shifts and masks, as the standard library's `abs` and `min` compile to scalar loops.
@inline(__always) private func alpha(of winding: Block, isEvenOdd: Bool) -> Block {
  typealias Eight = SIMD8<Int32>
  var signed = unsafeBitCast(winding, to: Eight.self)
  if isEvenOdd {
    // The way from the nearest even winding.
    let wrapped: Eight = (signed &+ one) & (2 &* one &- 1)
    signed = wrapped &- one
  }
  let sign: Eight = signed &>> 31
  let magnitude: Eight = (signed ^ sign) &- sign
  // A winding past 1 covers no more than all of the pixel.
  let excess: Eight = magnitude &- one
  let shortfall: Eight = excess & (excess &>> 31)
  let coverage: Eight = shortfall &+ one
  let times255: Eight = (coverage &<< 8) &- coverage
  let level: Eight = (times255 &+ (one >> 1)) &>> shift
  return unsafeBitCast(level, to: Block.self)
}

/// Each channel times alpha / 255, correctly rounded.
@inline(__always) private func scale(_ pixels: Block, by alpha: Block) -> Block {
  let factor = unsafeBitCast(alpha | (alpha &<< 16), to: Lanes.self)
  let (even, odd) = split(pixels)
  return join(even: over255(even &* factor), odd: over255(odd &* factor))
}

/// Each channel `share` / 255 of the way from `a` to `b`, correctly rounded.
@inline(__always) private func mix(_ a: Block, _ b: Block, by share: Block) -> Block {
  let toB = unsafeBitCast(share | (share &<< 16), to: Lanes.self)
  let toA: Lanes = toB ^ 255
  let (evenA, oddA) = split(a)
  let (evenB, oddB) = split(b)
  let even: Lanes = evenA &* toA &+ evenB &* toB
  let odd: Lanes = oddA &* toA &+ oddB &* toB
  return join(even: over255(even), odd: over255(odd))
}

/// Red and blue, and then green and alpha, each in the low byte of a lane.
@inline(__always) private func split(_ pixels: Block) -> (even: Lanes, odd: Lanes) {
  let lanes = unsafeBitCast(pixels, to: Lanes.self)
  return (lanes & 255, lanes &>> 8)
}

@inline(__always) private func join(even: Lanes, odd: Lanes) -> Block {
  unsafeBitCast(even | (odd &<< 8), to: Block.self)
}

/// n / 255, correctly rounded for n up to 255², as (n + 128) times 257 over 65,536.
@inline(__always) private func over255(_ n: Lanes) -> Lanes {
  let x: Lanes = n &+ 128
  #if WIDE_KERNELS
    return unsafeBitCast(
      _mm256_mulhi_epu16(unsafeBitCast(x, to: __m256i.self), _mm256_set1_epi16(257)), to: Lanes.self
    )
  #else
    return (x &+ (x &>> 8)) &>> 8
  #endif
}

@inline(__always) private func saturatingSum(_ a: Block, _ b: Block) -> Block {
  let (evenA, oddA) = split(a)
  let (evenB, oddB) = split(b)
  return join(even: saturated(evenA &+ evenB), odd: saturated(oddA &+ oddB))
}

/// Sums of two bytes, limited to 255: a carry out of the low byte sets all of its bits.
@inline(__always) private func saturated(_ sums: Lanes) -> Lanes {
  let carried: Lanes = (sums &>> 8) &* 255
  return (sums | carried) & 255
}

/// Premultiplied source-over. No channel can overflow, so whole pixels are added.
@inline(__always) private func over(_ source: Block, _ backdrop: Block) -> Block {
  source &+ scale(backdrop, by: (source &>> 24) ^ 255)
}

/// Lays one colour over a run of blocks, or stores it if it is opaque or `replaces` them.
@inline(__always) private func fill(
  _ start: UnsafeMutableRawPointer, blocks: Int, _ source: Block, replaces: Bool = false
) {
  let end = start + blocks &* blockSize
  var address = start
  if replaces || (source[0] >> 24) == 255 {
    while address < end {
      store(source, address)
      address += blockSize
    }
  }
  while address < end {
    store(over(source, load(address)), address)
    address += blockSize
  }
}

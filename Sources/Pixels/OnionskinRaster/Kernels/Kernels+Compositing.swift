#if AVX2_KERNELS
  import _Builtin_intrinsics.intel
#endif

/// Eight pixels, or eight cells.
private typealias Block = SIMD8<UInt32>

// Copies of `PixelGrid`, whose module kernels do not import.
private var shift: Int32 { 14 }
private var one: Int32 { 1 << shift }

/// Bytes in a block of pixels. A block of cells is twice that: its covers, and then its areas.
private var blockSize: Int { 32 }

// Every count and stride here is in pixels, and is a whole number of blocks.
extension Kernels {
  /// The sums of one outline in one band, and the part of them that is on a canvas.
  ///
  /// The cells have `blocks` blocks to a row, and `words` words of dirty bits. The canvas begins
  /// `left` blocks and `top` rows into them, and is `width` blocks by `height` rows. Cells that are
  /// not integrated yet are integrated on the way.
  package typealias Coverage = (
    cells: UnsafeMutablePointer<Int32>, dirty: UnsafeMutablePointer<UInt64>, words: Int,
    blocks: Int, left: Int, width: Int, top: Int, height: Int, isEvenOdd: Bool, isIntegrated: Bool
  )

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

  /// Paints `color` by a coverage, and leaves its cells and dirty bits zero.
  @inline(never) package static func fill(
    _ coverage: Coverage, with color: UInt32, on canvas: UnsafeMutablePointer<UInt32>, stride: Int
  ) {
    walk(coverage) { row, column, count in
      lay(color, over: canvas + row &* stride + column, count: count)
    } edge: { row, column, alpha in
      let pixels = canvas + row &* stride + column
      Eight(repeating: color).scaled(by: alpha).over(Eight(at: pixels)).store(at: pixels)
    }
  }

  /// Does as `composite` or `crossfade` with a coverage for its mask, and leaves its cells and dirty
  /// bits zero. Pixels outside the outline are never touched.
  @inline(never) package static func transfer(
    _ source: UnsafePointer<UInt32>, sourceStride: Int, through coverage: Coverage,
    to canvas: UnsafeMutablePointer<UInt32>, stride: Int, opacity: UInt32, crossfades: Bool
  ) {
    let fade = Eight(repeating: opacity)
    walk(coverage) { row, column, count in
      let from = source + row &* sourceStride + column
      let pixels = canvas + row &* stride + column
      if crossfades {
        move(pixels, towards: from, count: count, by: opacity)
      } else {
        lay(from, over: pixels, count: count, opacity: opacity)
      }
    } edge: { row, column, alpha in
      let from = Eight(at: source + row &* sourceStride + column)
      let pixels = canvas + row &* stride + column
      if crossfades {
        Eight(at: pixels).mixed(with: from, by: fade.scaled(by: alpha)).store(at: pixels)
      } else {
        from.scaled(by: alpha).scaled(by: fade).over(Eight(at: pixels)).store(at: pixels)
      }
    }
  }

  /// Lays `count` pixels of `source`, faded by `opacity`, over `canvas`, or adds them to it.
  @inline(never) package static func composite(
    _ source: UnsafePointer<UInt32>, on canvas: UnsafeMutablePointer<UInt32>, count: Int,
    opacity: UInt32, adds: Bool
  ) {
    guard adds else { return lay(source, over: canvas, count: count, opacity: opacity) }
    let fade = Span(repeating: opacity)
    update(canvas, count: count) { $1(source).scaled(by: fade).saturatingSum($0) }
  }

  /// Moves `count` pixels of `canvas` towards those of `target`, by `opacity` times the alpha of `mask`.
  @inline(never) package static func crossfade(
    _ canvas: UnsafeMutablePointer<UInt32>, to target: UnsafePointer<UInt32>,
    mask: UnsafePointer<UInt32>?, count: Int, opacity: UInt32
  ) {
    guard let mask else { return move(canvas, towards: target, count: count, by: opacity) }
    let fade = Span(repeating: opacity)
    update(canvas, count: count) {
      $0.mixed(with: $1(target), by: fade.scaled(by: $1(mask).alphas))
    }
  }

  /// Lays `color` over `count` pixels of `canvas`, or with `replaces` stores it there.
  @inline(never) package static func flood(
    _ canvas: UnsafeMutablePointer<UInt32>, count: Int, color: UInt32, replaces: Bool
  ) {
    lay(color, over: canvas, count: count, replaces: replaces)
  }

  /// Multiplies `count` pixels of `canvas` by the alpha of `mask`.
  @inline(never) package static func mask(
    _ canvas: UnsafeMutablePointer<UInt32>, by mask: UnsafePointer<UInt32>, count: Int
  ) {
    update(canvas, count: count) { $0.scaled(by: $1(mask).alphas) }
  }
}

// MARK: Coverage

/// Visits what an outline covers of a canvas, in pixels from the canvas's corner.
/// - Parameters:
///   - span: Is given each run of blocks that is wholly inside.
///   - edge: Is given each block that holds a piece of the outline, with its pixels' coverage.
@inline(__always) private func walk(
  _ coverage: Kernels.Coverage, span: (_ row: Int, _ column: Int, _ count: Int) -> Void,
  edge: (_ row: Int, _ column: Int, _ alpha: Eight) -> Void
) {
  // Multiplying by this and shifting divides by `blocks`, at a fraction of the cost.
  let reciprocal = (1 << 32) / coverage.blocks &+ 1
  // Between dirty blocks the winding is a whole number, and these bits of it mean inside.
  let insideBits: UInt32 = coverage.isEvenOdd ? one.magnitude : .max
  var carry = Block.zero
  var isSpanInside = false
  var spanStart = 0
  var word = 0
  while word < coverage.words {
    var bits = coverage.dirty[word]
    coverage.dirty[word] = 0
    while bits != 0 {
      let block = takeLowest(of: &bits, inWord: word)
      let cellRow = (block &* reciprocal) >> 32
      let column = block &- (cellRow &* coverage.blocks) &- coverage.left
      let row = cellRow &- coverage.top
      let visibleBlocks = isIndex(row, below: coverage.height) ? coverage.width : 0
      if isSpanInside, case let spanEnd = min(column, visibleBlocks), spanStart < spanEnd {
        span(row, spanStart &* 8, (spanEnd &- spanStart) &* 8)
      }
      let covers = UnsafeMutableRawPointer(coverage.cells) + block &* 2 &* blockSize
      let areas = covers + blockSize
      let isIntegrated = coverage.isIntegrated
      let sum = isIntegrated ? load(covers) : runningSum(load(covers), carry: &carry)
      if isIndex(column, below: visibleBlocks) {
        let winding = isIntegrated ? load(areas) : sum &- load(areas)
        edge(row, column &* 8, Eight(alpha(of: winding, isEvenOdd: coverage.isEvenOdd)))
      }
      isSpanInside = (sum[7] & insideBits) != 0
      spanStart = max(0, column &+ 1)
      store(.zero, covers)
      store(.zero, areas)
    }
    word &+= 1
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
  typealias Signed = SIMD8<Int32>
  var signed = unsafeBitCast(winding, to: Signed.self)
  if isEvenOdd {
    // The signed distance from the nearest even winding.
    let wrapped: Signed = (signed &+ one) & (2 &* one &- 1)
    signed = wrapped &- one
  }
  // All ones if negative, in which case the next line negates.
  let sign: Signed = signed &>> 31
  let magnitude: Signed = (signed ^ sign) &- sign
  // A winding past 1 covers no more than all of the pixel.
  let excess: Signed = magnitude &- one
  let shortfall: Signed = excess & (excess &>> 31)
  let coverage: Signed = shortfall &+ one
  let times255: Signed = (coverage &<< 8) &- coverage
  let level: Signed = (times255 &+ (one >> 1)) &>> shift
  return unsafeBitCast(level, to: Block.self)
}

// MARK: Runs of pixels

/// Reads the pixels at one place in a run, from any row of pixels.
private struct Reader {
  let index: Int
  /// Whether to read only one block, at the end of the run.
  let isBlock: Bool

  @inline(__always) func callAsFunction(_ row: UnsafePointer<UInt32>) -> Span {
    #if AVX512_KERNELS
      if isBlock { return Span(blockAt: row + index) }
    #endif
    return Span(at: row + index)
  }
}

/// Replaces `count` pixels with what `transform` makes of them, a span at a time.
@inline(__always) private func update(
  _ pixels: UnsafeMutablePointer<UInt32>, count: Int, _ transform: (Span, Reader) -> Span
) {
  let spanLength = MemoryLayout<Span>.size / 4
  var index = 0
  while index &+ spanLength <= count {
    let read = Reader(index: index, isBlock: false)
    transform(read(pixels), read).store(at: pixels + index)
    index &+= spanLength
  }
  #if AVX512_KERNELS
    guard index < count else { return }
    let read = Reader(index: index, isBlock: true)
    transform(read(pixels), read).store(blockAt: pixels + index)
  #endif
}

/// Lays one colour over a run of pixels, or stores it if it is opaque or `replaces` them.
@inline(__always) private func lay(
  _ color: UInt32, over pixels: UnsafeMutablePointer<UInt32>, count: Int, replaces: Bool = false
) {
  let source = Span(repeating: color)
  if replaces || (color >> 24) == 255 {
    update(pixels, count: count) { _, _ in source }
  } else {
    update(pixels, count: count) { backdrop, _ in source.over(backdrop) }
  }
}

/// Lays pixels, faded by `opacity`, over as many others.
@inline(__always) private func lay(
  _ source: UnsafePointer<UInt32>, over pixels: UnsafeMutablePointer<UInt32>, count: Int,
  opacity: UInt32
) {
  let fade = Span(repeating: opacity)
  if opacity == 255 {
    update(pixels, count: count) { $1(source).over($0) }
  } else {
    update(pixels, count: count) { $1(source).scaled(by: fade).over($0) }
  }
}

/// Moves pixels `share` / 255 of the way to as many others.
@inline(__always) private func move(
  _ pixels: UnsafeMutablePointer<UInt32>, towards target: UnsafePointer<UInt32>, count: Int,
  by share: UInt32
) {
  let shares = Span(repeating: share)
  if share == 255 {
    update(pixels, count: count) { $1(target) }
  } else {
    update(pixels, count: count) { $0.mixed(with: $1(target), by: shares) }
  }
}

// MARK: Arithmetic on pixels

/// Premultiplied pixels in one register, which is also taken as lanes of 16 bits, two to a pixel.
///
/// The standard library's operations are not used, as they become scalar loops in generic code.
private protocol Pixels: BitwiseCopyable {
  init(repeating pixel: UInt32)
  /// The low byte of each lane, which is red or blue.
  var even: Self { get }
  /// The high byte of each lane, which is green or alpha, moved to the low.
  var odd: Self { get }
  /// Each pixel's alpha, as a whole pixel.
  var alphas: Self { get }
  /// Each pixel's low lane, in both of its lanes.
  var inBothLanes: Self { get }
  /// Each lane's distance from 255.
  var complement: Self { get }
  /// Each lane over 255, correctly rounded for n up to 255², as (n + 128) times 257 over 65,536.
  var over255: Self { get }
  /// Each lane, limited to 255. It must be under 512.
  var saturated: Self { get }
  func lanesTimes(_ other: Self) -> Self
  func lanesPlus(_ other: Self) -> Self
  /// Lanes whose low bytes are this one's, and whose high bytes are the low ones of `odd`.
  func joined(odd: Self) -> Self
}

extension Pixels {
  @inline(__always) init(at address: UnsafeRawPointer) {
    self = address.loadUnaligned(as: Self.self)
  }

  @inline(__always) func store(at address: UnsafeMutableRawPointer) {
    address.storeBytes(of: self, as: Self.self)
  }

  /// Each channel times alpha / 255, correctly rounded.
  @inline(__always) func scaled(by alpha: Self) -> Self { times(alpha.inBothLanes) }

  /// Each channel `share` / 255 of the way to that of `other`, correctly rounded.
  @inline(__always) func mixed(with other: Self, by share: Self) -> Self {
    let toOther = share.inBothLanes
    let toSelf = toOther.complement
    let evenSum = even.lanesTimes(toSelf).lanesPlus(other.even.lanesTimes(toOther))
    let oddSum = odd.lanesTimes(toSelf).lanesPlus(other.odd.lanesTimes(toOther))
    return evenSum.over255.joined(odd: oddSum.over255)
  }

  /// Source-over. No channel can overflow, so whole lanes are added.
  @inline(__always) func over(_ backdrop: Self) -> Self {
    lanesPlus(backdrop.times(alphas.inBothLanes.complement))
  }

  @inline(__always) func saturatingSum(_ other: Self) -> Self {
    even.lanesPlus(other.even).saturated.joined(odd: odd.lanesPlus(other.odd).saturated)
  }

  @inline(__always) private func times(_ factor: Self) -> Self {
    even.lanesTimes(factor).over255.joined(odd: odd.lanesTimes(factor).over255)
  }
}

/// A block of pixels.
private struct Eight: Pixels {
  private typealias Lanes = SIMD16<UInt16>

  private let pixels: Block
  @inline(__always) private var lanes: Lanes { unsafeBitCast(pixels, to: Lanes.self) }

  @inline(__always) init(_ pixels: Block) { self.pixels = pixels }
  @inline(__always) private init(lanes: Lanes) { pixels = unsafeBitCast(lanes, to: Block.self) }
  @inline(__always) init(repeating pixel: UInt32) { pixels = Block(repeating: pixel) }

  @inline(__always) var even: Self { Self(lanes: lanes & 255) }
  @inline(__always) var odd: Self { Self(lanes: lanes &>> 8) }
  @inline(__always) var alphas: Self { Self(pixels &>> 24) }
  @inline(__always) var inBothLanes: Self { Self(pixels | (pixels &<< 16)) }
  @inline(__always) var complement: Self { Self(lanes: lanes ^ 255) }

  @inline(__always) var over255: Self {
    let x: Lanes = lanes &+ 128
    #if AVX2_KERNELS
      let high = _mm256_mulhi_epu16(unsafeBitCast(x, to: __m256i.self), _mm256_set1_epi16(257))
      return unsafeBitCast(high, to: Self.self)
    #else
      return Self(lanes: (x &+ (x &>> 8)) &>> 8)
    #endif
  }

  /// A carry out of the low byte sets all of its bits.
  @inline(__always) var saturated: Self {
    let carried: Lanes = (lanes &>> 8) &* 255
    return Self(lanes: (lanes | carried) & 255)
  }

  @inline(__always) func lanesTimes(_ other: Self) -> Self { Self(lanes: lanes &* other.lanes) }
  @inline(__always) func lanesPlus(_ other: Self) -> Self { Self(lanes: lanes &+ other.lanes) }
  @inline(__always) func joined(odd: Self) -> Self { Self(lanes: lanes | (odd.lanes &<< 8)) }
}

#if AVX512_KERNELS
  /// As many pixels as the widest register holds.
  private struct Span: Pixels {
    @inline(__always) private static var lowBytes: __m512i { _mm512_set1_epi16(255) }

    private let bits: __m512i

    @inline(__always) private init(_ bits: __m512i) { self.bits = bits }

    @inline(__always) init(repeating pixel: UInt32) {
      bits = _mm512_set1_epi32(Int32(bitPattern: pixel))
    }

    @inline(__always) init(blockAt address: UnsafeRawPointer) {
      bits = _mm512_castsi256_si512(address.loadUnaligned(as: __m256i.self))
    }

    @inline(__always) func store(blockAt address: UnsafeMutableRawPointer) {
      address.storeBytes(of: _mm512_castsi512_si256(bits), as: __m256i.self)
    }

    @inline(__always) var even: Self { Self(_mm512_and_si512(bits, Self.lowBytes)) }
    @inline(__always) var odd: Self { Self(_mm512_srli_epi16(bits, 8)) }
    @inline(__always) var alphas: Self { Self(_mm512_srli_epi32(bits, 24)) }
    @inline(__always) var complement: Self { Self(_mm512_xor_si512(bits, Self.lowBytes)) }
    @inline(__always) var saturated: Self { Self(_mm512_min_epu16(bits, Self.lowBytes)) }

    @inline(__always) var inBothLanes: Self {
      Self(_mm512_or_si512(bits, _mm512_slli_epi32(bits, 16)))
    }

    @inline(__always) var over255: Self {
      Self(
        _mm512_mulhi_epu16(_mm512_add_epi16(bits, _mm512_set1_epi16(128)), _mm512_set1_epi16(257)))
    }

    @inline(__always) func lanesTimes(_ other: Self) -> Self {
      Self(_mm512_mullo_epi16(bits, other.bits))
    }
    @inline(__always) func lanesPlus(_ other: Self) -> Self {
      Self(_mm512_add_epi16(bits, other.bits))
    }

    @inline(__always) func joined(odd: Self) -> Self {
      Self(_mm512_or_si512(bits, _mm512_slli_epi16(odd.bits, 8)))
    }
  }
#else
  private typealias Span = Eight
#endif

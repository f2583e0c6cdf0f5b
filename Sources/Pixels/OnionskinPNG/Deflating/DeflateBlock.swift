import OnionskinSupport

/// Writes rows of pixels as one block of Deflate, RFC 1951, with codes that suit it.
enum DeflateBlock {
  /// Symbols 0 to 255 are bytes, then comes the end of a block, and then the lengths of matches.
  private static var endOfBlock: Int { 256 }
  private static var mainSymbols: Int { 286 }
  private static var distanceSymbols: Int { 30 }

  /// The block, and an empty stored one that brings it to a whole byte.
  /// - Parameters:
  ///   - rows: Each is one byte for its filter, and then `width` pixels.
  ///   - isLast: Whether it ends the stream.
  static func bytes(of rows: UnsafeRawBufferPointer, width: Int, isLast: Bool) -> [UInt8] {
    let matcher = PixelMatcher(rows: rows, width: width)
    let phrases = UnsafeBufferPointer(start: matcher.phrases.base, count: matcher.phrases.count)
    var mainCounts = [Int](repeating: 0, count: mainSymbols)
    var distanceCounts = [Int](repeating: 0, count: distanceSymbols)
    forEachSymbol(
      of: phrases, in: rows, main: { mainCounts[$0.number] &+= 1 },
      distance: { distanceCounts[$0.number] &+= 1 })
    let main = HuffmanCode(counts: mainCounts)
    let distances = HuffmanCode(counts: distanceCounts)

    // No byte takes more than two, and the header takes under 200.
    var output = BitWriter(capacity: 2 * rows.count + 256)
    writeHeader(main: main, distances: distances, to: &output)
    forEachSymbol(
      of: phrases, in: rows, main: { output.write($0, in: main) },
      distance: { output.write($0, in: distances) })
    output.write(isLast ? 1 : 0, bits: 3)
    let emptyLengthAndItsComplement: [UInt8] = [0, 0, 0xFF, 0xFF]
    _ = consume matcher
    return output.finish() + emptyLengthAndItsComplement
  }

  @inline(__always) private static func forEachSymbol(
    of phrases: UnsafeBufferPointer<Phrase>, in rows: UnsafeRawBufferPointer,
    main: (Symbol) -> Void, distance: (Symbol) -> Void
  ) {
    var place = 0
    for phrase in phrases {
      let end = place &+ Int(phrase.literals)
      for offset in place..<end { main(Symbol(number: Int(rows[offset]))) }
      place = end &+ Int(phrase.length)
      guard phrase.length > 0 else { continue }
      let length = Symbol(
        Int(phrase.length) &- Phrase.shortestMatch, leadingBits: 2, first: endOfBlock + 1)
      main(phrase.length == Phrase.longestMatch ? Symbol(number: mainSymbols - 1) : length)
      distance(Symbol(Int(phrase.distance) &- 1, leadingBits: 1, first: 0))
    }
    main(Symbol(number: endOfBlock))
  }

  /// The lengths of the two codes are themselves coded. Here each is just four bits.
  private static func writeHeader(
    main: HuffmanCode, distances: HuffmanCode, to output: inout BitWriter
  ) {
    let isLast = 0
    let hasOwnCodes = 2
    output.write(isLast, bits: 1)
    output.write(hasOwnCodes, bits: 2)
    output.write(mainSymbols - 257, bits: 5)
    output.write(distanceSymbols - 1, bits: 5)
    // The three symbols for repeats come first in the list, and are not used.
    let listed = [0, 0, 0] + Array(repeating: 4, count: 16)
    output.write(listed.count - 4, bits: 4)
    for length in listed { output.write(length, bits: 3) }
    let code = HuffmanCode(lengths: Array(repeating: 4, count: 16))
    for length in main.lengths + distances.lengths {
      output.write(Symbol(number: length), in: code)
    }
  }
}

/// A symbol, and the plain bits that follow its code.
private struct Symbol {
  var number: Int
  var extra = 0
  var extraBits = 0
}

extension Symbol {
  /// A length or a distance is coded as a floating-point number is: the symbol gives its magnitude
  /// and the `leadingBits` after its highest, and the rest follow.
  @inline(__always) init(_ value: Int, leadingBits: Int, first: Int) {
    extraBits = max(0, Int.bitWidth &- value.leadingZeroBitCount &- 1 &- leadingBits)
    number = first &+ (extraBits &<< leadingBits) &+ (value &>> extraBits)
    extra = value & ((1 &<< extraBits) &- 1)
  }
}

/// Packs bits into bytes, the first one lowest.
private struct BitWriter: ~Copyable {
  private var bytes = Buffer<UInt8>()
  /// The bits that do not fill a byte yet.
  private var pending = 0
  private var pendingCount = 0

  init(capacity: Int) { bytes.reserve(capacity + 8) }

  @inline(__always) mutating func write(_ symbol: Symbol, in code: HuffmanCode) {
    let length = code.lengths[symbol.number]
    write(code.bits[symbol.number] | (symbol.extra &<< length), bits: length &+ symbol.extraBits)
  }

  /// A whole word is stored each time, and its whole bytes are kept.
  @inline(__always) mutating func write(_ value: Int, bits: Int) {
    pending |= value &<< pendingCount
    pendingCount &+= bits
    UnsafeMutableRawPointer(bytes.base + bytes.count).storeBytes(
      of: pending.littleEndian, as: Int.self)
    bytes.count &+= pendingCount &>> 3
    pending &>>= pendingCount & ~7
    pendingCount &= 7
  }

  /// All the bytes, with zeros to fill the last.
  mutating func finish() -> [UInt8] {
    write(0, bits: (8 - pendingCount) & 7)
    return Array(UnsafeBufferPointer(start: bytes.base, count: bytes.count))
  }
}

import OnionskinSupport

/// The bits that stand for each symbol in a Deflate block.
struct HuffmanCode {
  private static var longestCode: Int { 15 }

  /// The number of bits for each symbol; 0 for one that is not used.
  let lengths: [Int]
  /// Each symbol's bits, the first one lowest.
  let bits: [Int]

  /// Creates the canonical code of RFC 1951 that has these lengths.
  init(lengths: [Int]) {
    self.lengths = lengths
    var bits = [Int](repeating: 0, count: lengths.count)
    var next = 0
    for length in 1...Self.longestCode {
      for symbol in lengths.indices where lengths[symbol] == length {
        bits[symbol] = (0..<length).reduce(0) { ($0 << 1) | ((next >> $1) & 1) }
        next += 1
      }
      next <<= 1
    }
    self.bits = bits
  }

  /// Creates the shortest code for symbols that occur so often, or one near it.
  init(counts: [Int]) {
    var counts = counts
    // Decoders refuse a code of fewer than two symbols.
    for symbol in 0..<2 { counts[symbol] = max(1, counts[symbol]) }
    var lengths = Self.depths(for: counts)
    while lengths.contains(where: { $0 > Self.longestCode }) {
      // Halving brings the rarest symbols nearer to the rest.
      counts = counts.map { ($0 + 1) / 2 }
      lengths = Self.depths(for: counts)
    }
    self.init(lengths: lengths)
  }

  /// The depth of each symbol in Huffman's tree. Its inner nodes are made in order of weight, so
  /// the lightest node is always at the front of the leaves or of the inner nodes.
  private static func depths(for counts: [Int]) -> [Int] {
    let leaves = counts.indices.filter { counts[$0] > 0 }.ordered {
      (counts[$0], $0) < (counts[$1], $1)
    }
    var weights = leaves.map { counts[$0] }
    var parents = [Int](repeating: 0, count: 2 * leaves.count - 1)
    var (nextLeaf, nextInner) = (0, leaves.count)
    while weights.count < parents.count {
      var weight = 0
      for _ in 0..<2 {
        let takesLeaf =
          nextLeaf < leaves.count
          && (nextInner == weights.count || weights[nextLeaf] <= weights[nextInner])
        let child = takesLeaf ? nextLeaf : nextInner
        if takesLeaf { nextLeaf += 1 } else { nextInner += 1 }
        parents[child] = weights.count
        weight += weights[child]
      }
      weights.append(weight)
    }
    var depths = [Int](repeating: 0, count: parents.count)
    for node in parents.indices.dropLast().reversed() { depths[node] = depths[parents[node]] + 1 }
    var lengths = [Int](repeating: 0, count: counts.count)
    for (node, symbol) in leaves.enumerated() { lengths[symbol] = depths[node] }
    return lengths
  }
}

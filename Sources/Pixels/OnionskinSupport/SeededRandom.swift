/// The SplitMix64 generator, whose sequence depends on nothing but its seed.
package struct SeededRandom: RandomNumberGenerator, Sendable {
  private var state: UInt64

  package init(seed: UInt64) { state = seed }

  package mutating func next() -> UInt64 {
    // The state steps by 2⁶⁴ over the golden ratio, and the rest scrambles its bits.
    state &+= 0x9E37_79B9_7F4A_7C15
    let a = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    let b = (a ^ (a >> 27)) &* 0x94D0_49BB_1331_11EB
    return b ^ (b >> 31)
  }

  /// A uniform value. The standard library's mapping from bits may change, so this has its own.
  package mutating func uniform(_ low: Double = 0, _ high: Double = 1) -> Double {
    // The top 53 bits are as many as a `Double` holds exactly.
    low + (high - low) * Double(next() >> 11) * 0x1p-53
  }
}

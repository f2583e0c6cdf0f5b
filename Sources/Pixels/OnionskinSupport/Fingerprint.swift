/// A short value that notices a change in some bytes. It is no defence against forgery.
package struct Fingerprint {
  private var count = 0
  /// FNV-1a, in 64 bits.
  private var hash: UInt64 = 0xCBF2_9CE4_8422_2325

  package init() {}

  package mutating func add(_ bytes: [UInt8]) {
    count += bytes.count
    hash = bytes.reduce(hash) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }

  /// The count of the bytes so far, and their hash.
  package var digest: String { "\(count)-\(String(hash, radix: 16))" }

  package static func digest(_ bytes: [UInt8]) -> String { Fingerprint(bytes).digest }

  package static func hash(_ bytes: [UInt8]) -> UInt64 { Fingerprint(bytes).hash }

  private init(_ bytes: [UInt8]) { add(bytes) }
}

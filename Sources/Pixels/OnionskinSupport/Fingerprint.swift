/// Short values that notice a change in some bytes. They are no defence against forgery.
package enum Fingerprint {
  /// The count of the bytes, and their hash.
  package static func digest(_ bytes: [UInt8]) -> String {
    "\(bytes.count)-\(String(hash(bytes), radix: 16))"
  }

  /// FNV-1a, in 64 bits.
  package static func hash(_ bytes: [UInt8]) -> UInt64 {
    bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }
}

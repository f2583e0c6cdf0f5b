// Every assertion asks these of many paths, so they are in a module that is optimised.
extension String {
  /// The parts between slashes, empty ones too. A combining mark does not hide a slash.
  package var pathSteps: [String] {
    utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
  }

  /// Whether no system could object to this file name. Many others are fine too.
  package var isPlainFileName: Bool {
    let longestPlainName = 200
    let startsOfDevices = ["con", "prn", "aux", "nul", "com", "lpt"]
    func isPlain(_ byte: UInt8) -> Bool {
      switch Unicode.Scalar(byte) {
      case "a"..."z", "A"..."Z", "0"..."9", "-", "_", ".": true
      default: false
      }
    }
    return utf8.count <= longestPlainName && utf8.allSatisfy(isPlain) && !hasSuffix(".")
      && !startsOfDevices.contains(prefix(3).lowercased())
  }
}

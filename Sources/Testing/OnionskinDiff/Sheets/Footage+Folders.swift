import OnionskinSupport

extension Footage {
  /// The PNG files directly in a folder, in natural name order.
  package init(framesIn folder: String) throws {
    let listing = try Listing(framesIn: folder)
    let names = listing.images
    guard (1...Limits.frames).contains(names.count) else {
      throw Problem(
        "\(folder) holds \(names.count) PNG files, and a film needs 1 to \(Limits.frames).")
    }
    self.init(files: names.map(listing.folder.path(of:)))
    uncomparedFiles = listing.otherPaths
  }

  /// The colour spaces other than sRGB that the frames declare.
  package func unusualColorSpaces() throws -> [String] {
    let next = try play()
    let spaces = try (0..<count).compactMap { _ in try next().colorSpace }
    return Set(spaces).subtracting(["sRGB"]).ordered(by: <)
  }
}

extension String {
  /// Orders runs of digits by value, so that frame 9 comes before frame 10.
  func precedesNaturally(_ other: String) -> Bool {
    func isDigit(_ byte: UInt8) -> Bool { byte &- 0x30 < 10 }
    var (a, b) = (utf8[...], other.utf8[...])
    while let first = a.first, let second = b.first {
      guard isDigit(first) && isDigit(second) else {
        if first != second { return first < second }
        (a, b) = (a.dropFirst(), b.dropFirst())
        continue
      }
      let (x, y) = (
        a.prefix(while: isDigit).drop { $0 == 0x30 }, b.prefix(while: isDigit).drop { $0 == 0x30 }
      )
      if x.count != y.count { return x.count < y.count }
      if !x.elementsEqual(y) { return x.lexicographicallyPrecedes(y) }
      (a, b) = (a.drop(while: isDigit), b.drop(while: isDigit))
    }
    return a.isEmpty && b.isEmpty ? utf8.lexicographicallyPrecedes(other.utf8) : a.isEmpty
  }
}

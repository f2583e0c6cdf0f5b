import OnionskinFiles

/// Text that Git leaves where an image should be.
package enum Placeholder {
  case largeFilePointer, mergeConflict

  package init?(in file: OpenFile) throws {
    self.init(try file.bytes(in: 0..<min(file.size, PNGReader.headSize)))
  }

  package init?(_ bytes: [UInt8]) {
    let lines = bytes.prefix(PNGReader.headSize).split(separator: 0x0A)
    if lines.contains(where: {
      $0.drop { $0 >= 0x80 }.starts(with: "<<<<<<< ".utf8) || $0.elementsEqual("<<<<<<<".utf8)
    }) {
      self = .mergeConflict
    } else if bytes.drop(while: { $0 >= 0x80 }).starts(with: "version https://git-lfs".utf8) {
      self = .largeFilePointer
    } else {
      return nil
    }
  }
}

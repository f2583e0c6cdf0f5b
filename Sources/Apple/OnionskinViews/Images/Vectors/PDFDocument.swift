import OnionskinPNG

/// A value of PDF's syntax (ISO 32000, section 7.3).
enum PDFValue {
  case number(Double)
  case name(String)
  /// An operator, or a word such as `true` or `obj`.
  case keyword(String)
  /// Nothing that is drawn needs the contents of a string.
  case string
  case array([PDFValue])
  case dictionary([String: PDFValue], stream: ArraySlice<UInt8>? = nil)
  case reference(Double)

  static let null = keyword("null")

  var number: Double? { if case .number(let number) = self { number } else { nil } }
  var name: String? { if case .name(let name) = self { name } else { nil } }
  var keyword: String? { if case .keyword(let word) = self { word } else { nil } }
  var elements: [PDFValue] { if case .array(let elements) = self { elements } else { [] } }
  var numbers: [Double] { elements.compactMap(\.number) }
  var fields: [String: PDFValue] {
    if case .dictionary(let fields, _) = self { fields } else { [:] }
  }
  var isNull: Bool { keyword == "null" }
}

/// Reads values, one after another, from a file or from a page's contents.
struct PDFScanner {
  private static let spaces = Set(" \t\r\n\u{C}\0".utf8)
  private static let delimiters = spaces.union("()<>[]{}/%".utf8)

  private var rest: ArraySlice<UInt8>

  init(_ bytes: ArraySlice<UInt8>) { rest = bytes }

  /// Nil at the end.
  mutating func next(depth: Int = 0) throws -> PDFValue? {
    skipSpace()
    guard depth < VectorFile.greatestDepth else {
      throw VectorFile.Failure.damaged("its objects are nested too deeply")
    }
    if rest.isEmpty { return nil }
    if take("<<") { return try dictionary(depth: depth) }
    if take("[") { return .array(try values(until: "]", depth: depth)) }
    if take("/") { return .name(word()) }
    if take("(") { return string() }
    if take("<") {
      rest = rest.drop { $0 != UInt8(ascii: ">") }.dropFirst()
      return .string
    }
    let word = word()
    guard !word.isEmpty else { throw VectorFile.Failure.damaged("a bracket has no partner") }
    let isNumeric = word.utf8.allSatisfy("+-.0123456789".utf8.contains)
    return isNumeric ? Double(word).map(PDFValue.number) ?? .keyword(word) : .keyword(word)
  }

  private mutating func take(_ text: String) -> Bool {
    guard rest.starts(with: text.utf8) else { return false }
    rest = rest.dropFirst(text.utf8.count)
    return true
  }

  private mutating func skipSpace() {
    rest = rest.drop(while: Self.spaces.contains)
    while take("%") {
      rest = rest.drop { !"\r\n".utf8.contains($0) }.drop(while: Self.spaces.contains)
    }
  }

  private mutating func word() -> String {
    let bytes = rest.prefix { !Self.delimiters.contains($0) }
    rest = rest.dropFirst(bytes.count)
    return String(decoding: bytes, as: UTF8.self)
  }

  private mutating func string() -> PDFValue {
    var open = 1
    while open > 0, let byte = rest.popFirst() {
      if byte == UInt8(ascii: "\\") { rest = rest.dropFirst() }
      if byte == UInt8(ascii: "(") { open += 1 }
      if byte == UInt8(ascii: ")") { open -= 1 }
    }
    return .string
  }

  /// The values up to a closing word, with each `number generation R` as one reference.
  mutating func values(until end: String, depth: Int = 0) throws -> [PDFValue] {
    var values: [PDFValue] = []
    while true {
      skipSpace()
      if take(end) { return values }
      guard let value = try next(depth: depth + 1) else {
        throw VectorFile.Failure.damaged("it ends in the middle of an object")
      }
      if value.keyword == "R", let number = values.dropLast().last?.number {
        values.removeLast(2)
        values.append(.reference(number))
      } else {
        values.append(value)
      }
    }
  }

  private mutating func dictionary(depth: Int) throws -> PDFValue {
    let values = try values(until: ">>", depth: depth)
    var fields: [String: PDFValue] = [:]
    for index in stride(from: 0, to: values.count, by: 2) {
      guard let key = values[index].name, index + 1 < values.count else {
        throw VectorFile.Failure.damaged("a dictionary has a key with no value")
      }
      fields[key] = values[index + 1]
    }
    skipSpace()
    guard take("stream") else { return .dictionary(fields) }
    _ = take("\r\n") || take("\n")
    // The length may be in an object that has yet to be read.
    let length = Int((fields["Length"]?.number ?? 0).clamped(0, Double(rest.count)))
    guard let end = rest.dropFirst(length).firstRange(of: Array("endstream".utf8)) else {
      throw VectorFile.Failure.damaged("it ends in the middle of a stream")
    }
    defer { rest = rest[end.upperBound...] }
    return .dictionary(fields, stream: rest[..<end.lowerBound])
  }
}

/// The objects of a PDF file. It is read from start to end, so a later object replaces an earlier
/// one, and the table of their places is not needed.
struct PDFDocument {
  private var objects: [Double: PDFValue] = [:]
  private(set) var trailer = PDFValue.null

  init(_ bytes: [UInt8]) throws {
    guard bytes.starts(with: "%PDF-".utf8) else {
      let isPointer = Placeholder(bytes) == .largeFilePointer
      throw VectorFile.Failure.damaged(isPointer ? "it is a Git LFS pointer" : "it is not a PDF")
    }
    var scanner = PDFScanner(bytes[...])
    var recent = [PDFValue.null, .null]
    while var value = try scanner.next() {
      if value.keyword == "obj", let number = recent[0].number {
        value = try scanner.values(until: "endobj").first ?? .null
        objects[number] = value
        if value.fields["Type"]?.name == "ObjStm" { try addObjects(packedIn: value) }
      }
      if value.fields["Root"] != nil { trailer = value }
      recent = [recent[1], value]
    }
    if trailer.fields["Encrypt"] != nil { throw VectorFile.Failure.unread("encryption") }
  }

  private mutating func addObjects(packedIn stream: PDFValue) throws {
    let bytes = try data(of: stream)
    func offset(_ number: Double) -> Int { Int(number.clamped(0, Double(bytes.count))) }
    let first = self[stream, "First"].number ?? 0
    var header = PDFScanner(bytes[..<offset(first)])
    while let number = try header.next()?.number, let place = try header.next()?.number {
      var scanner = PDFScanner(bytes[offset(first + place)...])
      objects[number] = try scanner.next()
    }
  }

  func resolved(_ value: PDFValue?) -> PDFValue {
    if case .reference(let number)? = value { objects[number] ?? .null } else { value ?? .null }
  }

  /// What some keys lead to, each in the dictionary that the one before gave; null if nothing.
  subscript(dictionary: PDFValue, keys: String...) -> PDFValue {
    keys.reduce(resolved(dictionary)) { resolved($0.fields[$1]) }
  }

  /// The unpacked bytes of a stream.
  func data(of stream: PDFValue) throws -> [UInt8] {
    guard case .dictionary(_, let packed?) = resolved(stream) else {
      throw VectorFile.Failure.damaged("a stream is missing")
    }
    let filter = self[stream, "Filter"]
    let filters = ([filter] + filter.elements).compactMap(\.name)
    if filters.isEmpty { return Array(packed) }
    guard filters == ["FlateDecode"], self[stream, "DecodeParms"].isNull else {
      throw VectorFile.Failure.unread("a stream packed as \(filters.joined(separator: " and "))")
    }
    guard let bytes = Array(packed).inflated(limit: VectorFile.mostBytes) else {
      throw VectorFile.Failure.damaged("a stream cannot be unpacked")
    }
    return bytes
  }
}

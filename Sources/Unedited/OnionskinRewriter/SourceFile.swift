import OnionskinLexer

/// A file of the user's, and the edits to it.
///
/// An edit replaces a token or stands beside one, and holds no line break unless a
/// `#sourceLocation` follows it. So every token keeps its file and line.
final class SourceFile {
  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  let path: String
  let tokens: Tokens
  let types: [TypeDeclaration]
  /// Whether one of its imports has become that of the bridge.
  var importsBridge = false
  /// Set if the file cannot be compiled, and is to be left out with this warning.
  var omission: (line: Int, reason: String)?
  private let source: [UInt8]
  private var replacements: [Int: String] = [:]
  private var blanked: Set<Int> = []
  private var prefixes: [Int: String] = [:]
  private var suffixes: [Int: String] = [:]
  private var appendix: [String] = []

  init(path: String, source: [UInt8]) {
    self.path = path
    // The mark is allowed only at the very start, where the copy has a line of its own.
    self.source = source.starts(with: Self.byteOrderMark) ? Array(source.dropFirst(3)) : source
    tokens = Tokens(self.source)
    types = TypeDeclaration.all(in: tokens)
  }

  /// The innermost type whose body holds a token.
  func type(around index: Int) -> TypeDeclaration? { types.last { $0.body.contains(index) } }

  // MARK: Editing

  /// Turns tokens into spaces, with all that has been put beside them.
  func blank(_ range: Range<Int>) {
    for index in range {
      blanked.insert(index)
      replacements[index] = nil
      prefixes[index] = nil
      suffixes[index] = nil
    }
  }

  func isBlank(_ index: Int) -> Bool { blanked.contains(index) }

  func replace(_ range: Range<Int>, with text: String) {
    blank(range)
    replacements[range.lowerBound] = text
  }

  func replace(_ index: Int, with text: String) { replace(index..<index + 1, with: text) }

  func insert(_ text: String, before index: Int) { prefixes[index, default: ""] += text }

  func insert(_ text: String, after index: Int) { suffixes[index, default: ""] += text }

  /// Adds lines at the end of a type's body.
  func add(_ lines: String, to type: TypeDeclaration) {
    insert("\n\(lines)\n\(location(of: type.closingBrace))\n", before: type.closingBrace)
  }

  /// Adds lines at the end of the file.
  func append(_ lines: String) { appendix.append(lines) }

  /// Makes the compiler report an error at a token, unless an `#if` leaves that out.
  func refuse(at index: Int, _ message: String) {
    append(standing(for: index, "#error(\(message.quoted))"))
  }

  // MARK: Text for generated code

  /// The line that makes the next one count as a token's.
  private func location(of index: Int) -> String { location(line: tokens[index].line) }

  private func location(line: Int) -> String {
    "#sourceLocation(file: \(path.quoted), line: \(line))"
  }

  /// Lines that stand for a token: they are compiled only if it is, and their errors are at its line.
  func standing(for index: Int, _ lines: String) -> String {
    let branches = tokens.branches(at: index)
    let directives = branches.joined().map(oneLine)
    let ends = branches.map { _ in "#endif" }
    // Swift 6.2 rejects a location inside an `#if` among members, so it goes before the directives.
    let start = location(line: max(1, tokens[index].line - directives.count))
    return ([start] + directives + [lines] + ends).joined(separator: "\n")
  }

  /// Tokens as they have been edited, with the lines and comments between them.
  func text(_ range: Range<Int>) -> String { String(decoding: bytes(range), as: UTF8.self) }

  /// Tokens as they have been edited, with one space for whatever lies between them.
  func oneLine(_ range: Range<Int>) -> String {
    range.map { (tokens[$0].isAttached || $0 == range.first ? "" : " ") + text($0..<$0 + 1) }
      .joined()
  }

  // MARK: The copy

  var copy: [UInt8] {
    if let omission {
      return Array("\(location(line: omission.line))\n#warning(\(omission.reason.quoted))\n".utf8)
    }
    let header = Array((location(line: 1) + "\n").utf8)
    return header + editedSource + footer.map { "\n" + $0 + "\n" }.joined().utf8
  }

  var editedSource: [UInt8] {
    let start = tokens[0].bytes.lowerBound
    let end = tokens[tokens.indices.upperBound - 1].bytes.upperBound
    return source[..<start] + bytes(tokens.indices) + source[end...]
  }

  /// Generated code uses the bridge's names even if the user's own imports nothing.
  private var footer: [String] {
    let hasGeneratedCode = !(replacements.isEmpty && prefixes.isEmpty && suffixes.isEmpty)
    let needsImport = (hasGeneratedCode || !appendix.isEmpty) && !importsBridge
    return appendix + (needsImport ? ["import \(bridgeModule)"] : [])
  }

  private func bytes(_ range: Range<Int>) -> [UInt8] {
    var bytes: [UInt8] = []
    for index in range.clamped(to: tokens.indices) {
      let own = tokens[index].bytes
      if index > range.lowerBound {
        bytes += source[tokens[index - 1].bytes.upperBound..<own.lowerBound]
      }
      bytes += (prefixes[index] ?? "").utf8
      if let replacement = replacements[index] {
        bytes += replacement.utf8
      } else if isBlank(index) {
        bytes += source[own].map { $0.isNewline ? $0 : UInt8(ascii: " ") }
      } else {
        bytes += source[own]
      }
      bytes += (suffixes[index] ?? "").utf8
    }
    return bytes
  }
}

/// What rewritten files import in place of Apple's frameworks.
let bridgeModule = "OnionskinBridge"

extension String {
  /// As a string literal of Swift.
  var quoted: String { "\"" + unicodeScalars.map(Self.escaped).joined() + "\"" }

  private static func escaped(_ scalar: Unicode.Scalar) -> String {
    scalar == "'" || !scalar.isASCII ? String(scalar) : scalar.escaped(asASCII: false)
  }
}

import OnionskinLexer

/// A class, struct, enum, actor, protocol or extension.
struct TypeDeclaration {
  private static let keywords: Set<String> = [
    "class", "struct", "enum", "actor", "protocol", "extension",
  ]

  let heading: Heading
  let keyword: String
  /// As it is written, so with dots in an extension of a nested type.
  let name: String
  /// With the names of the types that it is nested in.
  private(set) var path: String
  let nameEnd: Int
  /// The superclass and protocols, each by the index of the last word of its name.
  let inherited: [Int]
  let isConstrained: Bool
  /// What lies between its braces.
  let body: Range<Int>
  let members: [Member]

  var closingBrace: Int { body.upperBound }

  /// In the order that they start, so each comes after those that it is nested in.
  static func all(in tokens: Tokens) -> [TypeDeclaration] {
    var all: [TypeDeclaration] = []
    var open: [TypeDeclaration] = []
    for index in tokens.indices {
      guard var type = TypeDeclaration(in: tokens, at: index) else { continue }
      while open.last?.body.contains(index) == false { open.removeLast() }
      if let outer = open.last { type.path = outer.path + "." + type.name }
      open.append(type)
      all.append(type)
    }
    return all
  }

  private init?(in tokens: Tokens, at index: Int) {
    guard tokens[index].kind == .word, Self.keywords.contains(tokens[index].text),
      tokens[index + 1].kind == .word, !tokens[index + 1].startsLine,
      ![".", "import"].contains(tokens[index - 1].text), !Heading.isPart(index, in: tokens)
    else { return nil }
    var nameEnd = index + 2
    while tokens[nameEnd].text == ".", tokens[nameEnd + 1].kind == .word { nameEnd += 2 }
    guard [":", "<", "{", "where"].contains(tokens[nameEnd].text),
      let brace = tokens.first("{", in: nameEnd.upTo(tokens.indices.upperBound)),
      let body = tokens.inside(brace)
    else { return nil }
    let constraints = tokens.first("where", in: nameEnd..<brace)
    heading = Heading(in: tokens, before: index)
    keyword = tokens[index].text
    name = tokens.texts(index + 1..<nameEnd).joined()
    path = name
    self.nameEnd = nameEnd
    self.body = body
    inherited = Self.inherited(in: tokens, nameEnd..<(constraints ?? brace))
    isConstrained = constraints != nil
    members = Member.all(in: tokens, body)
  }

  private static func inherited(in tokens: Tokens, _ header: Range<Int>) -> [Int] {
    // The list starts at the first colon that is not among the generic parameters.
    var depth = 0
    let colon = tokens.topLevel(header).first { index in
      depth += tokens[index].text == "<" ? 1 : tokens[index].text == ">" ? -1 : 0
      return depth == 0 && tokens[index].text == ":"
    }
    guard let colon else { return [] }
    return tokens.split(colon + 1..<header.upperBound).compactMap { entry in
      entry.prefix { tokens[$0].text != "<" }.last { tokens[$0].kind == .word }
    }
  }
}

import OnionskinLexer

// `@NSManaged var start, end: CGFloat` becomes two declarations on the same line, so that the other
// rules can give each property its accessors.

extension SourceFile {
  /// The file with one property to each Objective-C declaration. It must come before other edits.
  func separatingProperties() -> SourceFile {
    let declarations = types.flatMap(\.members).filter {
      $0.keyword == "var" && $0.heading.has("@NSManaged", "@objc", "@IBInspectable", "@IBOutlet")
    }
    let lists = declarations.map { ($0, tokens.split($0.nameIndex.upTo($0.range.upperBound))) }
      .filter { $1.count > 1 }
    guard !lists.isEmpty else { return self }
    for (declaration, properties) in lists { separate(properties, of: declaration) }
    return SourceFile(path: path, source: editedSource)
  }

  private func separate(_ properties: [Range<Int>], of declaration: Member) {
    let opening = oneLine(declaration.heading.range) + " var "
    for (number, property) in properties.dropLast().enumerated() {
      // A bare name has the type of the next one that says its own.
      let typed = properties[number...].first { $0.count > 1 } ?? property
      let type = property.count == 1 ? oneLine(typed.dropFirst()) : ""
      replace(property.upperBound, with: "\(type); \(opening)")
    }
  }
}

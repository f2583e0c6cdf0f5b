import OnionskinLexer

// On iOS, `UIWindow.init(windowScene:)` is a designated initialiser. Here it cannot be: a subclass
// that overrides only `init(frame:)` would no longer inherit `init()`.

extension SourceFile {
  func rewriteWindowInitializers() {
    let start = ["init", "(", "windowScene", ":"]
    for index in tokens.indices where tokens[index].text == "init" && !isBlank(index) {
      guard tokens.texts(index..<index + start.count) == start else { continue }
      if tokens.texts(index - 2..<index) == ["super", "."] {
        replace(index + 2..<index + 4, with: "frame: (")
        insert(").screen.bounds", before: tokens.skipping(index + 1) - 1)
      } else {
        for part in Heading(in: tokens, before: index).parts where part.name == "override" {
          blank(part.range)
        }
      }
    }
  }
}

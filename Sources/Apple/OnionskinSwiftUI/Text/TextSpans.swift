/// A text taken apart into stretches that each have one look, in the words of one locale.
struct TextSpans {
  struct Span {
    var string: String
    /// What is shown in place of the string.
    var image: Image?
    let attributes: TextAttributes
  }

  private let environment: EnvironmentValues
  private var locale: Locale { environment.locale }
  private(set) var spans: [Span] = []
  private(set) var flaws: [Flaw] = []

  init(_ text: Text, in environment: EnvironmentValues) {
    self.environment = environment
    add(text, inside: environment.textAttributes)
    // A text without characters still has a font, which gives it a height.
    if spans.isEmpty { add("", text.attributes.inside(environment.textAttributes)) }
    guard let textCase = environment.textCase else { return }
    for index in spans.indices {
      let string = spans[index].string
      spans[index].string =
        textCase == .uppercase ? string.uppercased(with: locale) : string.lowercased(with: locale)
    }
  }

  private mutating func add(_ string: String, _ attributes: TextAttributes) {
    // Pairs are only kerned within one span.
    if let last = spans.last, last.image == nil, last.attributes == attributes {
      spans[spans.count - 1].string += string
    } else {
      spans.append(Span(string: string, attributes: attributes))
    }
  }

  private mutating func add(_ text: Text, inside outer: TextAttributes) {
    let attributes = text.attributes.inside(outer)
    switch text.storage {
    case .verbatim(let string): add(string, attributes)
    case .joined(let parts): for part in parts { add(part, inside: attributes) }
    case .image(let image):
      spans.append(Span(string: String(Markdown.slot), image: image, attributes: attributes))
    case .value(let value):
      add(value.value.text(in: environment, flaws: &flaws), inside: attributes)
    case .attributed(let string):
      for run in string.runs {
        let own = TextAttributes(run.attributes)
        add(String(string.characters[run.range]), own.inside(attributes))
      }
    case .key(let key, let table, let bundle):
      let (template, arguments) = translate(key, by: .named(table, in: bundle, locale: locale))
      add(template, arguments: arguments[...], inside: attributes)
    }
  }

  private mutating func add(
    _ template: String, arguments: ArraySlice<LocalizedStringKey.Argument>,
    inside outer: TextAttributes
  ) {
    let markdown = Markdown(template)
    if markdown.hasUnreadMarkup {
      let detail =
        "Entities, images and inflection in \"\(template.prefix(40))\" are not read. Write the text out plainly."
      flaws.append(Flaw(unsupported: "markdown", detail))
    }
    var arguments = arguments
    for (string, isSlot, own) in markdown.stretches {
      let argument = isSlot ? arguments.popFirst() : nil
      guard !string.isEmpty else { continue }
      switch argument {
      case .text(let text): add(text, inside: own.inside(outer))
      case .number(let number): add(write(number), own.inside(outer))
      case nil: add(string, own.inside(outer))
      }
    }
  }

  private mutating func write(_ number: PrintedNumber) -> String {
    if let string = number.string(in: locale) { return string }
    let message =
      "The specifier '\(number.specifier)' does not suit its number, so iOS shows nonsense. Use %lld for an integer, and %f for a fraction."
    flaws.append(Flaw(kind: .invalidValue, keyPath: "specifier", message: message))
    return number.specifier
  }

  /// The words for a key, with a slot for each argument, and those in the order of their slots.
  private mutating func translate(_ key: LocalizedStringKey, by table: StringTable)
    -> (template: String, arguments: [LocalizedStringKey.Argument])
  {
    flaws += table.flaws
    guard let entry = table.entries[key.key] else { return (key.template, key.arguments) }
    guard case .format(let format) = entry else {
      let detail =
        "The key \"\(key.key)\" varies by number or device, and is shown untranslated. Choose among plain keys in code."
      flaws.append(Flaw(unsupported: "stringVariations", detail))
      return (key.template, key.arguments)
    }
    guard !key.arguments.isEmpty else { return (format, []) }
    var template = ""
    var arguments: [LocalizedStringKey.Argument] = []
    for piece in FormatPiece.pieces(of: format) {
      switch piece {
      case .literal(let character): template.append(character)
      case .conversion(let specifier, let position):
        let index = position.map { $0 - 1 } ?? arguments.count
        guard key.arguments.indices.contains(index) else {
          let message = "The translation \"\(format)\" has more values than its key. Remove one."
          flaws.append(Flaw(kind: .invalidValue, keyPath: "specifier", message: message))
          continue
        }
        template.append(Markdown.slot)
        arguments.append(key.arguments[index].with(specifier: specifier))
      }
    }
    return (template, arguments)
  }
}

extension LocalizedStringKey.Argument {
  fileprivate func with(specifier: String) -> Self {
    guard case .number(var number) = self else { return self }
    number.specifier = specifier
    return .number(number)
  }
}

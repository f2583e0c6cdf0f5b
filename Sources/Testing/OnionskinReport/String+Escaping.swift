import Foundation

/// Names of goldens, layers and files are the user's text, and must stay text wherever they go.
extension String {
  /// The text with nothing left that Markdown, a table or HTML would act on.
  var markdownEscaped: String {
    let escaped = unicodeScalars.map {
      "\\`*_]|~$@!#".unicodeScalars.contains($0) ? $0.entity : String($0).markupEscaped
    }
    // GitHub links bare addresses. It finds mentions after decoding, so those need a break too.
    let wordJoiner: Unicode.Scalar = "\u{2060}"
    return escaped.joined()
      .replacingOccurrences(of: "://", with: "&#58;//", options: .literal)
      .replacingOccurrences(of: "www.", with: "www&#46;", options: [.literal, .caseInsensitive])
      .replacingOccurrences(of: "&#64;", with: "&#64;" + wordJoiner.entity, options: .literal)
  }

  /// The text with nothing left that HTML or XML would act on or refuse.
  var markupEscaped: String {
    unicodeScalars.map { scalar in
      switch scalar {
      // A bracket could begin a command to a CI runner, should the file be printed.
      case "&", "<", ">", "\"", "'", "[", "\n", "\t": scalar.entity
      case "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
      default: scalar.isControl ? "\u{FFFD}" : String(scalar)
      }
    }.joined()
  }

  /// The lines with nothing left that a terminal or a CI runner would obey.
  ///
  /// What is replaced is written as in JSON, such as `\u001b`, so JSON keeps its meaning.
  package var terminalEscaped: String {
    var text = ""
    var isLineBlank = true
    var rest = unicodeScalars[...]
    while let scalar = rest.popFirst() {
      // GitHub's runner obeys `::name::` at the start of a line, and `##[name]` anywhere. Azure's
      // obeys `##vso[name]`.
      let startsCommand =
        switch scalar {
        case ":": isLineBlank && rest.first == ":"
        case "#":
          rest.starts(with: "#[".unicodeScalars) || rest.starts(with: "#vso[".unicodeScalars)
        default: false
        }
      if startsCommand || (scalar.isControl && scalar != "\n" && scalar != "\t") {
        text += String(format: "\\u%04x", scalar.value)
      } else {
        text.unicodeScalars.append(scalar)
      }
      isLineBlank = scalar == "\n" || (isLineBlank && scalar.properties.isWhitespace)
    }
    return text
  }

  /// The text with its line breaks written out, so that it cannot pass for lines of our own.
  package var onOneLine: String { replacingOccurrences(of: "\n", with: "\\n", options: .literal) }
}

extension Unicode.Scalar {
  fileprivate var entity: String { "&#\(value);" }

  /// Whether it moves the cursor, starts an escape sequence, or reorders the text around it.
  fileprivate var isControl: Bool {
    switch self {
    case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}"..."\u{202E}", "\u{2066}"..."\u{2069}": true
    default: false
    }
  }
}

extension String {
  /// The text with nothing left that Markdown, a table or HTML would act on.
  var markdownEscaped: String {
    unicodeScalars.map {
      "\\`*_[]|~$@!#".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0).markupEscaped
    }.joined()
  }

  /// The text with nothing left that HTML or XML would act on or refuse.
  var markupEscaped: String {
    unicodeScalars.map { scalar in
      switch scalar {
      case "&", "<", ">", "\"", "'", "\n", "\t": "&#\(scalar.value);"
      case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
      default: String(scalar)
      }
    }.joined()
  }
}

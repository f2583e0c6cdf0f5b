extension String {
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

import OnionskinLexer

extension SourceFile {
  /// The parameters of a function, named `a0`, `a1` and so on.
  func parameterList(of function: Member) -> String {
    function.parameters.enumerated().map { index, parameter in
      let rest = parameter.type.lowerBound..<parameter.defaultValue.upperBound
      return "\(parameter.label) a\(index): \(oneLine(rest))"
    }.joined(separator: ", ")
  }

  /// The types of a function's parameters, as a closure must spell them.
  func parameterTypes(of function: Member) -> [String] {
    function.parameters.map { parameter in
      let type = oneLine(parameter.type)
      return type.last == "!" ? type.dropLast() + "?" : type
    }
  }

  /// Each `typealias` of a plain name, and the last word of what it stands for.
  var aliases: [(name: String, meaning: String)] {
    tokens.indices.compactMap { index in
      guard tokens[index].text == "typealias", tokens[index + 2].text == "=" else { return nil }
      var last = index + 3
      while tokens[last + 1].text == "." { last += 2 }
      return (tokens[index + 1].text, tokens[last].text)
    }
  }

  /// The type of a property that has no initial value.
  func valueType(of property: Member) -> String {
    oneLine((property.nameIndex + 2).upTo(property.brace ?? property.range.upperBound))
  }

  /// The labels of the arguments that start at a token; nil if none do.
  func labels(ofCallAt opener: Int) -> [String]? {
    guard tokens[opener].text == "(", let list = tokens.inside(opener) else { return nil }
    return tokens.split(list).map {
      tokens[$0.lowerBound + 1].text == ":" ? tokens[$0.lowerBound].text : "_"
    }
  }
}

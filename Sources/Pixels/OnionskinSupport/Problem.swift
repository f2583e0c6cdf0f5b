/// Why something could not be done, in words for the person who has to put it right.
package struct Problem: Error, Hashable, Sendable, CustomStringConvertible {
  /// The subject, the cause and, where there is one, the remedy.
  package let description: String

  package init(_ description: String) { self.description = description }

  package init(unknown noun: String, _ name: String, valid: [String]) {
    let list =
      valid.isEmpty
      ? "There are none here." : "The valid ones are: \(valid.joined(separator: ", "))."
    self.init("There is no \(noun) '\(name)'.\(name.suggestion(from: valid)) \(list)")
  }
}

/// A file from a later version, which must be neither misread nor overwritten.
package struct NewerFormat: Error, CustomStringConvertible {
  package let description: String

  package init(path: String, format: Int, known: Int) {
    description =
      "\(path) is in format \(format), and this Onionskin reads up to format \(known). Update Onionskin."
  }
}

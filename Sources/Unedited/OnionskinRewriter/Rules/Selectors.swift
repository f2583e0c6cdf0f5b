import OnionskinLexer

// `#selector(tap(_:))` becomes `Selector(_name: "tap:", { (_target: T) in _target.tap(_:) })`, and
// `#keyPath(CALayer.opacity)` becomes `"opacity"`.

/// What lies between the parentheses of a `#selector`.
private struct MethodReference {
  /// `getter` or `setter`, for a property.
  var accessor: String?
  /// What comes before the last dot; empty if there is none.
  var qualifier = 0..<0
  var name = ""
  /// Nil if they are left out.
  var labels: [String]?
  /// `as` and a type; empty if there is no cast.
  var cast = 0..<0

  init?(in tokens: Tokens, _ inside: Range<Int>) {
    var start = inside.lowerBound
    if tokens[start + 1].text == ":" {
      accessor = tokens[start].text
      start += 2
    }
    let end = tokens.first("as", in: start.upTo(inside.upperBound)) ?? inside.upperBound
    cast = end..<inside.upperBound
    var parts = Array(tokens.topLevel(start.upTo(end)))
    if let last = parts.last, let list = tokens.inside(last) {
      labels = tokens.texts(list).filter { $0 != ":" }
      parts.removeLast()
    }
    guard let nameIndex = parts.last, tokens[nameIndex].kind == .word else { return nil }
    name = tokens[nameIndex].text
    qualifier = start.upTo(nameIndex - 1)
  }

  var bareName: String { name.filter { $0 != "`" } }
}

extension SourceFile {
  func rewriteSelectors(in module: Module) {
    for index in tokens.indices where tokens[index].text == "#selector" && !isBlank(index) {
      guard let inside = tokens.inside(index + 1),
        let reference = MethodReference(in: tokens, inside)
      else { continue }
      let arguments = arguments(for: reference, owner: owner(of: reference, at: index), in: module)
      replace(index..<inside.upperBound + 1, with: "Selector(\(arguments))")
    }
  }

  /// The type whose method is named; nil if a value stands for it.
  private func owner(of reference: MethodReference, at index: Int) -> String? {
    let words = tokens.texts(reference.qualifier)
    if ["", "self", "self?", "self!", "Self", "super", "type(of:self)"].contains(words.joined()) {
      return type(around: index)?.name
    }
    let lastName = words.prefix { $0 != "<" }.last?.drop { $0 == "_" }
    return lastName?.first?.isUppercase == true ? oneLine(reference.qualifier) : nil
  }

  private func arguments(for reference: MethodReference, owner: String?, in module: Module)
    -> String
  {
    let entry = declaration(of: reference, owner: owner, in: module)
    var name =
      entry?.objectiveCName
      ?? objectiveCName(of: reference.bareName, labels: reference.labels ?? [])
    if reference.accessor == "setter" { name = "set\(name.withCapital):" }
    if entry?.isOptional == true { return "_optionalName: \(name.quoted)" }
    let method = method(for: reference, declaredAs: owner == nil ? nil : entry)
    guard let owner else {
      let value = oneLine(reference.qualifier).trimmingSuffix("?")
      return "_name: \(name.quoted), _method(of: \(value)) { _target in \(method) }"
    }
    // A cast of an unbound method has the type itself as its first parameter.
    if tokens.topLevel(reference.cast).count(where: { tokens[$0].text == "->" }) > 1 {
      let unbound = owner + method.dropFirst("_target".count)
      return "_name: \(name.quoted), { (_target: \(owner)) in (\(unbound))(_target) }"
    }
    let type = entry?.member.isStatic == true ? owner + ".Type" : owner
    return "_name: \(name.quoted), { (_target: \(type)) in \(method) }"
  }

  /// The expression for the method of `_target`.
  private func method(for reference: MethodReference, declaredAs entry: Module.Entry?) -> String {
    let member = "_target." + reference.name
    if let accessor = reference.accessor {
      return accessor == "setter" ? "{ \(member) = $0 }" : "{ \(member) }"
    }
    let labels = reference.labels ?? (reference.cast.isEmpty ? entry?.member.labels : nil) ?? []
    // Only a call tells a method with no parameters from others of its name.
    if let entry, labels.isEmpty, reference.cast.isEmpty {
      return "{ \(entry.member.callPrefix(in: entry.place.file.tokens))\(member)() }"
    }
    let list = labels.isEmpty ? "" : "(\(labels.map { $0 + ":" }.joined()))"
    return member + list + (reference.cast.isEmpty ? "" : " " + oneLine(reference.cast))
  }

  /// The `@objc` member of this module that a reference names, if that is clear.
  private func declaration(of reference: MethodReference, owner: String?, in module: Module)
    -> Module.Entry?
  {
    let isCastToNoParameters = tokens.texts(reference.cast).joined().contains("()->")
    let candidates = module.members(named: reference.bareName).filter { entry in
      let member = entry.member
      return entry.isExposed && member.isProperty == (reference.accessor != nil)
        && (reference.labels ?? member.labels) == member.labels
        && (reference.cast.isEmpty || member.labels.isEmpty == isCastToNoParameters)
    }
    guard let owner = owner?.lastComponent else {
      return Set(candidates.map(\.objectiveCName)).count == 1 ? candidates.first : nil
    }
    let lineage = module.lineage(of: module.classes(named: owner))
    let names = [owner] + lineage.compactMap(\.superclassName)
    return names.lazy.compactMap { name in
      candidates.first { $0.place.type.name.lastComponent == name }
    }.first
  }

  // MARK: Key paths

  /// Apple's properties whose keys lack the `is` of their names in Swift.
  private static let flags: Set<String> = [
    "isHidden", "isOpaque", "isDoubleSided", "isGeometryFlipped", "isEnabled", "isSelected",
    "isHighlighted", "isUserInteractionEnabled", "isAdditive", "isCumulative",
    "isRemovedOnCompletion",
  ]

  func rewriteKeyPaths(in module: Module) {
    for index in tokens.indices where tokens[index].text == "#keyPath" && !isBlank(index) {
      guard let inside = tokens.inside(index + 1) else { continue }
      let names = tokens.texts(inside).filter { $0 != "." }.map { $0.filter { $0 != "`" } }
      let types = names.dropLast().prefix { $0 == "self" || $0.first?.isUppercase == true }
      let keys = names.dropFirst(types.count).map { Self.key(ofProperty: $0, in: module) }
      replace(index..<inside.upperBound + 1, with: keys.joined(separator: ".").quoted)
    }
  }

  private static func key(ofProperty name: String, in module: Module) -> String {
    let own = module.members(named: name).filter {
      $0.isExposed && $0.member.isProperty && !$0.member.heading.has("override")
    }
    if let entry = own.first { return entry.objectiveCName }
    guard flags.contains(name) else { return name }
    return name.dropFirst(2).prefix(1).lowercased() + name.dropFirst(3)
  }
}

extension String {
  func trimmingSuffix(_ suffix: Character) -> String { last == suffix ? String(dropLast()) : self }
}

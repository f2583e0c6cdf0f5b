import OnionskinLexer

// A member that an extension adds to another module's class cannot move into that class. If it is
// overridden, it and each override are renamed, and a member of the old name goes up from the
// object's class to the first that has one of them. `super` starts that search one class higher.

extension Module.Entry {
  /// Its name once it is renamed.
  var ownName: String { "_\(place.type.name.lastComponent)_\(member.name)" }

  /// Makes it a plain member that the whole module can call by `ownName`.
  func rename() {
    let dropped = Heading.accessLevels.union(["override", "final", "dynamic"])
    for part in member.heading.parts where dropped.contains(part.name) {
      place.file.blank(part.range)
    }
    if place.isExtension, place.type.heading.isPrivate {
      place.file.insert("internal ", before: member.nameIndex - 1)
    }
    place.file.replace(member.nameIndex, with: ownName)
  }

  /// Whether a member of another name can stand in for it.
  fileprivate var isRenameable: Bool {
    let tokens = place.file.tokens
    let hasObservers = ["willSet", "didSet"].contains { member.accessor($0, in: tokens) != nil }
    let isComputed = member.isProperty && member.brace != nil && !hasObservers
    return !member.isStatic && (member.isForwardable(in: tokens) || isComputed)
  }
}

extension Module {
  func rewriteForeignOverrides() {
    var overrides: [Entry] = []
    for place in places where place.isExtension && classes(extendedBy: place).isEmpty {
      for member in place.type.members where !member.heading.has("override") {
        let base = Entry(place: place, member: member)
        guard base.isExposed, base.isRenameable else { continue }
        let own = self.overrides(of: member)
        guard !own.isEmpty else { continue }
        place.file.add(Search(base: base, overrides: own).lines, to: place.type)
        base.rename()
        overrides += own
      }
    }
    for entry in overrides where !entry.place.file.isBlank(entry.member.nameIndex) {
      entry.rename()
      rewriteCallsOfSuper(for: entry)
    }
  }

  /// Leaves out those of a namesake that one of the module's own classes declares.
  private func overrides(of member: Member) -> [Entry] {
    let namesakes = members(named: member.name).filter { $0.member.signature == member.signature }
    let declarers = namesakes.filter { !$0.member.heading.has("override") }.map(\.place.type.path)
    return namesakes.filter { entry in
      let classes = entry.place.isClass ? [entry.place] : classes(extendedBy: entry.place)
      return entry.member.heading.has("override") && entry.isRenameable
        && !lineage(of: classes).contains { declarers.contains($0.type.path) }
    }
  }

  private func rewriteCallsOfSuper(for entry: Entry) {
    let file = entry.place.file
    let member = entry.member
    let start = "_getSuperclass(\(entry.place.type.name).self)"
    for index in entry.place.type.body
    where file.tokens.texts(index..<index + 3) == ["super", ".", member.name] {
      if member.isProperty {
        file.replace(index..<index + 3, with: "self[\(Search.name(for: member)): \(start)]")
      } else if file.labels(ofCallAt: index + 3) == member.labels {
        let comma = member.labels.isEmpty ? "" : ", "
        file.replace(index..<index + 4, with: "self.\(Search.name(for: member))(\(start)\(comma)")
      }
    }
  }
}

/// The members that take the place of an overridden one.
private struct Search {
  let base: Module.Entry
  let overrides: [Module.Entry]

  static func name(for member: Member) -> String { "_search_" + member.name }

  var lines: String {
    base.place.file.standing(
      for: base.member.nameIndex, base.member.isProperty ? property : method)
  }

  private var heading: String { base.place.file.oneLine(base.member.heading.range) }

  private var method: String {
    let file = base.place.file
    let member = base.member
    let list = file.parameterList(of: member)
    let tail = file.oneLine(member.tail)
    let comma = list.isEmpty ? "" : ", "
    let prefix = member.callPrefix(in: file.tokens)
    let name = Self.name(for: member)
    return """
      \(heading) func `\(member.name)`(\(list)) \(tail) {
      \(prefix)\(name)(Swift.type(of: self)\(comma)\(member.arguments))
      }
      func \(name)(_ _start: AnyClass?\(comma)\(list)) \(tail) {
      \(body { "return \(prefix)\($0)(\(member.arguments))" })
      }
      """
  }

  private var property: String {
    let file = base.place.file
    let member = base.member
    let type = file.valueType(of: member)
    let search = "self[\(Self.name(for: member)): Swift.type(of: self)]"
    let isSettable = member.isSettable(in: file.tokens)
    return """
      \(heading) var `\(member.name)`: \(type) {
      get { \(search) }
      \(isSettable ? "set { \(search) = newValue }" : "")
      }
      subscript(\(Self.name(for: member)) _start: AnyClass?) -> \(type) {
      get {\n\(body { "return " + $0 })\n}
      \(isSettable ? "set {\n\(body { "return \($0) = newValue" })\n}" : "")
      }
      """
  }

  /// - Parameter use: The statement that uses one of the renamed members.
  private func body(_ use: (String) -> String) -> String {
    let tests = overrides.map { entry in
      let type = entry.place.type.path + ".self"
      let statement = use("unsafeDowncast(self, to: \(type)).\(entry.ownName)")
      return entry.place.file.standing(
        for: entry.member.nameIndex, "if _class == \(type) { \(statement) }")
    }
    return """
      var _next: AnyClass? = _start
      while let _class = _next {
      \(tests.joined(separator: "\n"))
      _next = _getSuperclass(_class)
      }
      \(use("self." + base.ownName))
      """
  }
}

import OnionskinLexer

// Without Objective-C, only the body of a class can override a member or declare one that may be
// overridden. A method in an extension is renamed, and the class gets one that calls it, so that it
// still sees what is private to its file. Anything else moves into the class.

extension Module.Place {
  func rewriteOverrides(in module: Module) {
    guard isExtension else { return }
    let classes = module.classes(extendedBy: self)
    for member in type.members
    where member.heading.has("override") || isOverridden(member, in: module) {
      // ForeignOverrides.swift has renamed it.
      guard !file.isBlank(member.nameIndex) else { continue }
      guard !classes.isEmpty else {
        refuse(member)
        continue
      }
      let lines = member.isForwardable(in: file.tokens) ? forward(member) : take(member)
      for place in classes {
        place.file.add(file.standing(for: member.range.lowerBound, lines), to: place.type)
      }
    }
  }

  private func isOverridden(_ member: Member, in module: Module) -> Bool {
    guard exposes(member), !module.classes(extendedBy: self).isEmpty else { return false }
    return member.heading.access == "open"
      || module.members(named: member.name).contains {
        $0.member.heading.has("override") && $0.member.signature == member.signature
      }
  }

  /// The access that a member has from its extension, which it must keep in the class.
  private func impliedAccess(of member: Member) -> String {
    member.heading.access == nil && type.heading.access == "public" ? "public " : ""
  }

  /// - Returns: The method for the class.
  private func forward(_ method: Member) -> String {
    let entry = Module.Entry(place: self, member: method)
    let declaration =
      "\(impliedAccess(of: method))\(file.oneLine(method.heading.range)) func `\(method.name)`"
      + "(\(file.parameterList(of: method))) \(file.oneLine(method.tail))"
    entry.rename()
    let call = "\(method.callPrefix(in: file.tokens))\(entry.ownName)(\(method.arguments))"
    return "\(declaration) { \(call) }"
  }

  /// - Returns: The member's text.
  private func take(_ member: Member) -> String {
    file.insert(impliedAccess(of: member), before: member.nameIndex - 1)
    defer { file.blank(member.range) }
    return file.text(member.range)
  }

  private func refuse(_ member: Member) {
    file.blank(member.range)
    file.refuse(
      at: member.range.lowerBound,
      "Only Objective-C can override '\(member.name)' in an extension of \(type.name), which is another module's class. Override it in a subclass, or put it under #if !os(Linux)."
    )
  }
}

import OnionskinLexer

// A class lists its `@objc` members in an override of `_member(named:)`, for selectors that are
// strings and for key-value coding. Each extension lists its own, since they may be private.

extension Module.Place {
  /// The optional methods of Apple's protocols, whose defaults look for them by name.
  private static let applesOptionalMethods: Set<String> = [
    "animationDidStart(_:)", "animationDidStop(_:finished:)", "gestureRecognizerShouldBegin(_:)",
    "gestureRecognizer(_:shouldReceive:)", "gestureRecognizer(_:shouldRequireFailureOf:)",
    "gestureRecognizer(_:shouldRecognizeSimultaneouslyWith:)",
    "gestureRecognizer(_:shouldBeRequiredToFailBy:)",
  ]
  /// Those of a layer's delegate. Their names are common, so the first parameter must be a layer.
  private static let layerDelegateMethods: Set<String> = [
    "layoutSublayers(of:)", "draw(_:in:)", "action(for:forKey:)",
  ]

  func listMembers(in module: Module) {
    guard module.isObjectiveCClass(self) else { return }
    var lines = entries(in: module)
    for (number, place) in module.extensions(of: self).enumerated() {
      let entries = place.entries(in: module)
      guard !place.type.isConstrained, !entries.isEmpty else { continue }
      // Classes of one name, under different conditions, each get a list of their own.
      let twin = module.classes(extendedBy: place).firstIndex { $0.type.body == type.body } ?? 0
      let list = "_members_\(type.name)_\(twin)_\(number)"
      let function = Self.function("func \(list)(_ _name: String)", entries, otherwise: "nil")
      let start = place.type.nameEnd
      place.file.append(place.file.standing(for: start, "extension \(type.path) {\n\(function)\n}"))
      lines.append(
        place.file.standing(for: start, "if let member = \(list)(_name) { return member }"))
    }
    guard !lines.isEmpty else { return }
    let head = "\(overrideAccess) override func _member(named _name: String)"
    file.add(Self.function(head, lines, otherwise: "super._member(named: _name)"), to: type)
  }

  private static func function(_ head: String, _ lines: [String], otherwise: String) -> String {
    (["@MainActor \(head) -> _Member? {"] + lines + ["return \(otherwise)", "}"])
      .joined(separator: "\n")
  }

  private func entries(in module: Module) -> [String] {
    let visible = type.members.filter { exposes($0) || isOptionalMethod($0, in: module) }
    return visible.filter(canBeListed).map { member in
      let name = member.objectiveCName(in: file.tokens).quoted
      let value = member.isFunction ? method(member) : property(member)
      return file.standing(for: member.nameIndex, "if _name == \(name) { return \(value) }")
    }
  }

  /// Such a method is `@objc` without saying so.
  private func isOptionalMethod(_ member: Member, in module: Module) -> Bool {
    guard member.isFunction, !member.heading.isPrivate else { return false }
    let takesLayer = file.parameterTypes(of: member).first == "CALayer"
    return Self.applesOptionalMethods.contains(member.signature)
      || (takesLayer && Self.layerDelegateMethods.contains(member.signature))
      || module.members(named: member.name).contains {
        $0.isOptional && $0.member.signature == member.signature
          && $0.place.file.parameterTypes(of: $0.member) == file.parameterTypes(of: member)
      }
  }

  private func canBeListed(_ member: Member) -> Bool {
    let tokens = file.tokens
    let availability = member.heading.arguments(of: "@available", in: tokens)
    let isOnOtherActor = member.heading.parts.contains {
      $0.name.hasSuffix("Actor") && $0.name != "@MainActor"
    }
    guard !member.isStatic, !isOnOtherActor,
      tokens[member.nameIndex].kind == .word,
      !availability.contains("unavailable"), !availability.contains("deprecated")
    else { return false }
    if member.isProperty {
      let accessors = member.brace.flatMap(tokens.inside) ?? 0..<0
      return ["async", "throws"].allSatisfy { tokens.first($0, in: accessors) == nil }
    }
    return member.isForwardable(in: tokens)
      && ["async", "rethrows"].allSatisfy { tokens.first($0, in: member.tail) == nil }
  }

  private func method(_ member: Member) -> String {
    let arguments = file.parameterTypes(of: member).enumerated().map { index, type in
      let words = type.split(separator: " ").filter { $0 != "@escaping" }
      return "let a\(index): \(words.joined(separator: " ")) = try _arguments.at(\(index)); "
    }
    let call = "\(member.callPrefix(in: file.tokens))self.`\(member.name)`(\(member.arguments))"
    return ".method(taking: { _arguments in \(arguments.joined())return \(call) })"
  }

  private func property(_ member: Member) -> String {
    let value = "self.`\(member.name)`"
    let setter = member.isSettable(in: file.tokens) ? ", set: { \(value) = $0 }" : ""
    return ".property(isManaged: \(member.heading.has("@NSManaged")), get: { \(value) }\(setter))"
  }
}

import OnionskinLexer

// What a class gets from the Objective-C runtime: its root, stored and observed properties, and
// presentation copies.

extension Module.Place {
  /// What a generated override must be, to be as visible as its class.
  var overrideAccess: String { type.heading.access == "open" ? "open" : "public" }

  func rewriteSuperclass() {
    guard isClass, let index = type.inherited.first, let name = superclassName else { return }
    if name == "NSObject" {
      let isOnMainActor = type.heading.has("@MainActor")
      file.replace(index, with: isOnMainActor ? "_MainActorObject" : "ObjCObject")
      // Swift checks a class for being Sendable only if its superclass is `NSObject` itself.
      for index in type.inherited where file.tokens[index].text == "Sendable" && !isOnMainActor {
        if [",", ":"].contains(file.tokens[index - 1].text) {
          file.insert("@unchecked ", before: index)
        }
      }
    }
    // Their `init(coder:)` is a convenience, since a designated one would break released subclasses.
    let isAnimation =
      name.hasPrefix("CA") && (name.hasSuffix("Animation") || name.hasSuffix("Group"))
    guard isAnimation || name == "UIBezierPath" else { return }
    for index in type.body
    where file.tokens.texts(index..<index + 5) == ["super", ".", "init", "(", "coder"] {
      if let arguments = file.tokens.inside(index + 3) { file.blank(arguments) }
    }
  }

  /// An override of an Objective-C method may take a parameter of unknown nullability as not optional.
  func rewriteSelectorParameters() {
    for member in type.members
    where ["responds(to:)", "forwardingTarget(for:)"].contains(member.signature) {
      let type = member.parameters[0].type
      if member.heading.has("override"), file.tokens.texts(type) == ["Selector"] {
        file.insert("!", after: type.lowerBound)
      }
    }
  }

  func rewriteProperties(in module: Module) {
    for member in type.members where member.keyword == "var" {
      if member.heading.has("@NSManaged") {
        rewrite(managed: member)
      } else if member.heading.has("dynamic"), exposes(member), module.isObjectiveCClass(self) {
        announceChanges(of: member)
      }
    }
  }

  /// The layer keeps the value.
  private func rewrite(managed property: Member) {
    for part in property.heading.parts where ["@NSManaged", "weak", "unowned"].contains(part.name) {
      file.blank(part.range)
    }
    let key = property.objectiveCName(in: file.tokens).quoted
    let isWeak = property.heading.has("weak", "unowned")
    let accessors =
      " { get { _managedValue(forKey: \(key)) } "
      + "set { _setManagedValue(newValue, forKey: \(key), isWeak: \(isWeak)) } }"
    file.insert(accessors, after: property.range.upperBound - 1)
  }

  /// Tells observers as soon as the property is set.
  private func announceChanges(of property: Member) {
    let tokens = file.tokens
    guard !property.isStatic, !property.heading.has("lazy"), property.isSettable(in: tokens) else {
      return
    }
    let call = "didChangeValue(forKey: \(property.objectiveCName(in: tokens).quoted))"
    if let setter = property.accessor("set", in: tokens) ?? property.accessor("didSet", in: tokens)
    {
      file.insert(" defer { \(call) };", after: setter)
    } else if let observers = property.brace {
      file.insert(" didSet { \(call) } ", after: observers)
    } else {
      file.insert(" { didSet { \(call) } }", after: property.range.upperBound - 1)
    }
  }

  // MARK: Layers

  /// Makes `presentation()` give the class itself.
  func addPresentation(in module: Module) {
    guard isClass, isLayer(in: module) else { return }
    let isCopyable = isCopyable(in: module)
    let all = ([self] + module.extensions(of: self)).flatMap(\.type.members)
    let hasOwnProperties = type.members.contains { $0.isProperty && exposes($0) }
    var lines: [String] = []
    if isCopyable {
      lines.append("class var _copyableClass: AnyClass? { \(type.name).self }")
    }
    if isCopyable || hasOwnProperties, !all.contains(where: { $0.signature == "presentation()" }) {
      lines.append("func presentation() -> Self? { _presentation() }")
    }
    for line in lines { file.add("\(overrideAccess) override \(line)", to: type) }
  }

  private var copyingInitializer: Member? { type.members.first { $0.signature == "init(layer:)" } }

  private func isLayer(in module: Module) -> Bool {
    copyingInitializer?.heading.has("override") == true
      || module.roots(of: self).contains(where: Self.isApplesLayer)
  }

  private static func isApplesLayer(_ name: String) -> Bool {
    name.hasPrefix("CA") && name.hasSuffix("Layer")
  }

  /// Whether the class has a working `init(layer:)`. It inherits one only if it has no designated
  /// initialiser of its own.
  private func isCopyable(in module: Module) -> Bool {
    for place in module.lineage(of: [self]) {
      let tokens = place.file.tokens
      if let initializer = place.copyingInitializer {
        let traps = initializer.brace.map { tokens[$0 + 1].text == "fatalError" } ?? true
        return initializer.heading.has("override") && !traps
      }
      let members = place.type.members
      if members.contains(where: { $0.keyword == "init" && !$0.heading.has("convenience") }) {
        return false
      }
    }
    return module.roots(of: self).contains(where: Self.isApplesLayer)
  }
}

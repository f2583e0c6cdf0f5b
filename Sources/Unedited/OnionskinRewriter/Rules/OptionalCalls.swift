import OnionskinLexer

// The uses of optional methods. Protocols.swift writes what they become.

extension SourceFile {
  func rewriteOptionalCalls(in module: Module) {
    for index in tokens.indices where tokens[index - 1].text == "." && !isBlank(index) {
      let namesakes = module.members(named: tokens[index].text)
      let methods = namesakes.filter { $0.isOptional && $0.member.isFunction }
      // A closure that a property holds is used in the same ways.
      let properties = namesakes.filter(\.member.isProperty)
      if let method = method(calledAt: index, among: methods) {
        guard !isReceiver(before: index, ownerOfOneOf: properties) else { continue }
        castReceiver(before: index, to: "(any \(method.place.type.path))", in: module)
        rewriteCall(at: index)
      } else if isCallOfApplesMethod(at: index, hasNamesakeProperty: !properties.isEmpty) {
        replace(index + 1, with: "")
      } else if properties.isEmpty, !methods.isEmpty {
        rewriteReference(at: index, toOneOf: methods)
      }
    }
  }

  /// The optional methods of Apple's delegates have defaults, and so are called plainly.
  private func isCallOfApplesMethod(at index: Int, hasNamesakeProperty: Bool) -> Bool {
    guard tokens.texts(index + 1..<index + 3) == ["?", "("], tokens[index + 1].isAttached else {
      return false
    }
    let name = tokens[index].text
    // A property of such a name holds the view itself, and not a closure.
    if ["tableView", "collectionView", "textField"].contains(name) { return true }
    let prefixes = [
      "animationDidSt", "numberOfSections", "scrollViewDid", "scrollViewWill", "textFieldDid",
      "textFieldShould", "textViewDid",
    ]
    return !hasNamesakeProperty && prefixes.contains(where: name.hasPrefix)
  }

  /// An `AnyObject` can be sent the methods of `NSObject` too, as the target of a weak proxy is.
  func rewriteCallsOfAnyObject(in module: Module) {
    for index in tokens.indices where tokens[index - 1].text == "." && !isBlank(index) {
      guard ["perform", "responds"].contains(tokens[index].text),
        !module.members(named: tokens[index].text).contains(where: \.isOptional)
      else { continue }
      castReceiver(before: index, to: "NSObject", in: module)
    }
  }

  private func method(calledAt index: Int, among methods: [Module.Entry]) -> Module.Entry? {
    let mark = tokens[index + 1]
    guard ["?", "!"].contains(mark.text), mark.isAttached else { return nil }
    if tokens[index + 2].text == "{" { return methods.first { $0.member.labels.count == 1 } }
    guard let labels = labels(ofCallAt: index + 2) else { return nil }
    let hasClosure = tokens[tokens.skipping(index + 2)].text == "{"
    return methods.first {
      $0.member.labels == labels || (hasClosure && $0.member.labels.dropLast() == labels[...])
    }
  }

  /// Whether a receiver is `self`, or is declared in this file as an owner of one of some properties.
  private func isReceiver(before index: Int, ownerOfOneOf properties: [Module.Entry]) -> Bool {
    guard !properties.isEmpty else { return false }
    let isUnwrapped = ["?", "!"].contains(tokens[index - 2].text)
    let receiver = tokens[index - (isUnwrapped ? 3 : 2)].text
    let owners = properties.map(\.place.type.name.lastComponent)
    return receiver == "self"
      || tokens.indices.contains { name in
        guard tokens[name].text == receiver else { return false }
        let sign = tokens[name + 1].text
        let word = tokens[name + 2].text
        let isSelf =
          sign == "=" && word == "self" && ["let", "var"].contains(tokens[name - 1].text)
        return (isSelf && ![".", "?"].contains(tokens[name + 3].text))
          || ([":", "="].contains(sign) && owners.contains(word))
      }
  }

  private func rewriteCall(at index: Int) {
    let end = tokens.skipping(index + 2)
    // The call was optional, so what follows it is part of the chain.
    if tokens[index + 1].text == "!" || tokens[end].text == "." {
      insert(tokens[index + 1].text, after: end - 1)
    }
    replace(index, with: optionalCallName(of: tokens[index].text))
    replace(index + 1, with: "")
  }

  /// Objective-C lets an `AnyObject` be sent any method. An outlet for a delegate is often one.
  private func castReceiver(before index: Int, to type: String, in module: Module) {
    let properties = module.members(named: tokens[index - 3].text).filter(\.member.isProperty)
    let isAnyObject = properties.contains {
      $0.place.file.tokens[$0.member.nameIndex + 2].text == "AnyObject"
    }
    guard isAnyObject, tokens[index - 2].text == "?" else { return }
    insert("._conforming(to: \(type).self)", after: index - 3)
  }

  /// A method that is named and not called: `if let f = delegate.f`, or `delegate.f != nil`.
  private func rewriteReference(at index: Int, toOneOf methods: [Module.Entry]) {
    let next = tokens.skippingArguments(of: index)
    let labels = next > index + 1 ? tokens.texts(index + 2..<next - 1) : nil
    guard labels == nil || labels?.last == ":" else { return }
    let method = methods.first { entry in
      labels.map { $0.filter { $0 != ":" } == entry.member.labels } ?? true
    }
    let words = tokens.texts(next..<next + 3)
    let isTested = words == ["!", "=", "nil"] || words.prefix(2) == ["==", "nil"]
    guard let method, isTested || isBound(endingAt: index, before: next) else { return }
    if !isTested, method.member.hasOptionalReference(in: method.place.file.tokens) {
      return replace(index..<next, with: optionalReferenceName(of: method.member))
    }
    let message =
      "Onionskin cannot tell whether the optional method '\(tokens[index].text)' exists without calling it. Call it with ?, and test the result."
    refuse(at: index, message)
  }

  /// Whether a chain of members is the whole value of an `if let` or a `guard let`.
  private func isBound(endingAt index: Int, before next: Int) -> Bool {
    var start = index
    while tokens[start].kind == .word || [".", "?", "!"].contains(tokens[start].text) { start -= 1 }
    return tokens[start].text == "=" && ["if", "guard", ","].contains(tokens[start - 3].text)
      && ["{", ",", "else"].contains(tokens[next].text)
  }
}

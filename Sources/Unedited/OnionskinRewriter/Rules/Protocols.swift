import OnionskinLexer

// An optional method becomes one that throws, with a default that does. A type that has the method
// still satisfies the requirement, and `delegate.f?(x)` becomes `delegate._optional_f(x)`, which is
// `try? f(x)`. An optional property is read in the same way, under its own name.

func optionalCallName(of method: String) -> String { "_optional_" + method }

/// The property that stands for an optional method which is named and not called.
func optionalReferenceName(of method: Member) -> String {
  (["_reference", method.name] + method.labels).joined(separator: "_").filter { $0 != "`" }
}

extension Member {
  /// Only a method with no result can seem to be there when it is not.
  func hasOptionalReference(in tokens: Tokens) -> Bool {
    isForwardable(in: tokens) && tail.isEmpty && !isStatic
  }
}

extension Module.Place {
  func rewriteProtocol() {
    guard isProtocol, type.heading.has("@objc") else { return }
    let optionals = type.members.filter { $0.heading.has("optional") }
    let inherited = type.inherited.map { file.tokens[$0].text }
    // Objective-C's protocols are for classes, and so may be held weakly.
    var bases = inherited.contains("AnyObject") || inherited.contains("class") ? [] : ["AnyObject"]
    if optionals.contains(where: \.isProperty) {
      bases.append(baseProtocol)
      file.append(file.standing(for: type.nameEnd, "\(access)protocol \(baseProtocol) {}"))
    }
    if !bases.isEmpty {
      let list = (inherited.isEmpty ? ": " : ", ") + bases.joined(separator: ", ")
      file.insert(list, after: type.inherited.last ?? type.nameEnd - 1)
    }
    for member in optionals {
      for part in member.heading.parts where part.name == "optional" { file.blank(part.range) }
      let lines = member.isProperty ? rewrite(property: member) : rewrite(method: member)
      file.append(file.standing(for: member.nameIndex, lines))
    }
  }

  private var access: String { type.heading.access == "public" ? "public " : "" }

  /// Holds the defaults of properties, as one type cannot have two properties of one name.
  private var baseProtocol: String { "_Defaults_" + type.path.filter { $0 != "." } }

  private func rewrite(method: Member) -> String {
    let tokens = file.tokens
    let arrow = tokens.first("->", in: method.tail)
    let result = arrow.map { file.oneLine($0 + 1..<method.tail.upperBound) } ?? "Void"
    let optional = result.last == "?" || result.last == "!" ? result : "(\(result))?"
    let isAsync = tokens.first("async", in: method.tail) != nil
    if tokens.first("throws", in: method.tail) == nil {
      file.insert(" throws", after: (arrow ?? method.tail.upperBound) - 1)
    }
    let head = "\(access)\(method.isStatic ? "static " : "")func"
    let list = "(\(file.parameterList(of: method)))" + (isAsync ? " async" : "")
    let call = "\(isAsync ? "await " : "")self.`\(method.name)`(\(method.arguments))"
    let name = method.objectiveCName(in: tokens).quoted
    return "extension \(type.path) { "
      + "\(head) `\(method.name)`\(list) throws -> \(result) { throw _Unimplemented(\(name), in: self) }; "
      + "@discardableResult \(head) \(optionalCallName(of: method.name))\(list) -> \(optional) "
      + "{ try? \(call) }; \(reference(to: method, call: call)) }"
  }

  private func reference(to method: Member, call: String) -> String {
    guard method.hasOptionalReference(in: file.tokens) else { return "" }
    let types = file.parameterTypes(of: method)
    let names = types.indices.map { "a\($0)" }.joined(separator: ", ")
    return
      "var \(optionalReferenceName(of: method)): ((\(types.joined(separator: ", "))) -> Void)? "
      + "{ { (\(names)) in _assumingItExists(\(method.name.quoted)) { try \(call) } } }"
  }

  /// Like Objective-C's, it cannot be set through the protocol.
  private func rewrite(property: Member) -> String {
    let end = property.brace ?? property.range.upperBound
    let value = file.valueType(of: property)
    let name = "`\(property.name)`"
    let key = property.objectiveCName(in: file.tokens).quoted
    file.insert("@_disfavoredOverload ", before: property.range.lowerBound)
    file.replace(end.upTo(property.range.upperBound), with: "{ get throws }")
    return "extension \(baseProtocol) { @_disfavoredOverload \(access)var \(name): \(value) "
      + "{ get throws { throw _Unimplemented(\(key), in: self) } } }; "
      + "extension \(type.path) { \(access)var \(name): (\(value))? "
      + "{ do { let value: \(value) = try self.\(name); return value } catch { return nil } } }"
  }
}

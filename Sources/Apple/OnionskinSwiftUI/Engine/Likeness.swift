/// A value that knows better than its fields whether another stands for the same thing.
protocol CustomLikeness {
  func isLike(_ other: Self) -> Bool
}

/// Whether a body that was given one value would see no difference in the other.
///
/// As in SwiftUI, values compare by `==` or else field by field, and objects by identity. In doubt
/// they differ, which only runs a body again. Padding is never compared, so the answer is the same
/// in every run.
func areAlike(_ a: Any, _ b: Any) -> Bool {
  guard type(of: a) == type(of: b) else { return false }
  if type(of: a) is AnyClass { return a as AnyObject === b as AnyObject }
  if let a = a as? any CustomLikeness { return a.isLike(any: b) }
  if let a = a as? any Equatable { return a.isEqual(toAny: b) }
  if let a = a as? any Any.Type { return a == b as? any Any.Type }
  let mirrors = (Mirror(reflecting: a), Mirror(reflecting: b))
  guard mirrors.0.children.count == mirrors.1.children.count else { return false }
  switch mirrors.0.displayStyle {
  case .struct where !(a is any CustomReflectable):
    // The type is opened, and not the value, since the value may be wrapped in two existentials.
    func compare<Owner>(_: Owner.Type) -> Bool {
      guard let a = a as? Owner, let b = b as? Owner else { return false }
      return haveLikeFields(a, b, mirrors)
    }
    return _openExistential(type(of: a), do: compare)
  case .enum where mirrors.0.children.isEmpty:
    // The text is the name of the case, unless the type writes its own.
    let writesItself =
      a is any CustomStringConvertible || a is any CustomDebugStringConvertible
      || a is any TextOutputStreamable || a is any CustomReflectable
    return !writesItself && "\(a)" == "\(b)"
  case .enum, .optional, .tuple, .collection:
    return zip(mirrors.0.children, mirrors.1.children).allSatisfy {
      $0.label == $1.label && areAlike($0.value, $1.value)
    }
  default:
    return false
  }
}

private func haveLikeFields<Owner>(_ a: Owner, _ b: Owner, _ mirrors: (Mirror, Mirror)) -> Bool {
  let fields = Field.all(of: Owner.self)
  guard fields.count == mirrors.0.children.count else { return false }
  return zip(fields, zip(mirrors.0.children, mirrors.1.children)).allSatisfy { field, pair in
    // A mirror wraps each closure in a new one.
    field.isFunction ? field.holdsSameFunction(in: a, and: b) : areAlike(pair.0.value, pair.1.value)
  }
}

extension CustomLikeness {
  fileprivate func isLike(any other: Any) -> Bool { (other as? Self).map(isLike) ?? false }
}

extension Equatable {
  func isEqual(toAny other: Any) -> Bool { self == other as? Self }
}

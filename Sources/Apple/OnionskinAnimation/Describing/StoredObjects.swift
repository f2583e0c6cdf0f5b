import OnionskinSupport
@_spi(Reflection) import Swift

/// Finds the objects in the stored properties of the user's classes.
///
/// A `Mirror` would end the process at an `unowned` property whose object is gone. So a single
/// reference is read only as an address, which callers compare with those of objects that they hold.
enum StoredObjects {
  private struct Field {
    let name: String
    let offset: Int
    /// Nil for a single reference.
    let list: (any ObjectList.Type)?
  }

  private struct Layout {
    /// Whether the class is one of Apple's names, or a part of one.
    let isBuiltIn: Bool
    /// With those that it inherits from the user's classes.
    let fields: [Field]
    /// How many stored properties it has of any type, with all that it inherits.
    let count: Int
  }

  private static let builtInModules = [
    "OnionskinAnimation.", "OnionskinViews.", "OnionskinSwiftUI.", "Foundation.",
  ]
  /// `classType` and `ignoreUnknown`, whose own names are not safe to use under strict concurrency.
  private static var anyClassField: _EachFieldOptions { _EachFieldOptions(rawValue: 0b11) }
  private static let known = Locked<[ObjectIdentifier: Layout]>([:])

  static func isBuiltIn(_ type: AnyClass) -> Bool { layout(of: type).isBuiltIn }

  /// Calls `visit` with each object's address and what the class calls it, such as `dots[2]`.
  static func forEach(in holder: AnyObject, _ visit: (UInt, () -> String) -> Void) {
    let start = UnsafeRawPointer(Unmanaged.passUnretained(holder).toOpaque())
    for field in layout(of: type(of: holder)).fields {
      guard let list = field.list else {
        visit(start.load(fromByteOffset: field.offset, as: UInt.self)) { field.name }
        continue
      }
      for (index, address) in list.addresses(inListAt: start + field.offset).enumerated() {
        visit(address) { "\(field.name)[\(index)]" }
      }
    }
    withExtendedLifetime(holder) {}
  }

  static func address(of object: AnyObject) -> UInt { UInt(bitPattern: ObjectIdentifier(object)) }

  private static func layout(of type: AnyClass) -> Layout {
    if let layout = known.withLock({ $0[ObjectIdentifier(type)] }) { return layout }
    let inherited = _getSuperclass(type).map(layout(of:))
    let isBuiltIn = builtInModules.contains(where: String(reflecting: type).hasPrefix)
    var fields = inherited?.fields ?? []
    var count = 0
    _forEachField(of: type, options: anyClassField) { name, offset, type, _ in
      count += 1
      let list = type as? any ObjectList.Type
      let holdsObjects = list != nil || type is AnyClass || type is any OptionalObject.Type
      guard !isBuiltIn, count > inherited?.count ?? 0, holdsObjects else { return true }
      let name = String(cString: name).replacing("$__lazy_storage_$_", with: "")
      fields.append(Field(name: name, offset: offset, list: list))
      return true
    }
    let layout = Layout(isBuiltIn: isBuiltIn, fields: fields, count: count)
    known.withLock { $0[ObjectIdentifier(type)] = layout }
    return layout
  }
}

private protocol OptionalObject {}

extension Optional: OptionalObject where Wrapped: AnyObject {}

private protocol ObjectList: SendableMetatype {
  var addresses: [UInt] { get }
}

extension ObjectList {
  fileprivate static func addresses(inListAt place: UnsafeRawPointer) -> [UInt] {
    place.load(as: Self.self).addresses
  }
}

extension Array: ObjectList where Element: AnyObject {
  fileprivate var addresses: [UInt] { map(StoredObjects.address) }
}

extension Optional: ObjectList where Wrapped: ObjectList {
  fileprivate var addresses: [UInt] { self?.addresses ?? [] }
}

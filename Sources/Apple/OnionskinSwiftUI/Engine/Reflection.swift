import OnionskinSupport
@_spi(Reflection) import Swift

// All of the module's unsafe pointers and compiler tricks.

/// One stored property of a struct.
struct Field: Sendable {
  let type: any Any.Type
  let isFunction: Bool
  private let offset: Int

  private static let known = Locked<[ObjectIdentifier: [Field]]>([:])

  /// The stored properties of a struct, in order; none for any other type.
  static func all(of owner: any Any.Type) -> [Field] {
    known.withLock { known in
      if let fields = known[ObjectIdentifier(owner)] { return fields }
      var fields: [Field] = []
      // For a class or an enum, it visits nothing.
      _forEachField(of: owner) { _, offset, type, kind in
        fields.append(Field(type: type, isFunction: kind == .function, offset: offset))
        return true
      }
      known[ObjectIdentifier(owner)] = fields
      return fields
    }
  }

  /// Changes the field, which must be one of `Owner` and of the type `Value`.
  func modify<Owner, Value>(_: Value.Type, in owner: inout Owner, _ change: (inout Value) -> Void) {
    withUnsafeMutablePointer(to: &owner) { start in
      change(&(UnsafeMutableRawPointer(start) + offset).assumingMemoryBound(to: Value.self).pointee)
    }
  }

  /// Whether two structs hold the very same closure in the field: its code and its captures.
  func holdsSameFunction<Owner>(in a: Owner, and b: Owner) -> Bool {
    func words(of owner: Owner) -> (UInt, UInt) {
      withUnsafeBytes(of: owner) { $0.loadUnaligned(fromByteOffset: offset, as: (UInt, UInt).self) }
    }
    let isWhole = offset + MemoryLayout<(UInt, UInt)>.size <= MemoryLayout<Owner>.size
    return isWhole && words(of: a) == words(of: b)
  }
}

/// Runs the user's main-actor code on a value that is not `Sendable`. See `asMainActor(_:)`.
func asMainActor<Input, Output>(_ input: Input, _ body: @MainActor (Input) -> Output) -> Output {
  withoutActuallyEscaping(body) { unsafeBitCast($0, to: ((Input) -> Output).self)(input) }
}

/// Carries a value into a `Sendable` closure. That is safe, as only the stage will call the
/// closure.
struct OnStage<Value>: @unchecked Sendable {
  let value: Value

  init(_ value: Value) { self.value = value }
}

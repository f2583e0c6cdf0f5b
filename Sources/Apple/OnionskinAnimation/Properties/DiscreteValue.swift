/// The type of a property that cannot be animated.
protocol DiscreteValue: Equatable, Sendable {
  /// The value that user code means by what it passed to `setValue(_:forKey:)`, if that fits.
  static func value(of object: Any) -> Self?
  /// The value as user code expects it from `value(forKey:)`.
  var object: Any { get }
  /// The type that user code must pass.
  static var typeName: String { get }
  /// The value as a golden's description keeps it.
  var words: Reading.Words { get }
}

extension DiscreteValue {
  static func value(of object: Any) -> Self? { object as? Self }
  var object: Any { self }
  static var typeName: String { "a \(Self.self)" }
}

/// One of Core Animation's named constants. By key, its name serves as well.
protocol NamedConstant: RawRepresentable, Hashable, DiscreteValue where RawValue == String {
  init(rawValue: String)
}

extension NamedConstant {
  static func value(of object: Any) -> Self? {
    object as? Self ?? (object as? String).map(Self.init(rawValue:))
  }
}

extension String: DiscreteValue {}

extension Bool: DiscreteValue {
  static func value(of object: Any) -> Bool? { Double(number: object).map { $0 != 0 } }
}

extension UInt32: DiscreteValue {
  static func value(of object: Any) -> UInt32? {
    Double(number: object).flatMap(UInt32.init(exactly:))
  }
}

extension CACornerMask: DiscreteValue {
  static func value(of object: Any) -> CACornerMask? {
    object as? Self ?? UInt32.value(of: object).map { Self(rawValue: UInt($0)) }
  }
}

/// The painted and empty lengths of a line.
struct DashPattern: DiscreteValue {
  let lengths: [Double]

  static func value(of object: Any) -> DashPattern? {
    guard case .stops(let lengths) = Value(object, like: .stops([])) else { return nil }
    return DashPattern(lengths: lengths)
  }

  var numbers: [NSNumber] { lengths.map { NSNumber(value: $0) } }
  var object: Any { numbers }
  static var typeName: String { "an array of numbers" }
}

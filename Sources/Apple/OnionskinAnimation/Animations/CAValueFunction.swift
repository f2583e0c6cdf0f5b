import OnionskinGeometry

/// The name of a value function.
public struct CAValueFunctionName: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// A turn about one axis, by a number of radians.
  public static let rotateX: Self = Self(rawValue: "rotateX"),
    rotateY: Self = Self(rawValue: "rotateY"), rotateZ: Self = Self(rawValue: "rotateZ")
  /// A scale of one axis, by a number.
  public static let scaleX: Self = Self(rawValue: "scaleX"),
    scaleY: Self = Self(rawValue: "scaleY"), scaleZ: Self = Self(rawValue: "scaleZ")
  /// A move along one axis, by a number.
  public static let translateX: Self = Self(rawValue: "translateX"),
    translateY: Self = Self(rawValue: "translateY"), translateZ: Self = Self(rawValue: "translateZ")
  /// A scale or a move of every axis, by an array of three numbers.
  public static let scale: Self = Self(rawValue: "scale"),
    translate: Self = Self(rawValue: "translate")
}

/// Converts numbers to a transform, so that an animation interpolates the numbers and not the
/// matrix. That lets a rotation go past half a turn.
open class CAValueFunction: NSObject, @unchecked Sendable {
  private enum Kind { case rotation, scale, translation }

  /// The name.
  public let name: CAValueFunctionName
  private let kind: Kind
  /// The one axis that it acts on; nil for all three.
  private let axis: Int?

  /// Creates the function with a name, if there is one.
  public init?(name: CAValueFunctionName) {
    let table: [(kind: Kind, names: [CAValueFunctionName])] = [
      (.rotation, [.rotateX, .rotateY, .rotateZ]), (.scale, [.scaleX, .scaleY, .scaleZ, .scale]),
      (.translation, [.translateX, .translateY, .translateZ, .translate]),
    ]
    guard let row = table.first(where: { $0.names.contains(name) }) else { return nil }
    self.name = name
    kind = row.kind
    axis = row.names.prefix(3).firstIndex(of: name)
  }

  var argumentTypeName: String { axis == nil ? "an array of three numbers" : "a number" }

  /// What user code passed, as lanes: the one number, or the three.
  func arguments(from object: Any) -> Value? {
    let objects = object as? [Any] ?? [object]
    let numbers = objects.compactMap(Double.init(number:))
    guard numbers.count == objects.count, numbers.count == (axis == nil ? 3 : 1) else { return nil }
    return .numbers(SIMD4(numbers + repeatElement(0, count: 4 - numbers.count)), .number)
  }

  /// The arguments that come nearest to a transform.
  func arguments(of value: Value) -> Value {
    guard case .transform(let transform) = value else { return value }
    let all =
      switch kind {
      case .rotation: transform.angles
      case .scale: transform.parts.scale
      case .translation: transform.parts.translation
      }
    return axis.map { .number(all[$0]) } ?? .numbers(SIMD4(all, 0), .number)
  }

  func transform(of arguments: Value) -> Value {
    let lanes = arguments.lanes
    var all = SIMD3(lanes.x, lanes.y, lanes.z)
    if let axis {
      all = SIMD3(repeating: kind == .scale ? 1 : 0)
      all[axis] = kind == .rotation ? 1 : lanes.x
    }
    return switch kind {
    case .rotation: .matrix(Transform3D(angle: lanes.x, axis: all))
    case .scale: .matrix(Transform3D(scale: all))
    case .translation: .matrix(Transform3D(translation: all))
    }
  }
}

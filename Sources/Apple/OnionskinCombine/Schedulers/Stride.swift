/// The arithmetic that the spans of all built-in schedulers share. It is not for your code.
public protocol _BuiltInStride: SchedulerTimeIntervalConvertible, SignedNumeric, Comparable,
  Hashable,
  ExpressibleByFloatLiteral, Codable, Sendable
{
  /// The span in seconds.
  var _seconds: Double { get }
  /// Creates a span from seconds.
  init(_seconds: Double)
}

extension _BuiltInStride {
  /// A number of seconds.
  public static func seconds(_ s: Int) -> Self { Self(_seconds: Double(s)) }
  /// A number of seconds.
  public static func seconds(_ s: Double) -> Self { Self(_seconds: s) }
  /// A number of milliseconds.
  public static func milliseconds(_ ms: Int) -> Self { Self(_seconds: Double(ms) / 1e3) }
  /// A number of microseconds.
  public static func microseconds(_ us: Int) -> Self { Self(_seconds: Double(us) / 1e6) }
  /// A number of nanoseconds.
  public static func nanoseconds(_ ns: Int) -> Self { Self(_seconds: Double(ns) / 1e9) }

  /// Creates a span from seconds.
  public init(integerLiteral value: Int) { self = .seconds(value) }
  /// Creates a span from seconds.
  public init(floatLiteral value: Double) { self = .seconds(value) }
  /// Creates a span from whole seconds, unless there are too many.
  public init?<T: BinaryInteger>(exactly source: T) {
    guard let seconds = Double(exactly: source) else { return nil }
    self = .seconds(seconds)
  }

  /// Whether the first is shorter.
  public static func < (lhs: Self, rhs: Self) -> Bool { lhs._seconds < rhs._seconds }
  /// The sum.
  public static func + (lhs: Self, rhs: Self) -> Self { .seconds(lhs._seconds + rhs._seconds) }
  /// The difference.
  public static func - (lhs: Self, rhs: Self) -> Self { .seconds(lhs._seconds - rhs._seconds) }
  /// The product of the two numbers of seconds.
  public static func * (lhs: Self, rhs: Self) -> Self { .seconds(lhs._seconds * rhs._seconds) }
  /// Multiplies by a number of seconds.
  public static func *= (lhs: inout Self, rhs: Self) { lhs = lhs * rhs }

  /// About 30 years, which stands for never and leaves room to add to any clock.
  static var longestSeconds: Double { 1e9 }

  /// The span as a number that a clock can take. One that is not a number is a finding, and is 0.
  var usableSeconds: Double {
    guard _seconds.isNaN else {
      return max(-Self.longestSeconds, min(_seconds, Self.longestSeconds))
    }
    reportMistake(
      .invalidValue,
      "A scheduler was given a time that is not a number. Look for a division by zero.")
    return 0
  }

  var usableNanoseconds: Int { Int((usableSeconds * 1e9).rounded()) }
}

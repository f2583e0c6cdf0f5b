/// Elementary functions that give the same bits on every machine.
///
/// Use them in code that draws, in place of the C library's `sin` and `cos`, whose rounding differs
/// between systems. These use only operations that IEEE 754 defines exactly, and are accurate to a
/// few units in the last place.
public enum Math {
  /// The sine of an angle in radians.
  public static func sin(_ angle: Double) -> Double { sinCos(angle).sin }

  /// The cosine of an angle in radians.
  public static func cos(_ angle: Double) -> Double { sinCos(angle).cos }

  /// The tangent of an angle in radians.
  public static func tan(_ angle: Double) -> Double {
    let (sin, cos) = sinCos(angle)
    return sin / cos
  }

  /// Takes whole quarter turns off the angle, and sums the Taylor series of what is left, x:
  ///
  ///     sin x = x (1 − x²/(2·3) (1 − x²/(4·5) (…)))
  ///     cos x = 1 − x²/(1·2) (1 − x²/(3·4) (…))
  ///
  /// |x| is at most π/4, where nine terms reach the last bit. A quarter turn is the `Double` nearest
  /// π/2, so that its multiples give exactly 0 and ±1.
  package static func sinCos(_ angle: Double) -> (sin: Double, cos: Double) {
    guard angle.isFinite else { return (.nan, .nan) }
    let overOneTurn = 7.0
    let turn = abs(angle) > overOneTurn ? angle.truncatingRemainder(dividingBy: 2 * .pi) : angle
    let quarters = (turn / (.pi / 2)).rounded()
    let x = turn - quarters * (.pi / 2)
    var (sin, cos) = (1.0, 1.0)
    for n in stride(from: 18.0, to: 0, by: -2) {
      sin = 1 - sin * x * x / (n * (n + 1))
      cos = 1 - cos * x * x / (n * (n - 1))
    }
    sin *= x
    // The low two bits count quarter turns modulo 4, negative ones too.
    switch Int(quarters) & 3 {
    case 0: return (sin, cos)
    case 1: return (cos, -sin)
    case 2: return (-sin, -cos)
    default: return (-cos, sin)
    }
  }

  /// The angle of the vector (x, y), from -π to π; 0 for the zero vector.
  public static func atan2(_ y: Double, _ x: Double) -> Double {
    if x == 0 && y == 0 { return 0 }
    var t = abs(y) > abs(x) ? abs(x / y) : abs(y / x)
    // Halving the angle twice brings t under 0.2, where the series converges quickly.
    for _ in 0..<2 { t /= 1 + (1 + t * t).squareRoot() }
    // atan t = t (1 − t²/3 + t⁴/5 − …), summed from the smallest term.
    var sum = 0.0
    for n in stride(from: 25.0, to: 0, by: -2) { sum = 1 / n - sum * t * t }
    var angle = 4 * t * sum
    if abs(y) > abs(x) { angle = .pi / 2 - angle }
    if x < 0 { angle = .pi - angle }
    return y < 0 ? -angle : angle
  }

  /// The number e raised to `x`.
  public static func exp(_ x: Double) -> Double {
    // Past this, the result is too small or too large for a `Double`.
    let largestExponent = 746.0
    guard abs(x) < largestExponent else { return x < 0 ? 0 : x * .infinity }
    // With x = k ln 2 + r, the result is 2ᵏ times the Taylor series 1 + r (1 + r/2 (1 + r/3 (…))).
    let twos = (x / (ln2.high + ln2.low)).rounded()
    let rest = (x - twos * ln2.high) - twos * ln2.low
    var sum = 1.0
    for n in stride(from: 14.0, to: 0, by: -1) { sum = 1 + sum * rest / n }
    return Double(sign: .plus, exponent: Int(twos), significand: sum)
  }

  /// The natural logarithm.
  public static func log(_ x: Double) -> Double {
    guard x > 0, x.isFinite else { return x == 0 ? -.infinity : (x > 0 ? x : .nan) }
    let isHigh = x.significand > 2.0.squareRoot()
    let m = x.significand / (isHigh ? 2 : 1)
    let twos = Double(x.exponent + (isHigh ? 1 : 0))
    // With x = 2ᵏ m, ln x = k ln 2 + ln m, and ln m = 2 atanh t = 2t (1 + t²/3 + t⁴/5 + …).
    let t = (m - 1) / (m + 1)
    var sum = 0.0
    for n in stride(from: 23.0, to: 0, by: -2) { sum = 1 / n + sum * t * t }
    return twos * ln2.high + (twos * ln2.low + 2 * t * sum)
  }

  /// ln 2 in two parts, the first short enough that whole multiples of it are exact.
  private static let ln2 = (high: 0x1.62e42feep-1, low: 0x1.a39ef35793c76p-33)
}

import Foundation
import OnionskinDrawing
import OnionskinLayers
import OnionskinSupport

/// A property of an effect's style that `--set` can change.
struct Setting<Style>: Sendable {
  let key: String
  /// What the value must be, for error messages.
  let expectation: String
  let read: @Sendable (Style) -> String
  /// Returns false if the text is not a valid value.
  let write: @Sendable (inout Style, String) -> Bool

  private init<Value>(
    _ key: String, _ path: WritableKeyPath<Style, Value> & Sendable, expecting expectation: String,
    print: @escaping @Sendable (Value) -> String, parse: @escaping @Sendable (String) -> Value?
  ) {
    self.key = key
    self.expectation = expectation
    read = { print($0[keyPath: path]) }
    write = { style, text in parse(text).map { style[keyPath: path] = $0 } != nil }
  }

  init<Number: BinaryFloatingPoint>(
    _ key: String, _ path: WritableKeyPath<Style, Number> & Sendable,
    in range: ClosedRange<Double> = 0...10_000
  ) where Number: SendableMetatype {
    let bounds =
      "\(range.lowerBound.formatted(places: 3)) to \(range.upperBound.formatted(places: 3))"
    self.init(key, path, expecting: "a number from \(bounds)", print: { "\(Double($0))" }) { text in
      Double(text).flatMap { range.contains($0) ? Number($0) : nil }
    }
  }

  init(
    _ key: String, whole path: WritableKeyPath<Style, Int> & Sendable, in range: ClosedRange<Int>
  ) {
    self.init(
      key, path, expecting: "a whole number from \(range.lowerBound) to \(range.upperBound)",
      print: { "\($0)" }
    ) { text in
      Int(text).flatMap { range.contains($0) ? $0 : nil }
    }
  }

  init(_ key: String, text path: WritableKeyPath<Style, String> & Sendable) {
    self.init(key, path, expecting: "text", print: { $0 }, parse: { $0 })
  }

  init(_ key: String, _ path: WritableKeyPath<Style, Color> & Sendable) {
    self.init(
      key, path, expecting: "a colour, #rrggbb or #rrggbbaa", print: { CGColor($0).hex },
      parse: Color.init(hex:))
  }

  init(_ key: String, _ path: WritableKeyPath<Style, CGColor?> & Sendable) {
    self.init(
      key, path, expecting: "a colour, #rrggbb or #rrggbbaa, or none", print: { $0?.hex ?? "none" }
    ) { text in
      text == "none" ? .some(nil) : Color(hex: text).map(CGColor.init)
    }
  }

  init(_ key: String, seconds path: WritableKeyPath<Style, Double> & Sendable) {
    self.init(key, path, in: 0.001...3600)
  }

  init(_ key: String, _ path: WritableKeyPath<Style, CGColor> & Sendable) {
    self.init(key, path, expecting: "a colour, #rrggbb or #rrggbbaa", print: \.hex) {
      Color(hex: $0).map(CGColor.init)
    }
  }

  init<Choice: RawRepresentable<String> & CaseIterable & SendableMetatype>(
    _ key: String, _ path: WritableKeyPath<Style, Choice> & Sendable
  ) {
    let choices = Choice.allCases.map(\.rawValue).joined(separator: ", ")
    self.init(
      key, path, expecting: "one of: \(choices)", print: { $0.rawValue },
      parse: { Choice(rawValue: $0) })
  }
}

extension CGColor {
  fileprivate var hex: String {
    "#" + (0..<4).map { String(format: "%02x", Int((color.channels[$0] * 255).rounded())) }.joined()
  }
}

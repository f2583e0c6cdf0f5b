import OnionskinSupport

/// The text chunk that says what a golden holds.
package struct SheetLabel: Hashable, Sendable {
  static let keyword = "Onionskin"
  /// The latest format that can be read.
  package static let formatVersion = FilmWriter.Form.animation.rawValue
  /// Raised by any correction that changes what the same layer code draws.
  package static let rendererVersion = 2

  package let layout: SheetLayout
  /// The time of each frame; nil if the frames came without times.
  package let ticks: [Int]?
  package private(set) var renderer = SheetLabel.rendererVersion

  package init(layout: SheetLayout, ticks: [Int]?) {
    self.layout = layout
    self.ticks = ticks
  }

  package var seconds: [Double]? { ticks?.map { Time(ticks: Double($0)).seconds } }

  func text(for form: FilmWriter.Form) -> String {
    let lines = [
      "format \(form.rawValue)", "renderer \(renderer)",
      "frame \(layout.frameWidth) \(layout.frameHeight)",
      "count \(layout.count)", ticks.map { "ticks " + $0.map(String.init).joined(separator: " ") },
    ]
    return lines.compactMap { $0 }.joined(separator: "\n")
  }

  /// Reads a label. Lines with unknown keys are passed over, so that later versions can add some.
  package init(text: String, path: String) throws {
    var fields: [Substring: [Int?]] = [:]
    for line in text.split(whereSeparator: \.isNewline) {
      let words = line.split(separator: " ")
      if let key = words.first { fields[key] = words.dropFirst().map { Int($0) } }
    }
    func numbers(_ key: Substring, _ count: Int) throws -> [Int] {
      guard let found = fields[key], found.count == count,
        case let numbers = found.compactMap({ $0 }),
        numbers.count == count, numbers.allSatisfy({ $0 >= 0 })
      else { throw Self.damage(at: path, "its '\(key)' line is missing or wrong") }
      return numbers
    }
    let format = try numbers("format", 1)[0]
    guard format <= Self.formatVersion else {
      throw NewerFormat(path: path, format: format, known: Self.formatVersion)
    }
    let frame = try numbers("frame", 2)
    let count = try numbers("count", 1)[0]
    guard let layout = try? SheetLayout(frameWidth: frame[0], frameHeight: frame[1], count: count)
    else {
      throw Self.damage(at: path, "its frame size or count is out of range")
    }
    self.init(layout: layout, ticks: fields["ticks"] == nil ? nil : try numbers("ticks", count))
    renderer = try numbers("renderer", 1)[0]
  }

  static func damage(at path: String, _ detail: String) -> Problem {
    Problem(
      "\(path) has a damaged Onionskin label: \(detail). Restore it from version control, or make it again."
    )
  }
}

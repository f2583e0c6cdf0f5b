import OnionskinDrawing
import OnionskinLayers
import OnionskinSupport

/// Something that happens to an effect at a time.
package struct Event: Hashable, Sendable {
  package let time: Double
  package let name: String

  package init(_ time: Double, _ name: String) {
    self.time = time
    self.name = name
  }
}

/// A value for a setting, as text.
package struct Assignment: Hashable, Sendable {
  package let key: String
  package let value: String

  package init(_ key: String, _ value: String) {
    self.key = key
    self.value = value
  }
}

/// What the event of a name does to an effect.
struct Trigger<Component>: Sendable {
  let name: String
  let send: @MainActor (Component) -> Void

  init(_ name: String, _ send: @escaping @MainActor (Component) -> Void) {
    self.name = name
    self.send = send
  }
}

/// An effect, with its settings and events by name.
package struct Subject: Sendable {
  /// An effect with its settings applied.
  enum Performer {
    /// Adds the effect to a stage, and returns a way to send it events.
    case layers(@MainActor (Stage) -> (_ event: String) -> Void)
    /// Gives the drawing at any time, for a size and the events that happen.
    case function((CGSize, [Event]) -> (Double) -> Drawing)
  }

  package let events: [String]
  /// Every setting with its default value.
  package let defaults: [Assignment]
  let performer: @Sendable ([Assignment]) throws -> Performer

  /// An effect made of layers.
  init<Style: Sendable, Component>(
    style: Style, settings: [Setting<Style>],
    events: [Trigger<Component>],
    make: @escaping @MainActor (Stage, Style) -> Component
  ) {
    self.init(style: style, settings: settings, events: events.map(\.name)) { style in
      .layers { stage in
        let component = make(stage, style)
        return { name in events.first { $0.name == name }?.send(component) }
      }
    }
  }

  init<Style: Sendable>(
    style: Style, settings: [Setting<Style>], events: [String],
    performer: @escaping @Sendable (Style) -> Performer
  ) {
    self.events = events
    defaults = settings.map { Assignment($0.key, $0.read(style)) }
    self.performer = { assignments in
      var style = style
      for assignment in assignments {
        guard let setting = settings.first(where: { $0.key == assignment.key }) else {
          throw Problem(unknown: "setting", assignment.key, valid: settings.map(\.key))
        }
        guard setting.write(&style, assignment.value) else {
          throw Problem(
            "The setting '\(setting.key)' takes \(setting.expectation), not '\(assignment.value)'.")
        }
      }
      return performer(style)
    }
  }
}

import OnionskinDrawing
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport

/// A named film of one effect.
package struct Scenario: Sendable {
  package let name: String
  package let subject: Subject
  package var size: CGSize
  package var scale = 2.0
  package var duration = 0.0
  package var fps = 30.0
  package var background: Color?
  package var settings: [Assignment] = []
  package var events: [Event] = []
  /// The findings that the scenario exists to show.
  package var allowed: Set<Finding.Kind> = []
  /// The sudden changes that its effect means to make.
  package var cuts: [Cut] = []

  /// The scenario with further settings and events, each checked against its effect.
  /// An event lengthens the film by its time, so that what it starts can settle.
  package func amended(settings: [Assignment] = [], events: [Event] = []) throws -> Scenario {
    if let unknown = events.first(where: { !subject.events.contains($0.name) }) {
      throw Problem(unknown: "event", unknown.name, valid: subject.events)
    }
    var copy = self
    copy.settings += settings
    copy.events += events
    copy.duration += events.map(\.time).max() ?? 0
    _ = try subject.performer(copy.settings)
    return copy
  }

  package func shot() throws -> Shot {
    try Shot(size: size, scale: scale, duration: duration, fps: fps)
  }

  /// - Parameter shot: The frames to take, in place of the scenario's own.
  @MainActor package func film(_ shot: Shot? = nil) throws -> Film {
    let shot = try shot ?? self.shot()
    return try play(shot) {
      try Film(shot, background: background, setUp: $0)
    } function: {
      Film(shot, background: background, drawing: $0)
    }
  }

  /// The film with the findings of its motion.
  @MainActor package func inspection() throws -> Film {
    let shot = try shot()
    return try play(shot) {
      try Film(inspecting: shot, cuts: cuts, setUp: $0)
    } function: {
      try Film(inspecting: shot, cuts: cuts, drawing: $0)
    }
  }

  @MainActor private func play(
    _ shot: Shot, layers: ((Stage) -> Void) throws -> Film,
    function: (@escaping (Double) -> Drawing) throws -> Film
  ) throws -> Film {
    let events = events.filter { Time(seconds: $0.time) <= shot.duration }
    switch try subject.performer(settings) {
    case .function(let make): return try function(make(shot.size, events))
    case .layers(let install):
      return try layers { stage in
        let send = install(stage)
        for event in events { stage.at(event.time) { send(event.name) } }
      }
    }
  }
}

import OnionskinDiff
import OnionskinDrawing
import OnionskinLayers
import OnionskinSupport

/// Frames with their times, made on demand. A film plays once, in order, on one thread.
package struct Film {
  package let label: SheetLabel
  package let picture: (_ index: Int) throws -> Picture
  /// Complete once the last picture has been taken.
  package var findings: () -> [Finding] = { [] }
  /// Whether anything was animated, which is known once the last picture has been taken.
  var wasAnimated: () -> Bool = { false }

  package init(label: SheetLabel, picture: @escaping (_ index: Int) throws -> Picture) {
    self.label = label
    self.picture = picture
  }

  /// A function from seconds to a drawing.
  package init(
    _ shot: Shot, background: Color? = nil, drawing: @escaping (Double) throws -> Drawing
  ) {
    var found: [Finding] = []
    self.init(label: shot.label) { index in
      let time = shot.times[index].seconds
      let content = try drawing(time)
      if !content.isFinite && found.isEmpty {
        found = [Finding(.invalidValue, time: time, message: Finding.notFinite)]
      }
      guard let background else { return .drawing(content, scale: shot.scale) }
      var backed = Drawing()
      // A point more than the size, since a frame is rounded up to whole pixels.
      let cover = Rect(
        width: shot.size.width + 1 / shot.scale, height: shot.size.height + 1 / shot.scale)
      backed.fill(Path(rect: cover), with: background)
      backed.draw(content)
      return .drawing(backed, scale: shot.scale)
    }
    findings = { found }
  }

  /// Layer code on a stage of its own.
  package init(
    _ shot: Shot, background: Color? = nil,
    onStrayChange: @escaping @Sendable (String) -> Void = { _ in },
    setUp: (Stage) throws -> Void
  ) throws {
    let run = StageRun(shot, onStrayChange: onStrayChange)
    try run.stage.setUp(setUp)
    self.init(shot, background: background) { seconds in
      try run.stage.advance(to: Time(seconds: seconds))
      return try run.stage.drawing()
    }
    findings = {
      run.stage.checkForStrayChanges()
      return run.stage.findings
    }
    wasAnimated = { run.stage.wasAnimated }
  }

  /// Draws every frame, holding only one.
  package func forEachFrame(_ body: (Frame) throws -> Void) throws {
    let projector = Projector(layout: label.layout)
    for index in 0..<label.layout.count { try body(projector.frame(of: picture(index))) }
  }

  /// Plays the film now, and returns a way to make a copy of it on another thread.
  package func recorded() throws -> @Sendable () -> Film {
    let label = label
    let pictures = try (0..<label.layout.count).map(picture)
    let findings = findings()
    let wasAnimated = wasAnimated()
    return {
      var film = Film(label: label) { pictures[$0] }
      film.findings = { findings }
      film.wasAnimated = { wasAnimated }
      return film
    }
  }
}

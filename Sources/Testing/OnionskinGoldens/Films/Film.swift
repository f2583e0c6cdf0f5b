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
  /// Complete once the last picture has been taken; nil for a film of bitmaps.
  package var record: () -> FilmRecord? = { nil }

  package init(label: SheetLabel, picture: @escaping (_ index: Int) throws -> Picture) {
    self.label = label
    self.picture = picture
  }

  /// A function from seconds to a drawing.
  package init(
    _ shot: Shot, background: Color? = nil, drawing: @escaping (Double) throws -> Drawing
  ) {
    var found: [Finding] = []
    var kept = FilmRecord(shot: shot, background: background)
    self.init(label: shot.label) { index in
      let time = shot.times[index].seconds
      let content = try drawing(time)
      if !content.isFinite && found.isEmpty {
        found = [Finding(.invalidValue, time: time, message: Finding.notFinite)]
      }
      kept.log.append([RenderNode](showing: content, size: shot.size), on: nil)
      return .drawing(kept.backed(content), scale: shot.scale)
    }
    findings = { found }
    record = { kept }
  }

  /// Layer code on a stage of its own.
  package init(
    _ shot: Shot, background: Color? = nil,
    onStrayChange: @escaping @Sendable (String) -> Void = { _ in },
    setUp: (Stage) throws -> Void
  ) throws {
    let run = StageRun(shot, onStrayChange: onStrayChange)
    var kept = FilmRecord(shot: shot, background: background)
    TreeLog.prepare(run.stage)
    try run.stage.setUp(setUp)
    self.init(label: shot.label) { index in
      try run.stage.advance(to: shot.times[index])
      let tree = try run.stage.tree()
      let content = try run.stage.drawing(of: tree)
      kept.log.append(tree, on: run.stage)
      return .drawing(kept.backed(content), scale: shot.scale)
    }
    record = { kept }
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
    let record = record()
    return {
      var film = Film(label: label) { pictures[$0] }
      film.findings = { findings }
      film.wasAnimated = { wasAnimated }
      film.record = { record }
      return film
    }
  }
}

import OnionskinCauses
import OnionskinDrawing
import OnionskinLayers

/// What a film keeps of how its frames were drawn, to describe and explain them.
package struct FilmRecord: Sendable {
  let shot: Shot
  let background: Color?
  package var log = TreeLog()

  /// The content over the background.
  func backed(_ content: Drawing) -> Drawing {
    guard let background else { return content }
    var backed = Drawing()
    // A point more than the size, since a frame is rounded up to whole pixels.
    let cover = Rect(
      width: shot.size.width + 1 / shot.scale, height: shot.size.height + 1 / shot.scale)
    backed.fill(Path(rect: cover), with: background)
    backed.draw(content)
    return backed
  }

  package func described() throws -> DescribedFilm {
    try DescribedFilm(log, label: shot.label, scale: shot.scale)
  }
}

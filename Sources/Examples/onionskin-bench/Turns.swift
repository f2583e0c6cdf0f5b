import Foundation
import OnionskinDiff
import OnionskinDrawing
import OnionskinSupport

/// Takes turns with a peer. For each line of input it draws a workload for that many seconds, and
/// prints the milliseconds of its fastest frame.
func takeTurns(at path: String) throws {
  let drawFrame =
    try path.hasSuffix(".json") ? paintedFrame(at: path) : solidFrame(Workload(path: path))
  while let seconds = readLine().flatMap(Double.init) {
    let least = try leastTime(
      on: CLOCK_PROCESS_CPUTIME_ID, seconds: seconds, leastRuns: 1, drawFrame)
    try FileHandle.standardOutput.write(contentsOf: Data("\(least)\n".utf8))
  }
}

/// Clears and fills a premultiplied frame on one thread, as the peers do.
func solidFrame(_ workload: Workload) throws -> () throws -> Void {
  let (width, height) = (workload.width, workload.height)
  try Bitmap.checkSize(width: width, height: height)
  var frame = Buffer<UInt32>()
  frame.reserve((width + 7) / 8 * 8 * height)
  return {
    try Rasterizer(threads: 1).render(
      workload.drawing, transform: .identity, width: width, height: height, into: frame.base)
  }
}

/// Draws a frame of a film, with straight alpha, as a golden assertion does. It is also saved beside
/// the workload, so that the peer's can be compared with it.
private func paintedFrame(at path: String) throws -> () throws -> Void {
  let workload = try PaintedWorkload(path: path)
  let drawing = try workload.drawing()
  try Bitmap(drawing, width: workload.side, height: workload.side).writePNG(to: path + ".png")
  let film = FilmRasterizer(width: workload.side, height: workload.side)
  // A film keeps nothing from the frame before if the scale differs at all.
  var scale = 1.0
  return {
    scale = scale == 1 ? scale.nextUp : 1
    try film.draw(drawing, scale: scale)
  }
}

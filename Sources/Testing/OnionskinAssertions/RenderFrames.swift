import OnionskinDiff
import OnionskinGoldens
import OnionskinLayers
import OnionskinSupport

/// What layer code drew at some chosen times.
public struct RenderedFrames: Sendable {
  /// One frame for each time.
  public let bitmaps: [Bitmap]
  /// What `assertGolden` would fail for, apart from the film being still or blank.
  public let findings: [Finding]
}

/// Plays layer code on a virtual clock, and returns its frames. It needs no golden and no test, and
/// writes no file.
///
/// A layer that is changed from outside the stage after this returns fails the whole process, as it
/// does after an assertion.
///
/// - Parameters:
///   - size: The size of a frame in points.
///   - scale: Pixels to a point.
///   - times: When to take each frame, in rising seconds. The last is the length of the film.
///   - setUp: Adds layers to the stage and schedules what happens to them.
/// - Returns: The frames, and what is wrong with the code.
/// - Throws: What `setUp` throws, or an error if an argument or the film is past a limit.
public func renderFrames(
  size: CGSize, scale: CGFloat = 2, times: [Double], _ setUp: (Stage) throws -> Void
) throws -> RenderedFrames {
  let strays = Locked((hasReturned: false, hasOccurred: false))
  let onStrayChange: @Sendable (String) -> Void = { message in
    let isTooLateForAFinding = strays.withLock {
      $0.hasOccurred = true
      return $0.hasReturned
    }
    if isTooLateForAFinding { TestRun.fail("renderFrames: \(message)") }
  }
  let shot = try Shot(size: size, scale: scale, seconds: times)
  let film = try Film(shot, onStrayChange: onStrayChange, setUp: setUp)
  var bitmaps: [Bitmap] = []
  try film.forEachFrame { bitmaps.append($0.bitmap) }
  let findings = film.findings()
  let hasStrayChange = strays.withLock {
    $0.hasReturned = true
    return $0.hasOccurred
  }
  // Asking again covers a change that came just after the first answer.
  return RenderedFrames(bitmaps: bitmaps, findings: hasStrayChange ? film.findings() : findings)
}

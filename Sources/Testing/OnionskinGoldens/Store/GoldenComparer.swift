import OnionskinDiff
import OnionskinFiles
import OnionskinSupport

/// Plays a film beside its golden, and writes it out only if they differ.
///
/// A film cannot be played twice, but its frames before the first difference are the golden's own.
struct GoldenComparer {
  /// Waking a thread costs more than decoding a frame of fewer pixels than this.
  private static var leastPixelsForThreads: Int { 1 << 17 }

  private let film: Film
  private let golden: Footage?
  private let output: () throws -> AtomicFile
  /// Nil once the film is known to differ.
  private var nextExpected: Footage.Player?
  private var writer: FilmWriter?
  private(set) var liveliness = Liveliness()

  /// - Parameters:
  ///   - golden: Nil if it is already known to differ.
  ///   - output: Starts the file for a film that differs.
  init(_ film: Film, golden: Footage?, output: @escaping () throws -> AtomicFile) {
    self.film = film
    self.golden = golden
    self.output = output
    nextExpected = try? golden?.play()
  }

  /// - Returns: Whether they are identical.
  mutating func play() throws -> Bool {
    let projector = Projector(layout: film.label.layout)
    for index in 0..<film.label.layout.count {
      let (frame, isSame) = try drawAndCompare(film.picture(index), with: projector)
      liveliness.see(frame)
      guard !isSame else { continue }
      nextExpected = nil
      if writer == nil { writer = try startWriting(after: index) }
      try writer?.append(frame.scanlines)
    }
    return writer == nil
  }

  /// Draws a frame while another core decodes the golden's. A damaged golden counts as different.
  private func drawAndCompare(_ picture: Picture, with projector: Projector) throws -> (
    Frame, isSame: Bool
  ) {
    guard let nextExpected else { return (try projector.frame(of: picture), false) }
    let layout = film.label.layout
    let isLarge = layout.frameWidth * layout.frameHeight >= Self.leastPixelsForThreads
    let (frame, expected) = try Parallel.both(
      threads: isLarge ? Parallel.threadCount : 1, { try projector.frame(of: picture) },
      { try? nextExpected() })
    guard let expected, expected.strayPixels == 0 else { return (frame, false) }
    // The frames before were equal, so only rows that either side changed can differ.
    let rows = frame.changedRows.hull(with: expected.changedRows)
    return (frame, (try? frame.scanlines.matches(expected, in: rows)) ?? false)
  }

  private func startWriting(after equalFrames: Int) throws -> FilmWriter {
    let writer = try FilmWriter(to: output(), label: film.label)
    guard equalFrames > 0, let next = try golden?.play() else { return writer }
    for _ in 0..<equalFrames { try writer.append(next()) }
    return writer
  }
}

extension Range<Int> {
  /// The least range that holds both.
  fileprivate func hull(with other: Range<Int>) -> Range<Int> {
    if isEmpty || other.isEmpty { return isEmpty ? other : self }
    return Swift.min(lowerBound, other.lowerBound)..<Swift.max(upperBound, other.upperBound)
  }
}

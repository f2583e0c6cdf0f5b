import OnionskinDiff
import OnionskinFiles
import OnionskinSupport

/// Plays a film beside its golden, and writes it out only if they differ.
///
/// A film cannot be played twice, but its frames before the first difference are the golden's own.
struct GoldenComparer {
  /// Waking a thread costs more than decoding fewer pixels than this.
  private static var leastPixelsForThread: Int { 1 << 15 }
  /// Frames of up to this many pixels are cheap to copy and hold.
  private static var mostPixelsInBatchedFrame: Int { 1 << 17 }
  /// How many comparers are playing, each on a core of its own.
  private static let playing = Locked(0)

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
    let hasSpareCore = Self.playing.withLock { playing in
      playing += 1
      return playing < Parallel.threadCount
    }
    defer { Self.playing.withLock { $0 -= 1 } }
    let layout = film.label.layout
    let projector = Projector(layout: layout)
    let batchLength = hasSpareCore ? sharedBatchLength : 1
    for start in stride(from: 0, to: layout.count, by: batchLength) {
      let batch = start..<min(start + batchLength, layout.count)
      let decoding = startDecoding(batch.count)
      let frames = try batch.map { try projector.frame(of: film.picture($0)) }
      for (index, frame) in zip(batch, frames) {
        try take(frame, at: index, expecting: decoding?.value?[index - start])
      }
    }
    return writer == nil
  }

  private var framePixels: Int { film.label.layout.frameWidth * film.label.layout.frameHeight }

  /// A sheet is decoded a row at a time, which is long enough to draw the row's frames.
  private var sharedBatchLength: Int {
    let isSheet = golden?.isAnimation == false
    return isSheet && framePixels <= Self.mostPixelsInBatchedFrame ? film.label.layout.columns : 1
  }

  /// The golden's next frames, which another core decodes while this one draws. They are nil if
  /// the golden is damaged, which counts as different.
  private func startDecoding(_ count: Int) -> Prefetch<[any Scanlines]?>? {
    guard let nextExpected else { return nil }
    return Prefetch(isWorthAThread: count * framePixels >= Self.leastPixelsForThread) {
      try? (0..<count).map { _ in try nextExpected() }
    }
  }

  private mutating func take(_ frame: Frame, at index: Int, expecting expected: (any Scanlines)?)
    throws
  {
    liveliness.see(frame)
    if writer == nil {
      if let expected, frame.matches(expected) { return }
      nextExpected = nil
      writer = try startWriting(after: index)
    }
    try writer?.append(frame.scanlines)
  }

  private func startWriting(after equalFrames: Int) throws -> FilmWriter {
    let writer = try FilmWriter(to: output(), label: film.label)
    guard equalFrames > 0, let next = try golden?.play() else { return writer }
    for _ in 0..<equalFrames { try writer.append(next()) }
    return writer
  }
}

extension Frame {
  /// The frames before both must have been equal, as only rows that either changed are compared.
  fileprivate func matches(_ expected: any Scanlines) -> Bool {
    let rows = changedRows.hull(with: expected.changedRows)
    return expected.strayPixels == 0 && (try? scanlines.matches(expected, in: rows)) == true
  }
}

extension Range<Int> {
  /// The least range that holds both.
  fileprivate func hull(with other: Range<Int>) -> Range<Int> {
    if isEmpty || other.isEmpty { return isEmpty ? other : self }
    return Swift.min(lowerBound, other.lowerBound)..<Swift.max(upperBound, other.upperBound)
  }
}

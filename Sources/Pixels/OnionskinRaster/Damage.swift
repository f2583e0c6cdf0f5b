import OnionskinImage

/// The part of a frame that must be painted: a box of whole blocks in each band.
struct Damage {
  private let frame: PixelBox
  private var boxes: [PixelBox]
  /// How many boxes have been added.
  private(set) var additions = 0

  /// Creates no damage.
  init(in frame: PixelBox) {
    self.frame = frame.inWholeBlocks
    boxes = Array(repeating: .empty, count: frame.bands.count)
  }

  /// The boxes that are not empty, from the top.
  var parts: [PixelBox] { boxes.filter { !$0.isEmpty } }

  mutating func add(_ box: PixelBox) {
    guard !box.isEmpty else { return }
    additions += 1
    let box = box.inWholeBlocks.intersection(frame)
    for band in box.bands { boxes[band] = boxes[band].union(box.part(inBand: band)) }
  }
}

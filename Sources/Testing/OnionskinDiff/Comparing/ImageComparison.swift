/// How two images or films differ.
public struct ImageComparison: Hashable, Sendable, Codable {
  /// The extent of one side.
  public struct Size: Hashable, Sendable, Codable, CustomStringConvertible {
    /// The width of a frame in pixels.
    public var width: Int
    /// The height of a frame in pixels.
    public var height: Int
    /// The number of frames.
    public var frames: Int

    /// The size in words.
    public var description: String {
      (frames == 1 ? "" : "\(frames) frames of ") + "\(width) x \(height)"
    }
  }

  /// The size of the expected side; that of its largest frame if they vary.
  public internal(set) var expected: Size
  /// The size of the actual side.
  public internal(set) var actual: Size
  /// The differences that were forgiven.
  public let tolerance: Tolerance
  /// The number of pixels that differ, and that the tolerance forgave.
  public internal(set) var forgivenPixels: Int = 0
  /// The explanations that the pixels bear out, if any.
  public internal(set) var diagnoses: [Diagnosis] = []
  /// If the motion is the same: by how many frames the actual is late, or early if negative.
  public internal(set) var lagFrames: Int = 0
  /// The colour spaces that the expected and actual sides declare, if they differ. That alone
  /// does not make the sides different.
  public internal(set) var colorSpaces: [String]?
  /// The number of pixels that count as different in each frame that both sides have.
  public internal(set) var framePixels: [Int] = []
  /// The time of each frame in seconds, if it is known.
  public internal(set) var times: [Double]?
  /// The box round every pixel that counts as different, in any frame.
  public internal(set) var bounds: PixelRegion?
  /// The separate areas of change, largest first; eight at most.
  public internal(set) var regions: [PixelRegion] = []
  /// The largest difference in any channel of a counted pixel, out of 255.
  public internal(set) var largestDelta: Int = 0
  /// Pixels that are not transparent on both sides, in the frames that differ.
  public internal(set) var drawnPixels: Int = 0
  /// Why the sides fail whatever their pixels: other sizes, frame counts or times.
  public internal(set) var mismatch: String?
  /// Pixels of either sheet's unused cells that have been drawn on.
  package var strayPixels = 0
  /// Nil if there are none, as in results that were stored without it.
  var uncomparedPaths: [String]?

  /// The paths of whatever lies in two folders of frames and is not named `.png`.
  public var uncomparedFiles: [String] { uncomparedPaths ?? [] }

  /// The number of pixels that count as different, over all frames.
  public var pixels: Int { framePixels.reduce(strayPixels, &+) }

  /// The frames that fail, counting from 0.
  public var failingFrames: [Int] {
    framePixels.indices.filter { framePixels[$0] > tolerance.maxPixels }
  }

  /// The first of the failing frames in which the most pixels differ.
  var worstFrame: Int? { failingFrames.max { framePixels[$0] < framePixels[$1] } }

  /// Whether the sides are the same.
  public var isSame: Bool { mismatch == nil && strayPixels == 0 && failingFrames.isEmpty }
}

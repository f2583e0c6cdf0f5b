import OnionskinFiles
import OnionskinSupport

/// Where the frames of an animated PNG lie in its file. Making one reads no pixels.
struct APNGIndex: Sendable {
  struct Frame: Sendable {
    let control: FrameControl
    /// The chunks that hold its compressed pixels.
    var parts: [Place] = []
  }

  /// A chunk that has not been read.
  struct Place: Sendable {
    let name: String
    /// The offsets of its data in the file.
    let range: Range<Int>
  }

  private let file: OpenFile
  private(set) var canvas = PixelBox.empty
  private(set) var frames: [Frame] = []
  /// The picture for programs that know nothing of animation, unless that is the first frame.
  private(set) var fallback: [Place] = []
  /// What follows the size in the header: the depth, the colour type and so on.
  private var pixelFormat: [UInt8] = []
  /// The palette and the transparency, which all frames share.
  private var colors: [Chunk] = []
  private var promisedCount: Int?
  /// The number that the next chunk of a frame must bear.
  private var sequence = 0
  private var hasSeenPixels = false

  var isDeep: Bool { pixelFormat.first == 16 }

  init(_ file: OpenFile) throws {
    self.file = file
    var place = try place(at: Chunk.signature.count)
    while place.name != "IEND" {
      try take(place)
      place = try self.place(at: place.range.upperBound + Chunk.checksumSize)
    }
    _ = try read(place)
    guard frames.count == promisedCount, !frames.isEmpty else {
      throw damage("it is animated, and has \(frames.count) of \(promisedCount ?? 0) frames")
    }
    if let empty = frames.firstIndex(where: \.parts.isEmpty) {
      throw damage("frame \(empty) has no pixels")
    }
  }

  /// Some compressed pixels as a PNG file of their own, which libpng can decode.
  func png(of parts: [Place], in box: PixelBox) throws -> [UInt8] {
    let header = Chunk("IHDR", [UInt8](bigEndianWords: box.width, box.height) + pixelFormat)
    let pixels = try parts.map { part in
      let data = try read(part).data
      return Chunk("IDAT", part.name == "fdAT" ? Array(data.dropFirst(4)) : data)
    }
    return Chunk.file(of: [header] + colors + pixels)
  }

  private mutating func take(_ place: Place) throws {
    switch place.name {
    case "IHDR" where pixelFormat.isEmpty: try takeHeader(read(place).data)
    case "PLTE" where !hasSeenPixels, "tRNS" where !hasSeenPixels: colors.append(try read(place))
    case "acTL" where promisedCount == nil:
      promisedCount = try read(place).data.bigEndianWord(at: 0)
    case "fcTL": try takeControl(at: place)
    case "IDAT" where sequence <= 1: takeDefaultImage(at: place)
    case "fdAT" where hasSeenPixels: try takeFrameData(at: place)
    case "IHDR", "PLTE", "tRNS", "acTL", "IDAT", "fdAT":
      throw damage("\(place.name) is out of place")
    default:
      // A name that begins with a capital says that the chunk cannot be passed over.
      guard place.name.first?.isLowercase == true else { throw damage("an unknown chunk") }
      _ = try read(place)
    }
  }

  private mutating func takeHeader(_ data: [UInt8]) throws {
    canvas = PixelBox(width: data.bigEndianWord(at: 0), height: data.bigEndianWord(at: 4))
    pixelFormat = Array(data.dropFirst(8))
    guard max(canvas.width, canvas.height) <= Limits.imageSide,
      canvas.width * canvas.height <= Limits.framePixels
    else {
      throw Problem(
        "\(file.path) has frames of \(canvas.width) x \(canvas.height) pixels, past the limit of \(Limits.framePixels) for an animation. Scale it down."
      )
    }
  }

  private mutating func takeControl(at place: Place) throws {
    try requireNextNumber(in: place)
    guard let control = FrameControl(data: try read(place).data) else {
      throw damage("frame \(frames.count) has an invalid fcTL chunk")
    }
    let fits = hasSeenPixels ? canvas.contains(control.box) : control.box == canvas
    guard fits, !control.box.isEmpty else {
      throw damage("frame \(frames.count) does not fit the image")
    }
    guard frames.count < Limits.frames else {
      throw Problem("\(file.path) has more than \(Limits.frames) frames. Split it.")
    }
    frames.append(Frame(control: control))
  }

  private mutating func takeDefaultImage(at place: Place) {
    hasSeenPixels = true
    if frames.isEmpty || !fallback.isEmpty {
      fallback.append(place)
    } else {
      frames[0].parts.append(place)
    }
  }

  private mutating func takeFrameData(at place: Place) throws {
    try requireNextNumber(in: place)
    guard let last = frames.indices.last, frames[last].parts.first?.name != "IDAT" else {
      throw damage("fdAT is out of place")
    }
    frames[last].parts.append(place)
  }

  /// The numbers show whether a program that knew nothing of animation has reordered the chunks.
  private mutating func requireNextNumber(in place: Place) throws {
    let number = try file.bytes(in: place.range.prefix(4))
    guard number == [UInt8](bigEndianWords: sequence) else {
      throw damage("its frames are out of order")
    }
    sequence += 1
  }

  private func place(at offset: Int) throws -> Place {
    let start = offset + Chunk.headSize
    guard start <= file.size else { throw damage("truncated") }
    let head = try file.bytes(in: offset..<start)
    let end = start + head.bigEndianWord(at: 0)
    guard end + Chunk.checksumSize <= file.size else { throw damage("truncated") }
    return Place(name: String(decoding: head.suffix(4), as: UTF8.self), range: start..<end)
  }

  private func read(_ place: Place) throws -> Chunk {
    let end = place.range.upperBound
    let chunk = Chunk(place.name, try file.bytes(in: place.range))
    let checksum = try file.bytes(in: end..<end + Chunk.checksumSize).bigEndianWord(at: 0)
    guard checksum == chunk.checksum else { throw damage("CRC error") }
    return chunk
  }

  private func damage(_ reason: String) -> Problem {
    PNGReader.problem(path: file.path, head: nil, reason: reason)
  }
}

import OnionskinDrawing
import OnionskinFiles
import OnionskinGeometry
import OnionskinSupport

/// The shapes of a vector file, in points from its top left corner.
struct VectorFile {
  /// Why a file gives no shapes. Each holds a phrase that completes a sentence about the file.
  enum Failure: Error {
    /// Something valid that is not drawn, such as "text".
    case unread(String)
    case damaged(String)
  }

  /// Bytes in a file, or in one of its streams once that is unpacked.
  static let mostBytes = 1 << 26
  /// Operators or elements that are drawn, counting each use of one that is shared.
  static let mostSteps = 1_000_000
  /// Objects or elements inside one another.
  static let greatestDepth = 64

  let drawing: Drawing
  let size: CGSize
  var flaws: [Flaw] = []

  init(_ drawing: Drawing, size: CGSize) throws {
    let sides = 0.01...CGFloat(Limits.frameSide)
    guard sides.contains(size.width), sides.contains(size.height), drawing.isFinite else {
      throw Failure.damaged("its size or one of its numbers is out of range")
    }
    self.drawing = drawing
    self.size = size
  }
}

extension Artwork {
  /// The shapes of a PDF or SVG file, or else a placeholder whose flaw says why there are none.
  static func reading(vectorFile path: String, isScalable: Bool) -> Artwork {
    let flaw: Flaw
    do {
      let bytes = try File.read(path, limit: VectorFile.mostBytes)
      let isPDF = path.lowercased().hasSuffix(".pdf")
      let file = try isPDF ? PDFPainter.read(bytes, path: path) : SVGPainter.read(bytes)
      return Artwork(
        file.drawing, size: file.size, scale: 1, isScalable: isScalable, flaws: file.flaws)
    } catch VectorFile.Failure.unread(let feature) {
      flaw = Flaw(unsupported: "imageFormat", "\(path) has \(feature). Export it as PNG.")
    } catch VectorFile.Failure.damaged(let cause) {
      let remedy = "Restore it from version control, or make it again."
      flaw = Flaw(damage: Problem("\(path) is damaged: \(cause). \(remedy)"))
    } catch {
      flaw = Flaw(damage: error)
    }
    return Artwork(.placeholder(for: flaw), scale: 1)
  }
}

extension Transform {
  /// From the six numbers that PDF and SVG both use.
  init(matrix numbers: [Double]) throws {
    guard numbers.count == 6 else {
      throw VectorFile.Failure.damaged("a matrix is not six numbers")
    }
    self.init(
      a: numbers[0], b: numbers[1], c: numbers[2], d: numbers[3], tx: numbers[4], ty: numbers[5])
  }
}

import OnionskinDiff
import OnionskinGoldens
import OnionskinSupport
import TestSupport

/// A film of a white dot that moves a pixel in each frame, at ten frames a second.
struct DotFilm {
  static let white: UInt32 = 0xFFFF_FFFF

  var width = 20, height = 12, count = 4
  /// The row that the dot moves along.
  var row = 0

  var frames: [Bitmap] {
    (0..<count).map { index in
      var pixels = [UInt32](repeating: 0, count: width * height)
      pixels[row * width + index % width] = Self.white
      return Bitmap(width: width, height: height, pixels: pixels)
    }
  }

  var film: Film {
    get throws {
      let frames = frames
      return try Film(duration: Double(count - 1) / 10, fps: 10) {
        frames[Int(($0 * 10).rounded())]
      }
    }
  }
}

extension Scratch {
  /// Compares a film with its golden in `Goldens`, as an assertion would.
  @discardableResult func verify(
    _ name: String, _ dot: DotFilm = DotFilm(), results: String = "results", records: Bool = false
  ) -> Verdict {
    var workspace = Workspace(goldens: self["Goldens"], results: self[results])
    workspace.record = records ? .all : .never
    var expectation = Expectation(name: name)
    expectation.isShownOff = true
    return workspace.verify(expectation) { try dot.film }
  }

  func record(_ name: String, _ dot: DotFilm = DotFilm()) {
    verify(name, dot, results: "recording", records: true)
  }

  func frames(of file: String) throws -> [Bitmap] {
    let footage = try Footage(file: self[file])
    let next = try footage.play()
    return try (0..<footage.count).map { _ in try next().bitmap() }
  }
}

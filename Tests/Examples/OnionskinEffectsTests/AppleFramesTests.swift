import Foundation
import OnionskinDiff
import OnionskinEffects
import OnionskinFiles
import OnionskinLayers
import TestSupport
import Testing

/// Compares the play button with snapshots of the original, drawn by Apple's Core Animation:
/// those of public-value-tech/play-button (MIT).
@Suite(
  .enabled(
    if: externalData("apple-frames") != nil, "Apple's frames are not here: see docs/contributing.md"
  ))
struct AppleFramesTests {
  typealias Mode = PlayButtonLayer.Mode
  static let folder = Folder(externalData("apple-frames") ?? "")
  static let files = (try? folder.files { $0.hasSuffix(".png") }) ?? []
  static let tests = Set(files.map { String($0.prefix { $0 != "." }) }).sorted()

  @Test(arguments: tests) func matches(test: String) throws {
    let frames = try Self.files.filter { $0.hasPrefix(test + ".") }.map { file in
      (
        label: file.split(separator: ".")[1].lowercased(),
        bitmap: try Bitmap(contentsOfPNG: Self.folder.path(of: file))
      )
    }
    let modes = test.dropFirst(4).components(separatedBy: "To").compactMap {
      Mode(rawValue: $0.lowercased())
    }
    guard let start = modes.first, frames.count > 1 else {
      for frame in frames {
        let error = try stillError(test: test, label: frame.label, apple: frame.bitmap)
        print("Play button, still \(test) \(frame.label): the worst pixel is \(error) off.")
        #expect(error <= 16, "\(frame.label)")
      }
      return
    }
    let rehearsal = try Rehearsal(width: 44, height: 44, scale: 2) { stage in
      let button = PlayButtonLayer(style: PlayButtonStyle(), mode: start)
      stage.root.backgroundColor = .black
      stage.root.addSublayer(button)
      if modes.count == 2 { button.setMode(modes[1]) }
    }
    // Frame i came from a live display link, within 70 ms of (i + 1) / 30 s.
    let ours = try (0...frames.count * 20 + 42).map { try rehearsal.bitmap(at: Double($0) / 600) }
    var worst = 0.0
    for frame in frames {
      let nominal = (try #require(Int(frame.label)) + 1) * 20
      let error = ours[max(0, nominal - 42)...nominal + 42].map(frame.bitmap.distance).min()
      #expect(try #require(error) <= 28, "frame \(frame.label)")
      worst = max(worst, error ?? 0)
    }
    print("Play button, moving \(test): the worst pixel is \(worst) off.")
  }

  private func stillError(test: String, label: String, apple: Bitmap) throws -> Double {
    var style = PlayButtonStyle()
    if test == "testStylingColors" {
      (style.playBackground, style.playTint) = (
        CGColor(srgbRed: 0, green: 122 / 255, blue: 1, alpha: 1), .white
      )
      style.pauseBackground = CGColor(srgbRed: 1, green: 149 / 255, blue: 0, alpha: 1)
    }
    let isFit = test.hasPrefix("testScaleAspectFit")
    let named =
      isFit ? [.play] : Mode.allCases.filter { (test.lowercased() + label).contains($0.rawValue) }
    let errors = try (named.isEmpty ? Mode.allCases : named).map { mode in
      try Rehearsal(width: Double(apple.width) / 2, height: Double(apple.height) / 2, scale: 2) {
        stage in
        let button = PlayButtonLayer(style: style, mode: mode)
        button.frame = stage.root.bounds
        stage.root.backgroundColor = isFit ? CGColor(srgbRed: 0, green: 0, blue: 1, alpha: 1) : nil
        stage.root.addSublayer(button)
      }.bitmap().distance(to: apple)
    }
    return errors.min() ?? .infinity
  }
}

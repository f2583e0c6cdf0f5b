import Foundation
import OnionskinDiff
import OnionskinFiles
import OnionskinSupport

/// Where `-o` sends a film: a folder of frames, an animated PNG or a sheet, by how the path ends.
package struct FilmOutput {
  private static let leastDigits = 4

  private let path: String
  private let label: SheetLabel
  /// Nil for a folder of frames.
  private let form: FilmWriter.Form?

  /// - Throws: If the film cannot go there. Nothing is written yet.
  package init(_ path: String, label: SheetLabel) throws {
    self.path = path
    self.label = label
    if path.hasSuffix("/") {
      form = nil
      try requireNoOtherFrames()
    } else if path.pngStem != nil {
      form = path.lowercased().hasSuffix(".apng") ? .animation : .sheet
    } else {
      throw Problem("Cannot tell what to write to '\(path)'. End it in .png, .apng or /.")
    }
  }

  var isSheet: Bool { form == .sheet }

  /// The paths that will be written.
  var files: [String] { form == nil ? frameNames.map { path + $0 } : [path] }

  /// Returns a function to call with each frame in turn.
  package func start() throws -> (any Scanlines) throws -> Void {
    if let form { return try FilmWriter(to: .at(path), label: label, form: form).append }
    var files = files[...]
    return { frame in
      if let file = files.popFirst() { try frame.bitmap().writePNG(to: file) }
    }
  }

  private var frameNames: [String] {
    let count = label.layout.count
    let digits = max(Self.leastDigits, String(count - 1).count)
    return (0..<count).map { String(format: "%0\(digits)d.png", $0) }
  }

  private func requireNoOtherFrames() throws {
    guard File.isDirectory(path) else { return }
    let others = try Set(Folder.names(in: path)).subtracting(frameNames)
    guard let frame = others.filter({ $0.pngStem.flatMap { UInt($0) } != nil }).min() else {
      return
    }
    throw Problem(
      "\(path) holds frames of a longer film, such as \(frame), which would be mixed with these. Empty it, or choose another folder."
    )
  }
}

extension Arguments {
  /// The value of `-o`, for a command that cannot do without it.
  package func output(of command: String) throws -> String {
    guard let output = text("--output") else {
      throw Problem("\(command) needs -o OUT. See `onionskin \(command) --help`.")
    }
    return output
  }
}

import OnionskinSupport
import OnionskinText

/// The fonts that can be asked for by name: the stage's, those of iOS, and the registered ones.
package enum FontBook {
  /// Code registers a font once for the process, as on iOS, and so for every later stage.
  package static let registered = Locked<[Typeface]>([])

  package static var faces: [Typeface] {
    let own = Stage.current?[attachment: StageFonts.self]?.added ?? []
    return own + Typeface.shipped + registered.withLock { $0.ordered { $0.name < $1.name } }
  }

  /// The face with a PostScript name or a full name, or the regular one of a family.
  package static func face(named name: String) -> Typeface? {
    if let system = Typeface.system(named: name) { return system }
    let faces = faces
    if let exact = faces.first(where: { $0.name == name }) { return exact }
    let wanted = name.lowercased()
    if let member = faces.filter({ $0.family.lowercased() == wanted }).nearest(to: .init()) {
      return member
    }
    return faces.first { $0.name.lowercased() == wanted || $0.fullName.lowercased() == wanted }
  }

  package static func faceOrFallback(named name: String) -> Typeface {
    face(named: name) ?? .standIn(forUnknown: name)
  }

  /// The face of the same family that is most like some traits.
  package static func relative(of face: Typeface, with traits: Typeface.Traits) -> Typeface {
    guard !face.isSystem else { return .system(traits, design: face.design) }
    guard traits != face.traits else { return face }
    return faces.filter { $0.family == face.family }.nearest(to: traits) ?? face
  }
}

/// The font files that one stage was given.
private final class StageFonts {
  var added: [Typeface] = []
  var system: [Typeface] = []
}

extension Stage {
  /// Makes the fonts of some TrueType or OpenType files known by name on this stage, as
  /// `UIAppFonts` does in an app. Call it before you make the component.
  /// - Throws: An error that names a file which cannot be read.
  public func addFonts(contentsOf files: [URL]) throws { fonts.added += try Self.faces(in: files) }

  /// Draws the system font with the faces of some TrueType or OpenType files, each weight with the
  /// one that is nearest. Call it before you make the component.
  /// - Throws: An error that names a file which cannot be read.
  public func setSystemFont(contentsOf files: [URL]) throws {
    fonts.system = try Self.faces(in: files)
  }

  private static func faces(in files: [URL]) throws -> [Typeface] {
    try files.flatMap { try FontFile.faces(atPath: $0.path) }
  }

  private var fonts: StageFonts {
    let fonts = self[attachment: StageFonts.self] ?? StageFonts()
    self[attachment: StageFonts.self] = fonts
    return fonts
  }
}

extension Font {
  /// The font as the current stage draws it. A font may outlive a stage, so it cannot keep this.
  package var onStage: Font {
    guard face.isSystem, face.design == .plain,
      var chosen = Stage.current?[attachment: StageFonts.self]?.system.nearest(to: face.traits),
      face.traits.width == .standard || chosen.traits.width == face.traits.width
    else { return self }
    chosen.traits = face.traits
    var font = self
    font.face = chosen
    return font
  }
}

extension StyledText {
  package var onStage: StyledText { restyled { $0.font = $0.font.onStage } }
}

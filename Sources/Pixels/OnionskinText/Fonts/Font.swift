import OnionskinSupport

/// A typeface at a size. Its lengths are in points.
package struct Font: Hashable, Sendable {
  /// The largest size of a font, and of any other length in a style.
  package static let largestLength = 1e6

  package var face: Typeface
  package var size: Double
  /// The distance between baselines, in ems, if a text style sets it.
  package var pitch: Double?
  package var hasMonospacedDigits = false
  /// Whether it has the ascent that UIKit gives it, and not Core Text's.
  package var isPadded = true
  /// What was asked of the font, and is not drawn.
  package var faults: [TextFault] = []

  package init(_ face: Typeface, size: Double) {
    self.face = face
    self.size = size
  }

  /// Its own faults, and those of its file.
  package var allFaults: [TextFault] { faults + (face.file?.faults ?? []) }

  package var ascent: Double { (face.heights.ascent + (isPadded ? face.padding : 0)) * size }
  package var descent: Double { face.heights.descent * size }
  package var lineHeight: Double { ascent + descent }
  package var leading: Double {
    pitch.map { $0 * size - lineHeight } ?? face.heights.leading * size
  }
  package var capHeight: Double { face.heights.capHeight * size }
  package var xHeight: Double {
    (face.file == nil ? StandIn(self).xHeight : face.heights.xHeight) * size
  }
}

/// Something about a text that a picture of it would not show truly.
package struct TextFault: Hashable, Sendable {
  package let kind: Finding.Kind
  /// Apple's name for what is at fault.
  package let feature: String
  package let detail: String

  package init(_ kind: Finding.Kind, _ feature: String, _ detail: String) {
    self.kind = kind
    self.feature = feature
    self.detail = detail
  }
}

/// The glyph of a character or a font file. Its lengths are in ems, from its origin on the baseline.
package enum Glyph: Hashable, Sendable {
  case standIn(Character)
  case real(index: UInt32, offset: Point)
}

extension Font {
  /// The glyph for one UTF-16 unit, as Core Text numbers it; nil if the font has none.
  package func glyphIndex(of scalar: Unicode.Scalar) -> UInt16? {
    guard let file = face.file else { return UInt16(exactly: scalar.value) }
    return file.glyphIndex(of: scalar).flatMap(UInt16.init(exactly:))
  }

  /// The glyph that `glyphIndex(of:)` gave a number to.
  package func glyph(at index: UInt16) -> Glyph {
    guard face.file == nil else { return .real(index: UInt32(index), offset: .zero) }
    return .standIn(Character(Unicode.Scalar(index) ?? "\u{FFFD}"))
  }

  /// The advance of a glyph that stands alone.
  package func advance(of glyph: Glyph) -> Double {
    switch glyph {
    case .standIn(let character): StandIn(self).advance(of: character) * size
    case .real(let index, _): (face.file?.advance(ofGlyph: index) ?? 0) * size
    }
  }

  /// What to fill for a glyph, in points, with y pointing down.
  /// - Parameters:
  ///   - glyph: One of this font's.
  ///   - spread: How far a stand-in's edges are moved outwards.
  package func outline(of glyph: Glyph, spread: Double = 0) -> Path {
    switch glyph {
    case .standIn(let character):
      return StandIn(self).outline(of: character, spread: spread / size).applying(.scale(size))
    case .real(let index, let offset):
      let path = face.file?.outline(ofGlyph: index, as: face.traits) ?? Path()
      return path.applying(Transform.translation(offset).then(.scale(size)))
    }
  }
}

extension Transform {
  /// Leans what stands on the baseline to the right, by a share of its height.
  static func slant(_ lean: Double) -> Transform {
    Transform(a: 1, b: 0, c: -lean, d: 1, tx: 0, ty: 0)
  }
}

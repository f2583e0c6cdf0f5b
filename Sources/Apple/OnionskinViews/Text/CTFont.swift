// swift-format-ignore-file: AlwaysUseLowerCamelCase

import OnionskinText

/// Core Text's font, which on iOS is the same object as UIKit's.
public typealias CTFont = UIFont
/// The number of a glyph in its font.
public typealias CGGlyph = UInt16
/// A UTF-16 unit.
public typealias UniChar = UInt16

/// Which way text runs. A vertical one is a finding.
public enum CTFontOrientation: UInt32, Sendable {
  /// One of Apple's orientations.
  case `default`, horizontal, vertical
}

/// A named font, or a stand-in of Helvetica's size. A matrix is a finding when the font is drawn.
public func CTFontCreateWithName(
  _ name: String, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?
) -> CTFont {
  font(FontBook.faceOrFallback(named: name), size: size, matrix: matrix?.pointee)
}

/// A typeface at a size. A matrix is a finding when the font is drawn.
public func CTFontCreateWithGraphicsFont(
  _ graphicsFont: CGFont, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?,
  _ attributes: UIFontDescriptor?
) -> CTFont {
  if attributes != nil {
    reportMistake(
      .unsupported, property: "CTFontCreateWithGraphicsFont",
      "CTFontCreateWithGraphicsFont does not apply a descriptor's attributes. Pass nil.")
  }
  return font(graphicsFont.face, size: size, matrix: matrix?.pointee)
}

private func font(_ face: Typeface, size: CGFloat, matrix: CGAffineTransform?) -> CTFont {
  UIFont(
    descriptor: UIFont(face, size: size).fontDescriptor.withMatrix(matrix ?? .identity), size: 0)
}

/// The font's typeface.
public func CTFontCopyGraphicsFont(_ font: CTFont, _ attributes: UnsafeMutableRawPointer?) -> CGFont
{
  CGFont(font.font.face)
}

/// The name that `UIFont(name:size:)` takes.
public func CTFontCopyPostScriptName(_ font: CTFont) -> String { font.fontName }
/// The name of the font's family.
public func CTFontCopyFamilyName(_ font: CTFont) -> String { font.familyName }
/// The size of the font in points.
public func CTFontGetSize(_ font: CTFont) -> CGFloat { font.pointSize }
/// How far a line reaches below its baseline.
public func CTFontGetDescent(_ font: CTFont) -> CGFloat { -font.descender }
/// The space between two lines.
public func CTFontGetLeading(_ font: CTFont) -> CGFloat { font.leading }
/// The height of a capital letter.
public func CTFontGetCapHeight(_ font: CTFont) -> CGFloat { font.capHeight }
/// The height of a small x.
public func CTFontGetXHeight(_ font: CTFont) -> CGFloat { font.xHeight }

/// How far a line reaches above its baseline. For Helvetica it is less than UIKit's.
public func CTFontGetAscent(_ font: CTFont) -> CGFloat {
  font.font.onStage.face.heights.ascent * font.font.size
}

/// Writes the glyph of each UTF-16 unit, or 0.
/// - Returns: Whether the font has them all. It has none for a surrogate pair.
@discardableResult public func CTFontGetGlyphsForCharacters(
  _ font: CTFont, _ characters: UnsafePointer<UniChar>, _ glyphs: UnsafeMutablePointer<CGGlyph>,
  _ count: Int
) -> Bool {
  let font = font.font.onStage
  let found = (0..<max(0, count)).map { Unicode.Scalar(characters[$0]).flatMap(font.glyphIndex) }
  for (index, glyph) in found.enumerated() { glyphs[index] = glyph ?? 0 }
  return !found.contains(nil)
}

/// Writes the advance of each glyph.
/// - Returns: Their sum.
@discardableResult public func CTFontGetAdvancesForGlyphs(
  _ font: CTFont, _ orientation: CTFontOrientation, _ glyphs: UnsafePointer<CGGlyph>,
  _ advances: UnsafeMutablePointer<CGSize>?, _ count: Int
) -> Double {
  if orientation == .vertical {
    reportMistake(
      .unsupported, property: "CTFontOrientation",
      "Vertical text is not drawn. Use the horizontal orientation.")
  }
  let font = font.font.onStage
  let widths = (0..<max(0, count)).map { font.advance(of: font.glyph(at: glyphs[$0])) }
  for (index, width) in widths.enumerated() { advances?[index] = CGSize(width: width, height: 0) }
  return widths.reduce(0, +)
}

/// The outline of a glyph, with y pointing up; nil if it is blank. The strokes of a stand-in overlap.
public func CTFontCreatePathForGlyph(
  _ font: CTFont, _ glyph: CGGlyph, _ matrix: UnsafePointer<CGAffineTransform>?
) -> CGPath? {
  let font = font.font.onStage
  for fault in font.allFaults {
    reportMistake(fault.kind, property: fault.feature, fault.detail)
  }
  let path = font.outline(of: font.glyph(at: glyph)).applying(.scale(x: 1, y: -1))
  return path.elements.isEmpty ? nil : CGPath(path).copy(using: matrix)
}

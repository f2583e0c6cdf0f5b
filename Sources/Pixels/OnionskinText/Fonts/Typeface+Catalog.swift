import Foundation

// The fonts that come with iOS. The stand-in draws each of them.

extension Typeface {
  package static let helvetica = standIn(forUnknown: "Helvetica")

  private static let systemHeights = Heights(
    ascent: 1950 / 2048, descent: 494 / 2048, capHeight: 1443 / 2048, xHeight: 1078 / 2048)
  private static let helveticaHeights = Heights(
    ascent: 0.77, descent: 0.23, capHeight: 0.717, xHeight: 0.523)
  /// UIKit makes the lines of Helvetica and Courier 15% taller than the fonts ask.
  private static let classicPadding = 0.15

  /// A face of the system font.
  package static func system(_ traits: Traits = Traits(), design: Design = .plain) -> Typeface {
    let (prefix, family) = systemNames(of: design)
    return Typeface(
      name: prefix + "-" + traits.styleName, family: family, traits: traits, design: design,
      heights: systemHeights, source: design == .monospaced ? .fixedPitch(1266 / 2048) : .system)
  }

  /// The face of the system font that a PostScript name or a family name means.
  package static func system(named name: String) -> Typeface? {
    let parts = name.split(separator: "-", maxSplits: 1).map(String.init)
    let design = Design.allCases.first { design in
      let (prefix, family) = systemNames(of: design)
      return parts.first == prefix || parts.first == family
    }
    return design.map { system(Traits(styleName: parts.dropFirst().joined()), design: $0) }
  }

  /// What is drawn where iOS falls back on Helvetica. It still has a look of its own.
  package static func standIn(forUnknown name: String) -> Typeface {
    Typeface(
      name: name, family: "Helvetica", traits: Traits(), heights: helveticaHeights,
      source: .helvetica(widening: 1), padding: classicPadding)
  }

  private static func systemNames(of design: Design) -> (prefix: String, family: String) {
    switch design {
    case .plain: (".SFUI", ".AppleSystemUIFont")
    case .rounded: (".SFUIRounded", ".AppleSystemUIFontRounded")
    case .serif: (".NewYork", ".AppleSystemUIFontSerif")
    case .monospaced: (".SFUIMono", ".AppleSystemUIFontMonospaced")
    }
  }

  /// Every face that has a name of its own, family by family.
  package static let shipped: [Typeface] = families.split(separator: "\n").flatMap(faces)

  private static func faces(inRow row: Substring) -> [Typeface] {
    let fields = row.split(separator: "|").map(String.init)
    let family = fields[0]
    let design = Design(rawValue: fields[2]) ?? .plain
    let numbers = fields[3].split(separator: " ").compactMap { Double($0) }
    var heights = helveticaHeights
    heights.ascent = numbers[1]
    heights.descent = numbers[2]
    heights.leading = numbers.count > 3 ? numbers[3] : 0
    let source: Source =
      design == .monospaced ? .fixedPitch(numbers[0]) : .helvetica(widening: numbers[0])
    let padding = family == "Helvetica" || family == "Courier" ? classicPadding : 0
    return fields[4].split(separator: " ").map { style in
      let ending = style == "." ? "" : style.first == "+" ? style.dropFirst() : "-" + style
      return Typeface(
        name: fields[1] + ending, family: family, traits: Traits(styleName: String(style)),
        design: design, heights: heights, source: source, padding: padding)
    }
  }

  /// A row has the family; the start of its PostScript names; its design; its width against
  /// Helvetica's (or its one advance), ascent, descent and any leading; and the names' endings.
  /// An ending follows a hyphen, unless it starts with "+". "." is none.
  private static let families = """
    Academy Engraved LET|AcademyEngravedLetPlain|serif|.92 .92 .26|.
    American Typewriter|AmericanTypewriter|serif|1.07 .904 .25|. Light Semibold Bold Condensed \
    CondensedLight CondensedBold
    Apple Color Emoji|AppleColorEmoji|plain|1 1 .31|.
    Apple SD Gothic Neo|AppleSDGothicNeo|plain|.95 .9 .3|Regular UltraLight Thin Light Medium \
    SemiBold Bold
    Apple Symbols|AppleSymbols|plain|.8 .8 .25|.
    Arial|Arial|plain|1 .905 .212 .033|+MT ItalicMT BoldMT BoldItalicMT
    Arial Hebrew|ArialHebrew|plain|1 .905 .212|. Light Bold
    Arial Rounded MT Bold|ArialRoundedMT|rounded|1 .946 .211|+Bold
    Avenir|Avenir|plain|1 1 .366|Book Roman BookOblique Oblique Light LightOblique Medium \
    MediumOblique Heavy HeavyOblique Black BlackOblique
    Avenir Next|AvenirNext|plain|1.03 1 .366|Regular Italic UltraLight UltraLightItalic Medium \
    MediumItalic DemiBold DemiBoldItalic Bold BoldItalic Heavy HeavyItalic
    Avenir Next Condensed|AvenirNextCondensed|plain|.78 1 .366|Regular Italic UltraLight \
    UltraLightItalic Medium MediumItalic DemiBold DemiBoldItalic Bold BoldItalic Heavy HeavyItalic
    Baskerville|Baskerville|serif|.9 .898 .246|. Italic SemiBold SemiBoldItalic Bold BoldItalic
    Bodoni 72|BodoniSvtyTwoITCTT|serif|.86 .936 .266|Book BookIta Bold
    Bradley Hand|BradleyHandITCTT|rounded|.98 .85 .399|Bold
    Chalkboard SE|ChalkboardSE|rounded|1.03 1.131 .283|Regular Light Bold
    Chalkduster|Chalkduster|rounded|1.25 .98 .283|.
    Charter|Charter|serif|.98 .98 .24|Roman Italic Bold BoldItalic Black BlackItalic
    Cochin|Cochin|serif|.92 .897 .25|. Italic Bold BoldItalic
    Copperplate|Copperplate|serif|1.12 .8 .248|. Light Bold
    Courier|Courier|monospaced|.6 .754 .246|. Oblique Bold BoldOblique
    Courier New|CourierNewPS|monospaced|.6 .833 .3|+MT ItalicMT BoldMT BoldItalicMT
    DIN Alternate|DINAlternate|plain|.92 .938 .226|Bold
    DIN Condensed|DINCondensed|plain|.7 .76 .24 .2|Bold
    Didot|Didot|serif|1 .941 .299|. Italic Bold
    Euphemia UCAS|EuphemiaUCAS|plain|1.05 1.09 .228|. Italic Bold
    Futura|Futura|plain|1.02 1.039 .26|Medium MediumItalic Bold CondensedMedium CondensedExtraBold
    Galvji|Galvji|plain|1.04 .98 .22|. Oblique Bold BoldOblique
    Geeza Pro|GeezaPro|plain|1 .9 .33|. Bold
    Georgia|Georgia|serif|1 .917 .219|. Italic Bold BoldItalic
    Gill Sans|GillSans|plain|.9 .918 .23|. Italic Light LightItalic SemiBold SemiBoldItalic Bold \
    BoldItalic UltraBold
    Helvetica|Helvetica|plain|1 .77 .23|. Oblique Light LightOblique Bold BoldOblique
    Helvetica Neue|HelveticaNeue|plain|1 .952 .213 .028|. Italic UltraLight UltraLightItalic Thin \
    ThinItalic Light LightItalic Medium MediumItalic Bold BoldItalic CondensedBold CondensedBlack
    Hiragino Maru Gothic ProN|HiraMaruProN|rounded|1.1 .88 .2 .5|W4
    Hiragino Mincho ProN|HiraMinProN|serif|1.08 .88 .2 .5|W3 W6
    Hiragino Sans|HiraginoSans|plain|1.1 .88 .2 .5|W3 W4 W5 W6 W7 W8
    Hoefler Text|HoeflerText|serif|.95 .76 .24|Regular Italic Black BlackItalic
    Impact|Impact|plain|.93 1.009 .211|.
    Kailasa|Kailasa|plain|1 1 .3|. Bold
    Kohinoor Bangla|KohinoorBangla|plain|1 1.05 .35|Regular Light Semibold
    Kohinoor Devanagari|KohinoorDevanagari|plain|1 1.05 .35|Regular Light Semibold
    Marker Felt|MarkerFelt|rounded|.88 .868 .218|Thin Wide
    Menlo|Menlo|monospaced|.602 .928 .236|Regular Italic Bold BoldItalic
    Noteworthy|Noteworthy|rounded|.9 1.28 .32|Light Bold
    Optima|Optima|plain|.98 .919 .268|Regular Italic Bold BoldItalic ExtraBlack
    Palatino|Palatino|serif|1 .823 .277|Roman Italic Bold BoldItalic
    Papyrus|Papyrus|serif|1 .94 .603|. Condensed
    Party LET|PartyLetPlain|rounded|.65 .9 .35|.
    PingFang HK|PingFangHK|plain|1.04 1.06 .34|Regular Ultralight Thin Light Medium Semibold
    PingFang SC|PingFangSC|plain|1.04 1.06 .34|Regular Ultralight Thin Light Medium Semibold
    PingFang TC|PingFangTC|plain|1.04 1.06 .34|Regular Ultralight Thin Light Medium Semibold
    Rockwell|Rockwell|serif|1.03 .78 .32|Regular Italic Bold BoldItalic
    Savoye LET|SavoyeLetPlain|serif|.6 .8 .39|.
    Snell Roundhand|SnellRoundhand|serif|.88 .937 .324|. Bold Black
    Symbol|Symbol|serif|1 .75 .3|.
    Thonburi|Thonburi|plain|1.05 1.08 .23|. Light Bold
    Times New Roman|TimesNewRomanPS|serif|.91 .891 .216 .042|+MT ItalicMT BoldMT BoldItalicMT
    Trebuchet MS|Trebuchet|plain|1.01 .939 .222|+MS +MS-Italic +MS-Bold BoldItalic
    Verdana|Verdana|plain|1.14 1.005 .21|. Italic Bold BoldItalic
    Zapf Dingbats|ZapfDingbatsITC|plain|1.4 .814 .2|.
    Zapfino|Zapfino|serif|1.35 1.875 1.502|.
    """
}

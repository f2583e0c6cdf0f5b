import OnionskinDrawing

/// The pen strokes of the first release's font, which the frozen pixels hold.
struct StrokeFont {
  private struct Glyph: Sendable {
    let path: Path
    let advance: Double
  }

  /// The height of the em.
  let size: Double

  var style: StrokeStyle { StrokeStyle(width: 1.7 * unit, cap: .round, join: .round) }
  private var unit: Double { size / 20 }

  /// The strokes of one line, whose box has its top left corner at `origin`.
  func path(of line: some StringProtocol, at origin: Point) -> Path {
    var (path, x) = (Path(), 0.0)
    for glyph in line.map(Self.glyph) {
      path.append(
        glyph.path.applying(
          Transform.translation(Point(x: x + 2, y: 5)).then(.scale(unit)).then(.translation(origin))
        ))
      x += glyph.advance
    }
    return path
  }

  private static func glyph(for character: Character) -> Glyph { glyphs[character] ?? box }

  private static let box = Glyph(path: Path(rect: Rect(width: 8, height: 14)), advance: 12)

  private static let glyphs: [Character: Glyph] = Dictionary(
    uniqueKeysWithValues: strokes.map { character, data in
      let path = (try? Path(svg: data)) ?? Path()
      // Digits share a width, so that a changing count does not jitter.
      let width = character.isNumber ? 8 : path.bounds.map { ($0.x + $0.width).rounded() } ?? 2
      return (character, Glyph(path: path, advance: width + 4))
    })

  /// SVG path data on an em of 20: capitals from y = 0 to the baseline at 14, small letters from
  /// 4, descenders to 18.
  private static let strokes: KeyValuePairs<Character, String> = [
    " ": "", "!": "M0 0V9.5M0 13.7V14", "\"": "M0 0V4M3.5 0V4",
    "#": "M4 1L2 13M8 1L6 13M1 4.5H10M0 9.5H9",
    "$": "M7.5 3C6 .5 .5 .5 .5 4S8 6.5 8 10S2 14 0 11M4-1V15",
    "%": "M11 0L1 14M0 3a2 2.5 0 0 1 4 0a2 2.5 0 0 1-4 0M8 11a2 2.5 0 0 1 4 0a2 2.5 0 0 1-4 0",
    "&": "M11 14L3 5C0 1 3 0 4.5 0S9 2.5 4.5 5.5S-1 14 4 14Q9 14 10 7", "'": "M0 0V4",
    "(": "M3-1Q-3 8 3 17", ")": "M0-1Q6 8 0 17", "*": "M3 0V7M0 1.7L6 5.3M6 1.7L0 5.3",
    "+": "M0 8H8M4 4V12", ",": "M1 13.5L0 16.5", "-": "M0 8.5H5", ".": "M0 13.7V14",
    "/": "M6-1L0 15",
    "0": "M0 5A4 5 0 0 1 8 5V9A4 5 0 0 1 0 9Z", "1": "M1.5 2.5L5 0V14",
    "2": "M.3 3C1-1 7.7-1 7.7 3.5C7.7 7 3 9.5 0 14H8",
    "3": "M.5 2C3-1.5 7.5 0 7.5 3.3Q7.5 6.5 3.5 6.5Q8 6.5 8 10.2C8 14.5 2 15 0 11.5",
    "4": "M6 14V0L0 10H8.5", "5": "M7.5 0H1.5L.8 6.3C4 4 8 5.5 8 9.5S2.5 15.5 0 12",
    "6": "M6.5 0Q0 1.5 0 10A4 4 0 0 0 8 10A4 4 0 0 0 0 10", "7": "M0 0H8L2.5 14",
    "8": "M4 6.4A3.4 3.2 0 0 1 4 0A3.4 3.2 0 0 1 4 6.4A4 3.8 0 0 0 4 14A4 3.8 0 0 0 4 6.4",
    "9": "M1.5 14Q8 12.5 8 4A4 4 0 0 0 0 4A4 4 0 0 0 8 4", ":": "M0 5V5.3M0 13.7V14",
    ";": "M1 5V5.3M1 13.5L0 16.5", "<": "M8 4L0 8L8 12", "=": "M0 6H8M0 10.5H8",
    ">": "M0 4L8 8L0 12",
    "?": "M0 3C0-1 7-1 7 3C7 6 3.5 6 3.5 9.5M3.5 13.7V14",
    "@": "M10 8A3 3.5 0 0 0 4 8A3 3.5 0 0 0 10 8M10 4.5V9.5C10 13 14 12 14 8A7 7.5 0 1 0 10 14.8",
    "A": "M0 14L5.5 0L11 14M1.8 9.5H9.2",
    "B": "M0 6.5H4.5A3.25 3.25 0 0 0 4.5 0H0V14H5A3.75 3.75 0 0 0 5 6.5H4",
    "C": "M11 2.2A6.4 7 0 1 0 11 11.8", "D": "M0 0V14H3.5A6.5 7 0 0 0 3.5 0Z",
    "E": "M8 0H0V14H8M0 6.8H7",
    "F": "M8 0H0V14M0 7H7", "G": "M11 2.2A6.4 7 0 1 0 11 11.8V7.5H7", "H": "M0 0V14M10 0V14M0 7H10",
    "I": "M0 0H4M2 0V14M0 14H4", "J": "M7 0V10.5A3.5 3.5 0 0 1 0 10.5",
    "K": "M0 0V14M8.5 0L0 8.5M3 5.5L9 14",
    "L": "M0 0V14H8", "M": "M0 14V0L6 11L12 0V14", "N": "M0 14V0L10 14V0",
    "O": "M0 7A6 7 0 0 1 12 7A6 7 0 0 1 0 7Z",
    "P": "M0 14V0H5A4 4 0 0 1 5 8H0", "Q": "M0 7A6 7 0 0 1 12 7A6 7 0 0 1 0 7ZM7 10L12 15",
    "R": "M0 14V0H5A3.8 3.8 0 0 1 5 7.6H0M4.5 7.6L9 14",
    "S": "M8.5 2C6.5-1 .5-.8 .5 3.5S9 6 9 10.3S2.5 15.3 0 11.7",
    "T": "M0 0H10M5 0V14", "U": "M0 0V9A5 5 0 0 0 10 9V0", "V": "M0 0L5.5 14L11 0",
    "W": "M0 0L3.8 14L8 1L12.2 14L16 0",
    "X": "M0 0L10 14M10 0L0 14", "Y": "M0 0L5 7.5L10 0M5 7.5V14", "Z": "M0 0H9L0 14H9",
    "[": "M3-1H0V17H3",
    "\\": "M0-1L6 15", "]": "M0-1H3V17H0", "^": "M0 6L3.5 0L7 6", "_": "M0 16.5H9",
    "`": "M0 0L2 2.5",
    "a": "M8 4V14M8 9A4 5 0 0 0 0 9A4 5 0 0 0 8 9", "b": "M0 0V14M0 9A4 5 0 0 1 8 9A4 5 0 0 1 0 9",
    "c": "M7.3 5.3A4.4 5 0 1 0 7.3 12.7", "d": "M8 0V14M8 9A4 5 0 0 0 0 9A4 5 0 0 0 8 9",
    "e": "M0 9H8A4 5 0 1 0 7 12.3", "f": "M5 0Q1.8-.3 1.8 3V14M0 4.5H5",
    "g": "M8 4V14C8 19 2.5 18.5 .7 16.7M8 9A4 5 0 0 0 0 9A4 5 0 0 0 8 9",
    "h": "M0 0V14M0 8C0 3 7 2.5 7 7.5V14",
    "i": "M0 4.5V14M0 .3V.6", "j": "M2 4.5V15.5Q2 18 0 18M2 .3V.6",
    "k": "M0 0V14M6.5 4L0 10.5M2.5 8L7 14",
    "l": "M0 0V12Q0 14 2 14", "m": "M0 4V14M0 7.5C0 3 6 2.7 6 7V14M6 7.5C6 3 12 2.7 12 7V14",
    "n": "M0 4V14M0 8C0 3 7 2.5 7 7.5V14", "o": "M0 9A4.2 5 0 0 1 8.4 9A4.2 5 0 0 1 0 9Z",
    "p": "M0 4V18M0 9A4 5 0 0 1 8 9A4 5 0 0 1 0 9", "q": "M8 4V18M8 9A4 5 0 0 0 0 9A4 5 0 0 0 8 9",
    "r": "M0 4V14M0 8.5Q.5 4 5 4", "s": "M6.5 5.3C5 3.3 .4 3.5 .4 6.4S7 8.5 7 11.4S2 14.8 0 12.5",
    "t": "M1.8 1V11.5Q1.8 14.3 5 14M0 4.5H5", "u": "M7 4V14M7 10C7 15 0 15.5 0 10.5V4",
    "v": "M0 4L4 14L8 4",
    "w": "M0 4L3 14L6 5L9 14L12 4", "x": "M0 4L7 14M7 4L0 14",
    "y": "M0 4L4 14M8 4L3.2 16Q2.5 18 .5 18",
    "z": "M0 4H7L0 14H7", "{": "M4-1C0-1 4 8 0 8C4 8 0 17 4 17", "|": "M0-1V17",
    "}": "M0-1C4-1 0 8 4 8C0 8 4 17 0 17",
    "~": "M0 9C3 4 6 12 9 7",
  ]
}

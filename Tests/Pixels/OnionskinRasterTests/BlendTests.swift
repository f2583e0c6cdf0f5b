import OnionskinDrawing
import OnionskinRaster
import OnionskinSupport
import TestSupport
import Testing

/// The premultiplied levels of the first pixels of a drawing's top row, which must be the same on
/// both sets of kernels.
func premultipliedRow(_ drawing: Drawing, width: Int) throws -> [[Double]] {
  let rows = try InstructionSet.available.map { instructions in
    var frame = Buffer<UInt32>()
    frame.reserve(width + 8)
    try Rasterizer(instructions: instructions).render(
      drawing, transform: .identity, width: width, height: 1, into: frame.base)
    return (0..<width).map { x in (0..<4).map { Double(frame[x].channel($0)) } }
  }
  #expect(Set(rows).count == 1)
  return rows[0]
}

/// The columns between two places, as high as the row that `premultipliedRow` draws.
func columns(_ left: Double, _ right: Double) -> Drawing.Shape {
  .fill(Path(rect: Rect(x: left, width: right - left, height: 1)), .nonZero)
}

func painted(_ shape: Drawing.Shape, _ color: Color, _ mode: BlendMode = .normal) -> Drawing {
  Drawing { $0.draw(shape, with: .color(color), blendMode: mode) }
}

@Suite struct BlendTests {
  /// Colours whose premultiplied levels are whole numbers, so that storing them loses nothing.
  static let colors: [Color] = [
    (255, 255, 255, 255), (0, 0, 0, 255), (255, 0, 128, 255), (20, 200, 90, 255),
    (150, 30, 60, 170), (12, 40, 71, 80), (100, 100, 100, 200), (0, 0, 0, 0),
  ].map { (red: Double, green: Double, blue: Double, alpha: Double) in
    let divisor = max(alpha, 1)
    return Color(
      red: red / divisor, green: green / divisor, blue: blue / divisor, alpha: alpha / 255)
  }
  static let pairs = colors.flatMap { source in colors.map { (source: source, backdrop: $0) } }

  static func levels(_ mode: BlendMode, _ source: Color, on backdrop: Color) -> [Double] {
    oracleBlend(mode, source: source, backdrop: backdrop).map { $0 * 255 }
  }

  static func levels(_ color: Color) -> [Double] { levels(.copy, color, on: .clear) }

  static func mix(_ a: [Double], _ b: [Double], by share: Double) -> [Double] {
    zip(a, b).map { $0 + ($1 - $0) * share }
  }

  static func row(of content: Drawing, on backdrop: Color) throws -> [[Double]] {
    var drawing = painted(columns(0, 20), backdrop)
    drawing.draw(content)
    return try premultipliedRow(drawing, width: 20)
  }

  /// Values worked out apart from the code, which guard against a mistake that the oracle shares.
  @Test(arguments: [
    (BlendMode.multiply, [40.8, 61.2, 40.8]), (.screen, [214.2, 193.8, 214.2]),
    (.overlay, [81.6, 132.6, 173.4]), (.colorDodge, [255, 255, 255]), (.colorBurn, [0, 0, 0]),
    (.difference, [153, 51, 153]), (.plusDarker, [0, 0, 0]),
    (.luminosity, [49.98, 151.98, 202.98]),
  ])
  func theOracleGivesKnownValues(mode: BlendMode, expected: [Double]) {
    let source = Color(red: 0.8, green: 0.4, blue: 0.2)
    let backdrop = Color(red: 0.2, green: 0.6, blue: 0.8)
    #expect(largestGap(Self.levels(mode, source, on: backdrop), expected + [255]) < 1e-6)
  }

  @Test(arguments: BlendMode.allCases) func aShapeBlendsAsFarAsItCovers(mode: BlendMode) throws {
    for (source, backdrop) in Self.pairs {
      let row = try Self.row(of: painted(columns(0, 1.2), source, mode), on: backdrop)
      let blended = Self.levels(mode, source, on: backdrop)
      let partly =
        mode == .plusLighter
        ? Self.levels(mode, source.faded(by: 0.2), on: backdrop)
        : Self.mix(Self.levels(backdrop), blended, by: 0.2)
      #expect(largestGap(row[0], blended) < 0.501, "\(source) on \(backdrop)")
      #expect(largestGap(row[1], partly) < 1.3, "\(source) on \(backdrop)")
      #expect(largestGap(row[2] + row[19], Self.levels(backdrop) + Self.levels(backdrop)) < 1e-9)
    }
  }

  @Test(arguments: BlendMode.allCases, [1, 0.4, 0])
  func aGroupIsFadedAndThenBlendedEverywhere(mode: BlendMode, opacity: Double) throws {
    for (source, backdrop) in Self.pairs {
      let group = Drawing {
        $0.draw(painted(columns(0, 1), source), opacity: opacity, blendMode: mode)
      }
      let row = try Self.row(of: group, on: backdrop)
      let blended = Self.levels(mode, source.faded(by: opacity), on: backdrop)
      // Only the kernel for source-over rounds twice.
      let bound = mode == .normal ? 1.3 : 0.501
      #expect(largestGap(row[0], blended) < bound, "\(source) on \(backdrop)")
      #expect(largestGap(row[19], Self.levels(mode, .clear, on: backdrop)) < 1e-9)
    }
  }

  @Test(arguments: BlendMode.allCases) func aClipKeepsTheRealBackdrop(mode: BlendMode) throws {
    let (source, backdrop) = (Self.colors[4], Self.colors[6])
    let group = Drawing { $0.draw(painted(columns(0, 20), source), blendMode: mode) }
    let inner = Drawing { $0.draw(group, clippedTo: columns(1, 20)) }
    let row = try Self.row(of: Drawing { $0.draw(inner, clippedTo: columns(0, 2.6)) }, on: backdrop)
    let (untouched, blended) = (Self.levels(backdrop), Self.levels(mode, source, on: backdrop))
    #expect(largestGap(row[0] + row[3] + row[19], untouched + untouched + untouched) < 1e-9)
    #expect(largestGap(row[1], blended) < 0.501)
    #expect(largestGap(row[2], Self.mix(untouched, blended, by: 0.6)) < 1)
  }

  @Test(arguments: [1, 0.9985, 0.997, 0.4], [BlendMode.multiply, .plusLighter, .clear])
  func opacityNeverChangesTheBackdropOfABlendMode(opacity: Double, mode: BlendMode) throws {
    let (source, backdrop) = (Self.colors[4], Self.colors[3])
    let content = painted(columns(0, 1), source, mode)
    let moved = Drawing { $0.draw(content, transform: .scale(2)) }
    let through = Self.mix(
      Self.levels(backdrop), Self.levels(mode, source, on: backdrop), by: opacity)
    let groups = [
      Drawing { $0.draw(moved, opacity: opacity) },
      Drawing { $0.draw(moved, opacity: opacity, isIsolated: false) },
      Drawing { $0.draw(moved, opacity: opacity, mask: painted(columns(0, 1), .white)) },
      moved.tinted(by: .white.faded(by: opacity)),
    ]
    for group in groups {
      #expect(try largestGap(Self.row(of: group, on: backdrop)[0], through) < 1)
    }

    let isolated = Drawing { $0.draw(content, opacity: opacity, isIsolated: true) }
    let alone = mode == .clear ? .clear : source.faded(by: opacity)
    let row = try Self.row(of: isolated, on: backdrop)
    #expect(largestGap(row[0], Self.levels(.normal, alone, on: backdrop)) < 1.3)
  }

  @Test func aMaskWeakensTheSourceOfAnIsolatedGroup() throws {
    let mask = painted(columns(0, 1), .white.faded(by: 0.2))
    let group = Drawing {
      $0.draw(painted(columns(0, 20), .black), mask: mask, blendMode: .destinationIn)
    }
    let row = try Self.row(of: group, on: .white)
    #expect(row[0] == [51, 51, 51, 51] && row[19] == [0, 0, 0, 0])
  }

  @Test(arguments: 0..<6 as Range<UInt64>) func plusLighterIsAdding(seed: UInt64) throws {
    let shape = Drawing.Shape.fill(scribble(seed: seed), .evenOdd)
    var added = painted(.fill(scribble(seed: seed + 9), .nonZero), Self.colors[3])
    var (byShape, byGroup) = (added, added)
    added.add(painted(shape, Self.colors[4]))
    byShape.draw(painted(shape, Self.colors[4], .plusLighter))
    byGroup.draw(painted(shape, Self.colors[4]), blendMode: .plusLighter)
    let bitmaps = try [added, byShape, byGroup].map { try Bitmap($0, width: 48, height: 48) }
    #expect(Set(bitmaps).count == 1 && bitmaps[0].area > 100)
  }

  @Test(arguments: 0..<6 as Range<UInt64>) func clearingCutsAHoleOfExactArea(seed: UInt64) throws {
    let hole = Drawing.Shape.fill(scribble(seed: seed), .nonZero)
    let everywhere = Drawing.Shape.fill(Path(rect: Rect(width: 48, height: 48)), .nonZero)
    let expected = oracleCoverage(of: hole.path, rule: .nonZero, side: 48, linesPerPixel: 256)
    let throughClip = Drawing { $0.draw(painted(everywhere, .clear, .copy), clippedTo: hole) }
    for eraser in [painted(hole, .black, .clear), throughClip] {
      var drawing = painted(everywhere, .white)
      drawing.draw(eraser)
      let removed = try Bitmap(drawing, width: 48, height: 48).alphas.map { 255 - $0 }
      #expect(largestGap(removed, expected) <= 1.5)
    }
  }
}

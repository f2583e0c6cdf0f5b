import Clibpng
import Foundation
import OnionskinCatalogCommands
import OnionskinCommandLine
import OnionskinDiff
import OnionskinDrawing
import OnionskinFiles
import OnionskinGoldens
import OnionskinLayers
import OnionskinReport
import TestSupport

/// Something that takes outside input. Any input may be refused, and none may trap or hang.
package enum FuzzTarget: String, CaseIterable, Sendable {
  case png, animation, label, result, svg, keyPath = "key-path", arguments, raster, rewriter
  case description

  private static let scratch = Scratch()

  /// Valid inputs to start from.
  package var seeds: [[UInt8]] {
    func fixture(_ path: String) -> [UInt8] {
      (try? File.read(packageRoot + "/Tests/Fixtures/format-1/" + path)) ?? []
    }
    let texts: [String]
    switch self {
    case .png: return [fixture("Goldens/morph.png"), DescriptionCheck.golden]
    case .animation: return Self.animations
    case .description: return DescriptionCheck.seeds
    case .result: return [fixture("results/verdicts/morph.json")]
    case .raster:
      let loop: [UInt8] = [
        0, 40, 0, 40, 0, 1, 200, 9, 60, 0, 5, 20, 0, 180, 0, 220, 0, 190, 0, 60, 0, 45, 3, 7,
      ]
      let parts: [ArraySlice<UInt8>] = [[226], loop[..<12], [238], loop[..<6], [250], loop[6..<18]]
      let paints: [ArraySlice<UInt8>] = [[214], loop[1..<12], [202], loop[1..<14], [190, 40, 0]]
      let endings: [[UInt8]] = [
        [8], [9, 60, 0], [201, 50, 0, 70, 0, 10], Array(parts.joined()), Array(paints.joined()),
      ]
      return endings.map { loop + $0 }
    case .rewriter:
      let folder = Folder(packageRoot + "/Tests/Unedited")
      let names = ["UneditedSwift6/Beacon.swift", "UneditedTests/Dial+Overrides.swift"]
      let literals = ##"let a = #/"(/#, b = /@objc/, c = "\(#keyPath(d.e))" /* #selector(f) */"##
      return names.map { (try? File.read(folder.path(of: $0))) ?? [] } + [Array(literals.utf8)]
    case .label: texts = ["format 1\nrenderer 1\nframe 4 4\ncount 2\nticks 0 5"]
    case .svg: texts = ["M1 2 l3-4h5v6C1 2 3 4 5 6s1 2 3 4Q1 2 3 4t5 6A5 4 30 0 1 9 9z"]
    case .keyPath:
      texts = [
        "transform.rotation.z 1 2 0.5 3 1 0", "bounds.size 5 9 1 2 -1 1", "path 1 2 1 1 1 0",
        "instanceCount 1 4 1 1 1 0", "birthRate 1 9 1 1 1 1",
      ]
    case .arguments:
      texts = [
        "render play-button/play -o a.png --size 4x4 --scale 2 --from 0 --to 1 --fps 3 --set bar-length=2 --event 1:stop",
        "diff a b --max-delta 1 --perceptual 0.1 --ignore 1,2,3,4 --json", "accept -- a",
      ]
    }
    return texts.map { Array($0.utf8) }
  }

  /// - Throws: The refusal of the input.
  package func run(_ bytes: [UInt8]) throws {
    let text = String(decoding: bytes, as: UTF8.self)
    let words = text.split(separator: " ").map(String.init)
    switch self {
    case .png: try Self.readPNG(bytes, as: rawValue)
    case .animation:
      try Self.readPNG(bytes, as: rawValue)
      let footage = try Footage(file: Self.scratch[rawValue])
      _ = try footage.frame(at: footage.count - 1)?.bitmap()
      try footage.forEachPatch { _ in }
    case .description: try DescriptionCheck.run(bytes)
    case .rewriter: checkRewriter(on: bytes)
    case .label: _ = try SheetLabel(text: text, path: "sheet").layout.form
    case .result:
      let verdict = try Verdict(json: bytes, path: "result")
      _ =
        try JSONReport.text(for: [verdict]) + JUnitReport.text(for: [verdict])
        + MarkdownReport.text(for: [verdict])
        + verdict.log(results: ResultsFolder("results"), acceptCommand: "")
    case .svg: _ = try Path(svg: text).listing
    case .keyPath: try Self.animate(words)
    case .arguments: try Self.readArguments(words)
    case .raster: try Self.rasterize(bytes)
    }
  }

  /// A golden of format 2, and animations with a palette and with 16 bits, in every mode.
  private static var animations: [[UInt8]] {
    func animation(
      depth: UInt8, type: UInt8, pixel: [UInt8], extra: [(String, [UInt8])], hasModes: Bool
    ) -> [UInt8] {
      let whole = HandMadeAnimation.Frame(width: 2, rows: [pixel + pixel, pixel + pixel])
      let parts = (0..<3).map { index in
        var frame = HandMadeAnimation.Frame(width: 1, rows: [pixel])
        frame.x = index % 2
        frame.dispose = hasModes ? UInt8(index) : 0
        frame.blend = UInt8(index % 2)
        return frame
      }
      return HandMadeAnimation(
        width: 2, height: 2, depth: depth, type: type, extra: extra,
        fallback: depth == 16 ? whole.rows : nil, frames: [whole] + parts
      ).bytes
    }
    let label = Array("Onionskin\0format 2\nrenderer 2\nframe 2 2\ncount 4\nticks 0 1 2 3".utf8)
    let palette: [(String, [UInt8])] = [("PLTE", [1, 2, 3, 4, 5, 6]), ("tRNS", [9, 99])]
    return [
      animation(
        depth: 8, type: 6, pixel: [1, 2, 3, 255], extra: [("tEXt", label)], hasModes: false),
      animation(depth: 8, type: 3, pixel: [1], extra: palette, hasModes: true),
      animation(depth: 16, type: 4, pixel: [1, 2, 3, 4], extra: [], hasModes: true),
    ]
  }

  /// Reads the words and their values as a command would, and does none of its work.
  private static func readArguments(_ words: [String]) throws {
    let silent = Console(output: { _ in }, errors: { _ in })
    guard let (command, arguments) = try Tool.onionskin.parse(words, console: silent) else {
      return
    }
    _ = try arguments.tolerance()
    if command.operands == "SCENARIO" { _ = try arguments.shot(of: arguments.scenario()) }
  }

  /// Mends the checksums first, or hardly any change would get past them.
  private static func readPNG(_ bytes: [UInt8], as name: String) throws {
    var (bytes, at) = (bytes, 8)
    while at + 12 <= bytes.count,
      case let end = at + 8 + bytes[at..<at + 4].reduce(0, { $0 << 8 | Int($1) }),
      end + 4 <= bytes.count
    {
      let sum = crc32(0, Array(bytes[at + 4..<end]), uInt(end - at - 4))
      bytes.replaceSubrange(
        end..<end + 4, with: [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: sum >> $0) })
      at = end + 4
    }
    try scratch.write(bytes, to: name)
    _ = try Appendix.bytes(in: OpenFile(scratch[name]))
    _ = try PNGReader(possiblyAnimated: scratch[name]).colorSpace
    _ = try ImageComparison(expectedFile: scratch[name], actualFile: scratch[name])
  }

  /// A key path, then from, to, duration, repeat count, speed and time offset.
  private static func animate(_ words: [String]) throws {
    let numbers = (1...6).map { $0 < words.count ? Double(words[$0]) ?? .nan : 1 }
    let rehearsal = try Rehearsal(width: 8, height: 8) { stage in
      for layer in [
        CAShapeLayer(), CAGradientLayer(), CAReplicatorLayer(), CATextLayer(), CAEmitterLayer(),
      ] {
        (layer.frame, layer.backgroundColor, layer.shadowOpacity) = (
          CGRect(x: 1, y: 1, width: 5, height: 5), .black, 0.5
        )
        (layer as? CAShapeLayer)?.path = CGPath(ellipseIn: layer.bounds, transform: nil)
        (layer as? CAShapeLayer)?.strokeColor = .white
        stage.root.addSublayer(layer)
        let animation = CABasicAnimation(keyPath: words.first)
        let isNumber = layer.value(forKeyPath: words.first ?? "") is NSNumber
        animation.fromValue = isNumber ? numbers[0] : CGSize(width: numbers[0], height: numbers[1])
        animation.byValue = isNumber ? numbers[1] : nil
        (animation.duration, animation.repeatCount, animation.speed) = (
          numbers[2], Float(numbers[3]), Float(numbers[4])
        )
        (animation.timeOffset, animation.isCumulative) = (numbers[5], true)
        layer.add(animation, forKey: nil)
        stage.at(0.2) { layer.setValue(animation.fromValue, forKeyPath: words.first ?? "") }
      }
    }
    for time in [0.1, 0.3] { _ = try rehearsal.bitmap(at: time) }
  }

  /// Most numbers fall on a lattice round the canvas, where cases are degenerate, and a few are wild.
  private static func rasterize(_ bytes: [UInt8]) throws {
    var rest = bytes[...]
    func number() -> Double {
      let byte = Int(rest.popFirst() ?? 0)
      let wild: [Double] = [.nan, .infinity, 1e300, -1e300, 1e18, -1e9, 1e5, 1e-9]
      return byte < 248
        ? Double(byte) / 4 - 8 + Double(rest.popFirst() ?? 0) / 1024 : wild[byte - 248]
    }
    func point() -> Point { Point(x: number(), y: number()) }
    func map() -> Transform {
      var map = Transform.scale(x: number() / 16, y: number() / 16).then(.rotation(number()))
      (map.p, map.q) = (number() / 256, number() / 256)
      return map
    }
    func blendMode() -> BlendMode {
      BlendMode.allCases[Int(rest.popFirst() ?? 0) % BlendMode.allCases.count]
    }
    var (path, drawing) = (Path(), Drawing())
    while let verb = rest.popFirst() {
      switch verb % 12 {
      case 0: path.move(to: point())
      case 1...3: path.addLine(to: point())
      case 4: path.addQuadCurve(to: point(), control: point())
      case 5, 6: path.addCurve(to: point(), control1: point(), control2: point())
      case 7: path.close()
      case 8: drawing.fill(path, with: .black, rule: verb < 128 ? .nonZero : .evenOdd)
      case 9:
        drawing.stroke(
          path, with: .black,
          style: StrokeStyle(width: number(), cap: .round, dashes: verb < 128 ? [] : [number()]))
      case 10 where verb == 250:
        drawing = Drawing { [drawing] in $0.draw(drawing, transform: map(), opacity: number() / 32)
        }
      case 10 where verb == 238:
        drawing.drawShadow(of: drawing, color: .black, offset: point(), radius: number())
      case 10 where verb == 226:
        let stops = [
          Gradient.Stop(.black, at: number() / 32), Gradient.Stop(.white, at: number() / 32),
        ]
        drawing.fill(
          path,
          with: Gradient(
            [.axial, .radial, .conic][rest.count % 3], stops: stops, start: point(), end: point()))
      case 10 where verb == 214:
        let texture = Texture(try Bitmap(width: 2, height: 1, rgba: [9, 99, 199, 255, 0, 0, 0, 9]))
        let image = ImagePaint(
          texture, transform: map(), sampling: rest.count % 2 == 0 ? .smooth : .nearest)
        drawing.draw(.fill(path, .nonZero), with: .image(image), blendMode: blendMode())
      case 10 where verb == 202:
        drawing.draw(drawing, transform: map(), opacity: number() / 32, blendMode: blendMode())
      case 10 where verb == 190:
        drawing.draw(drawing, clippedTo: .stroke(path, StrokeStyle(width: number())))
      case 10: drawing = drawing.clipped(to: path)
      default: path = Path()
      }
    }
    drawing.fill(path, with: .white)
    _ = try Bitmap(drawing, width: 43, height: 41)
  }
}

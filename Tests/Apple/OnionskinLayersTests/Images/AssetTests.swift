import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// A bundle that a test fills with files.
private struct Resources {
  let scratch = Scratch()

  var bundle: Bundle { Bundle(path: scratch.path) ?? .main }

  /// Writes a square image of one grey, by which a test knows it.
  func write(_ path: String, side: Int = 6, grey: UInt8) throws {
    let rows = Array(repeating: Array(repeating: grey, count: side), count: side)
    try scratch.write(png(width: side, depth: 8, type: 0, rows: rows), to: path)
  }

  /// Writes the Contents.json of a folder in a catalogue, from JSON with single quotes.
  func write(_ folder: String, json: String) throws {
    try scratch.write(
      json.replacing("'", with: "\"").utf8, to: "A.xcassets/\(folder)/Contents.json")
  }

  /// Writes the image set `a`. Each entry names a file such as `10.png`, which has that grey.
  func writeSet(_ entries: [String], properties: String = "") throws {
    let images = entries.map { "{\($0)}" }.joined(separator: ",")
    try write("a.imageset", json: "{'images':[\(images)],'properties':{\(properties)}}")
    for match in images.matches(of: /(\d+)\.png/) {
      try write("A.xcassets/a.imageset/\(match.0)", grey: UInt8(match.1) ?? 0)
    }
  }

  func image(_ name: String = "a", _ traits: UITraitCollection? = nil) -> UIImage? {
    UIImage(named: name, in: bundle, compatibleWith: traits)
  }

  func color(_ name: String = "a") -> UIColor? {
    UIColor(named: name, in: bundle, compatibleWith: nil)
  }
}

private func grey(of image: UIImage?) throws -> UInt8 {
  try showing(image?.cgImage).bitmap()[0, 0].x
}

private let dark = "'appearances':[{'appearance':'luminosity','value':'dark'}]"

@MainActor @Suite("Bundles and asset catalogues") struct AssetTests {
  private let resources = Resources()

  @Test(arguments: [(1, 2, 20), (2, 2, 20), (3, 3, 30), (4, 3, 30)] as [(Double, CGFloat, UInt8)])
  func takesTheFileForTheStagesScale(stageScale: Double, scale: CGFloat, level: UInt8) throws {
    try resources.write("b@2x.png", grey: 20)
    try resources.write("b@3x.png", grey: 30)
    try resources.writeSet([
      "'scale':'1x'", "'scale':'2x','filename':'20.png'", "'scale':'3x','filename':'30.png'",
    ])
    // They are loaded off the stage, as into a static.
    let images = ["a", "a.png", "b", "b.png"].map { resources.image($0) }
    for image in images + [UIImage(contentsOfFile: resources.scratch["b.png"])] {
      let film = try Rehearsal(scale: stageScale) { stage in
        #expect(image?.scale == scale && image?.size.width == 6 / scale)
        stage.view.addSubview(UIImageView(image: image))
      }
      #expect(try film.bitmap()[0, 0].x == level)
    }
    #expect(UIImage(contentsOfFile: resources.scratch["b@3x.png"])?.scale == 3)
    #expect(resources.image("B") == nil && resources.image("a") == resources.image("a"))
  }

  @Test func choosesByTraits() throws {
    let high = "{'appearance':'contrast','value':'high'}"
    try resources.writeSet([
      "'filename':'1.png'", "'filename':'2.png',\(dark)",
      "'filename':'3.png','appearances':[\(high)]",
      "'filename':'4.png',\(dark.dropLast()),\(high)]", "'filename':'5.png','idiom':'ipad'",
      "'filename':'6.png','width-class':'regular'", "'filename':'7.png','idiom':'watch'",
      "'filename':'8.png','locale':'de'", "'filename':'9.png','display-gamut':'display-P3'",
    ])
    try resources.write("b.png", grey: 1)
    try resources.write("b~ipad.png", grey: 2)
    let night = UITraitCollection(userInterfaceStyle: .dark)
    let contrast = UITraitCollection(accessibilityContrast: .high)
    let pad = UITraitCollection(userInterfaceIdiom: .pad)
    let traits = [
      nil, night, contrast, UITraitCollection(traitsFrom: [night, contrast]), pad,
      UITraitCollection(horizontalSizeClass: .regular),
    ]
    #expect(try traits.map { try grey(of: resources.image("a", $0)) } == [1, 2, 3, 4, 5, 6])
    #expect(try [nil, pad].map { try grey(of: resources.image("b", $0)) } == [1, 2])
    let film = try Rehearsal { $0.view.addSubview(UIImageView(image: resources.image())) }
    try film.at(1) { film.stage.view.overrideUserInterfaceStyle = .dark }
    #expect(try film.bitmap(at: 1)[0, 0].x == 2)
  }

  @Test func readsIntentInsetsSlicesAndDirection() throws {
    let slices =
      "'resizing':{'mode':'3-part-horizontal','center':{'mode':'stretch','width':1},'cap-insets':{'left':2,'right':1}}"
    try resources.writeSet(
      [
        "'filename':'1.png','scale':'2x','alignment-insets':{'top':2},'language-direction':'left-to-right',\(slices)"
      ],
      properties: "'template-rendering-intent':'template'")
    let image = try #require(resources.image())
    #expect(image.renderingMode == .alwaysTemplate && image.flipsForRightToLeftLayoutDirection)
    #expect(image.alignmentRectInsets == UIEdgeInsets(top: 1) && image.resizingMode == .stretch)
    #expect(
      image.capInsets == UIEdgeInsets(left: 1, right: 0.5)
        && image.size == CGSize(width: 2, height: 3))
  }

  @Test func onlyANamespacePrefixesNames() throws {
    try resources.write("N", json: "{'properties':{'provides-namespace':true}}")
    try resources.write("N/Plain", json: "{'info':{'version':1}}")
    try resources.write("N/Plain/a.imageset", json: "{'images':[{'filename':'f.png'}]}")
    try resources.write("A.xcassets/N/Plain/a.imageset/f.png", grey: 7)
    try resources.write("empty.imageset", json: "{'images':[{'scale':'1x'}]}")
    #expect(try grey(of: resources.image("N/a")) == 7)
    #expect(["a", "N/Plain/a", "empty"].allSatisfy { resources.image($0) == nil })
  }

  @Test(arguments: [
    "", "[]", "{'images':[{'filename':'1.png'}", "{}", "{'images':{}}", "{'images':[1]}",
    "{'images':[{'filename':'gone.png'}]}", "{'images':[{'filename':'../1.png'}]}",
    "{'images':[{'filename':null}]}", "{'images':[{'Filename':'1.png'}]}",
    "{'images':[{'filename':'1.png','scale':2}]}", "{'images':[{'filename':'1.png','scale':'2X'}]}",
    "{'images':[{'filename':'1.png'},{'filename':'1.png','idiom':'universal'}]}",
    "{'images':[{'filename':'1.png','appearances':[{'appearance':'luminosity'}]}]}",
    "{'images':[{'filename':'1.png','resizing':{'cap-insets':{'left':1e300}}}]}",
    "{'images':[{'filename':'1.png'}],'properties':{'template-rendering-intent':'yes'}}",
    String(repeating: "{'images':[", count: 5000),
  ])
  func aDamagedImageSetIsAFindingThatNamesIt(json: String) throws {
    try resources.writeSet(["'filename':'1.png'"])
    try resources.write("a.imageset", json: json)
    let found = try Rehearsal { _ in #expect(resources.image() != nil) }.findings()
    #expect(found.count == 1 && found[0].message.contains("a.imageset/Contents.json"))
  }

  @Test func otherFaultsOfACatalogueAreFindings() throws {
    try resources.write("G", json: "{")
    try resources.write("G/a.imageset", json: "{'images':[]}")
    try resources.write("b.symbolset", json: "{}")
    try resources.write("c.imageset", json: "{'images':[]}")
    try resources.write("H/c.imageset", json: "{'images':[{}]}")
    let causes = [
      "a": "G/Contents.json", "G/a": "G/Contents.json", "b": "b.symbolset", "c": "H/c.imageset",
    ]
    for (name, cause) in causes {
      let found = try Rehearsal { _ in _ = resources.image(name) }.findings()
      #expect(found.first?.message.contains(cause) == true)
    }
  }

  @Test(
    arguments: [
      ("srgb", "'red':'0.200','green':'0x8E','blue':'142','alpha':'1.000'", [51, 142, 142, 255]),
      ("srgb", "'red':1,'green':0.2,'blue':'1','alpha':'1'", [255, 51, 1, 255]),
      ("gray-gamma-22", "'white':'1.000','alpha':'0.200'", [255, 255, 255, 51]),
      (
        "extended-linear-srgb", "'red':'0.216','green':'0.0','blue':'1.0','alpha':'1.0'",
        [128, 0, 255, 255]
      ),
      (
        "display-p3", "'red':'0.9175','green':'0.2003','blue':'0.1386','alpha':'1.0'",
        [255, 0, 0, 255]
      ),
    ] as [(String, String, SIMD4<UInt8>)])
  func readsColours(space: String, components: String, pixel: SIMD4<UInt8>) throws {
    let light =
      "{'idiom':'universal','color':{'color-space':'\(space)','components':{\(components)}}}"
    let night = "{\(dark),'color':{'platform':'ios','reference':'labelColor'}}"
    try resources.write("a.colorset", json: "{'colors':[\(light),\(night)]}")
    let film = try Rehearsal {
      addView(rect(0, 0, 9, 9), to: $0).backgroundColor = resources.color()
    }
    #expect(try film.bitmap()[0, 0] == pixel && resources.color("b") == nil)
    try film.at(1) { film.stage.view.overrideUserInterfaceStyle = .dark }
    #expect(try film.bitmap(at: 1)[0, 0] == .white)
  }

  @Test(arguments: ["'0,5'", "'256'", "142", "'0x1FF'", "'nan'", "''", "true", "'50%'"])
  func aDamagedColourIsAFindingInEachFilmThatUsesIt(white: String) throws {
    let color = "{'color-space':'gray-gamma-22','components':{'white':\(white),'alpha':'1.0'}}"
    try resources.write("a.colorset", json: "{'colors':[{'color':\(color)}]}")
    var loaded: UIColor?
    let first = try Rehearsal { _ in loaded = resources.color() }
    let second = try Rehearsal { addView(rect(0, 0, 9, 9), to: $0).backgroundColor = loaded }
    for film in [first, second] {
      #expect(try film.findings().first?.message.contains("a.colorset/Contents.json") == true)
    }
  }

  @Test func readsData() throws {
    let entry = "{'filename':'f.txt','universal-type-identifier':'public.plain-text'}"
    for name in ["a", "b"] { try resources.write("\(name).dataset", json: "{'data':[\(entry)]}") }
    try resources.scratch.write("hello".utf8, to: "A.xcassets/a.dataset/f.txt")
    let asset = try #require(NSDataAsset(name: "a", bundle: resources.bundle))
    #expect(asset.data == Data("hello".utf8) && asset.typeIdentifier == "public.plain-text")
    #expect(asset.name == "a" && NSDataAsset(name: "a") == nil)
    let film = try Rehearsal { _ in _ = NSDataAsset(name: "b", bundle: resources.bundle) }
    #expect(try film.findings().first?.message.contains("'f.txt'") == true)
  }
}

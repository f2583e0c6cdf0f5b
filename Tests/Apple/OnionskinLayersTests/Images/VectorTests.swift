import OnionskinLayers
import OnionskinRaster
import TestSupport
import Testing

/// A page of 20 by 10 points, whose contents are packed.
private func pdf(_ contents: String, resources: String = "", objects: String = "") -> [UInt8] {
  let packed = deflated(Array(contents.utf8))
  let head = """
    %PDF-1.4
    1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
    2 0 obj <</Type/Pages/Kids[3 0 R]/MediaBox[0 0 20 10]>> endobj
    3 0 obj <</Type/Page/Contents 4 0 R/Resources<<\(resources)>>/Title(a\\)(b))>> endobj
    4 0 obj <</Filter/FlateDecode/Length \(packed.count)>> stream

    """
  return Array(head.utf8) + packed + "\nendstream endobj \(objects) trailer <</Root 1 0 R>>".utf8
}

private func svg(_ body: String) -> [UInt8] {
  let root = "<svg xmlns='http://www.w3.org/2000/svg' width='20px' height='10' viewBox='0 0 40 20'>"
  return Array("<?xml version='1.0'?><!-- > -->\(root)\(body)</svg>".utf8)
}

/// A stage that shows a file from a catalogue.
@MainActor private func film(
  of file: [UInt8], scale: Double = 1, zoom: CGFloat = 1, properties: String = ""
) throws -> Rehearsal {
  let scratch = Scratch()
  let name = file.first == UInt8(ascii: "<") ? "art.svg" : "art.pdf"
  let json = #"{"images":[{"filename":"\#(name)"}],"properties":{\#(properties)}}"#
  try scratch.write(json.utf8, to: "A.xcassets/a.imageset/Contents.json")
  try scratch.write(file, to: "A.xcassets/a.imageset/" + name)
  return try Rehearsal(scale: scale) { stage in
    let view = UIImageView(image: UIImage(named: "a", in: Bundle(path: scratch.path), with: nil))
    view.frame = rect(0, 0, view.bounds.width * zoom, view.bounds.height * zoom)
    stage.view.addSubview(view)
  }
}

private let form =
  "5 0 obj <</Subtype/Form/BBox[0 0 4 4]/Matrix[1 0 0 1 2 1]/Group<<>>>> stream\n0 0 9 9 re f 0 0 9 9 re f\nendstream endobj"
/// One black pixel. Its mask is the first byte of U+0300, which is 204.
private let bitmap = [("5", "/SMask 6 0 R", "\0"), ("6", "", "\u{300}")].map {
  number, mask, pixel in
  "\(number) 0 obj <</Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray\(mask)>> stream\n\(pixel)endstream endobj "
}.joined()
private let ramp =
  "/Shading<</S<</ShadingType 2/ColorSpace/DeviceGray/Coords[0 0 20 0]/Function<</FunctionType 2/Domain[0 1]/N 1>>>>>>"

@MainActor @Suite("PDF and SVG assets") struct VectorTests {
  @Test(
    arguments: [
      (pdf("1 0 0 rg 2 1 6 3 re f"), rect(2, 6, 6, 3), .red),
      (pdf("q 2 0 0 1 4 0 cm 0 0 m 3 0 l 3 2 l 0 2 l h f Q"), rect(4, 8, 6, 2), .black),
      (pdf("q 1 g Q 0 0 5 5 re W n 3 3 9 9 re f"), rect(3, 5, 2, 2), .black),
      (pdf("0 0 20 10 re 0 0 15 10 re f*"), rect(15, 0, 5, 10), .black),
      (pdf("/DeviceRGB CS 0 0 1 SC 2 w 2 J 4 5 m 8 5 l S"), rect(3, 4, 6, 2), .blue),
      (pdf("2 w [4 90] 0 d 4 5 m 9 5 12 5 18 5 c S"), rect(4, 4, 4, 2), .black),
      (
        pdf(
          "/G gs /F Do", resources: "/ExtGState<</G<</ca 0.8>>>>/XObject<</F 5 0 R>>", objects: form
        ),
        rect(2, 5, 4, 4), SIMD4<UInt8>(0, 0, 0, 204)
      ),
      (
        pdf("5 0 1 10 re W n /S sh", resources: ramp), rect(5, 0, 1, 10),
        SIMD4<UInt8>(70, 70, 70, 255)
      ),
      (
        pdf("4 0 0 2 3 1 cm /I Do", resources: "/XObject<</I 5 0 R>>", objects: bitmap),
        rect(3, 7, 4, 2), SIMD4<UInt8>(0, 0, 0, 204)
      ),
      (svg("<rect x='4' y='2' width='12' height='6' fill='#f00'/>"), rect(2, 1, 6, 3), .red),
      (
        svg("<g style='fill: blue' transform='translate(4) scale(2)'><path d='M0 0h4v2H0z'/></g>"),
        rect(2, 0, 4, 2), .blue
      ),
      (
        svg("<line x1='8' y1='10' x2='16' y2='10' stroke='rgb(0,255,0)' stroke-width='4'/>"),
        rect(4, 4, 4, 2), .green
      ),
      (
        svg(
          "<circle r='99' opacity='.8' clip-path='url(#c)'/><defs><clipPath id='c'><polygon points='0,0 8,0 8,4 0,4'/></clipPath></defs>"
        ), rect(0, 0, 4, 2), SIMD4<UInt8>(0, 0, 0, 204)
      ),
    ] as [([UInt8], CGRect, SIMD4<UInt8>)])
  func draws(file: [UInt8], ink: CGRect, color: SIMD4<UInt8>) throws {
    let film = try film(of: file)
    let bitmap = try film.bitmap()
    #expect(try film.findings().isEmpty && bitmap.ink == ink)
    #expect(bitmap[Int(ink.minX), Int(ink.minY)] == color)
  }

  @Test func staysSharpOnlyIfItPreservesItsShapes() throws {
    let file = pdf("0 0 10 10 re f")
    let kept = #""preserves-vector-representation":true"#
    #expect(try film(of: file, scale: 3).bitmap()[29, 5] == .black)
    #expect(try film(of: file, zoom: 4, properties: kept).bitmap()[39, 5] == .black)
    #expect(try film(of: file, zoom: 4).bitmap()[39, 5].w < 200)
  }

  @Test(
    arguments: [
      (pdf("BT (a) Tj ET"), "text"), (pdf("0 0 0 1 k"), "CMYK"), (pdf("/Pattern cs"), "a pattern"),
      (pdf("/I Do", resources: "/XObject<</I<</Subtype/Image>>>>"), "a bitmap"),
      (pdf("/G gs", resources: "/ExtGState<</G<</BM/Multiply>>>>"), "a blend mode"),
      (pdf("/G gs", resources: "/ExtGState<</G<</SMask<<>>>>>>"), "a soft mask"),
      (pdf("1 2 3 m"), "'m'"), (pdf("/F Do"), "missing"),
      (
        pdf(
          "/F Do", resources: "/XObject<</F 5 0 R>>",
          objects: form.replacing("re f", with: "re f /F Do")),
        "too many"
      ),
      (svg("<text>a</text>"), "<text>"), (svg("<path fill='url(#g)'/>"), "url(#g)"),
      (svg("<g filter='url(#f)'/>"), "'filter'"), (svg("<defs><style/></defs>"), "style sheet"),
      (svg("<g>"), "damaged"),
    ] as [([UInt8], String)])
  func namesTheFileAndWhatItDoesNotDraw(file: [UInt8], cause: String) throws {
    let message = try #require(try film(of: file).findings().first?.message)
    #expect(message.contains("a.imageset/art.") && message.contains(cause))
  }

  @Test(arguments: [
    pdf("/S sh", resources: ramp), svg("<g transform='scale(2)'><circle r='4'/></g>"),
  ])
  func aFileThatIsCutShortIsAFinding(file: [UInt8]) throws {
    for count in stride(from: 0, to: file.count, by: 7) {
      #expect(try !film(of: Array(file[..<count])).findings().isEmpty)
    }
  }
}

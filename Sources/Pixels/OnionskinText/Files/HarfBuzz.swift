import Glibc
import OnionskinSupport

/// The functions of HarfBuzz that are used. The library is loaded when the first font file is
/// read, so that a package without one needs nothing more to build or run.
package struct HarfBuzz: @unchecked Sendable {
  typealias Object = OpaquePointer?
  typealias Raw = UnsafeMutableRawPointer?
  typealias Count = UnsafeMutablePointer<UInt32>?
  typealias Destroy = @convention(c) (Object) -> Void

  /// The library is not installed, or is too old.
  package struct Missing: Error, CustomStringConvertible {
    package let description: String

    init(_ cause: String) {
      description =
        "Font files are read by HarfBuzz 4 or later, and \(cause). On Debian or Ubuntu, run: "
        + "sudo apt-get install libharfbuzz0b"
    }
  }

  static let shared = Result { () throws(Missing) in try HarfBuzz(library: "libharfbuzz.so.0") }

  let createBlob: @convention(c) (UnsafeRawPointer?, UInt32, Int32, Raw, Raw) -> Object
  let blobLength: @convention(c) (Object) -> UInt32
  let faceCount: @convention(c) (Object) -> UInt32
  let createFace: @convention(c) (Object, UInt32) -> Object
  let unitsPerEm: @convention(c) (Object) -> UInt32
  let glyphCount: @convention(c) (Object) -> UInt32
  let tableTags: @convention(c) (Object, UInt32, Count, Count) -> UInt32
  let table: @convention(c) (Object, UInt32) -> Object
  let name: @convention(c) (Object, UInt32, Object, Count, Raw) -> UInt32
  let createFont: @convention(c) (Object) -> Object
  let metric: @convention(c) (Object, UInt32, UnsafeMutablePointer<Int32>?) -> Void
  let style: @convention(c) (Object, UInt32) -> Float
  let nominalGlyph: @convention(c) (Object, UInt32, Count) -> Int32
  let advance: @convention(c) (Object, UInt32) -> Int32
  let drawGlyph: @convention(c) (Object, UInt32, Object, Raw) -> Void
  let createBuffer: @convention(c) () -> Object
  let addScalars: @convention(c) (Object, UnsafePointer<UInt32>?, Int32, UInt32, Int32) -> Void
  let setDirection: @convention(c) (Object, UInt32) -> Void
  let setLanguage: @convention(c) (Object, Object) -> Void
  let guessScript: @convention(c) (Object) -> Void
  let shape: @convention(c) (Object, Object, UnsafePointer<UInt32>?, UInt32) -> Void
  let glyphInfos: @convention(c) (Object, Count) -> UnsafePointer<UInt32>?
  let glyphPositions: @convention(c) (Object, Count) -> UnsafePointer<Int32>?
  let script: @convention(c) (Object, UInt32) -> UInt32
  let destroyBlob: Destroy, destroyFace: Destroy, destroyFont: Destroy, destroyBuffer: Destroy
  /// Given in place of the machine's own language.
  let english: Object
  let unicode: Object
  /// Callbacks that add to the `Path` which `drawGlyph` is given a pointer to.
  let pathBuilder: Object

  package init(library: String) throws(Missing) {
    guard let handle = dlopen(library, RTLD_NOW) else { throw Missing("\(library) is missing") }
    func find<Function>(_ names: String...) throws(Missing) -> Function {
      guard let address = names.lazy.compactMap({ dlsym(handle, "hb_" + $0) }).first else {
        throw Missing("\(library) has no hb_\(names[0])")
      }
      return unsafeBitCast(address, to: Function.self)
    }
    createBlob = try find("blob_create")
    blobLength = try find("blob_get_length")
    faceCount = try find("face_count")
    createFace = try find("face_create")
    unitsPerEm = try find("face_get_upem")
    glyphCount = try find("face_get_glyph_count")
    tableTags = try find("face_get_table_tags")
    table = try find("face_reference_table")
    name = try find("ot_name_get_utf8")
    createFont = try find("font_create")
    metric = try find("ot_metrics_get_position_with_fallback")
    style = try find("style_get_value")
    nominalGlyph = try find("font_get_nominal_glyph")
    advance = try find("font_get_glyph_h_advance")
    drawGlyph = try find("font_draw_glyph", "font_get_glyph_shape")
    createBuffer = try find("buffer_create")
    addScalars = try find("buffer_add_utf32")
    setDirection = try find("buffer_set_direction")
    setLanguage = try find("buffer_set_language")
    guessScript = try find("buffer_guess_segment_properties")
    shape = try find("shape")
    glyphInfos = try find("buffer_get_glyph_infos")
    glyphPositions = try find("buffer_get_glyph_positions")
    script = try find("unicode_script")
    destroyBlob = try find("blob_destroy")
    destroyFace = try find("face_destroy")
    destroyFont = try find("font_destroy")
    destroyBuffer = try find("buffer_destroy")

    let language: @convention(c) (UnsafePointer<CChar>?, Int32) -> Object =
      try find("language_from_string")
    english = language("en", -1)
    let defaultUnicode: @convention(c) () -> Object = try find("unicode_funcs_get_default")
    unicode = defaultUnicode()
    let createBuilder: @convention(c) () -> Object = try find("draw_funcs_create")
    pathBuilder = createBuilder()
    for (step, callback) in Self.pathCallbacks {
      let set: @convention(c) (Object, UnsafeRawPointer, Raw, Raw) -> Void =
        try find("draw_funcs_set_\(step)_func")
      set(pathBuilder, callback, nil, nil)
    }
  }

  /// Four letters as OpenType packs them into a number.
  static func tag(_ letters: String) -> UInt32 { letters.utf8.reduce(0) { ($0 << 8) | UInt32($1) } }

  private static var pathCallbacks: [(step: String, callback: UnsafeRawPointer)] {
    typealias Straight = @convention(c) (Raw, Raw, Raw, Float, Float, Raw) -> Void
    typealias Quadratic = @convention(c) (Raw, Raw, Raw, Float, Float, Float, Float, Raw) -> Void
    typealias Curve =
      @convention(c) (Raw, Raw, Raw, Float, Float, Float, Float, Float, Float, Raw) -> Void
    let move: Straight = { _, path, _, x, y, _ in append(.move(to: point(x, y)), to: path) }
    let line: Straight = { _, path, _, x, y, _ in append(.line(to: point(x, y)), to: path) }
    let quadratic: Quadratic = { _, path, _, x1, y1, x, y, _ in
      append(.quadCurve(to: point(x, y), control: point(x1, y1)), to: path)
    }
    let cubic: Curve = { _, path, _, x1, y1, x2, y2, x, y, _ in
      append(.curve(to: point(x, y), control1: point(x1, y1), control2: point(x2, y2)), to: path)
    }
    let close: @convention(c) (Raw, Raw, Raw, Raw) -> Void = { _, path, _, _ in
      append(.close, to: path)
    }
    return [
      ("move_to", unsafeBitCast(move, to: UnsafeRawPointer.self)),
      ("line_to", unsafeBitCast(line, to: UnsafeRawPointer.self)),
      ("quadratic_to", unsafeBitCast(quadratic, to: UnsafeRawPointer.self)),
      ("cubic_to", unsafeBitCast(cubic, to: UnsafeRawPointer.self)),
      ("close_path", unsafeBitCast(close, to: UnsafeRawPointer.self)),
    ]
  }
}

/// A font's y points up.
private func point(_ x: Float, _ y: Float) -> Point { Point(x: Double(x), y: -Double(y)) }

private func append(_ element: Path.Element, to path: UnsafeMutableRawPointer?) {
  path?.assumingMemoryBound(to: Path.self).pointee.append(element)
}

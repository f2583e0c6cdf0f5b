// swift-format-ignore-file: AlwaysUseLowerCamelCase

import OnionskinFiles
import OnionskinText

/// An error, as Core Text gives one.
public typealias CFError = NSError

/// A typeface, without a size.
public final class CGFont: Hashable, Sendable {
  let face: Typeface

  init(_ face: Typeface) { self.face = face }

  /// Finds a font by its PostScript name or its full name.
  public convenience init?(_ name: String) {
    guard let face = FontBook.face(named: name) else { return nil }
    self.init(face)
  }

  /// Reads the first font of a TrueType or OpenType file. Failing is a finding.
  public convenience init?(_ provider: CGDataProvider) {
    let bytes = [UInt8](provider.bytes)
    let origin = provider.path ?? "of \(bytes.count) bytes given to CGFont"
    guard let face = try? readFonts({ try FontFile.faces(in: bytes, origin: origin) }).first else {
      return nil
    }
    self.init(face)
  }

  /// The name that `UIFont(name:size:)` takes.
  public var postScriptName: String? { face.name }
  /// The name of the family and the face.
  public var fullName: String? { face.fullName }

  /// Whether the two are the same typeface.
  public static func == (a: CGFont, b: CGFont) -> Bool { a.face == b.face }
  /// Hashes the typeface.
  public func hash(into hasher: inout Hasher) { hasher.combine(face) }
}

extension CGFont: FontAttribute {
  package var typesetFont: Font { Font(face, size: UIFont.fallbackSize) }
}

/// How long a registration lasts. Here each lasts as long as the process.
public enum CTFontManagerScope: UInt32, Sendable {
  /// One of Apple's scopes.
  case none, process, persistent, session
  /// The old name of `persistent`.
  public static let user: Self = .persistent
}

/// Why a font could not be registered, as the code of the error.
public enum CTFontManagerError: Int, Sendable {
  /// The file cannot be read.
  case fileNotFound = 101, insufficientPermissions, unrecognizedFormat, invalidFontData
  /// Never given: registering the same font again succeeds, so that tests may run in any order.
  case alreadyRegistered
  /// The font to remove is not registered.
  case notRegistered = 201
  /// Another font has the name.
  case duplicatedName = 305
}

/// The domain of Core Text's errors about fonts.
public let kCTFontManagerErrorDomain: String = "com.apple.CoreText.CTFontManagerErrorDomain"

/// Makes the fonts of a TrueType or OpenType file known by name. Failing is a finding.
@discardableResult public func CTFontManagerRegisterFontsForURL(
  _ fontURL: NSURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  succeeds(error) { try register(readFonts(at: fontURL)) }
}

/// Makes a font known by name. Failing is a finding.
@discardableResult public func CTFontManagerRegisterGraphicsFont(
  _ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  succeeds(error) { try register([font.face]) }
}

/// Makes the fonts of a file unknown again.
@discardableResult public func CTFontManagerUnregisterFontsForURL(
  _ fontURL: NSURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  succeeds(error) { try unregister(readFonts(at: fontURL)) }
}

/// Makes a font unknown again.
@discardableResult public func CTFontManagerUnregisterGraphicsFont(
  _ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
  succeeds(error) { try unregister([font.face]) }
}

/// What went wrong.
public func CFErrorCopyDescription(_ error: CFError?) -> String! { error?.localizedDescription }

/// The error's code.
public func CFErrorGetCode(_ error: CFError?) -> Int { error?.code ?? 0 }

private func succeeds(
  _ report: UnsafeMutablePointer<Unmanaged<CFError>?>?, _ work: () throws -> Void
) -> Bool {
  do {
    try work()
    return true
  } catch {
    report?.pointee = .passRetained(error as NSError)
    return false
  }
}

private func failure(_ code: CTFontManagerError, _ message: String) -> NSError {
  NSError(
    domain: kCTFontManagerErrorDomain, code: code.rawValue,
    userInfo: [NSLocalizedDescriptionKey: message])
}

/// Code seldom heeds the error, and falls back on another font. It often registers its fonts only
/// once, too, and perhaps off the stage.
private func readFonts(_ read: () throws -> [Typeface], code: CTFontManagerError = .invalidFontData)
  throws -> [Typeface]
{
  do {
    return try read()
  } catch let missing as HarfBuzz.Missing {
    Stage.recordFromNowOn(Flaw(unsupported: "fontFile", missing.description))
    throw failure(.unrecognizedFormat, missing.description)
  } catch {
    reportMistake(.invalidValue, property: "font", "\(error)")
    throw failure(code, "\(error)")
  }
}

private func readFonts(at url: NSURL) throws -> [Typeface] {
  let path = url.path ?? url.absoluteString
  let code: CTFontManagerError = File.exists(path) ? .invalidFontData : .fileNotFound
  return try readFonts({ try FontFile.faces(atPath: path) }, code: code)
}

private func register(_ faces: [Typeface]) throws {
  let clash: Typeface? = FontBook.registered.withLock { registered in
    let new = faces.filter { $0.file != nil && !registered.contains($0) }
    let taken = Set((registered + Typeface.shipped).map(\.name))
    if let clash = new.first(where: { taken.contains($0.name) }) { return clash }
    registered += new
    return nil
  }
  guard let clash else { return }
  let message =
    "Cannot register the font \(clash.file?.origin ?? ""): another is named '\(clash.name)'. "
    + "To draw with it all the same, give it to stage.addFonts(contentsOf:)."
  reportMistake(.invalidValue, property: "font", message)
  throw failure(.duplicatedName, message)
}

private func unregister(_ faces: [Typeface]) throws {
  try FontBook.registered.withLock { registered in
    guard faces.contains(where: registered.contains) else {
      throw failure(.notRegistered, "The font '\(faces.first?.name ?? "")' is not registered.")
    }
    registered.removeAll(where: faces.contains)
  }
}

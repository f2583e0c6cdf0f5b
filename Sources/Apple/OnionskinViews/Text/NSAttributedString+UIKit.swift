import OnionskinSupport
import OnionskinText

/// The first stored property of each class whose objects are the values of attributes.
///
/// Linux's Foundation compares two values as Core Foundation's objects, and takes bits 8 to 17 of
/// this word for their type. If both have 0 there, it traps. With any other it calls `isEqual`.
struct AttributeTag {
  private let word: UInt64 = 1 << 8
}

/// An image in a line of text.
open class NSTextAttachment: NSObject {
  /// The character that an attachment takes the place of.
  public class var character: Int { 0xFFFC }

  private let tag = AttributeTag()
  /// What is shown.
  open var image: UIImage?
  /// Where it lies, with y pointing up from the baseline; empty for the image's own size.
  open var bounds: CGRect = .zero
  /// The bytes of an image, which are shown if there is no `image`.
  open var contents: Data?
  /// The type of `contents`, which is not needed to read them.
  open var fileType: String?

  /// Creates an attachment of the bytes of an image.
  public init(data contentData: Data?, ofType uti: String?) {
    contents = contentData
    fileType = uti
  }

  /// Creates an attachment with nothing to show.
  public override convenience init() { self.init(data: nil, ofType: nil) }

  /// Creates an attachment of an image.
  public convenience init(image: UIImage) {
    self.init()
    self.image = image
  }
}

extension NSTextAttachment: AttachmentAttribute {
  package func typeset(in style: TextStyle)
    -> (attachment: TextStyle.Attachment, faults: [TextFault])
  {
    var image = self.image ?? contents.flatMap { UIImage(data: $0) }
    // A symbol that has no size of its own takes the text's.
    if let symbol = image, symbol.isSymbolImage {
      let sized = UIImage.SymbolConfiguration(pointSize: style.font.size)
      image = UIImage(symbol.recipe.with { $0.configure(sized.applying($0.configuration)) })
    }
    if image?.recipe.isTemplate == true, image?.recipe.tint == nil {
      image = image?.withTintColor(UIColor(cgColor: CGColor(style.color)))
    }
    let place = bounds.isEmpty ? CGRect(origin: bounds.origin, size: image?.size ?? .zero) : bounds
    let box = Rect(x: place.minX, y: -place.maxY, width: place.width, height: place.height)
    guard [box.x, box.y, box.width, box.height].allSatisfy({ abs($0) <= Font.largestLength }) else {
      let detail = "A text attachment has the bounds \(bounds). Look for a division by zero."
      let nothing = TextStyle.Attachment(bounds: Rect(.zero), picture: Drawing())
      return (nothing, [TextFault(.invalidValue, "attachment", detail)])
    }
    let canvas = CGContext(
      size: place.size, scale: Stage.currentScale, isOpaque: false, fitsPixels: true)
    UIGraphicsPushContext(canvas)
    image?.draw(in: CGRect(origin: .zero, size: place.size))
    UIGraphicsPopContext()
    var picture = Drawing()
    guard !place.isEmpty, let pixels = canvas.makeImage() else {
      return (TextStyle.Attachment(bounds: box, picture: picture), [])
    }
    picture.draw(pixels.texture, in: box)
    let faults = pixels.flaws.map { TextFault($0.kind, $0.keyPath ?? "attachment", $0.message) }
    return (TextStyle.Attachment(bounds: box, picture: picture), faults)
  }
}

extension NSAttributedString {
  /// Creates a string of no characters.
  public convenience init(_: Void = ()) { self.init(string: "") }

  /// Creates a string that shows an attachment.
  public convenience init(attachment: NSTextAttachment) {
    self.init(attachment: attachment, attributes: [:])
  }

  /// Creates a string that shows an attachment, with other attributes too.
  public convenience init(attachment: NSTextAttachment, attributes: [Key: Any]) {
    self.init(string: "\u{FFFC}", attributes: attributes.merging([.attachment: attachment]) { $1 })
  }

  /// The format of a document.
  public struct DocumentType: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a type from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Text without attributes.
    public static let plain: Self = Self(rawValue: "NSPlainText")
    /// Not read: it is a finding.
    public static let html: Self = Self(rawValue: "NSHTML"), rtf: Self = Self(rawValue: "NSRTF"),
      rtfd: Self = Self(rawValue: "NSRTFD")
  }

  /// The key of an option for reading a document.
  public struct DocumentReadingOptionKey: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String
    /// Creates a key from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A `DocumentType`.
    public static let documentType: Self = Self(rawValue: "DocumentType")
    /// The raw value of a `String.Encoding`.
    public static let characterEncoding: Self = Self(rawValue: "CharacterEncoding")
    /// The attributes of plain text.
    public static let defaultAttributes: Self = Self(rawValue: "DefaultAttributes")
  }

  /// Reads a document that the options say is plain text.
  /// - Throws: An error, and makes a finding, for any other.
  public convenience init(
    data: Data, options: [DocumentReadingOptionKey: Any] = [:],
    documentAttributes dict: UnsafeMutablePointer<NSDictionary?>?
  ) throws {
    let given = options[.documentType]
    guard (given as? DocumentType)?.rawValue ?? given as? String == DocumentType.plain.rawValue
    else {
      let message = "Onionskin reads no HTML or RTF. Build the attributed string in code."
      reportMistake(.unsupported, property: "documentType", message)
      throw Problem(message)
    }
    let code = (bridged(options[.characterEncoding]) as? NSNumber)?.uintValue
    guard let text = String(data: data, encoding: code.map(String.Encoding.init) ?? .utf8) else {
      throw CocoaError(.fileReadInapplicableStringEncoding)
    }
    dict?.pointee = [DocumentReadingOptionKey.documentType.rawValue: DocumentType.plain.rawValue]
    self.init(string: text, attributes: options[.defaultAttributes] as? [Key: Any])
  }
}

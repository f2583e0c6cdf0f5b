/// A problem that Onionskin noticed while it played your code, such as a misspelt key path, a
/// feature that it cannot draw, or a sudden jump.
///
/// A finding fails the assertion, even if the pixels match, unless its kind is in `allow:`.
public struct Finding: Hashable, Sendable, Codable, CustomStringConvertible {
  /// A category of finding. Pass one in an assertion's `allow:` to accept findings of that kind.
  public struct Kind: RawRepresentable, Hashable, Sendable, Codable {
    /// The name used in reports, such as `undefined-morph`.
    public let rawValue: String
    /// Creates a kind from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A key path that the layer does not have.
    public static let unknownKeyPath: Kind = Kind(rawValue: "unknown-key-path")
    /// A value of the wrong type for its property.
    public static let wrongType: Kind = Kind(rawValue: "wrong-type")
    /// A value that iOS would reject or leave undefined, such as NaN or an unknown name.
    public static let invalidValue: Kind = Kind(rawValue: "invalid-value")
    /// A feature that would change the picture on iOS, and that Onionskin does not draw.
    public static let unsupported: Kind = Kind(rawValue: "unsupported")
    /// Just one unsupported feature, for `allow:`. The finding's message gives the name to pass.
    public static func unsupported(_ feature: String) -> Kind {
      Kind(rawValue: "\(unsupported.rawValue):\(feature)")
    }
    /// A path animation whose two paths have different elements, which Apple leaves undefined.
    public static let undefinedMorph: Kind = Kind(rawValue: "undefined-morph")
    /// Work ran on the real clock, as a thread's does, so the film cannot show its effects.
    public static let realClock: Kind = Kind(rawValue: "real-clock")
    /// The picture changes suddenly, with no animation between the two states.
    public static let jump: Kind = Kind(rawValue: "jump")
    /// A repeating animation does not end where it starts, so it jumps each time it repeats.
    public static let loopSeam: Kind = Kind(rawValue: "loop-seam")
    /// An animation never shows, as its timing lies wholly outside that of its group or its layer.
    public static let neverPlays: Kind = Kind(rawValue: "never-plays")
    /// Something was animated, but every frame is the same.
    public static let still: Kind = Kind(rawValue: "still")
    /// Every frame is transparent.
    public static let blank: Kind = Kind(rawValue: "blank")
    /// After an interruption, a component did not come to rest in the expected state.
    public static let unsettled: Kind = Kind(rawValue: "unsettled")
    /// A limit was passed. It ends the film, and cannot be allowed.
    package static let limit = Kind(rawValue: "limit")
  }

  /// The category of the finding.
  public let kind: Kind
  /// When it happened, in seconds from the start of the film.
  public let time: Double
  /// The layer's path from the root, such as `PlayButtonLayer[0]/glyph`. A layer with no name
  /// appears as its class and index.
  public let layer: String?
  /// The key path concerned, or the feature that is unsupported.
  public let property: String?
  /// What is wrong, and the usual remedy.
  public let message: String

  package init(
    _ kind: Kind, time: Double, layer: String? = nil, property: String? = nil, message: String
  ) {
    self.kind = kind
    self.time = time
    self.layer = layer
    self.property = property
    self.message = message
  }

  /// Whether a test allows its kind, or just its feature.
  package func isAllowed(by allowed: Set<Kind>) -> Bool {
    allowed.contains(kind)
      || (kind == .unsupported && property.map(Kind.unsupported).map(allowed.contains) == true)
  }

  /// What is said of a drawing that holds a number that is not finite.
  package static let notFinite =
    "Something was drawn with a number that is not finite, so it is missing from the picture. Look for a division by zero."

  /// The finding as the log shows it.
  public var description: String {
    let subject = [layer, property].compactMap { $0 }.joined(separator: ", ")
    return
      "\(kind.rawValue) at \(time.inSeconds)\(subject.isEmpty ? "" : " (\(subject))"): \(message)"
  }
}

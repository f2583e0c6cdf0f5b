/// How a transition gets from the old look of a layer to the new.
public struct CATransitionType: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// The old content fades into the new.
  public static let fade: Self = Self(rawValue: "fade")
  /// The new content slides in over the old.
  public static let moveIn: Self = Self(rawValue: "moveIn")
  /// The new content slides in as the old slides out.
  public static let push: Self = Self(rawValue: "push")
  /// The old content slides away to uncover the new.
  public static let reveal: Self = Self(rawValue: "reveal")
  /// The layer turns over, as a view does.
  package static let flip: Self = Self(rawValue: "UIView flip")
}

/// The side that a transition comes from.
public struct CATransitionSubtype: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// From the left side, or from the right.
  public static let fromLeft: Self = Self(rawValue: "fromLeft"),
    fromRight: Self = Self(rawValue: "fromRight")
  /// As on iOS, these are upside down: `fromTop` comes from the bottom of the screen.
  public static let fromTop: Self = Self(rawValue: "fromTop"),
    fromBottom: Self = Self(rawValue: "fromBottom")
}

/// An animation from how a layer and its sublayers last looked on screen to how they look now.
///
/// The old content is a frozen snapshot. Content that slides also fades in or out.
open class CATransition: CAAnimation {
  /// The kind of transition. A private type, such as `"cube"`, is a finding.
  open var type: CATransitionType = .fade
  /// The side that a slide comes from; the left if nil.
  open var subtype: CATransitionSubtype?
  /// How far through the transition it starts and ends, from 0 to 1.
  open var startProgress: Float = 0, endProgress: Float = 1

  override func makeBlank() -> CAAnimation { CATransition() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CATransition else { return }
    type = other.type
    subtype = other.subtype
    startProgress = other.startProgress
    endProgress = other.endProgress
  }

  override func builtInProperty(named key: String) -> _Member? {
    switch key {
    case "type": .property(\.type, of: self)
    case "subtype": .property(\.subtype, of: self)
    case "startProgress": .property(\.startProgress, of: self)
    case "endProgress": .property(\.endProgress, of: self)
    default: super.builtInProperty(named: key)
    }
  }
}

/// The user's accessibility settings.
public enum UIAccessibility {
  /// Whether the user has asked for less motion: the stage's `isReduceMotionEnabled`.
  public static var isReduceMotionEnabled: Bool { Stage.current?.isReduceMotionEnabled ?? false }
  /// Posted when that changes.
  public static let reduceMotionStatusDidChangeNotification: NSNotification.Name =
    NSNotification.Name("UIAccessibilityReduceMotionStatusDidChangeNotification")
  /// Posted only by a test, as those settings never change.
  public static let
    voiceOverStatusDidChangeNotification: NSNotification.Name = NSNotification.Name(
      "UIAccessibilityVoiceOverTouchStatusChanged"),
    reduceTransparencyStatusDidChangeNotification: NSNotification.Name = NSNotification.Name(
      "UIAccessibilityReduceTransparencyStatusDidChangeNotification")
  /// Settings that are off on every stage.
  public static let isVoiceOverRunning: Bool = false, isSwitchControlRunning: Bool = false,
    isReduceTransparencyEnabled: Bool = false, isBoldTextEnabled: Bool = false,
    isDarkerSystemColorsEnabled: Bool = false, isInvertColorsEnabled: Bool = false,
    isGrayscaleEnabled: Bool = false, prefersCrossFadeTransitions: Bool = false,
    shouldDifferentiateWithoutColor: Bool = false

  /// A kind of notification for assistive technologies such as VoiceOver.
  public struct Notification: RawRepresentable, Hashable, Sendable {
    /// The number.
    public let rawValue: UInt32
    /// Creates a kind of notification from its raw value.
    public init(rawValue: UInt32) { self.rawValue = rawValue }
    /// The kinds.
    public static let screenChanged: Self = Self(rawValue: 1000),
      layoutChanged: Self = Self(rawValue: 1001), announcement: Self = Self(rawValue: 1008),
      pageScrolled: Self = Self(rawValue: 1009)
  }

  /// Does nothing, as no assistive technology runs on a stage.
  public static func post(notification: Notification, argument: Any?) {}
}

/// What a view is to assistive technology. It has no effect on the picture.
public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt64
  /// Creates traits from their bits.
  public init(rawValue: UInt64) { self.rawValue = rawValue }
  /// The traits.
  public static let none: Self = [], button: Self = Self(rawValue: 1),
    link: Self = Self(rawValue: 2), image: Self = Self(rawValue: 4),
    selected: Self = Self(rawValue: 8), staticText: Self = Self(rawValue: 64),
    notEnabled: Self = Self(rawValue: 256), updatesFrequently: Self = Self(rawValue: 512),
    adjustable: Self = Self(rawValue: 4096), header: Self = Self(rawValue: 65536)
  /// The rarer traits.
  public static let playsSound: Self = Self(rawValue: 16), keyboardKey: Self = Self(rawValue: 32),
    summaryElement: Self = Self(rawValue: 128), searchField: Self = Self(rawValue: 1024),
    startsMediaSession: Self = Self(rawValue: 2048),
    allowsDirectInteraction: Self = Self(rawValue: 8192),
    causesPageTurn: Self = Self(rawValue: 16384), tabBar: Self = Self(rawValue: 32768),
    toggleButton: Self = Self(rawValue: 1 << 53)
}

/// A part of a view that assistive technology treats by itself. It has no effect on the picture.
open class UIAccessibilityElement: UIResponder {
  /// The view that it is part of.
  open weak var accessibilityContainer: AnyObject?
  /// Where it lies in that view.
  open var accessibilityFrameInContainerSpace: CGRect = .null

  /// Creates an element.
  public init(accessibilityContainer container: Any) {
    accessibilityContainer = container as? NSObject
  }
}

/// An object with accessibility text. On iOS every object has it, and some code uses it as a tag.
public protocol _AccessibleObject: ObjCObject {}

extension CALayer: _AccessibleObject {}
extension CAAnimation: _AccessibleObject {}

private final class Spoken { var label, value, hint: String? }

extension _AccessibleObject {
  private var spoken: Spoken { association(orMake: Spoken.init) }

  /// Stored, but has no effect on the picture.
  public var accessibilityLabel: String? {
    get { spoken.label }
    set { spoken.label = newValue }
  }

  /// Stored, but has no effect on the picture.
  public var accessibilityValue: String? {
    get { spoken.value }
    set { spoken.value = newValue }
  }

  /// Stored, but has no effect on the picture.
  public var accessibilityHint: String? {
    get { spoken.hint }
    set { spoken.hint = newValue }
  }
}

extension Stage {
  /// Whether Reduce Motion is on for this stage, as `UIAccessibility.isReduceMotionEnabled`
  /// reports. Changing it posts the notification.
  public var isReduceMotionEnabled: Bool {
    get { display.isReduceMotionEnabled }
    set {
      guard newValue != isReduceMotionEnabled else { return }
      display.isReduceMotionEnabled = newValue
      NotificationCenter.default.post(
        name: UIAccessibility.reduceMotionStatusDidChangeNotification, object: nil)
    }
  }
}

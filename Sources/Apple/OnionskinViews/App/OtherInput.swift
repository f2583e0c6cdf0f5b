// A stage is a touch screen that is held still. What follows a pointer, the focus or the tilt of the
// device, and what is felt and not seen, holds its values and does nothing, as it would there.

/// Describes a change of focus. A stage has no focus, so it never makes one.
open class UIFocusUpdateContext: _MainActorObject {
  /// Always nil.
  open var previouslyFocusedView: UIView? { nil }
  /// Always nil.
  open var nextFocusedView: UIView? { nil }
}

/// Animates along with a change of the focus.
open class UIFocusAnimationCoordinator: _MainActorObject {
  /// Runs both closures at once.
  open func addCoordinatedAnimations(_ animations: (() -> Void)?, completion: (() -> Void)? = nil) {
    animations?()
    completion?()
  }
}

/// Recognises a pointer, and so never a finger.
open class UIHoverGestureRecognizer: UIGestureRecognizer {
  /// Fails.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }
}

/// The look of a view that is lifted.
open class UIPreviewParameters: _MainActorObject {
  /// The outlines.
  open var visiblePath: UIBezierPath?, shadowPath: UIBezierPath?
  /// The colour behind the view.
  open var backgroundColor: UIColor?
}

/// A view that may be lifted.
open class UITargetedPreview: _MainActorObject {
  /// The view.
  public let view: UIView
  /// Its look.
  public let parameters: UIPreviewParameters

  /// Creates a preview.
  public init(view: UIView, parameters: UIPreviewParameters = UIPreviewParameters()) {
    self.view = view
    self.parameters = parameters
  }
}

/// What a pointer does to a view.
public enum UIPointerEffect {
  /// The effects.
  case automatic(UITargetedPreview), highlight(UITargetedPreview), lift(UITargetedPreview)
}

/// The shape of a pointer.
public enum UIPointerShape {
  /// The shapes.
  case path(UIBezierPath), roundedRect(CGRect, radius: CGFloat = 0)
  /// The shapes over text.
  case verticalBeam(length: CGFloat), horizontalBeam(length: CGFloat)
}

/// A pointer's effect and shape.
open class UIPointerStyle: _MainActorObject {
  /// Creates a style.
  public convenience init(effect: UIPointerEffect, shape: UIPointerShape? = nil) { self.init() }
}

/// Moves a view as the device tilts.
open class UIMotionEffect: _MainActorObject {
  /// Whether it leaves a view as it is while the device is still.
  var restsAtZero: Bool { false }
}

/// Adds to a property a value that lies between two, by the tilt.
open class UIInterpolatingMotionEffect: UIMotionEffect {
  /// The axis of the tilt.
  public enum EffectType: Int, Sendable {
    /// The axes.
    case tiltAlongHorizontalAxis, tiltAlongVerticalAxis
  }

  /// The property.
  public let keyPath: String
  /// The axis.
  public let type: EffectType
  /// The values added at full tilt each way. Unless they are opposites, the effect is a finding.
  open var minimumRelativeValue: Any?, maximumRelativeValue: Any?

  /// Creates an effect.
  public init(keyPath: String, type: EffectType) {
    self.keyPath = keyPath
    self.type = type
  }

  override var restsAtZero: Bool {
    let ends = [minimumRelativeValue, maximumRelativeValue].map { end -> Double? in
      end == nil ? 0 : converted(end)
    }
    return ends[0] != nil && ends[0] == ends[1].map(-)
  }
}

/// Several motion effects as one.
open class UIMotionEffectGroup: UIMotionEffect {
  /// The effects.
  open var motionEffects: [UIMotionEffect]?

  override var restsAtZero: Bool { motionEffects?.allSatisfy(\.restsAtZero) ?? true }
}

extension UIView {
  private final class Tilt { var effects: [UIMotionEffect] = [] }

  /// What the tilt of the device does to the view.
  public var motionEffects: [UIMotionEffect] {
    get { association(orMake: Tilt.init).effects }
    set {
      association(orMake: Tilt.init).effects = newValue
      layer.refuse(
        "motionEffects", if: !newValue.allSatisfy(\.restsAtZero),
        "An effect must add nothing while the device is still: give it opposite numbers.")
    }
  }

  /// Adds an effect.
  public func addMotionEffect(_ effect: UIMotionEffect) {
    motionEffects = motionEffects.filter { $0 !== effect } + [effect]
  }

  /// Removes an effect.
  public func removeMotionEffect(_ effect: UIMotionEffect) {
    motionEffects.removeAll { $0 === effect }
  }
}

/// The base class of haptic feedback, which has no effect on a stage.
open class UIFeedbackGenerator: _MainActorObject {
  /// Does nothing.
  open func prepare() {}
}

/// The number of one of the system's sounds.
public typealias SystemSoundID = UInt32

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The sound that is a vibration.
public let kSystemSoundID_Vibrate: SystemSoundID = 0xFFF

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Does nothing.
public func AudioServicesPlaySystemSound(_ inSystemSoundID: SystemSoundID) {}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Does nothing, and says that it worked.
@discardableResult public func AudioServicesCreateSystemSoundID(
  _ inFileURL: CFURL, _ outSystemSoundID: UnsafeMutablePointer<SystemSoundID>
) -> Int32 { 0 }

/// Plays the haptic of an impact, which has no effect on a stage.
open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  /// How strong an impact feels.
  public enum FeedbackStyle: Int, Sendable {
    /// The weights.
    case light, medium, heavy, soft, rigid
  }

  /// Creates a generator.
  public convenience init(style: FeedbackStyle) { self.init() }

  /// Does nothing.
  open func impactOccurred() {}

  /// Does nothing.
  open func impactOccurred(intensity: CGFloat) {}
}

/// Plays the haptic of a changing selection, which has no effect on a stage.
open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  /// Does nothing.
  open func selectionChanged() {}
}

/// Plays the haptic of a success, warning or error, which has no effect on a stage.
open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  /// An outcome.
  public enum FeedbackType: Int, Sendable {
    /// The outcomes.
    case success, warning, error
  }

  /// Does nothing.
  open func notificationOccurred(_ notificationType: FeedbackType) {}
}

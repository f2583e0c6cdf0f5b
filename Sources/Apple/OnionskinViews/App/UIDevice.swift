/// Which way up a device is held.
public enum UIDeviceOrientation: Int, Sendable {
  /// The ways.
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  /// Whether it is upright or upside down.
  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  /// Whether it is on its side.
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
  /// Whether it is lying down.
  public var isFlat: Bool { self == .faceUp || self == .faceDown }
}

/// The device, which is held upright and runs iOS 18.
public final class UIDevice: NSObject, Sendable {
  /// The one device.
  public static let current: UIDevice = UIDevice()
  /// Never posted by Onionskin, though a test may post it.
  public static let orientationDidChangeNotification: Notification.Name = Notification.Name(
    "UIDeviceOrientationDidChangeNotification")

  /// A phone, unless the stage stands for another device.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { Display.current.traits.userInterfaceIdiom }
  /// "iPhone" or "iPad".
  public var model: String { userInterfaceIdiom == .pad ? "iPad" : "iPhone" }
  /// The system.
  public let systemName: String = "iOS", systemVersion: String = "18.0"
  /// Always portrait.
  public let orientation: UIDeviceOrientation = .portrait

  /// Does nothing, as the device never turns.
  public func beginGeneratingDeviceOrientationNotifications() {}

  /// Does nothing.
  public func endGeneratingDeviceOrientationNotifications() {}
}

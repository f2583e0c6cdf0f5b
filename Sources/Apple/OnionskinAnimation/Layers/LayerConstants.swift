/// The corners that `cornerRadius` rounds.
public struct CACornerMask: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt
  /// Creates a mask from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// Top left.
  public static let layerMinXMinYCorner: Self = Self(rawValue: 1)
  /// Top right.
  public static let layerMaxXMinYCorner: Self = Self(rawValue: 2)
  /// Bottom left.
  public static let layerMinXMaxYCorner: Self = Self(rawValue: 4)
  /// Bottom right.
  public static let layerMaxXMaxYCorner: Self = Self(rawValue: 8)

  static let all = Self(rawValue: 15)
}

/// The shape of a layer's rounded corners.
public struct CALayerCornerCurve: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// A quarter of a circle.
  public static let circular: Self = Self(rawValue: "circular")
  /// A curve that eases into the sides.
  public static let continuous: Self = Self(rawValue: "continuous")
}

/// How a layer's `contents` is scaled and aligned in its bounds.
public struct CALayerContentsGravity: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Stretched to fill the bounds.
  public static let resize: Self = Self(rawValue: "resize")
  /// Scaled to fit inside the bounds, or to fill them, keeping its aspect ratio.
  public static let resizeAspect: Self = Self(rawValue: "resizeAspect"),
    resizeAspectFill: Self = Self(rawValue: "resizeAspectFill")
  /// Not scaled, and centred or set against the middle of one side.
  public static let center: Self = Self(rawValue: "center"), left: Self = Self(rawValue: "left"),
    right: Self = Self(rawValue: "right")
  /// Not scaled. As on iOS, these are upside down: `top` is the bottom of the screen.
  public static let top: Self = Self(rawValue: "top"), bottom: Self = Self(rawValue: "bottom")
  /// Not scaled, and set in a corner. Top and bottom are upside down here too.
  public static let topLeft: Self = Self(rawValue: "topLeft"),
    topRight: Self = Self(rawValue: "topRight"), bottomLeft: Self = Self(rawValue: "bottomLeft"),
    bottomRight: Self = Self(rawValue: "bottomRight")
}

/// How a layer's `contents` are sampled when they are resized.
public struct CALayerContentsFilter: NamedConstant {
  /// The name.
  public let rawValue: String
  /// Creates a constant from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Takes the nearest pixel, so an enlarged image looks blocky.
  public static let nearest: Self = Self(rawValue: "nearest")
  /// Interpolates between pixels. Both filters give the same picture.
  public static let linear: Self = Self(rawValue: "linear"),
    trilinear: Self = Self(rawValue: "trilinear")
}

/// The edges of a layer that may be anti-aliased. It has no effect, as all of them always are.
public struct CAEdgeAntialiasingMask: OptionSet, Sendable {
  /// The raw bits of the set.
  public let rawValue: UInt32
  /// Creates a mask from its bits.
  public init(rawValue: UInt32) { self.rawValue = rawValue }
  /// The edges.
  public static let layerLeftEdge: Self = Self(rawValue: 1),
    layerRightEdge: Self = Self(rawValue: 2),
    layerBottomEdge: Self = Self(rawValue: 4), layerTopEdge: Self = Self(rawValue: 8)
}

/// The key of the action that a layer runs when it joins a superlayer, or stops being hidden.
public let kCAOnOrderIn: String = "onOrderIn"
/// The key of the action that a layer runs when it leaves its superlayer, or is hidden.
public let kCAOnOrderOut: String = "onOrderOut"
/// The key under which a layer stores a `CATransition`, whatever key it was added with.
public let kCATransition: String = "transition"

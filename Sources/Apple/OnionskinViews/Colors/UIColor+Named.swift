import OnionskinDrawing

extension UIColor {
  private static func hex(_ digits: String, alpha: CGFloat? = nil) -> UIColor {
    let color = UIColor(cgColor: CGColor(Color(hex: digits) ?? .clear))
    return alpha.map(color.withAlphaComponent) ?? color
  }

  private static func system(_ light: UIColor, _ dark: UIColor) -> UIColor {
    UIColor { traits in
      if traits.accessibilityContrast == .high { refuse("accessibilityContrast") }
      guard traits.userInterfaceStyle == .dark else { return light }
      if traits.userInterfaceLevel == .elevated { refuse("userInterfaceLevel") }
      return dark
    }
  }

  private static func system(_ light: String, _ dark: String) -> UIColor {
    system(hex(light), hex(dark))
  }

  private static func refuse(_ trait: String) {
    reportMistake(
      .unsupported, property: trait,
      "Onionskin does not have the system's colours for this value of '\(trait)'. Use colours of your own, or leave the trait at its default."
    )
  }

  /// The greys.
  public static let black: UIColor = UIColor(white: 0, alpha: 1),
    darkGray: UIColor = UIColor(white: 1.0 / 3, alpha: 1),
    gray: UIColor = UIColor(white: 0.5, alpha: 1),
    lightGray: UIColor = UIColor(white: 2.0 / 3, alpha: 1),
    white: UIColor = UIColor(white: 1, alpha: 1)
  /// Transparent black.
  public static let clear: UIColor = UIColor(white: 0, alpha: 0)
  /// The primaries and secondaries.
  public static let red: UIColor = hex("ff0000"), green: UIColor = hex("00ff00"),
    blue: UIColor = hex("0000ff"),
    cyan: UIColor = hex("00ffff"), magenta: UIColor = hex("ff00ff"), yellow: UIColor = hex("ffff00")
  /// The other fixed colours.
  public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1),
    purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1),
    brown: UIColor = hex("996633")
  /// The system's hues.
  public static let systemRed: UIColor = system("ff3b30", "ff453a"),
    systemOrange: UIColor = system("ff9500", "ff9f0a"),
    systemYellow: UIColor = system("ffcc00", "ffd60a"),
    systemGreen: UIColor = system("34c759", "30d158"),
    systemMint: UIColor = system("00c7be", "63e6e2"),
    systemTeal: UIColor = system("30b0c7", "40c8e0"),
    systemCyan: UIColor = system("32ade6", "64d2ff"),
    systemBlue: UIColor = system("007aff", "0a84ff"),
    systemIndigo: UIColor = system("5856d6", "5e5ce6"),
    systemPurple: UIColor = system("af52de", "bf5af2"),
    systemPink: UIColor = system("ff2d55", "ff375f"),
    systemBrown: UIColor = system("a2845e", "ac8e68")
  /// The system's greys, each nearer to the background than the last.
  public static let systemGray: UIColor = system("8e8e93", "8e8e93"),
    systemGray2: UIColor = system("aeaeb2", "636366"),
    systemGray3: UIColor = system("c7c7cc", "48484a"),
    systemGray4: UIColor = system("d1d1d6", "3a3a3c"),
    systemGray5: UIColor = system("e5e5ea", "2c2c2e"),
    systemGray6: UIColor = system("f2f2f7", "1c1c1e")
  /// The colours of text.
  public static let label: UIColor = system(black, white),
    secondaryLabel: UIColor = system(hex("3c3c43", alpha: 0.6), hex("ebebf5", alpha: 0.6)),
    tertiaryLabel: UIColor = system(hex("3c3c43", alpha: 0.298), hex("ebebf5", alpha: 0.298)),
    quaternaryLabel: UIColor = system(hex("3c3c43", alpha: 0.176), hex("ebebf5", alpha: 0.157)),
    placeholderText: UIColor = tertiaryLabel,
    link: UIColor = system("007aff", "0984ff")
  /// Fixed colours of text on a light background, and on a dark one.
  public static let darkText: UIColor = black,
    lightText: UIColor = UIColor(white: 1, alpha: 0.6)
  /// The colours of lines between content.
  public static let
    separator: UIColor = system(hex("3c3c43", alpha: 0.29), hex("545458", alpha: 0.6)),
    opaqueSeparator: UIColor = system("c6c6c8", "38383a")
  /// The colours behind content.
  public static let systemBackground: UIColor = system(white, black),
    secondarySystemBackground: UIColor = systemGray6,
    tertiarySystemBackground: UIColor = system(white, hex("2c2c2e"))
  /// The colours behind grouped content.
  public static let systemGroupedBackground: UIColor = system(hex("f2f2f7"), black),
    secondarySystemGroupedBackground: UIColor = system(white, hex("1c1c1e")),
    tertiarySystemGroupedBackground: UIColor = system("f2f2f7", "2c2c2e"),
    groupTableViewBackground: UIColor = systemGroupedBackground
  /// The colours of shapes over a background.
  public static let
    systemFill: UIColor = system(hex("787880", alpha: 0.2), hex("787880", alpha: 0.36)),
    secondarySystemFill: UIColor = system(hex("787880", alpha: 0.16), hex("787880", alpha: 0.32)),
    tertiarySystemFill: UIColor = system(hex("767680", alpha: 0.12), hex("767680", alpha: 0.24)),
    quaternarySystemFill: UIColor = system(hex("747480", alpha: 0.08), hex("767680", alpha: 0.18))
}

import OnionskinDrawing
import OnionskinSupport

extension Color: ShapeStyle, InkSource {
  /// The colours of text, from the primary level on.
  private static let labels: [UIColor] = [
    .label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel,
  ]

  /// The channels that the colour has in an environment.
  public func resolve(in environment: EnvironmentValues) -> Resolved {
    Resolved(reportedShade(in: environment))
  }

  func ink(for context: StyleContext) -> Ink {
    if case .label(let level) = source {
      var context = context
      context.level += level
      return context.ink(ofLevels: Self.labels)
    }
    var flaws: [Flaw] = []
    let color = shade(in: context.environment, flaws: &flaws)
    return Ink(.color(color.faded(by: context.levelOpacity)), flaws: flaws)
  }

  /// Whether it is the same in every environment.
  var isFixed: Bool {
    switch source {
    case .fixed, .coreGraphics: true
    case .system, .label, .asset, .accent: false
    case .uiKit(let color): color.resolvedColor(with: UITraitCollection()) === color
    case .faded(let base, _), .lightened(let base, _): base.isFixed
    case .mixed(let first, let second, _, _): first.isFixed && second.isFixed
    }
  }

  /// The colour in sRGB. Whatever is wrong with it is added to `flaws`.
  func shade(in environment: EnvironmentValues, flaws: inout [Flaw]) -> OnionskinDrawing.Color {
    switch source {
    case .fixed(let color):
      return color
    case .coreGraphics(let color):
      return color.color
    case .uiKit(let color), .system(_, let color):
      return color.shade(in: environment)
    case .label(let level):
      return Self.labels[level].shade(in: environment)
    case .asset(let name, let bundle):
      if let color = UIColor(named: name, in: bundle, compatibleWith: environment.traits) {
        return color.shade(in: environment)
      }
      let message =
        "No asset catalogue has a colour named '\(name)', so it is clear. Check its name and its bundle."
      flaws.append(Flaw(kind: .invalidValue, keyPath: "Color", message: message))
      return .clear
    case .accent:
      // The accent may itself be made from `accentColor`.
      var outer = environment
      outer.accent = nil
      return (environment.accent ?? .blue).shade(in: outer, flaws: &flaws)
    case .faded(let base, let opacity):
      return base.shade(in: environment, flaws: &flaws).faded(by: opacity)
    case .lightened(let base, let share):
      let color = base.shade(in: environment, flaws: &flaws)
      return color.mixed(with: .white.faded(by: color.alpha), by: share, in: .perceptual)
    case .mixed(let first, let second, let share, let space):
      let start = first.shade(in: environment, flaws: &flaws)
      return start.mixed(with: second.shade(in: environment, flaws: &flaws), by: share, in: space)
    }
  }

  /// The colour in sRGB, for a use that keeps no flaws, which are therefore findings at once.
  fileprivate func reportedShade(in environment: EnvironmentValues) -> OnionskinDrawing.Color {
    var flaws: [Flaw] = []
    let color = shade(in: environment, flaws: &flaws)
    for flaw in flaws { reportMistake(flaw.kind, property: flaw.keyPath, flaw.message) }
    return color
  }
}

extension OnionskinDrawing.Color {
  fileprivate func mixed(with other: Self, by share: Double, in space: Gradient.ColorSpace) -> Self
  {
    let share = share.clamped(0, 1)
    if space.isPerceptual { return Oklab(self).blended(to: Oklab(other), by: share).color }
    return Self(channels + (other.channels - channels) * share)
  }
}

extension UIColor {
  /// Creates a colour from one of SwiftUI's, which goes on following the colour scheme.
  public convenience init(_ color: Color) {
    if let fixed = color.cgColor {
      self.init(cgColor: fixed)
      return
    }
    self.init { traits in
      var environment = EnvironmentValues()
      environment.hostTraits = traits
      environment.colorScheme = traits.userInterfaceStyle == .dark ? .dark : .light
      return UIColor(cgColor: CGColor(color.reportedShade(in: environment)))
    }
  }

  fileprivate func shade(in environment: EnvironmentValues) -> OnionskinDrawing.Color {
    resolvedColor(with: environment.traits).cgColor.color
  }
}

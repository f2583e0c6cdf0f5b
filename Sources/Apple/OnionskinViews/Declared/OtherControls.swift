// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// Declared, and not drawn: code that names these compiles, and one that would show is a finding.
// So the members, which are Apple's, only hold their values.

/// A row of choices. It is declared so that code compiles, but not drawn: showing one is a finding.
open class UISegmentedControl: UIControl {
  nonisolated public static let noSegment: Int = -1

  open var selectedSegmentIndex: Int = noSegment
  open var selectedSegmentTintColor: UIColor?
  open private(set) var numberOfSegments: Int = 0

  public override init(frame: CGRect) {
    super.init(frame: frame)
    declare("UISegmentedControl")
  }

  public convenience init(items: [Any]?) {
    self.init(frame: .zero)
    numberOfSegments = items?.count ?? 0
  }

  public required init?(coder: NSCoder) { return nil }

  open func setTitle(_ title: String?, forSegmentAt segment: Int) {}
  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
  }
}

/// A pair of buttons that change a number. It is declared so that code compiles, but not drawn:
/// showing one is a finding.
open class UIStepper: UIControl {
  open var value: Double = 0, minimumValue: Double = 0, maximumValue: Double = 100,
    stepValue: Double = 1

  public override init(frame: CGRect) {
    super.init(frame: frame)
    declare("UIStepper")
  }

  public required init?(coder: NSCoder) { return nil }
}

/// A button of an alert.
open class UIAlertAction: _MainActorObject {
  public enum Style: Int, Sendable { case `default`, cancel, destructive }

  open private(set) var title: String?
  open private(set) var style: Style = .default
  open var isEnabled: Bool = true

  public convenience init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
    self.init()
    self.title = title
    self.style = style
  }
}

/// The system's alert. It is declared so that code compiles, but not drawn: showing one is a
/// finding.
open class UIAlertController: UIViewController {
  public enum Style: Int, Sendable { case actionSheet, alert }

  open var message: String?
  open private(set) var actions: [UIAlertAction] = []

  public convenience init(title: String?, message: String?, preferredStyle: Style) {
    self.init(nibName: nil, bundle: nil)
    self.title = title
    self.message = message
    modalPresentationStyle = .overFullScreen
    modalTransitionStyle = .crossDissolve
  }

  open func addAction(_ action: UIAlertAction) { actions.append(action) }

  open override func loadView() {
    super.loadView()
    view.declare("UIAlertController")
  }
}

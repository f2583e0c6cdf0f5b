import OnionskinSwiftUI
import TestSupport
import Testing

/// The tiers of docs/classes.md are read from the source. These tests hold them to behaviour.
@MainActor @Suite struct TierTests {
  private enum Tier: String {
    case drawn = "Drawn"
    case standIn = "Stand-in"
    case declared = "Declared"
    case noEffect = "No effect"
  }

  /// The tier of each name on the page.
  private let tiers: [String: Tier]

  init() throws {
    let file = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath().path
    let root = try #require(file.ranges(of: "/Tests/Apple/").last).lowerBound
    let page = try String(contentsOfFile: file[..<root] + "/docs/classes.md", encoding: .utf8)
    var tiers: [String: Tier] = [:]
    for row in page.matches(of: /\n\| ([^|]+) \| (`.+`) \|/) {
      for name in row.2.matches(of: /`(.+?)`/) {
        tiers[String(name.1)] = Tier(rawValue: String(row.1))
      }
    }
    self.tiers = tiers
  }

  private let views: [() -> UIResponder] = [
    { UIView() }, { UIControl() }, { UIButton() }, { UILabel() }, { UIImageView() }, { UIWindow() },
    { UIScrollView() }, { UIStackView() }, { UIVisualEffectView(effect: nil) },
    { UICollectionReusableView() }, { UICollectionViewCell() }, { UIViewController() },
    { UIActivityIndicatorView() }, { UIPageControl() }, { UIProgressView() }, { UISlider() },
    { UISwitch() }, { UIToolbar() }, { UITableView() }, { UITableViewCell() },
    { UITableViewHeaderFooterView(reuseIdentifier: nil) },
    { UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout()) },
    { UITextField() }, { UITextView() }, { UISegmentedControl() }, { UIStepper() },
    { UINavigationBar() }, { UITabBar() }, { UINavigationController() }, { UITabBarController() },
    { UIAlertController(title: nil, message: nil, preferredStyle: .alert) },
  ]

  private func name(of value: Any) -> String {
    String("\(type(of: value))".prefix { $0 != "<" })
  }

  /// A declared view is a finding with its name. Any other is none, and shows.
  private func expectBehaviour(of name: String, in rehearsal: Rehearsal) throws {
    let tier = try #require(tiers[name], "\(name) is not on the page.")
    let refused = try rehearsal.findings().map(\.property)
    if tier == .declared {
      #expect(refused == [name])
    } else {
      #expect(tier != .noEffect && refused.isEmpty, "\(name)")
      #expect(try rehearsal.bitmap().rgba.contains { $0 > 0 }, "\(name) draws nothing.")
    }
  }

  @Test func everyUIKitViewHasASample() {
    let listed = tiers.keys.filter { name in
      guard !name.contains(".") else { return false }
      let type: AnyClass? = NSClassFromString("OnionskinViews." + name)
      return type is UIView.Type || type is UIViewController.Type
    }
    #expect(listed.sorted() == views.map { name(of: $0()) }.sorted())
  }

  @Test func uiKitViewsBehaveAsTheirTierSays() throws {
    for make in views {
      var sample = UIResponder()
      let rehearsal = try Rehearsal { stage in
        sample = make()
        let view = try #require((sample as? UIViewController)?.view ?? sample as? UIView)
        view.frame = stage.view.bounds
        view.isHidden = false
        // A stand-in must show with no help, unless it is one that starts empty.
        (view as? UIActivityIndicatorView)?.startAnimating()
        (view as? UIPageControl)?.numberOfPages = 2
        if tiers[name(of: sample)] != .standIn { view.layer.borderWidth = 1 }
        stage.view.addSubview(view)
      }
      try expectBehaviour(of: name(of: sample), in: rehearsal)
    }
  }

  @Test func swiftUIViewsBehaveAsTheirTierSays() throws {
    let samples: [any View] = [
      Circle(), Text("a"), Image(systemName: "star"), Divider(), ScrollView { Text("a") },
      LazyVStack { Text("a") }, Button("a") {}, Toggle("a", isOn: .constant(true)),
      Slider(value: .constant(0.5)), ProgressView(), List { Text("a") }, TabView { Text("a") },
      TextField("a", text: .constant("")), Menu("a") { Text("a") },
    ]
    for sample in samples {
      try expectBehaviour(of: name(of: sample), in: Showing { AnyView(sample) }.rehearsal)
    }
  }

  @Test func onlyRecognisersWithNoEffectIgnoreEveryTouch() throws {
    let recognizers: [() -> UIGestureRecognizer] = [
      { UITapGestureRecognizer() }, { UILongPressGestureRecognizer() },
      { UIPanGestureRecognizer() }, { UISwipeGestureRecognizer() }, { UIPinchGestureRecognizer() },
      { UIRotationGestureRecognizer() }, { UIHoverGestureRecognizer() },
    ]
    let start = CGPoint(x: 10, y: 50)
    for make in recognizers {
      let witness = Witness()
      let recognizer = make()
      recognizer.delegate = witness
      let rehearsal = try Rehearsal { stage in
        stage.view.addGestureRecognizer(recognizer)
        stage.at(0) { stage.tap(at: start) }
        stage.at(1) { stage.press(at: start, duration: 1) }
        stage.at(3) { stage.drag(from: start, to: CGPoint(x: 90, y: 50), duration: 0.2) }
      }
      #expect(try rehearsal.findings(at: 4).isEmpty)
      let name = name(of: recognizer)
      #expect(tiers[name] == (witness.hasBegun ? .drawn : .noEffect), "\(name)")
    }
  }

  private final class Witness: NSObject, UIGestureRecognizerDelegate {
    var hasBegun = false

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
      hasBegun = true
      return true
    }
  }
}

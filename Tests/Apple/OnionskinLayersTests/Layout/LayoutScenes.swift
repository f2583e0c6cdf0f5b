import OnionskinLayers
import TestSupport

/// A view with an intrinsic size.
final class Tile: UIView {
  var size: CGSize { didSet { invalidateIntrinsicContentSize() } }

  init(_ width: CGFloat, _ height: CGFloat) {
    size = CGSize(width: width, height: height)
    super.init(frame: .zero)
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { size }
}

extension UIView {
  /// Adds a subview that is placed by the constraints of some visual formats, which call it `v`.
  @discardableResult func place<View: UIView>(_ view: View = UIView(), _ formats: String...) -> View
  {
    view.translatesAutoresizingMaskIntoConstraints = false
    addSubview(view)
    for format in formats { constrain(format, ["v": view]) }
    return view
  }

  @discardableResult func constrain(
    _ format: String, _ views: [String: Any], _ options: NSLayoutConstraint.FormatOptions = []
  ) -> [NSLayoutConstraint] {
    let made = NSLayoutConstraint.constraints(
      withVisualFormat: format, options: options, metrics: nil, views: views)
    NSLayoutConstraint.activate(made)
    return made
  }

  /// The frame once the whole tree has been laid out.
  var solved: CGRect {
    Array(sequence(first: self, next: \.superview)).last?.layoutIfNeeded()
    return frame
  }
}

extension NSLayoutConstraint {
  @discardableResult func on(_ priority: Float = 1000) -> NSLayoutConstraint {
    self.priority = UILayoutPriority(priority)
    isActive = true
    return self
  }
}

/// The messages of the findings of a stage of 320 by 300, which must all be about constraints.
@MainActor func layoutFindings(_ setUp: (UIView) -> Void) throws -> [String] {
  let findings = try Rehearsal(width: 320, height: 300, scale: 2) { setUp($0.view) }.findings()
  return findings.map {
    $0.property == "constraints" && $0.kind == .invalidValue ? $0.message : "?"
  }
}

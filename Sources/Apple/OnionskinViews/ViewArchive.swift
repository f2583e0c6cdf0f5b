/// The state of the views that have been archived on a stage, which is how some code copies a view.
/// An archive holds only a place in this list.
@MainActor final class ViewArchive {
  typealias Restorer = (UIView) -> Void

  private static let key = "onionskin.view"

  private var restorers: [Restorer] = []

  static func encode(_ view: UIView, with coder: NSCoder) {
    let lineage = sequence(first: type(of: view) as AnyClass, next: _getSuperclass)
    let builtIn: AnyClass? = lineage.first { String(reflecting: $0).hasPrefix("OnionskinViews.") }
    guard [UIView.self, UIControl.self, UIButton.self].contains(where: { $0 == builtIn }),
      let archive = Stage.current?.attachment(orMake: ViewArchive.init)
    else {
      return reportMistake(
        .unsupported, property: "encode",
        "Only plain views, controls and buttons are archived, and only on a stage. Build a second view in code."
      )
    }
    coder.encode(archive.restorers.count, forKey: key)
    let parts = [restorer(of: view), (view as? UIButton)?.restorer]
    archive.restorers.append { copy in for restore in parts { restore?(copy) } }
  }

  static func restorer(in coder: NSCoder) -> Restorer? {
    guard coder is NSKeyedUnarchiver, coder.containsValue(forKey: key),
      let restorers = Stage.current?[attachment: ViewArchive.self]?.restorers
    else { return nil }
    return restorers.dropFirst(max(0, coder.decodeInteger(forKey: key))).first
  }

  /// Gives a copy the value that one property of the view has now.
  private static func restorer<Value>(
    _ property: ReferenceWritableKeyPath<UIView, Value>, of view: UIView
  ) -> Restorer {
    let value = view[keyPath: property]
    return { $0[keyPath: property] = value }
  }

  private static func restorer(of view: UIView) -> Restorer {
    let restorers = [
      restorer(\.bounds, of: view), restorer(\.center, of: view), restorer(\.transform, of: view),
      restorer(\.contentMode, of: view),
      restorer(\.backgroundColor, of: view), restorer(\.alpha, of: view),
      restorer(\.isHidden, of: view), restorer(\.clipsToBounds, of: view),
      restorer(\.tag, of: view),
    ]
    return { copy in
      for restore in restorers { restore(copy) }
      copy.layer.refuse(
        "encode", if: true,
        "A copy from an archive lacks its subviews and most properties. Build a second view in code."
      )
    }
  }
}

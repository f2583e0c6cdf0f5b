extension CALayer {
  private func noteEdit(_ note: (inout Edits) -> Void) {
    if status.edits.time != Stage.currentTime { status.edits = Edits(time: Stage.currentTime) }
    note(&status.edits)
  }

  /// Sets an animatable property, and runs its action.
  func set(_ key: String, _ new: Value) {
    if let property = Property.named(key, on: self) { change(property, to: new) }
  }

  /// Sets a property that does not animate.
  func store<Stored>(_ key: String, _ path: WritableKeyPath<LayerValues, Stored>, _ new: Stored) {
    guard mayChange(key) else { return }
    values[keyPath: path] = new
    noteEdit { $0.stored = key }
  }

  func change(_ property: Property, to new: Value) {
    let key = property.keyPath
    guard mayChange(key), property.get(values) != new, isFinite(new, for: property) else { return }
    let action = CATransaction.disableActions() ? nil : action(forKey: key)
    property.set(&values, new)
    noteEdit { $0.properties |= property.mask }
    if let fade = action as? CABasicAnimation, fade.fromValue as AnyObject === CALayer.noColor {
      fade.fromValue = Value.color(nil).visible(like: new).object
    }
    action?.run(forKey: key, object: self, arguments: nil)
  }

  /// Notes a change, unless it comes from outside the stage that owns the layer.
  /// - Parameter isTeardown: Whether it is what a `deinit` may do once the stage has ended.
  func mayChange(_ key: String, isTeardown: Bool = false) -> Bool {
    if let tenure = status.tenure, !tenure.permitsChange(isTeardown: isTeardown) {
      tenure.reportStrayChange(of: key, on: type(of: self))
      return false
    }
    status.hasChanged = true
    return true
  }

  /// Stands for a nil colour in a standard action, until the colour that it fades to is known.
  private static let noColor = CGColor(.clear)

  func redraw() {
    let context = CGContext()
    context.translateBy(x: -bounds.minX, y: -bounds.minY)
    draw(in: context)
    // Every view is asked to draw, and one that does not must keep the contents it was given.
    guard !context.drawing.items.isEmpty || status.hasDrawnContents else { return }
    status.hasDrawnContents = true
    contents = CGImage(context.drawing, size: bounds.size, scale: Stage.currentScale)
  }

  func findAction(forKey key: String) -> (any CAAction)? {
    var found = delegate?.action(for: self, forKey: key) ?? actions?[key]
    var style = style
    while found == nil, let current = style {
      found = (current["actions"] as? [String: any CAAction])?[key]
      style = current["style"] as? [AnyHashable: Any]
    }
    if let found = found ?? type(of: self).defaultAction(forKey: key) {
      return found is NSNull ? nil : found
    }
    guard status.tenure?.isCurrent == true, key != "path", key != "shadowPath",
      CATransaction.animationDuration() > 0, let property = Property.named(key, on: self),
      let shown = shownValues.map(property.get)
    else { return nil }
    let animation = CABasicAnimation(keyPath: key)
    animation.fromValue = shown.object ?? CALayer.noColor
    animation.timingFunction =
      CATransaction.animationTimingFunction() ?? CAMediaTimingFunction(name: .default)
    animation.fillMode = .backwards
    return animation
  }
}

import OnionskinDrawing
import OnionskinMotion
import OnionskinSupport

extension CALayer {
  /// The engine's record of a layer.
  final class Status {
    /// The values and animations as of the last commit: what is on screen.
    var committed: Commit?
    /// What was set at the last instant when anything was, so that a motion check knows where to look.
    var edits = Edits()
    var hasChanged = true
    var needsLayout = false
    var isLayingOut = false
    var needsDisplay = false
    /// Whether `contents` came from `draw(in:)`.
    var hasDrawnContents = false
    /// The stage that last committed the layer.
    var tenure: Tenure?
    /// The layer that a presentation snapshot was taken of.
    var model: CALayer?
    /// Findings made before the layer reached a stage.
    var findings: [(kind: Finding.Kind, property: String?, message: String)] = []
    var storage: [String: Any] = [:]
  }

  final class Commit {
    let values: Boxed<LayerValues>
    let animations: [RunningAnimation]

    init(values: LayerValues, animations: [RunningAnimation]) {
      (self.values, self.animations) = (Boxed(wrappedValue: values), animations)
    }
  }

  struct Edits {
    var time = Time.zero
    var properties: Property.Mask = 0
    /// The last property set that cannot be animated.
    var stored: String?
  }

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

  private func change(_ property: Property, to new: Value) {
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

  /// Real properties that key-value access does not reach, and must not take for the user's own.
  private static let unreachable: Set<String> = [
    "contents", "mask", "sublayers", "filters", "compositingFilter", "cornerCurve", "maskedCorners",
    "geometryFlipped", "beginTime", "duration",
    "speed", "timeOffset", "repeatCount", "repeatDuration", "autoreverses", "fillMode", "fillRule",
    "lineCap", "lineJoin", "lineDashPattern",
    "string", "alignmentMode", "wrapped", "emitterCells", "emitterShape", "emitterMode",
    "renderMode", "seed",
  ]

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

  func read(_ keyPath: String) -> Any? {
    if keyPath == "frame" { return frame }
    if let property = Property.named(keyPath, on: self) { return property.get(values).object }
    return keyPath.contains(".")
      ? property(at: keyPath).flatMap { _ in nil } : status.storage[keyPath]
  }

  func write(_ object: Any?, to keyPath: String) {
    if keyPath == "frame", let rect = (object as? NSValue)?.cgRectValue ?? object as? CGRect {
      frame = rect
    } else if !keyPath.contains("."), Property.named(keyPath, on: self) == nil {
      refuse(
        keyPath, if: Self.unreachable.contains(keyPath), "Set the property itself, not by key.")
      status.storage[keyPath] = object
    } else if let part = property(at: keyPath), let whole = Property.named(part.root, on: self) {
      if part === whole, keyPath != "bounds", let object = unwrapped(object) {
        if let new = value(from: object, for: whole) { change(whole, to: new) }
        return
      }
      var changed = values
      switch (unwrapped(object), part.get(values)) {
      case (nil, .color): part.set(&changed, .color(nil))
      case (nil, .path): part.set(&changed, .path(nil))
      case (let object, _):
        value(from: object ?? NSNull(), for: part).map { part.set(&changed, $0) }
      }
      if whole.keyPath == "bounds" {
        bounds = changed.bounds.cgRect
      } else {
        change(whole, to: whole.get(changed))
      }
    }
  }

  /// The property at a key path; a finding if there is none.
  func property(at keyPath: String) -> Property? {
    if let property = Property.named(keyPath, on: self) { return property }
    let hint = keyPath.suggestion(from: Property.all(on: self).map(\.keyPath))
    report(
      .unknownKeyPath, property: keyPath,
      "\(builtInClass) has no animatable property '\(keyPath)'.\(hint)")
    return nil
  }

  /// What user code passed for a property, as a typed value; a finding if it does not fit.
  func value(from object: Any, for property: Property) -> Value? {
    let template = property.get(values)
    guard let value = Value(object, like: template) else {
      report(
        .wrongType, property: property.keyPath,
        "'\(property.keyPath)' takes \(template.typeName), not \(type(of: object)).")
      return nil
    }
    return isFinite(value, for: property) ? value : nil
  }

  private func isFinite(_ value: Value, for property: Property) -> Bool {
    if value.isFinite { return true }
    report(
      .invalidValue, property: property.keyPath,
      "'\(property.keyPath)' was given a number that is not finite. Look for a division by zero.")
    return false
  }

  /// Reports a setting that would change the picture, and is not drawn.
  func refuse(
    _ key: String, if isUsed: Bool,
    _ detail: String = "Leave it out under test, or allow the finding."
  ) {
    if isUsed {
      report(.unsupported, property: key, "Onionskin does not draw this use of '\(key)'. \(detail)")
    }
  }

  func report(_ kind: Finding.Kind, property: String? = nil, _ message: String) {
    guard let stage = Stage.current else {
      return status.findings.append((kind, property, message))
    }
    stage.record(kind, message, layer: self, property: property)
  }
}

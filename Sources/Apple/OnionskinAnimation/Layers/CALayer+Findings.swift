import OnionskinDrawing
import OnionskinSupport

extension CALayer {
  /// Reports a mistake in the code itself, whether or not a frame would show it.
  func report(_ kind: Finding.Kind, property: String? = nil, _ message: String) {
    report(Flaw(kind: kind, keyPath: property, message: message))
  }

  package func report(_ flaw: Flaw) {
    guard let stage = Stage.current else { return status.earlyMistakes.append(flaw) }
    stage.record(flaw, layer: self)
  }

  /// Says whether a setting now has a value that would change the picture, and is not drawn.
  package func refuse(
    _ key: String, if isUsed: Bool,
    _ detail: String = "Leave it out under test."
  ) {
    withdrawRefusal(of: key)
    if isUsed { hold(Flaw(unsupported: key, detail)) }
  }

  package func hold(_ refusal: Flaw) {
    status.refusals.append(refusal)
    noteChange()
  }

  package func withdrawRefusal(of key: String) {
    guard status.refusals.contains(where: { $0.keyPath == key }) else { return }
    status.refusals.removeAll { $0.keyPath == key }
    noteChange()
  }

  /// The model keeps such a value as Apple's does, so what is computed from it stays wrong too.
  func holdNonFinite(_ value: Value, for property: AnyProperty) {
    let hasNaN = any(value.lanes .!= value.lanes)
    if hasNaN, property.traits.contains(.refusesNaN) {
      return report(Flaw(notFinite: property.key))
    }
    if !status.lastFiniteValues.contains(property) {
      status.lastFiniteValues[any: property] = values[any: property]
    }
    values[any: property] = value
  }

  /// The model values, with the last finite one in place of any that is not.
  var finiteValues: PropertyValues {
    var finite = values
    for property in status.lastFiniteValues.properties {
      finite[any: property] = status.lastFiniteValues[any: property]
    }
    return finite
  }

  /// What is wrong with the model and the animations.
  func findFlaws() -> [Flaw] {
    var flaws = status.refusals + status.lastFiniteValues.properties.map { Flaw(notFinite: $0.key) }
    flaws += flawsOfValues
    if !timing.isValid {
      flaws.append(
        Flaw(
          kind: .invalidValue, keyPath: nil,
          message:
            "The layer's timing is not a finite number. Look for a division by zero in its speed, beginTime, timeOffset or duration."
        ))
    }
    for running in animations {
      flaws += running.flaws
      for track in running.timeline.tracks {
        guard let listing = track.undefinedMorph(over: finiteValues) else { continue }
        flaws.append(Flaw(undefinedMorphOf: track.path.name, listing: listing))
      }
    }
    return flaws
  }

  var flawsOfPlainValues: [Flaw] {
    var flaws = values[layerProperties.contents]?.image.flaws ?? []
    if let name = values[layerProperties.compositingFilter], BlendMode(filterName: name) == nil {
      flaws.append(
        Flaw(
          unsupported: "compositingFilter",
          "'\(name)' is no blend mode. Use a name such as 'multiplyBlendMode'."))
    }
    if values[layerProperties.contentsScale] <= 0 {
      let message = "'contentsScale' must be above 0. Use UIScreen.main.scale."
      flaws.append(Flaw(kind: .invalidValue, keyPath: "contentsScale", message: message))
    }
    if maskLayer != nil, parent?.maskLayer === self {
      flaws.append(
        Flaw(
          unsupported: "mask",
          "Apple does not support a mask that has a mask. Put that layer inside a plain one."))
    }
    return flaws
  }

  /// Whether a frame could show a flaw. A layer whose visibility is animated may show at any time.
  func mayShow(_ flaw: Flaw) -> Bool {
    let property = flaw.keyPath.flatMap(path(named:))?.property
    let decidesVisibility = property?.traits.contains(.decidesVisibility) ?? false
    return lineage.dropFirst(decidesVisibility ? 1 : 0).allSatisfy { layer in
      guard let commit = layer.committed else { return false }
      let tracks = commit.animations.lazy.flatMap(\.timeline.tracks)
      return commit.values.isShown
        || tracks.contains { $0.path.property.traits.contains(.decidesVisibility) }
    }
  }

  func origin(index: Int?) -> RenderNode.Origin {
    RenderNode.Origin(serial: serial, name: name, layerClass: type(of: self), index: index)
  }

  /// The path from the root, such as `PlayButtonLayer[0]/glyph`.
  var treePath: String {
    let origins = lineage.map { $0.origin(index: $0.parent?.children.index(of: $0)) }
    return RenderNode.Origin.path(of: origins.reversed())
  }
}

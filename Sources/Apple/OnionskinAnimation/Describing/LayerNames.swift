/// What the user's code calls each layer that has been on a stage.
package struct LayerNames: Sendable {
  package struct Name: Hashable, Sendable {
    package let text: String
    /// Whether it is only the name of one of Apple's classes.
    package let isGeneric: Bool
  }

  /// By serial.
  private var names: [Int: Name] = [:]
  /// The serials of those that a property was found to hold.
  private var held: Set<Int> = []

  package init() {}

  /// The layer's own `name`; else the property that holds it or its view; else the class of either.
  package subscript(origin: RenderNode.Origin) -> Name {
    if let own = origin.name { return Name(text: own, isGeneric: false) }
    return names[origin.serial]
      ?? Name(text: plainName(of: origin.layerClass), isGeneric: true)
  }

  /// Learns the names of the layers in a tree from the stored properties of its layers, views and
  /// controllers. Of two properties that hold one, that of the nearest holder round it counts.
  mutating func learn(from root: CALayer) {
    let unheld = learnFromInside(root)
    // A component may put a layer beside itself. One of the user's own class is better known by that.
    let nameless = unheld.filter { names[$0.value]?.isGeneric == true }
    root.forEachInTree { for holder in $0.holders { learnProperties(of: holder, among: nameless) } }
  }

  /// - Returns: The serials of the layers in the tree that nothing holds yet, by the addresses of
  ///   them and their views.
  private mutating func learnFromInside(_ layer: CALayer) -> [UInt: Int] {
    var unheld: [UInt: Int] = [:]
    for part in layer.children.all + (layer.maskLayer.map { [$0] } ?? []) {
      unheld.merge(learnFromInside(part)) { first, _ in first }
    }
    for holder in layer.holders { learnProperties(of: holder, among: unheld) }
    guard layer.name == nil, !held.contains(layer.serial), !(layer is SampledLayer) else {
      return unheld
    }
    let objects: [AnyObject] = layer.owner.map { [$0, layer] } ?? [layer]
    for object in objects { unheld[StoredObjects.address(of: object)] = layer.serial }
    if names[layer.serial] == nil { names[layer.serial] = Self.name(ofClassAmong: objects) }
    return unheld
  }

  private mutating func learnProperties(of holder: AnyObject, among unheld: [UInt: Int]) {
    guard !unheld.isEmpty else { return }
    StoredObjects.forEach(in: holder) { address, property in
      guard let serial = unheld[address], held.insert(serial).inserted else { return }
      let text = plainName(of: type(of: holder)) + "." + property()
      names[serial] = Name(text: text, isGeneric: false)
    }
  }

  /// The first class that is the user's, or else the nearest of Apple's to that of the first object.
  private static func name(ofClassAmong objects: [AnyObject]) -> Name {
    if let own = objects.first(where: { !StoredObjects.isBuiltIn(type(of: $0)) }) {
      return Name(text: plainName(of: type(of: own)), isGeneric: false)
    }
    let names = sequence(first: type(of: objects[0]), next: _getSuperclass).lazy.map {
      plainName(of: $0)
    }
    return Name(
      text: names.first { $0.hasPrefix("UI") || $0.hasPrefix("CA") } ?? "CALayer", isGeneric: true)
  }
}

/// The name of a type, without its generic arguments.
package func plainName(of type: any Any.Type) -> String { String("\(type)".prefix { $0 != "<" }) }

extension CALayer {
  /// The objects whose properties may name other layers: its view, itself and its view's controller.
  fileprivate var holders: [AnyObject] {
    self is SampledLayer ? [] : [owner, self, owner?.controllingObject].compactMap { $0 }
  }
}

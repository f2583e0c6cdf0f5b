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
      ?? Name(text: Self.plainName(of: origin.layerClass), isGeneric: true)
  }

  /// Learns the names of the layers in a tree, from the stored properties of the layers, views and
  /// controllers that they are inside. Of two properties that hold one, the nearer counts.
  /// - Returns: The serials of the layers in the tree that nothing holds yet, by the addresses of
  ///   them and their views.
  @discardableResult mutating func learn(from layer: CALayer) -> [UInt: Int] {
    var unheld: [UInt: Int] = [:]
    for part in layer.children.all + (layer.maskLayer.map { [$0] } ?? []) {
      unheld.merge(learn(from: part)) { first, _ in first }
    }
    guard !(layer is SampledLayer) else { return unheld }
    let objects: [AnyObject] = layer.owner.map { [$0, layer] } ?? [layer]
    let controllers = layer.owner?.controllingObject.map { [$0] } ?? []
    for holder in objects + controllers { learnProperties(of: holder, among: unheld) }
    guard layer.name == nil, !held.contains(layer.serial) else { return unheld }
    for object in objects { unheld[StoredObjects.address(of: object)] = layer.serial }
    if names[layer.serial] == nil { names[layer.serial] = Self.name(ofClassAmong: objects) }
    return unheld
  }

  private mutating func learnProperties(of holder: AnyObject, among unheld: [UInt: Int]) {
    guard !unheld.isEmpty else { return }
    StoredObjects.forEach(in: holder) { address, property in
      guard let serial = unheld[address], held.insert(serial).inserted else { return }
      let text = Self.plainName(of: type(of: holder)) + "." + property()
      names[serial] = Name(text: text, isGeneric: false)
    }
  }

  /// The first class that is the user's, or else the first of all.
  private static func name(ofClassAmong objects: [AnyObject]) -> Name {
    let own = objects.first { !StoredObjects.isBuiltIn(type(of: $0)) }
    return Name(text: plainName(of: type(of: own ?? objects[0])), isGeneric: own == nil)
  }

  private static func plainName(of type: Any.Type) -> String {
    String("\(type)".prefix { $0 != "<" })
  }
}

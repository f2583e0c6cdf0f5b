import OnionskinAnimation

/// Makes the tree that there would be if only some discontinuities had happened.
struct Mixer {
  private let changes: [Site: [Discontinuity]]

  init(_ changes: [Discontinuity]) { self.changes = Dictionary(grouping: changes, by: \.site) }

  func mix(_ before: [RenderNode], towards after: [RenderNode], copies: [Int] = []) throws
    -> [RenderNode]
  {
    func changes(of node: RenderNode) -> [Discontinuity] {
      self.changes[Site(serial: node.origin.serial, copies: copies)] ?? []
    }
    func moves(_ node: RenderNode) -> Bool { changes(of: node).contains { $0.cause == .tree } }
    func mixed(_ old: RenderNode, _ new: RenderNode) throws -> RenderNode {
      var mixed = try mix(
        old, towards: new, leaps: changes(of: old).compactMap(\.leap), copies: copies)
      if old.differsByIdleMask(from: new) { mixed.mask = moves(old) ? new.mask : old.mask }
      return mixed
    }
    var result: [RenderNode] = []
    for (old, new) in zip(before, after.mates(of: before)) where !moves(old) {
      result.append(try new.map { try mixed(old, $0) } ?? old)
    }
    for (index, (old, new)) in zip(before.mates(of: after), after).enumerated() where moves(new) {
      // A layer that only changes places keeps its other values.
      result.insert(try old.map { try mixed($0, new) } ?? new, at: min(index, result.count))
    }
    return result
  }

  private func mix(
    _ old: RenderNode, towards new: RenderNode, leaps: [Discontinuity.Leap], copies: [Int]
  ) throws -> RenderNode {
    var mixed = old
    for leap in leaps { mixed.values[any: leap.property] = leap.value }
    // What changed while a layer could not be seen is no jump when it appears.
    guard old.isShown else { return mixed.isShown ? new : old }
    guard new.isShown else { return mixed }
    if case .particles = new.content {
      // A birth at this very tick is no jump.
      mixed.content = new.content
      mixed.time = new.time
    }
    if hasEveryDrawnValue(mixed, of: new, after: leaps) {
      mixed.values[any: layerProperties.contents] = new.values[any: layerProperties.contents]
    }
    if !old.copies.isEmpty || !new.copies.isEmpty {
      let name = RenderNode.Origin.path(of: [old.origin])
      let replicas = try Replica.all(of: mixed.content, mixed.values, named: name)
      mixed.copies = try replicas.enumerated().map { index, replica in
        RenderNode.Copy(
          replica, children: try children(of: old, new, inCopy: index, copies: copies))
      }
    }
    let mask = try mix(old.mask ?? [], towards: new.mask ?? [], copies: copies)
    mixed.mask = mask.isEmpty && (old.mask == nil || new.mask == nil) ? nil : mask
    return mixed
  }

  private func children(of old: RenderNode, _ new: RenderNode, inCopy index: Int, copies: [Int])
    throws -> [RenderNode]
  {
    // A copy that only one side has is there because of the count, and comes whole.
    if index > 0, index >= old.copies.count { return new.children(inCopy: index) }
    return try mix(
      old.children(inCopy: index), towards: new.children(inCopy: index), copies: copies + [index])
  }

  /// Whether `leaps` changed a property that the layer draws, and have left none unchanged.
  private func hasEveryDrawnValue(
    _ mixed: RenderNode, of new: RenderNode, after leaps: [Discontinuity.Leap]
  ) -> Bool {
    func isDrawn(_ leap: Discontinuity.Leap) -> Bool {
      leap.property.traits.contains(.needsDisplay)
    }
    return leaps.contains(where: isDrawn)
      && !Discontinuity.leaps(from: mixed, to: new).contains(where: isDrawn)
  }
}

extension RenderNode {
  /// Whether one has no mask, and the other a mask outside its own time. Such a mask hides
  /// everything, and has no node that could be seen to come or go.
  func differsByIdleMask(from other: RenderNode) -> Bool {
    isShown && other.isShown && (mask == nil) != (other.mask == nil)
      && (mask ?? other.mask)?.isEmpty == true
  }

  func children(inCopy index: Int) -> [RenderNode] {
    index < copies.count ? copies[index].children : []
  }
}

extension [RenderNode] {
  func hasSameLayers(as others: [RenderNode]) -> Bool {
    elementsEqual(others) { $0.origin.serial == $1.origin.serial }
  }

  /// For each of `others`, the node here that stands for the same layer.
  func mates(of others: [RenderNode]) -> [RenderNode?] {
    if hasSameLayers(as: others) { return self }
    let bySerial = Dictionary(map { ($0.origin.serial, $0) }) { first, _ in first }
    return others.map { bySerial[$0.origin.serial] }
  }
}

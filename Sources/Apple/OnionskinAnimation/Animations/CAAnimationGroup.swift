import OnionskinSupport

/// Several animations that share one clock. Any that outlasts the group's duration is cut off.
open class CAAnimationGroup: CAAnimation {
  /// The animations in the group. Their delegates and `isRemovedOnCompletion` are ignored.
  open var animations: [CAAnimation]?

  override func builtInProperty(named key: String) -> _Member? {
    switch key {
    case "animations": .property(\.animations, of: self)
    default: super.builtInProperty(named: key)
    }
  }

  override func makeBlank() -> CAAnimation { CAAnimationGroup() }

  override func adopt(_ other: CAAnimation) {
    super.adopt(other)
    guard let other = other as? CAAnimationGroup else { return }
    // A group past the limits might be copied for ever, and no layer will take it.
    animations = other.isWithinLimits ? other.animations?.map { $0.duplicate() } : other.animations
  }

  /// Whether its nesting and its size are within those for layers. One that contains itself is not.
  var isWithinLimits: Bool {
    var room = Limits.animations
    func fits(_ group: CAAnimationGroup, depth: Int) -> Bool {
      let children = group.animations ?? []
      room -= children.count
      return room >= 0 && depth <= Limits.depth
        && children.allSatisfy {
          ($0 as? CAAnimationGroup).map { fits($0, depth: depth + 1) } ?? true
        }
    }
    return fits(self, depth: 1)
  }
}

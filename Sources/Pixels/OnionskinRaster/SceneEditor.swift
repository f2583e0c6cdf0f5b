import OnionskinDrawing
import OnionskinImage

/// What one item of a drawing became in a scene.
struct Footprint {
  /// The pixels that it can change.
  var box = PixelBox.empty
  /// For a shape or a shadow, or the shape of a clip: what it added to the scene.
  var part: Scene.Part?
  /// For a group or a clip: those of the items inside.
  var content: [Footprint] = []
  var mask: [Footprint] = []
  /// For a group that is fading.
  var cache: GroupCache?
}

/// Compiles a frame by comparing its drawing with that of the frame before.
///
/// Items are paired in order. A pair that is equal, and under the same transform, is copied from the
/// old scene. Every other item is *damage*, both where it was and where it is. So outside the damage
/// each pixel is reached by the same items in the same order, and keeps its value.
struct SceneEditor {
  /// Items of the frame before, under the same transform as those being added.
  typealias Earlier = (items: [Drawing.Item], footprints: [Footprint])

  private let scene: Scene
  private let oldScene: Scene
  private(set) var damage: Damage
  /// The pixels that may still be given to caches, at four bytes each.
  private var cacheRoom = 1 << 24

  init(scene: Scene, oldScene: Scene, frame: PixelBox) {
    self.scene = scene
    self.oldScene = oldScene
    damage = Damage(in: frame)
  }

  /// - Parameter earlier: Nil if nothing can be kept. The damage is then the caller's to note.
  mutating func add(_ drawing: Drawing, transform: Transform, replacing earlier: Earlier?) throws
    -> [Footprint]
  {
    let items = drawing.items
    guard let (oldItems, oldFootprints) = earlier else {
      return try items.map { try add($0, transform: transform, replacing: nil) }
    }
    // Items that came or went are taken to be together, after the first ones that are equal.
    let surplus = items.count - oldItems.count
    let leading = surplus == 0 ? 0 : zip(items, oldItems).prefix { $0 == $1 }.count
    for gone in oldFootprints[leading..<leading + max(0, -surplus)] { damage.add(gone.box) }
    return try items.indices.map { index in
      let oldIndex = index < leading ? index : index - surplus
      if index < leading || oldIndex >= leading {
        let old = (oldItems[oldIndex], oldFootprints[oldIndex])
        return try add(items[index], transform: transform, replacing: old)
      }
      let footprint = try add(items[index], transform: transform, replacing: nil)
      damage.add(footprint.box)
      return footprint
    }
  }

  private mutating func add(
    _ item: Drawing.Item, transform: Transform,
    replacing old: (item: Drawing.Item, footprint: Footprint)?
  ) throws -> Footprint {
    let footprint: Footprint
    // Whether any change lies in the items inside, which note their own damage.
    let isAlike: Bool
    switch item {
    case .shape, .shadow:
      isAlike = old?.item == item
      footprint = try addPart(copying: isAlike ? old?.footprint.part : nil) {
        try scene.add(item, transform: transform)
      }
    case .clip(let content, let shape):
      (footprint, isAlike) = try addClip(content, to: shape, transform: transform, replacing: old)
    case .group(let group):
      (footprint, isAlike) = try add(group, transform: transform, replacing: old)
    }
    if let old, !isAlike {
      damage.add(old.footprint.box)
      damage.add(footprint.box)
    }
    return footprint
  }

  private func addPart(copying old: Scene.Part?, else compile: () throws -> PixelBox) throws
    -> Footprint
  {
    let part = try old.map { try scene.copy($0, from: oldScene) } ?? scene.record(compile)
    return Footprint(box: part.box, part: part)
  }

  private mutating func addClip(
    _ content: Drawing, to shape: Drawing.Shape, transform: Transform,
    replacing old: (item: Drawing.Item, footprint: Footprint)?
  ) throws -> (Footprint, isAlike: Bool) {
    var earlier: Earlier?
    var oldShape: Scene.Part?
    if let old, case .clip(let oldContent, let clipShape) = old.item {
      earlier = (oldContent.items, old.footprint.content)
      if clipShape == shape { oldShape = old.footprint.part }
    }
    var footprint = Footprint()
    let scene = scene
    footprint.box = try scene.addGroup(.inPlace) {
      footprint.content = try add(content, transform: transform, replacing: earlier)
      return footprint.content.box
    } mask: {
      footprint.part = try addPart(copying: oldShape) {
        try scene.addFill(of: shape, color: .white, transform: transform)
      }.part
      return footprint.part?.box
    }
    return (footprint, oldShape != nil)
  }

  /// A group that has only faded keeps all that was compiled for its content, and its pixels too.
  private mutating func add(
    _ group: Drawing.Group, transform: Transform,
    replacing old: (item: Drawing.Item, footprint: Footprint)?
  ) throws -> (Footprint, isAlike: Bool) {
    var earlier: (content: Earlier?, mask: Earlier?)
    var isAlike = false
    var fades = false
    if let old, case .group(let oldGroup) = old.item, oldGroup.transform == group.transform {
      earlier.content = (oldGroup.content.items, old.footprint.content)
      earlier.mask = oldGroup.mask.map { ($0.items, old.footprint.mask) }
      isAlike = group.reachesBackdrop(like: oldGroup)
      fades = !isAlike && group.isIsolated && oldGroup.isIsolated
    }
    let inner = group.transform.then(transform)
    var footprint = Footprint()
    let scene = scene
    let step = scene.steps.count
    let additions = damage.additions
    footprint.box = try scene.add(group) {
      footprint.content = try add(group.content, transform: inner, replacing: earlier.content)
      return footprint.content.box
    } mask: { mask in
      footprint.mask = try add(mask, transform: inner, replacing: earlier.mask)
      return footprint.mask.box
    }
    let box = footprint.box
    if fades, damage.additions == additions, box == old?.footprint.box, !box.isEmpty,
      box.width * box.height <= cacheRoom
    {
      let cache = old?.footprint.cache ?? GroupCache(box: box)
      cacheRoom -= box.width * box.height
      scene.attach(cache, toGroupAt: step)
      footprint.cache = cache
    }
    return (footprint, isAlike)
  }
}

extension Drawing.Group {
  fileprivate func reachesBackdrop(like other: Self) -> Bool {
    Color.level(of: opacity) == Color.level(of: other.opacity) && isIsolated == other.isIsolated
      && blendMode == other.blendMode && (mask == nil) == (other.mask == nil)
  }
}

extension [Footprint] {
  fileprivate var box: PixelBox { reduce(.empty) { $0.union($1.box) } }
}

import OnionskinAnimation
import OnionskinDiff
import OnionskinDrawing

/// A film that has just been played: its description, and the render trees that it was made from.
package struct DescribedFilm {
  /// What the render trees know of a layer, and its description does not.
  struct Source {
    /// Its node in the latest frame.
    var node: RenderNode
    /// Those that have had a value, by key.
    var properties: [String: AnyProperty] = [:]
    /// The values that the description has for the latest frame.
    fileprivate var values = PropertyValues()
    /// The indices of its animations in the description, by their serials.
    fileprivate var animations: [Int: Range<Int>] = [:]
    fileprivate var lastFrame = 0
  }

  /// A layer that is given one at each tick would fill the description with them.
  private static let mostAnimationsInLayer = 64

  package private(set) var description = FilmDescription()
  /// One for each layer of the description.
  private(set) var sources: [Source] = []
  /// The index of each layer, by its serial.
  package private(set) var indices: [Int: Int] = [:]
  let log: TreeLog
  let label: SheetLabel
  /// Pixels to a point.
  let scale: Double

  package init(_ log: TreeLog, label: SheetLabel, scale: Double) throws {
    self.log = log
    self.label = label
    self.scale = scale
    description.stride = log.stride
    for (number, tree) in log.trees.enumerated() {
      let frame = number * log.stride
      for root in tree { add(root, to: nil, at: frame) }
      for index in sources.indices where sources[index].lastFrame != frame {
        description.layers[index].place.set(nil, from: frame)
      }
      for silhouette in try tree.silhouettes() {
        guard let index = indices[silhouette.serial] else { continue }
        let box = box(of: silhouette.drawing, margin: silhouette.halo)
        description.layers[index].box = description.layers[index].box.union(box)
      }
    }
  }

  /// The pixels of a frame that a drawing may reach, with a margin in points.
  func box(of drawing: Drawing, margin: Double = 0) -> PixelBox {
    let frame = PixelBox(width: label.layout.frameWidth, height: label.layout.frameHeight)
    switch drawing.extent {
    case .nothing: return .empty
    case .unbounded: return frame
    case .within(let extent):
      let rect = extent.inset(by: -margin)
      func pixel(_ point: Double, of side: Int, _ rule: FloatingPointRoundingRule) -> Int {
        // Rounding first keeps an edge that lies on a pixel's from depending on the last digit.
        let exact = (point * scale * Reading.unit).rounded() / Reading.unit
        return Int(exact.clamped(0, Double(side)).rounded(rule))
      }
      return PixelBox(
        left: pixel(rect.x, of: frame.width, .down), top: pixel(rect.y, of: frame.height, .down),
        right: pixel(rect.x + rect.width, of: frame.width, .up),
        bottom: pixel(rect.y + rect.height, of: frame.height, .up))
    }
  }

  private mutating func add(_ node: RenderNode, to parent: Int?, at frame: Int) {
    let index = indices[node.origin.serial] ?? addLayer(for: node, to: parent)
    let place = FilmDescription.Place(
      index: parent == nil ? 0 : node.origin.index, isShown: node.isShown)
    description.layers[index].place.set(place, from: frame)
    sources[index].node = node
    sources[index].lastFrame = frame
    addValues(of: node, to: index, at: frame)
    addAnimations(of: node, to: index, at: frame)
    for part in node.parts { add(part, to: index, at: frame) }
  }

  private mutating func addLayer(for node: RenderNode, to parent: Int?) -> Int {
    let name = log.names[node.origin]
    indices[node.origin.serial] = sources.count
    sources.append(Source(node: node))
    description.layers.append(
      FilmDescription.Layer(name: name.text.shortened, isGeneric: name.isGeneric, parent: parent))
    return sources.count - 1
  }

  private mutating func addValues(of node: RenderNode, to index: Int, at frame: Int) {
    func note(_ reading: Reading?, for key: String) {
      guard reading != nil || description.layers[index].properties[key] != nil else { return }
      description.layers[index].properties[key, default: Course()].set(reading, from: frame)
    }
    for property in node.values.properties(differingFrom: sources[index].values)
    where node.isShown || property.traits.contains(.decidesVisibility) {
      let value = node.values[any: property]
      sources[index].values[any: property] = value
      sources[index].properties[property.key] = property
      let reading = value.reading
      note(reading == property.initialReading ? nil : reading, for: property.key)
    }
    let inputs = node.commit.drawingInputs
    if node.isShown { note(inputs.isEmpty ? nil : .words(inputs), for: FilmDescription.inputsKey) }
  }

  private mutating func addAnimations(of node: RenderNode, to index: Int, at frame: Int) {
    for started in node.commit.startedAnimations {
      let count = description.layers[index].animations.count
      if let known = sources[index].animations[started.serial] {
        for number in known {
          let first = description.layers[index].animations[number].frames.lowerBound
          description.layers[index].animations[number].frames = first...frame
        }
      } else if count < Self.mostAnimationsInLayer {
        let notes = started.notes().prefix(Self.mostAnimationsInLayer)
        sources[index].animations[started.serial] = count..<count + notes.count
        description.layers[index].animations += notes.map {
          FilmDescription.Animation(
            keyPath: $0.keyPath, settings: $0.settings, frames: frame...frame, site: started.site)
        }
      }
    }
  }
}

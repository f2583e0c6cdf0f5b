import OnionskinSupport

/// What the blocks of view changes have in common: `animate`, `animateKeyframes` and an animator's.
class ViewBlock: ActionSource {
  /// The innermost block that is running.
  static var current: ViewBlock? { TransactionStack.current.actionSource as? ViewBlock }

  var timing: BlockTiming
  /// Waits for the block's animations, and for those of the blocks inside it.
  private(set) var completion: Completion?
  /// The block that this one runs inside.
  private(set) var outer: ViewBlock?
  /// In the order that they were first changed.
  private var changedLayers: [CALayer] = []

  init(_ timing: BlockTiming) { self.timing = timing }

  final func perform(_ changes: () -> Void, completion block: ((Bool) -> Void)?) {
    begin(completion: block)
    changes()
    end()
  }

  final func begin(completion block: ((Bool) -> Void)?) {
    outer = Self.current
    if let outer = outer as? BlockAnimation { timing.inherit(from: outer.timing) }
    let outerCompletion = outer?.completion
    outerCompletion?.enter()
    if block != nil || outerCompletion != nil {
      let chain = EmptyChain(takesTime: timing.takesTime)
      completion = Completion { finished in
        chain.complete {
          block?(finished)
          outerCompletion?.leave(finished: finished)
        }
      }
    }
    if let completion { animatorBlock?.delay(completion) }
    TransactionStack.current.actionSource = self
  }

  final func end() {
    layOutChangedLayers()
    TransactionStack.current.actionSource = outer
    didChangeAll()
    outer = nil
    completion.take()?.leave(finished: true)
  }

  /// The block of the animator that this block is part of, unless it keeps a duration of its own.
  final var animatorBlock: AnimatorBlock? {
    if let block = self as? AnimatorBlock { return block }
    return timing.options.contains(.overrideInheritedDuration) ? nil : outer?.animatorBlock
  }

  final func noteChange(of layer: CALayer) { changedLayers.append(layer) }

  /// Moves the subviews of the changed views along with them, if the options ask for that.
  final func layOutChangedLayers() {
    guard timing.options.contains(.layoutSubviews) else { return }
    for layer in exchange(&changedLayers, with: []) { layer.layoutIfNeeded() }
  }

  func action(for layer: CALayer, key: String) -> (any CAAction)? { nil }

  /// Called once the block has made its changes.
  func didChangeAll() {}
}

/// Paces a loop of blocks that have nothing to animate, such as a loader's once it is off the screen.
///
/// Each ends at once, and its completion starts the next. On iOS that spins harmlessly, so after a
/// few rounds here each waits for as long as a frame.
private struct EmptyChain {
  /// How many such completions in a row have led to the one that is running.
  private final class Count { var value = 0 }

  private static let mostAtOnce = 16

  private let count = Stage.current?.attachment(orMake: Count.init)
  private let start = Stage.currentTime
  private let takesTime: Bool
  private let length: Int

  init(takesTime: Bool) {
    self.takesTime = takesTime
    length = count?.value ?? 0
  }

  func complete(_ body: @escaping () -> Void) {
    guard takesTime, let stage = Stage.current, stage.now == start, let count else { return body() }
    func run() {
      count.value = length + 1
      body()
      count.value = 0
    }
    guard length >= Self.mostAtOnce else { return run() }
    stage.schedule(after: Time(seconds: 1 / Double(stage.displayRate)), rank: .action, run)
  }
}

/// A block that waits for its transaction to close and its animations to end.
final class Completion {
  private let block: (_ finished: Bool) -> Void
  /// The transaction itself counts as one.
  private var waitingFor = 1
  private var allFinished = true

  init(_ block: @escaping (_ finished: Bool) -> Void) { self.block = block }

  func enter() { waitingFor += 1 }

  func leave(finished: Bool) {
    waitingFor -= 1
    allFinished = allFinished && finished
    if waitingFor == 0 { Stage.current?.enqueue { self.block(self.allFinished) } }
  }
}

/// The open transactions of one stage, or of one thread that has no stage.
final class TransactionStack {
  struct Frame {
    var duration = 0.25
    var timingFunction: CAMediaTimingFunction?
    var disablesActions = false
    var completion: Completion?
    /// The `UIView.animate` block that is running.
    var viewAnimation: (any ViewAnimation)?
  }

  private static let unstaged = ThreadLocal<TransactionStack>()

  static var current: TransactionStack {
    Stage.current?.transactions ?? unstaged.value(orMake: TransactionStack.init)
  }

  /// The innermost transaction: the implicit one if no other is open.
  var top = Frame()
  private var outer: [Frame] = []

  var isNested: Bool { !outer.isEmpty }

  /// The blocks that wait for an animation added now.
  var completions: [Completion] { (outer + [top]).compactMap(\.completion) }

  func begin() {
    outer.append(top)
    top.completion = nil
  }

  func end() {
    guard let enclosing = outer.popLast() else { return }
    setCompletion(nil)
    top = enclosing
  }

  func setCompletion(_ block: (() -> Void)?) {
    top.completion?.leave(finished: true)
    top.completion = block.map { block in Completion { _ in block() } }
  }

  func with(viewAnimation: (any ViewAnimation)?, _ body: () -> Void) {
    let outer = top.viewAnimation
    top.viewAnimation = viewAnimation
    body()
    top.viewAnimation = outer
  }

  /// Makes `completion` wait for the animations that `body` adds.
  func with(completion: Completion?, _ body: () -> Void) {
    begin()
    completion?.enter()
    top.completion = completion
    body()
    end()
  }

  /// Closes every transaction, the implicit one too.
  func endAll() {
    while isNested { end() }
    setCompletion(nil)
    top = Frame()
  }
}

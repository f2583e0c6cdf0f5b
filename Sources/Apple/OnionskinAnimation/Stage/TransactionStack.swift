import OnionskinSupport

/// Decides what a change to a layer does while a block of changes runs.
package protocol ActionSource: AnyObject {
  func action(for layer: CALayer, key: String) -> (any CAAction)?
}

/// A block that waits for its transaction to close and its animations to end.
package final class Completion {
  private let block: (_ finished: Bool) -> Void
  /// The transaction itself counts as one.
  private var waitingFor = 1
  private var allFinished = true

  package init(_ block: @escaping (_ finished: Bool) -> Void) { self.block = block }

  package func enter() { waitingFor += 1 }

  package func leave(finished: Bool) {
    waitingFor -= 1
    allFinished = allFinished && finished
    if waitingFor == 0 { Stage.current?.enqueue { self.block(self.allFinished) } }
  }
}

/// The open transactions of one stage, or of one thread that has no stage.
package final class TransactionStack {
  /// What a transaction says of the animations that start in it.
  struct Settings {
    var duration = 0.25
    var timingFunction: CAMediaTimingFunction?
    var disablesActions = false
  }

  struct Frame {
    var settings = Settings()
    /// What user code stored by key.
    var storage: [String: Any] = [:]
    var completionBlock: (() -> Void)?
    var completion: Completion?
    var actionSource: (any ActionSource)?
  }

  private static let unstaged = ThreadLocal<TransactionStack>()

  package static var current: TransactionStack {
    Stage.current?.transactions ?? unstaged.value(orMake: TransactionStack.init)
  }

  /// The innermost transaction: the implicit one if no other is open.
  var top = Frame()
  private var outer: [Frame] = []
  /// Whether blocks of view changes animate.
  package var animatesViews = true

  var isNested: Bool { !outer.isEmpty }

  /// Whether anything would come of closing every transaction.
  var isOpen: Bool { isNested || top.completion != nil }

  /// The innermost block of changes that is running.
  package var actionSource: (any ActionSource)? {
    get { top.actionSource }
    set { top.actionSource = newValue }
  }

  /// The blocks that wait for an animation added now.
  var completions: [Completion] { (outer + [top]).compactMap(\.completion) }

  func begin() {
    outer.append(top)
    top.completion = nil
    top.completionBlock = nil
  }

  func end() {
    guard let enclosing = outer.popLast() else { return }
    setCompletion(nil)
    withExtendedLifetime(exchange(&top, with: enclosing)) {}
  }

  func setCompletion(_ block: (() -> Void)?) {
    let new = block.map { block in Completion { _ in block() } }
    let old = (exchange(&top.completion, with: new), exchange(&top.completionBlock, with: block))
    old.0?.leave(finished: true)
  }

  func with(_ settings: Settings, _ body: () -> Void) {
    let outer = exchange(&top.settings, with: settings)
    body()
    top.settings = outer
  }

  package func with(actionSource: (any ActionSource)?, _ body: () -> Void) {
    let outer = exchange(&top.actionSource, with: actionSource)
    body()
    top.actionSource = outer
  }

  /// Makes `completion` wait for the animations that `body` adds.
  package func with(completion: Completion?, _ body: () -> Void) {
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
    withExtendedLifetime(exchange(&top, with: Frame())) {}
  }
}

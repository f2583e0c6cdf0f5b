import OnionskinSupport

extension Publisher {
  /// Serves all subscribers from one subscription, which the first of them starts.
  public func share() -> Publishers.Share<Self> { .init(upstream: self) }

  /// Serves all subscribers through a subject, once it is connected.
  public func multicast<S: Subject<Output, Failure>>(subject: S) -> Publishers.Multicast<Self, S> {
    multicast { subject }
  }

  /// Serves all subscribers through a subject that a closure makes, once it is connected.
  public func multicast<S: Subject<Output, Failure>>(_ createSubject: @escaping () -> S)
    -> Publishers.Multicast<Self, S>
  {
    .init(upstream: self, createSubject: createSubject)
  }

  /// Holds the publisher back until it is connected.
  public func makeConnectable() -> Publishers.MakeConnectable<Self> where Failure == Never {
    .init(upstream: self)
  }
}

extension ConnectablePublisher {
  /// Connects for the first subscriber, and cancels the connection when the last has gone.
  public func autoconnect() -> Publishers.Autoconnect<Self> { .init(upstream: self) }
}

extension Publishers {
  /// Keeps a publisher connected while it has subscribers.
  public class Autoconnect<Upstream: ConnectablePublisher>: _BuiltInPublisher {
    /// The publisher that it connects.
    public final let upstream: Upstream
    private let connections = PerStage { Connection() }

    /// Creates it from the publisher that it is to connect.
    public init(upstream: Upstream) { self.upstream = upstream }

    /// How the publisher serves each subscriber. It is not for your code.
    public final var _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure> {
      upstream.recipe { [upstream, connections] outlet in
        let connection = connections.value
        connection.addUser()
        outlet.onEnd(connection.removeUser)
        outlet.forward(upstream)
        connection.open(by: upstream.connect)
      }
    }
  }

  /// Serves all subscribers through one subject, once it is connected.
  public final class Multicast<Upstream: Publisher, SubjectType: Subject>: _BuiltInPublisher,
    ConnectablePublisher
  where Upstream.Failure == SubjectType.Failure, Upstream.Output == SubjectType.Output {
    /// The publisher that feeds the subject.
    public let upstream: Upstream
    /// The closure that makes the subject, when that is first needed.
    public let createSubject: () -> SubjectType
    private lazy var subject = createSubject()

    /// Creates it from a publisher and a closure that makes the subject.
    public init(upstream: Upstream, createSubject: @escaping () -> SubjectType) {
      self.upstream = upstream
      self.createSubject = createSubject
    }

    /// Feeds the subject, for as long as the result lives.
    public func connect() -> any Cancellable {
      let connection = upstream.subscribe(subject)
      return AnyCancellable { [subject] in withExtendedLifetime(subject) { connection.cancel() } }
    }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure> {
      upstream.recipe { [subject] in $0.forward(subject) }
    }
  }

  /// Holds a publisher back until it is connected.
  public struct MakeConnectable<Upstream: Publisher>: _BuiltInPublisher, ConnectablePublisher {
    private let multicast:
      Multicast<Upstream, PassthroughSubject<Upstream.Output, Upstream.Failure>>

    /// Creates it from the publisher that it holds back.
    public init(upstream: Upstream) {
      multicast = upstream.multicast(subject: PassthroughSubject())
    }

    /// Subscribes to the publisher, for as long as the result lives.
    public func connect() -> any Cancellable { multicast.connect() }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure> { multicast._recipe }
  }

  /// Serves all the subscribers of a stage from one subscription.
  public final class Share<Upstream: Publisher>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>

    /// Creates it from the publisher that it shares.
    public init(upstream: Upstream) {
      let shared = PerStage { MakeConnectable(upstream: upstream).autoconnect() }
      _recipe = upstream.recipe { $0.forward(shared.value) }
    }
  }
}

/// A connection that lasts while anyone uses it.
private final class Connection {
  private struct State {
    var userCount = 0
    var isOpen = false
    var link: (any Cancellable)?
  }

  private let state = Locked(State())

  func addUser() { state.withLock { $0.userCount += 1 } }

  func removeUser() {
    state.withLock { $0.userCount -= 1 }
    closeIfUnused()
  }

  func open(by connect: () -> any Cancellable) {
    guard state.withLock({ $0.userCount > 0 && !exchange(&$0.isOpen, with: true) }) else { return }
    let link = connect()
    withExtendedLifetime(state.withLock { exchange(&$0.link, with: link) }) {}
    // The last user may have gone during the call.
    closeIfUnused()
  }

  private func closeIfUnused() {
    state.withLock { $0.userCount == 0 ? exchange(&$0, with: State()) : nil }?.link?.cancel()
  }
}

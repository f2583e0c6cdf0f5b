import OnionskinSupport

extension Timer {
  /// A publisher of the date at each interval. It is silent until it is connected.
  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop,
    in mode: RunLoop.Mode, options: RunLoop.SchedulerOptions? = nil
  ) -> TimerPublisher {
    TimerPublisher(
      interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode, options: options)
  }

  /// Publishes the date at each interval, while it is connected.
  public final class TimerPublisher: ConnectablePublisher {
    /// Its values are the dates at which it fires.
    public typealias Output = Date
    /// It cannot fail.
    public typealias Failure = Never

    /// The seconds between values.
    public let interval: TimeInterval
    /// How late a device may fire it. A stage fires it on time.
    public let tolerance: TimeInterval?
    /// The run loop of its timer.
    public let runLoop: RunLoop
    /// The mode in which it fires.
    public let mode: RunLoop.Mode
    /// The options, of which there are none.
    public let options: RunLoop.SchedulerOptions?
    private let broadcast = Broadcast<Date, Never>()
    private let timers = PerStage { Locked<Timer?>(nil) }

    /// Creates a publisher that is not yet connected.
    public init(
      interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
      options: RunLoop.SchedulerOptions? = nil
    ) {
      self.interval = interval
      self.tolerance = tolerance
      self.runLoop = runLoop
      self.mode = mode
      self.options = options
    }

    /// Starts to serve a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Failure == Never, S.Input == Date {
      broadcast.add(Outlet(AnySubscriber(subscriber)))
    }

    /// Starts the timer unless it is running. Cancelling the result stops it; releasing that does not.
    public func connect() -> any Cancellable {
      nonisolated(unsafe) let broadcast = broadcast
      let running = timers.value
      running.withLock { running in
        guard running == nil else { return }
        let timer = Timer(timeInterval: interval, repeats: true) { _ in broadcast.offer(Date()) }
        running = timer
        runLoop.add(timer, forMode: mode)
      }
      return Feed(onCancel: { running.withLock { $0.take() }?.invalidate() })
    }
  }
}

extension NotificationCenter {
  /// A publisher of the notifications with a name, from one object or from any.
  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    Publisher(center: self, name: name, object: object)
  }

  /// Publishes notifications.
  public struct Publisher: _BuiltInPublisher, Equatable {
    /// The centre that they are posted to.
    public let center: NotificationCenter
    /// Their name.
    public let name: Notification.Name
    /// Their sender, or nil for any.
    public let object: AnyObject?

    /// Creates a publisher of the notifications with a name, from one object or from any.
    public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
      self.center = center
      self.name = name
      self.object = object
    }

    /// Whether the two publish the same notifications.
    public static func == (lhs: Self, rhs: Self) -> Bool {
      lhs.center === rhs.center && lhs.name == rhs.name && lhs.object === rhs.object
    }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Void, Notification, Never> {
      _Recipe { [center] outlet in
        let observer = center.addStageObserver(
          forName: name, object: object, queue: nil, using: outlet.offer)
        outlet.onEnd { center.removeObserver(observer) }
        outlet.start()
      }
    }
  }
}

extension NSObject {
  /// Publishes the value at a key path whenever it changes.
  public struct KeyValueObservingPublisher<Subject: ObjCObject, Value>: _BuiltInPublisher, Equatable
  {
    /// The object that has the value.
    public let object: Subject
    /// The way to the value.
    public let keyPath: KeyPath<Subject, Value>
    /// With `initial`, it starts with the current value.
    public let options: NSKeyValueObservingOptions

    /// Creates a publisher of an object's value.
    public init(
      object: Subject, keyPath: KeyPath<Subject, Value>, options: NSKeyValueObservingOptions
    ) {
      self.object = object
      self.keyPath = keyPath
      self.options = options
    }

    /// How the publisher serves each subscriber. It is not for your code.
    public var _recipe: _Recipe<Void, Value, Never> {
      _Recipe { [keyPath] outlet in
        let origin = Origin()
        if options.contains(.initial) { outlet.hold(object[keyPath: keyPath]) }
        let observation = object.observe(keyPath, options: options.subtracting(.initial)) {
          object, _ in
          if origin.hearsPresentStage { outlet.sendLatest(object[keyPath: keyPath]) }
        }
        outlet.onEnd(observation.invalidate)
        outlet.start()
      }
    }
  }
}

extension NSObjectProtocol where Self: ObjCObject {
  /// A publisher of the value at a key path, which by default starts with the current one.
  public func publisher<Value>(
    for keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
  ) -> NSObject.KeyValueObservingPublisher<Self, Value> {
    NSObject.KeyValueObservingPublisher(object: self, keyPath: keyPath, options: options)
  }
}

import OnionskinSupport

extension Publisher {
  /// Delivers the values and the completion on a scheduler.
  public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
    -> Publishers.ReceiveOn<Self, S>
  {
    .init(_recipe: deliver { scheduler.schedule(options: options, $0) })
  }

  /// Subscribes, asks for values and cancels on a scheduler.
  public func subscribe<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
    -> Publishers.SubscribeOn<Self, S>
  {
    .init(
      _recipe: recipe { outlet in
        let inlet = Inlet()
        outlet.add(
          Feed(
            onRequest: { demand in scheduler.schedule(options: options) { inlet.request(demand) } },
            onCancel: { if inlet.isOpen { scheduler.schedule(options: options, inlet.cancel) } }))
        scheduler.schedule(options: options) {
          inlet.listen(
            to: self, subscribed: outlet.start, value: { outlet.take(.send($0)) },
            completion: outlet.complete)
        }
      })
  }

  /// Delivers the values and the completion later.
  public func delay<S: Scheduler>(
    for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil,
    scheduler: S, options: S.SchedulerOptions? = nil
  ) -> Publishers.Delay<Self, S> {
    .init(
      _recipe: deliver {
        scheduler.wait(interval, tolerance: tolerance, options: options, then: $0)
      })
  }

  /// Publishes a value once no other has followed it for a time. Ending drops one that is waiting.
  public func debounce<S: Scheduler>(
    for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
  ) -> Publishers.Debounce<Self, S> {
    .init(
      _recipe: recipe { outlet in
        let alarm = Alarm(scheduler: scheduler, options: options)
        outlet.draw(.unlimited, from: self) { value in
          alarm.set(dueTime) { outlet.offer(value) }
        } completion: { completion in
          scheduler.schedule(options: options) { outlet.complete(completion) }
        }
      })
  }

  /// Fails or finishes if no value comes for a time.
  public func timeout<S: Scheduler>(
    _ interval: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil,
    customError: (() -> Failure)? = nil
  ) -> Publishers.Timeout<Self, S> {
    .init(
      _recipe: recipe { outlet in
        let alarm = Alarm(scheduler: scheduler, options: options)
        func restart() {
          alarm.set(interval) {
            if outlet.isOpen { outlet.complete(customError.map { .failure($0()) } ?? .finished) }
          }
        }
        restart()
        outlet.forward(
          handleEvents(receiveOutput: { _ in restart() }).receive(on: scheduler, options: options))
      })
  }

  /// Publishes a value at once, and then at most one for each interval: the latest that came
  /// meanwhile, or the first.
  public func throttle<S: Scheduler>(
    for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool
  ) -> Publishers.Throttle<Self, S> {
    .init(
      _recipe: recipe { outlet in
        let throttle = Throttler(
          outlet: outlet, scheduler: scheduler, interval: interval, keepsLatest: latest)
        outlet.draw(.unlimited, from: self, value: throttle.take, completion: throttle.complete)
      })
  }

  private func deliver(by schedule: @escaping (@escaping () -> Void) -> Void) -> _Recipe<
    Self, Output, Failure
  > {
    recipe { outlet in
      outlet.follow(self) { value in
        schedule { outlet.send(value) }
        return .none
      } completion: { completion in
        schedule { outlet.complete(completion) }
      }
    }
  }
}

extension Publishers {
  /// The publisher that `receive(on:)` returns.
  public struct ReceiveOn<Upstream: Publisher, Context: Scheduler>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `subscribe(on:)` returns.
  public struct SubscribeOn<Upstream: Publisher, Context: Scheduler>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `delay` returns.
  public struct Delay<Upstream: Publisher, Context: Scheduler>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `debounce` returns.
  public struct Debounce<Upstream: Publisher, Context: Scheduler>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `timeout` returns.
  public struct Timeout<Upstream: Publisher, Context: Scheduler>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }

  /// The publisher that `throttle` returns.
  public struct Throttle<Upstream: Publisher, Context: Scheduler>: _BuiltInPublisher {
    /// How the publisher serves each subscriber. It is not for your code.
    public let _recipe: _Recipe<Upstream, Upstream.Output, Upstream.Failure>
  }
}

import Glibc

/// A reference that each thread holds for itself.
///
/// A task-local would not do: a `Task` would inherit it, and use the stage from another thread.
package struct ThreadLocal<Value: AnyObject>: Sendable {
  private var key = pthread_key_t()

  package init() {
    pthread_key_create(&key) { $0.map { Unmanaged<AnyObject>.fromOpaque($0).release() } }
  }

  package func value(orMake make: () -> Value) -> Value {
    if let value { return value }
    let made = make()
    value = made
    return made
  }

  package var value: Value? {
    get { pthread_getspecific(key).map { Unmanaged<Value>.fromOpaque($0).takeUnretainedValue() } }
    nonmutating set {
      let old = pthread_getspecific(key)
      pthread_setspecific(key, newValue.map { Unmanaged.passRetained($0).toOpaque() })
      old.map { Unmanaged<Value>.fromOpaque($0).release() }
    }
  }
}

extension CALayer {
  /// Calls `init()` on a class that is known only at run time.
  ///
  /// Swift allows that only for a required initialiser, and requiring one would break ordinary
  /// subclasses. A convenience initialiser does dispatch to the subclass's `init()`, so this is
  /// bound to the entry point of the one below.
  @_silgen_name("onionskin_layer_for_view") static func makeForView() -> CALayer
}

extension CALayer {
  @usableFromInline @_silgen_name("onionskin_layer_for_view") convenience init(forView: Void) {
    self.init()
  }
}

/// Runs view code from the engine, on the stage's thread.
///
/// That is the main thread wherever the compiler enforces isolation. Swift 5 code may use views on
/// another, and `MainActor.assumeIsolated` would then end the whole test run.
func onViewThread(_ body: @MainActor () -> Void) {
  withoutActuallyEscaping(body) { unsafeBitCast($0, to: (() -> Void).self)() }
}

import Foundation
import OnionskinAnimation
import OnionskinFiles

private let chosen = ProcessInfo.processInfo.environment["ONIONSKIN_FUZZ"].flatMap(FuzzTarget.init)

/// Writes the seeds into the corpus that Scripts/fuzz names.
@_cdecl("LLVMFuzzerInitialize") public func initializeFuzzer(
  _: UnsafeRawPointer, _: UnsafeRawPointer
) -> Int32 {
  guard let chosen, let corpus = ProcessInfo.processInfo.environment["ONIONSKIN_CORPUS"] else {
    exit(2)
  }
  for (index, seed) in chosen.seeds.enumerated() {
    try? Folder(corpus).write(seed, to: "seed-\(index)")
  }
  return 0
}

/// libFuzzer's handler of its alarm, which it sets only after `initializeFuzzer`.
nonisolated(unsafe) private var alarmAction = sigaction()

/// The alarm checks for a timeout on the thread that it interrupts, so on a stage it would read the
/// stage's clock. This gives it the real one.
private let wrapAlarm: Void = {
  var wrapper = sigaction()
  wrapper.sa_flags = SA_SIGINFO
  wrapper.__sigaction_handler.sa_sigaction = { signal, info, context in
    offStage { alarmAction.__sigaction_handler.sa_sigaction(signal, info, context) }
  }
  sigaction(SIGALRM, &wrapper, &alarmAction)
}()

/// libFuzzer's entry point.
@_cdecl("LLVMFuzzerTestOneInput") public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int)
  -> Int32
{
  _ = wrapAlarm
  try? chosen?.run(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}

import Foundation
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

/// libFuzzer's entry point.
@_cdecl("LLVMFuzzerTestOneInput") public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int)
  -> Int32
{
  try? chosen?.run(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}

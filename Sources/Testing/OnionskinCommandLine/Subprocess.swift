import Foundation

/// Runs a program from the search path.
enum Subprocess {
  /// Set before the signal handlers that read it.
  nonisolated(unsafe) private static var child: pid_t = 0

  /// - Parameter mergesErrors: Whether standard error joins the output, or goes where ours does.
  static func run(
    _ words: [String], in directory: String, environment: [String: String] = [:],
    mergesErrors: Bool = false
  ) throws -> (succeeded: Bool, output: String) {
    let process = Process()
    let pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = words
    process.currentDirectoryURL = URL(fileURLWithPath: directory)
    process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
    process.standardOutput = pipe
    if mergesErrors { process.standardError = pipe }
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    // The child gets a process group of its own, which Ctrl-C would miss.
    child = process.processIdentifier
    for number in [SIGINT, SIGTERM] {
      signal(number) { number in
        kill(-Subprocess.child, number)
        signal(number, SIG_DFL)
        raise(number)
      }
    }
    defer { for number in [SIGINT, SIGTERM] { signal(number, SIG_DFL) } }
    let output = try pipe.fileHandleForReading.readToEnd() ?? Data()
    finished.wait()
    return (
      process.terminationReason == .exit && process.terminationStatus == 0,
      String(decoding: output, as: UTF8.self)
    )
  }
}

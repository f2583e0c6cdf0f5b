import Foundation
import OnionskinFiles

/// One run of a package's tests, which may be many processes.
package enum TestRunIdentity {
  /// The id and start time of `swift test` if that started this process, or else of this process.
  package static let current: String = {
    func status(_ id: pid_t) -> String {
      String(decoding: (try? File.read("/proc/\(id)/stat")) ?? [], as: UTF8.self)
    }
    let id = status(getppid()).contains("(swift-") ? getppid() : getpid()
    let started = status(id).split(separator: ")").last?.split(separator: " ").dropFirst(19).first
    return "\(id)-\(started.map(String.init) ?? UUID().uuidString)"
  }()
}

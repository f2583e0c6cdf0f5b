import Foundation
import OnionskinFiles

/// One run of a package's tests, which may be many processes.
package enum TestRunIdentity {
  /// The id and start time of `swift test` if that started this process, or else of this process.
  package static let current: String = {
    // The 22nd field of the status, and so the 20th after the program's name.
    let startTimeIndex = 19
    let id = swiftTest ?? getpid()
    let fields = text(of: "stat", about: id).split(separator: ")").last?.split(separator: " ")
    let started = fields?.dropFirst(startTimeIndex).first
    return "\(id)-\(started.map(String.init) ?? UUID().uuidString)"
  }()

  /// Whether `swift test` started this process, and was not told to leave out any test.
  package static var isUnfiltered: Bool {
    guard let swiftTest else { return false }
    let filters: Set<Substring> = ["--filter", "--skip", "--specifier", "-s"]
    return !text(of: "cmdline", about: swiftTest).split(separator: "\0").contains { word in
      filters.contains(word.prefix { $0 != "=" })
    }
  }

  /// Whether `swift test` started this process.
  package static var isUnderSwiftTest: Bool { swiftTest != nil }

  private static let swiftTest: pid_t? =
    text(of: "stat", about: getppid()).contains("(swift-") ? getppid() : nil

  private static func text(of file: String, about process: pid_t) -> String {
    String(decoding: (try? File.read("/proc/\(process)/\(file)")) ?? [], as: UTF8.self)
  }
}

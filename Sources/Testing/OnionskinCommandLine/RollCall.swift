import Foundation

/// Looks for proof that each of a package's tests ran to its end.
///
/// Pruning rests on this, so a test counts only on evidence that it finished. Output that is
/// missing, or in a form that is not known here, leaves a doubt.
package struct RollCall {
  private let tests: [String]
  private let events: [UInt8]?
  private let log: String

  /// - Parameters:
  ///   - tests: As `swift test list` names them.
  ///   - events: Swift Testing's event stream in version 0, a JSON record to a line.
  ///   - log: What the run printed.
  package init(tests: [String], events: [UInt8]?, log: String) {
    self.tests = tests
    self.events = events
    self.log = log
  }

  /// Why some test may not have reached its assertions; nil if all did.
  package var doubt: String? {
    guard !tests.isEmpty else { return "Swift listed no test" }
    guard let events else { return "Swift Testing wrote no record of its run" }
    let decoder = JSONDecoder()
    let records = try? events.split(separator: 0x0A).map {
      try decoder.decode(Record.self, from: Data($0))
    }
    guard let records, records.last?.payload.kind == "runEnded" else {
      return "Swift Testing's record of its run is unreadable or cut short"
    }
    let payloads = records.map(\.payload)
    return payloads.lazy.compactMap(\.doubt).first ?? absence(among: payloads)
  }

  private func absence(among payloads: [Record.Payload]) -> String? {
    // An identifier ends in its source location, which the list shows only to tell overloads apart.
    let identifiers = payloads.filter { $0.kind == "testEnded" }.compactMap(\.testID)
    let ended = Set(identifiers).union(identifiers.map(Self.droppingLocation))
    var passes = xcTestPasses
    for test in tests where !ended.contains(test) {
      let name = Self.xcTestName(of: test)
      guard passes[name, default: 0] > 0 else {
        return "a test was skipped, or is not known to have finished (\(test))"
      }
      passes[name]? -= 1
    }
    return nil
  }

  /// How often XCTest said that a test of each name passed. Only its log tells a pass from a skip:
  /// the xUnit file that SwiftPM writes for it shows both alike.
  private var xcTestPasses: [String: Int] {
    let names = log.components(separatedBy: "Test Case '").dropFirst().compactMap { report in
      let name = report.prefix { $0 != "'" }
      return report[name.endIndex...].hasPrefix("' passed (") ? String(name) : nil
    }
    return Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
  }

  /// `Module.Class/method` as XCTest prints it: `Class.method`.
  private static func xcTestName(of test: String) -> String {
    test.split { $0 == "." || $0 == "/" }.suffix(2).joined(separator: ".")
  }

  private static func droppingLocation(_ identifier: String) -> String {
    identifier.lastIndex(of: "/").map { String(identifier[..<$0]) } ?? identifier
  }
}

/// One line of the event stream, which describes a test or an event.
private struct Record: Decodable {
  struct Payload: Decodable {
    struct Issue: Decodable { let isKnown: Bool }
    struct Message: Decodable { let text: String }

    let kind: String
    let testID: String?
    let issue: Issue?
    let messages: [Message]?

    var doubt: String? {
      let test = testID ?? "unnamed"
      switch kind {
      case "testSkipped": return "a test was skipped (\(test))"
      case "testCancelled", "testCaseCancelled": return "a test was cancelled (\(test))"
      case "issueRecorded" where issue?.isKnown != false && !isPlainlyRecorded:
        return "a test with a known issue may have stopped early (\(test))"
      default: return nil
      }
    }

    /// Whether the issue is from `Issue.record`, as our assertions' are, which lets its test go on.
    /// A thrown error or a failed `#require` does not.
    private var isPlainlyRecorded: Bool { messages?.first?.text == "Issue recorded" }
  }

  let payload: Payload
}

import Foundation
import OnionskinAssertions
import OnionskinFiles
import OnionskinTesting
import TestSupport
import Testing

/// Each test is a process of its own, which prints where its results are.
@Suite struct ExitStatusTests {
  @Test func aRunWithoutAStrayChangeSucceeds() async throws {
    let ending = try await Ending(
      #expect(processExitsWith: .success, observing: Ending.observed) { Child.film() })
    #expect(!ending.errors.contains("error") && ending.report.contains(#""status":"same""#))
  }

  @Test func aChangeDuringTheFilmOutlastsThePassingVerdict() async throws {
    let ending = try await Ending(
      #expect(processExitsWith: .exitCode(1), observing: Ending.observed) {
        Child.film { Child.changeOnAnotherThread() }
      })
    #expect(ending.errors.contains(Ending.complaint) && ending.report.contains(Ending.complaint))
  }

  @Test func aChangeWhileTheReportIsWrittenFailsTheRunAndIsReported() async throws {
    let ending = try await Ending(
      #expect(processExitsWith: .exitCode(1), observing: Ending.observed) {
        Child.film()
        // The report needs the folder's lock, so holding that keeps the exit at this step.
        let isLocked = DispatchSemaphore(value: 0)
        Thread.detachNewThread {
          try? Child.scratch.workspace.results.folder.withLock {
            isLocked.signal()
            Child.isExiting.wait()
            usleep(50_000)
            Child.change()
          }
        }
        atexit { Child.isExiting.signal() }
        Child.wait(for: isLocked)
      })
    #expect(ending.errors.contains(Ending.complaint) && ending.report.contains(Ending.complaint))
  }

  @Test func aChangeAfterTheReportFailsTheRun() async throws {
    let ending = try await Ending(
      #expect(processExitsWith: .exitCode(1), observing: Ending.observed) {
        // Handlers run last to first, so this one follows ours.
        atexit { Child.changeOnAnotherThread() }
        Child.film()
      })
    #expect(ending.errors.contains(Ending.complaint))
  }

  @Test func aFailureTooLateForItsTestFailsTheRun() async throws {
    let ending = try await Ending(
      #expect(processExitsWith: .exitCode(1), observing: Ending.observed) {
        atexit {
          let caller = Caller(framework: .swiftTesting, test: "over", filePath: "a.swift", line: 1)
          Assertion.$workspace.withValue(Child.scratch.workspace) {
            Assertion(Expectation(name: "late"), from: caller) { _, _ in }
              .verify(framesIn: Child.scratch["none"])
          }
        }
        Child.film()
      })
    #expect(ending.errors.contains("error: a.swift:1: late"))
  }
}

/// What a child process does.
private enum Child {
  static let scratch = Scratch()
  static let isExiting = DispatchSemaphore(value: 0)
  nonisolated(unsafe) private static let layer = CALayer()

  static func film(midway: @escaping () -> Void = {}) {
    print(scratch.path, terminator: "")
    // An exit test does not collect what is printed once its body has returned.
    dup2(creat(scratch["errors"], 0o666), STDERR_FILENO)
    Assertion.$workspace.withValue(scratch.workspace) {
      assertMotion("film", size: CGSize(width: 2, height: 2), duration: 0.1, allow: [.blank]) {
        $0.root.addSublayer(layer)
        $0.at(0.05, midway)
      }
    }
  }

  static func change() { layer.opacity = 0 }

  static func changeOnAnotherThread() {
    let isDone = DispatchSemaphore(value: 0)
    Thread.detachNewThread {
      change()
      isDone.signal()
    }
    isDone.wait()
  }

  static func wait(for semaphore: DispatchSemaphore) { semaphore.wait() }
}

/// What a child process left behind.
private struct Ending {
  static let complaint = "changed from outside its stage"
  static var observed: [any PartialKeyPath<ExitTest.Result> & Sendable] {
    [\ExitTest.Result.standardOutputContent]
  }

  let errors: String
  let report: String

  init(_ result: ExitTest.Result?) throws {
    let result = try #require(result)
    let folder = String(decoding: result.standardOutputContent, as: UTF8.self)
    try #require(File.split(folder).leaf.hasPrefix("onionskin-test-"))
    defer { try? FileManager.default.removeItem(atPath: folder) }
    errors = String(decoding: try File.read(folder + "/errors"), as: UTF8.self)
    report = String(decoding: try File.read(folder + "/results/index.html"), as: UTF8.self)
  }
}

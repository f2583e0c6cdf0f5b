import Foundation
import OnionskinFiles

/// The user's web browser: `$BROWSER`, or else whatever `xdg-open` starts.
enum Browser {
  /// How long to wait for a sign of failure. A browser that starts does not return.
  private static let patience = DispatchTimeInterval.seconds(1)

  /// The URL of a report.
  /// - Parameter name: The result that it should open at.
  static func address(of page: String, showing name: String? = nil) -> String {
    "file://" + File.absolute(page).percentEncoded + (name.map { "#" + $0.percentEncoded } ?? "")
  }

  /// - Returns: False if the browser is known not to have started.
  static func open(_ address: String) -> Bool {
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    // The variable may hold options, so it is split into words. The address is never parsed.
    process.arguments = ["-fc", #"exec ${BROWSER:-xdg-open} "$0""#, address]
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = FileHandle.nullDevice
    process.standardError = FileHandle.nullDevice
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    guard (try? process.run()) != nil else { return false }
    return ended.wait(timeout: .now() + patience) == .timedOut || process.terminationStatus == 0
  }
}

extension String {
  /// The text as a path or a fragment in a URL. It is then safe in Markdown too.
  var percentEncoded: String {
    let plain = CharacterSet(
      charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._/")
    return addingPercentEncoding(withAllowedCharacters: plain) ?? ""
  }
}
